#include "ui/board/tw-ring.h"

#include <math.h>

/* As shares of a cell. */
#define HALF_WIDTH 0.025
#define LINING_WIDTH 0.015
#define DASH_LENGTH 0.13

/* In pixels. */
#define LEAST_HALF_WIDTH 2.0
#define EDGE_WIDTH 1.0

/* Draws a band from @inner to @outer, measured outwards from the edge of the cell. */
static void
draw_band (cairo_t *cr, double side, double inner, double outer, GdkRGBA color)
{
  const double radius = side * TW_RING_RADIUS;
  const double reach = side / 2 - radius;

  for (guint corner = 0; corner < 4; corner++)
    {
      cairo_arc (cr, reach, reach, radius + (inner + outer) / 2, 0, G_PI_2);
      cairo_rotate (cr, G_PI_2);
    }
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, outer - inner);
  cairo_stroke (cr);
}

/* GSK has no dashes before GTK 4.14. */
void
tw_ring_draw (GtkSnapshot *snapshot, graphene_rect_t cell, GdkRGBA color, TwRingStyle style)
{
  const double side = cell.size.width;
  const double half = MAX (round (side * HALF_WIDTH), LEAST_HALF_WIDTH);
  const float margin = (float) (half + EDGE_WIDTH);
  graphene_rect_t bounds;
  cairo_t *cr;

  graphene_rect_inset_r (&cell, -margin, -margin, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_translate (cr, cell.origin.x + side / 2, cell.origin.y + side / 2);

  /* Either black or white stands out on whatever lies below. */
  draw_band (cr, side, 0, half + EDGE_WIDTH, (GdkRGBA){ 0, 0, 0, 1 });
  draw_band (cr, side, -half - ceil (side * LINING_WIDTH), half, (GdkRGBA){ 1, 1, 1, 1 });
  cairo_set_dash (cr, &(double){ side * DASH_LENGTH }, style == TW_RING_DASHED ? 1 : 0, 0);
  draw_band (cr, side, -half, half, color);
  cairo_destroy (cr);
}
