#include "ui/widgets/tw-chart.h"

#include "rules/tw-format.h"
#include "ui/compat/tw-compat.h"
#include "ui/widgets/tw-widget-utils.h"

#include <math.h>

#define DOT_RADIUS 4.0
#define MARGIN 5.0
#define MAX_STEPS 4
#define LABEL_GAP 8
#define LABEL_MARGIN 12.0
#define NO_CURSOR G_MAXUINT

struct _TwChart
{
  GtkWidget parent_instance;

  GArray *values;
  double bottom;
  double top;
  double step; /* between the lines of the scale */
  TwChartUnit unit;
  double left; /* the room that the labels took when last drawn */
  GArray *marks;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (TwChart, tw_chart, GTK_TYPE_WIDGET)

static double
get_x (TwChart *self, guint index)
{
  const double share = self->values->len > 1 ? (double) index / (self->values->len - 1) : 0.5;

  return self->left + MARGIN +
         share * (gtk_widget_get_width (GTK_WIDGET (self)) - self->left - 2 * MARGIN);
}

static double
get_y (TwChart *self, double value)
{
  return LABEL_MARGIN + (self->top - value) / (self->top - self->bottom) *
                            (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * LABEL_MARGIN);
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

      /* A dot must not be averaged off the line. */
      for (guint i = 0; i < self->marks->len; i++)
        {
          const guint mark = g_array_index (self->marks, guint, i);

          if (mark - first < count)
            cairo_line_to (cr, get_x (self, mark),
                           get_y (self, g_array_index (self->values, double, mark)));
        }
    }
}

static void
set_color (cairo_t *cr, GdkRGBA color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

/* Returns the smallest round step of which a few reach @highest. */
static double
choose_step (double highest, TwChartUnit unit)
{
  static const double seconds[] = { 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800 };
  static const double digits[] = { 1, 2, 5 };
  double base = 1;

  if (unit == TW_CHART_UNIT_MILLISECONDS)
    {
      for (guint i = 0; i < G_N_ELEMENTS (seconds); i++)
        if (MAX_STEPS * 1000 * seconds[i] >= highest)
          return 1000 * seconds[i];
      base = 3600 * 1000;
    }

  for (;; base *= 10)
    for (guint i = 0; i < G_N_ELEMENTS (digits); i++)
      if (MAX_STEPS * base * digits[i] >= highest)
        return base * digits[i];
}

static guint
count_steps (TwChart *self)
{
  return (guint) lround ((self->top - self->bottom) / self->step);
}

/* From the top down, since the highest label is the widest. */
static void
draw_labels (TwChart *self, GtkSnapshot *snapshot, GdkRGBA ink)
{
  ink.alpha = 0.7F;
  self->left = 0;
  for (guint i = count_steps (self) + 1; i-- > 0;)
    {
      const double value = self->bottom + i * self->step;
      g_autofree char *text = tw_chart_format_value (value, self->unit);
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
      int width;
      int height;

      pango_layout_get_pixel_size (layout, &width, &height);
      self->left = MAX (self->left, width + LABEL_GAP);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT ((float) (self->left - LABEL_GAP - width),
                                          (float) round (get_y (self, value) - height / 2.0)));
      gtk_snapshot_append_layout (snapshot, layout, &ink);
      gtk_snapshot_restore (snapshot);
    }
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

  draw_labels (self, snapshot, ink);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  set_color (cr, ink, 0.15);
  for (guint i = 0; i <= count_steps (self); i++)
    cairo_rectangle (cr, self->left, round (get_y (self, self->bottom + i * self->step)),
                     gtk_widget_get_width (widget), 1);
  cairo_fill (cr);

  set_color (cr, color, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  trace_line (self, cr);
  cairo_stroke_preserve (cr);
  set_color (cr, color, 0.15);
  cairo_line_to (cr, get_x (self, self->values->len - 1), get_y (self, self->bottom));
  cairo_line_to (cr, get_x (self, 0), get_y (self, self->bottom));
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
  tw_make_readable (self);
}

void
tw_chart_set_unit (TwChart *self, TwChartUnit unit)
{
  self->unit = unit;
}

void
tw_chart_set_values (TwChart *self, GArray *values, const char *description)
{
  g_clear_pointer (&self->values, g_array_unref);
  self->values = g_array_ref (values);
  self->top = self->unit == TW_CHART_UNIT_PERCENT ? 100 : 1;
  self->bottom = self->unit == TW_CHART_UNIT_RATING ? G_MAXINT : 0;
  for (guint i = 0; i < values->len; i++)
    {
      self->top = MAX (self->top, g_array_index (values, double, i));
      self->bottom = MIN (self->bottom, MAX (g_array_index (values, double, i) - 1, 0));
    }
  self->step = choose_step (self->top - self->bottom, self->unit);
  self->bottom = floor (self->bottom / self->step) * self->step;
  self->top = ceil (self->top / self->step) * self->step;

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

guint
tw_chart_get_index_at (TwChart *self, double x)
{
  const double share = (x - self->left - MARGIN) /
                       (gtk_widget_get_width (GTK_WIDGET (self)) - self->left - 2 * MARGIN);

  return (guint) lround (CLAMP (share, 0, 1) * (self->values->len - 1));
}

char *
tw_chart_format_value (double value, TwChartUnit unit)
{
  switch (unit)
    {
    case TW_CHART_UNIT_MILLISECONDS:
      return tw_format_duration ((gint64) value, FALSE);
    case TW_CHART_UNIT_RATING:
      return g_strdup_printf ("%.0f", value);
    case TW_CHART_UNIT_PERCENT:
      return tw_format_percent ((guint) value);
    default:
      return tw_format_number ((guint64) value);
    }
}
