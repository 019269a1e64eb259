#include "ui/board/tw-pointer.h"

#include <math.h>

#define SWIPE_PIXELS 24

struct _TwPointer
{
  GtkWidget *area;
  TwBoardView *view;
  int pressed_cell;
  int hovered_cell;
  gboolean spent; /* a press makes one move at most */
};

static int
find_cell (const TwPointer *self, double x, double y)
{
  graphene_point_t point;

  if (!gtk_widget_compute_point (self->area, GTK_WIDGET (self->view),
                                 &GRAPHENE_POINT_INIT ((float) x, (float) y), &point))
    return -1;
  return tw_board_view_get_cell_at (self->view, point.x, point.y);
}

static gboolean
find_push (const TwPointer *self, int cell, TwMove *move)
{
  TwBoard *board = tw_board_view_get_board (self->view);
  const TwGame *game = tw_board_get_game (board);

  return cell >= 0 && cell < (int) tw_grid_count_cells (tw_board_get_grid (board)) &&
         game->move_for_cell != NULL && game->move_for_cell (tw_board_get_grid (board), cell, move);
}

static void
play (const TwPointer *self, TwMove move)
{
  gtk_widget_activate_action (self->area, "play.play", "(uu)", move.direction, (guint) move.count);
}

static void
on_drag_begin (TwPointer *self, double x, double y)
{
  TwBoard *board = tw_board_view_get_board (self->view);

  gtk_widget_activate_action (self->area, "play.take-over", NULL);
  self->pressed_cell = find_cell (self, x, y);
  self->spent = tw_board_is_paused (board);
  tw_board_resume (board);
}

static void
on_drag_update (TwPointer *self, double dx, double dy, GtkGesture *gesture)
{
  TwMove swipe = { dx > 0 ? TW_DIRECTION_RIGHT : TW_DIRECTION_LEFT, 1 };
  TwMove push;

  if (self->spent || MAX (fabs (dx), fabs (dy)) < SWIPE_PIXELS)
    return;

  if (fabs (dy) > fabs (dx))
    swipe.direction = dy > 0 ? TW_DIRECTION_DOWN : TW_DIRECTION_UP;
  self->spent = TRUE;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  play (self, find_push (self, self->pressed_cell, &push) && push.direction == swipe.direction
                  ? push
                  : swipe);
}

static void
on_drag_end (TwPointer *self, double dx, double dy, GtkGesture *gesture)
{
  TwMove push;

  /* A quick flick may end without any update. */
  on_drag_update (self, dx, dy, gesture);
  if (!self->spent && find_push (self, self->pressed_cell, &push))
    play (self, push);
}

static void
on_cancel (TwPointer *self)
{
  self->spent = TRUE;
}

/* Only entering a cell pushes, so a resting pointer cannot fight the keys. A fresh board waits for
 * the pointer to reach its gap, since the way there would start the clock. */
static void
on_motion (TwPointer *self, double x, double y)
{
  const int cell = find_cell (self, x, y);
  const int last_cell = self->hovered_cell;
  TwSettings *settings = tw_board_view_get_settings (self->view);
  TwBoard *board = tw_board_view_get_board (self->view);
  TwMove push;

  self->hovered_cell = cell;
  if (cell == last_cell ||
      (!tw_board_can_undo (board) && last_cell != tw_grid_find (tw_board_get_grid (board), 0)))
    return;

  if (tw_settings_get_flag (settings, TW_FLAG_HOVER_MOVES) && !tw_board_is_paused (board) &&
      gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (self->area))) &&
      find_push (self, cell, &push))
    {
      self->spent = TRUE;
      play (self, push);
    }
}

static void
on_leave (TwPointer *self)
{
  self->hovered_cell = -1;
}

TwPointer *
tw_pointer_new (GtkWidget *area, TwBoardView *view)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  TwPointer *self = g_new (TwPointer, 1);

  *self = (TwPointer){ area, view, -1, -1 };

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_cancel), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (area, motion);
  return self;
}
