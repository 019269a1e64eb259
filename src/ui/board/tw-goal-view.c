#include "ui/board/tw-goal-view.h"

#include "ui/compat/tw-compat.h"

/* As shares of a cell. */
#define RING_WIDTH 0.055
#define CORNER_RADIUS 0.12
#define DASH_LENGTH 0.13

/* In pixels. */
#define LEAST_RING_WIDTH 4.0
#define LINING_WIDTH 2.0

#define SHADE_OPACITY 0.28F

struct _TwGoalView
{
  GtkWidget parent_instance;

  TwGoal goal;   /* with no tile for none */
  int tile_cell; /* -1 for no rings */
};

G_DEFINE_FINAL_TYPE (TwGoalView, tw_goal_view, GTK_TYPE_WIDGET)

static graphene_rect_t
get_cell (TwGoalView *self, int cell)
{
  const int side = gtk_widget_get_width (GTK_WIDGET (self)) / self->goal.size.width;
  const div_t place = div (cell, self->goal.size.width);

  return GRAPHENE_RECT_INIT ((float) (place.rem * side), (float) (place.quot * side), (float) side,
                             (float) side);
}

/* A ring lies between the tiles, so that it hides no number. GSK has no dashes before GTK 4.14. */
static void
draw_ring (TwGoalView *self, GtkSnapshot *snapshot, int cell, gboolean dashed)
{
  const graphene_rect_t area = get_cell (self, cell);
  const GdkRGBA color = tw_compat_get_color (GTK_WIDGET (self));
  const double side = area.size.width;
  const double width = MAX (side * RING_WIDTH, LEAST_RING_WIDTH);
  const double radius = side * CORNER_RADIUS;
  const double reach = side / 2 - radius;
  const float margin = (float) (width + LINING_WIDTH);
  graphene_rect_t bounds;
  cairo_t *cairo;

  graphene_rect_inset_r (&area, -margin, -margin, &bounds);
  cairo = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_translate (cairo, area.origin.x + side / 2, area.origin.y + side / 2);
  for (guint corner = 0; corner < 4; corner++)
    {
      cairo_arc (cairo, reach, reach, radius, 0, G_PI_2);
      cairo_rotate (cairo, G_PI_2);
    }
  cairo_close_path (cairo);

  /* The lining keeps the ring apart from a tile of its own colour. */
  cairo_set_source_rgb (cairo, 1, 1, 1);
  cairo_set_line_width (cairo, width + 2 * LINING_WIDTH);
  cairo_stroke_preserve (cairo);
  cairo_set_dash (cairo, &(double){ side * DASH_LENGTH }, dashed ? 1 : 0, 0);
  gdk_cairo_set_source_rgba (cairo, &color);
  cairo_set_line_width (cairo, width);
  cairo_stroke (cairo);
  cairo_destroy (cairo);
}

static void
draw_shade (TwGoalView *self, GtkSnapshot *snapshot, int cell)
{
  const graphene_rect_t area = get_cell (self, cell);
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, &area, area.size.width * (float) CORNER_RADIUS);
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, SHADE_OPACITY }, &area);
  gtk_snapshot_pop (snapshot);
}

static void
tw_goal_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwGoalView *self = TW_GOAL_VIEW (widget);
  const int n_cells = self->goal.size.width * self->goal.size.height;

  if (self->goal.tile == 0)
    return;

  for (int cell = 0; cell < n_cells; cell++)
    if (tw_goal_has_finished (&self->goal, (guint) cell))
      draw_shade (self, snapshot, cell);
  if (self->tile_cell >= 0)
    {
      draw_ring (self, snapshot, self->goal.target, TRUE);
      draw_ring (self, snapshot, self->tile_cell, FALSE);
    }
}

static void
tw_goal_view_class_init (TwGoalViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = tw_goal_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "goal");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tw_goal_view_init (TwGoalView *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
tw_goal_view_show (TwGoalView *self, const TwGoal *goal, const TwGrid *grid)
{
  if (goal == NULL && self->goal.tile == 0)
    return;

  self->goal = goal != NULL ? *goal : (TwGoal){ 0 };
  self->tile_cell = grid != NULL ? tw_grid_find (grid, self->goal.tile) : -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
