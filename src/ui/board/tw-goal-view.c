#include "ui/board/tw-goal-view.h"

#include "ui/board/tw-ring.h"
#include "ui/compat/tw-compat.h"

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

static void
draw_shade (TwGoalView *self, GtkSnapshot *snapshot, int cell)
{
  const graphene_rect_t area = get_cell (self, cell);
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, &area, area.size.width * TW_RING_RADIUS);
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
      const GdkRGBA color = tw_compat_get_color (widget);

      tw_ring_draw (snapshot, get_cell (self, self->goal.target), color, TW_RING_DASHED);
      tw_ring_draw (snapshot, get_cell (self, self->tile_cell), color, TW_RING_SOLID);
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
