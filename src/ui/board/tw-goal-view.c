#include "tw-goal-view.h"

#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-puzzle-geometry.h"
#include "tw-ring.h"
#include "ui/compat/tw-compat.h"

/* As shares of a cell. */
#define TICK_RADIUS 0.1
#define TICK_INSET 0.19
#define ROUTE_WIDTH 0.2

struct _TwGoalView
{
  GtkWidget parent_instance;

  TwGoal goal; /* with no tile for none */
  gboolean shows_route;
};

G_DEFINE_FINAL_TYPE (TwGoalView, tw_goal_view, GTK_TYPE_WIDGET)

static int
get_side (TwGoalView *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) / self->goal.grid.width;
}

static graphene_rect_t
get_cell (TwGoalView *self, int cell)
{
  const int side = get_side (self);
  const div_t place = div (cell, self->goal.grid.width);

  return GRAPHENE_RECT_INIT ((float) (place.rem * side), (float) (place.quot * side), (float) side,
                             (float) side);
}

/* From here on, a cell is one unit. */
static void
draw_tick (cairo_t *cr, div_t place, GdkRGBA color)
{
  const double x = place.rem + 1 - TICK_INSET;
  const double y = place.quot + TICK_INSET;

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_arc (cr, x, y, TICK_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, TICK_RADIUS / 3.5);
  cairo_move_to (cr, x - TICK_RADIUS / 2, y);
  cairo_rel_line_to (cr, TICK_RADIUS / 3, TICK_RADIUS / 3);
  cairo_rel_line_to (cr, TICK_RADIUS * 2 / 3, -TICK_RADIUS * 2 / 3);
  cairo_stroke (cr);
}

static void
trace (cairo_t *cr, const TwGrid *grid)
{
  const div_t place = div (tw_grid_find (grid, TW_BLANK), grid->width);

  cairo_line_to (cr, place.rem + 0.5, place.quot + 0.5);
}

/* Draws the first @n_moves, and a dot at their end. The numbers show through. */
static void
draw_route (TwGoalView *self, cairo_t *cr, guint n_moves, double width, GdkRGBA color)
{
  TwGrid grid = self->goal.grid;
  double x;
  double y;

  trace (cr, &grid);
  for (guint i = 0; i < n_moves; i++)
    {
      tw_puzzle_play (&grid, self->goal.route[i]);
      trace (cr, &grid);
    }
  cairo_get_current_point (cr, &x, &y);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, width / 2, 0, 2 * G_PI);

  color.alpha = 0.3F;
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* The route winds over itself, so the part up to the tile's next slide stands out. */
static guint
count_next_moves (const TwGoal *goal)
{
  const int cell = tw_grid_find (&goal->grid, goal->tile);
  TwGrid grid = goal->grid;
  guint count = 0;

  while (count < goal->n_moves && grid.cells[cell] == goal->tile)
    tw_puzzle_play (&grid, goal->route[count++]);

  return count;
}

static void
tw_goal_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwGoalView *self = TW_GOAL_VIEW (widget);
  const TwGoal *goal = &self->goal;
  const GdkRGBA color = tw_compat_get_color (widget);
  cairo_t *cr;

  if (goal->tile == 0)
    return;

  if (goal->step != TW_GOAL_CIRCLE)
    {
      tw_ring_draw (snapshot, get_cell (self, goal->target), color, TW_RING_DASHED);
      tw_ring_draw (snapshot, get_cell (self, tw_grid_find (&goal->grid, goal->tile)), color,
                    TW_RING_SOLID);
    }

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  cairo_scale (cr, get_side (self), get_side (self));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  for (guint cell = 0; cell < tw_grid_count_cells (&goal->grid); cell++)
    if (tw_tile_set_has (&goal->finished, goal->grid.cells[cell]))
      draw_tick (cr, div ((int) cell, goal->grid.width), color);

  if (self->shows_route)
    {
      draw_route (self, cr, goal->n_moves, ROUTE_WIDTH / 3, color);
      draw_route (self, cr, count_next_moves (goal), ROUTE_WIDTH, color);
    }
  cairo_destroy (cr);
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
tw_goal_view_show (TwGoalView *self, const TwGuidance *guidance)
{
  const gboolean is_shown = tw_guidance_is_shown (guidance);

  if (!is_shown && self->goal.tile == 0)
    return;

  self->goal = is_shown ? guidance->goal : (TwGoal){ 0 };
  self->shows_route = is_shown && guidance->help == TW_HELP_ROUTE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
