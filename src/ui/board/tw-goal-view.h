#pragma once

#include "play/tw-teacher.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_GOAL_VIEW (tw_goal_view_get_type ())

/* Lies over the cells of a board and shows the tutor's goal: finished tiles have a tick, the tile
 * to fetch has a ring, the cell to bring it to a dashed one, and a line is the route of the gap. */
G_DECLARE_FINAL_TYPE (TwGoalView, tw_goal_view, TW, GOAL_VIEW, GtkWidget)

/* @guidance may be NULL. */
void tw_goal_view_show (TwGoalView *self, const TwGuidance *guidance);

G_END_DECLS
