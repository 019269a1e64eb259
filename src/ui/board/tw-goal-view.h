#pragma once

#include "coach/puzzle/tw-tutor.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_GOAL_VIEW (tw_goal_view_get_type ())

/* Lies over the cells of a board and shows the tutor's goal: finished tiles are shaded, the tile to
 * fetch has a ring, and the cell to bring it to has a dashed one. */
G_DECLARE_FINAL_TYPE (TwGoalView, tw_goal_view, TW, GOAL_VIEW, GtkWidget)

/* @goal is NULL for none. Without a @grid there are no rings. */
void tw_goal_view_show (TwGoalView *self, const TwGoal *goal, const TwGrid *grid);

G_END_DECLS
