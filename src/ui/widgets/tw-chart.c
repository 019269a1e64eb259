#include "ui/widgets/tw-chart.h"

#include "ui/compat/tw-compat.h"

#include <math.h>

#define DOT_RADIUS 4.0
#define MARGIN 5.0
#define NO_CURSOR G_MAXUINT

struct _TwChart
{
  GtkWidget parent_instance;

  GArray *values;
  double top;
  GArray *marks;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (TwChart, tw_chart, GTK_TYPE_WIDGET)

static double
get_x (TwChart *self, guint index)
{
  const double share = self->values->len > 1 ? (double) index / (self->values->len - 1) : 0.5;

  return MARGIN + share * (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * MARGIN);
}

static double
get_y (TwChart *self, double value)
{
  return MARGIN +
         (1 - value / self->top) * (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * MARGIN);
}

/* Values that share a pixel are averaged, so a long game costs no more to draw than a short one. */
static void
trace_line (TwChart *self, cairo_t *cr)
{
  const guint stride =
      self->values->len / (guint) MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1) + 1;

  for (guint first = 0; first < self->values->len; first += stride)
    {
      const guint count = MIN (stride, self->values->len - first);
      double sum = 0;

      for (guint i = first; i < first + count; i++)
        sum += g_array_index (self->values, double, i);
      cairo_line_to (cr, get_x (self, first + count / 2), get_y (self, sum / count));
    }
}

static void
set_color (cairo_t *cr, GdkRGBA color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

static void
tw_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwChart *self = TW_CHART (widget);
  const GdkRGBA color = tw_compat_get_color (widget);
  const GdkRGBA ink = tw_compat_get_color (gtk_widget_get_parent (widget));
  cairo_t *cr;

  if (self->values == NULL || self->values->len == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  set_color (cr, ink, 0.15);
  cairo_rectangle (cr, 0, round (get_y (self, 0)), gtk_widget_get_width (widget), 1);
  cairo_rectangle (cr, 0, round (get_y (self, self->top)), gtk_widget_get_width (widget), 1);
  cairo_fill (cr);

  set_color (cr, color, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  trace_line (self, cr);
  cairo_stroke_preserve (cr);
  set_color (cr, color, 0.15);
  cairo_line_to (cr, get_x (self, self->values->len - 1), get_y (self, 0));
  cairo_line_to (cr, get_x (self, 0), get_y (self, 0));
  cairo_fill (cr);

  set_color (cr, ink, 0.9);
  if (self->cursor < self->values->len)
    cairo_rectangle (cr, round (get_x (self, self->cursor)) - 1, 0, 2,
                     gtk_widget_get_height (widget));
  for (guint i = 0; i < self->marks->len; i++)
    {
      const guint index = g_array_index (self->marks, guint, i);

      cairo_new_sub_path (cr);
      cairo_arc (cr, get_x (self, index), get_y (self, g_array_index (self->values, double, index)),
                 DOT_RADIUS, 0, 2 * G_PI);
    }
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
tw_chart_finalize (GObject *object)
{
  TwChart *self = TW_CHART (object);

  g_clear_pointer (&self->values, g_array_unref);
  g_array_unref (self->marks);

  G_OBJECT_CLASS (tw_chart_parent_class)->finalize (object);
}

static void
tw_chart_class_init (TwChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tw_chart_finalize;
  widget_class->snapshot = tw_chart_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tw_chart_init (TwChart *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (guint));
  self->cursor = NO_CURSOR;
}

void
tw_chart_set_values (TwChart *self, GArray *values, const char *description)
{
  g_clear_pointer (&self->values, g_array_unref);
  self->values = g_array_ref (values);
  self->top = G_MINDOUBLE;
  for (guint i = 0; i < values->len; i++)
    self->top = MAX (self->top, g_array_index (values, double, i));

  g_array_set_size (self->marks, 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tw_chart_add_mark (TwChart *self, guint index)
{
  g_return_if_fail (self->values != NULL && index < self->values->len);

  g_array_append_val (self->marks, index);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tw_chart_set_cursor (TwChart *self, guint index)
{
  self->cursor = index;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
