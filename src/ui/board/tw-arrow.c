#include "ui/board/tw-arrow.h"

#include "ui/compat/tw-compat.h"

/* In pixels. Outlining the triangle is what rounds its corners. */
#define CORNER_RADIUS 2.0

struct _TwArrow
{
  GtkWidget parent_instance;

  TwDirection direction;
};

G_DEFINE_FINAL_TYPE (TwArrow, tw_arrow, GTK_TYPE_WIDGET)

static void
tw_arrow_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const GdkRGBA color = tw_compat_get_color (widget);
  cairo_t *cr;

  if (MIN (width, height) <= 2 * CORNER_RADIUS)
    return;

  /* The outline overlaps the inside, so both are opaque. */
  gtk_snapshot_push_opacity (snapshot, color.alpha);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  cairo_save (cr);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, width / 2.0 - CORNER_RADIUS, height / 2.0 - CORNER_RADIUS);
  cairo_rotate (cr, TW_ARROW (widget)->direction * G_PI_2);
  cairo_move_to (cr, 0, -1);
  cairo_line_to (cr, 1, 1);
  cairo_line_to (cr, -1, 1);
  cairo_close_path (cr);
  cairo_restore (cr);

  cairo_set_source_rgb (cr, color.red, color.green, color.blue);
  cairo_set_line_width (cr, 2 * CORNER_RADIUS);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);
}

static void
tw_arrow_class_init (TwArrowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = tw_arrow_snapshot;

  gtk_widget_class_set_css_name (widget_class, "pointer");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tw_arrow_init (TwArrow *self)
{
}

GtkWidget *
tw_arrow_new (TwDirection direction)
{
  TwArrow *self = g_object_new (TW_TYPE_ARROW, NULL);

  self->direction = direction;
  return GTK_WIDGET (self);
}
