#pragma once

#include "coach/tw-coach.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_HINT_VIEW (tw_hint_view_get_type ())

/* Lies over the cells of a board and shows advice: a badge at each edge that compares the moves,
 * or for a plan a ring around the tile to move. */
G_DECLARE_FINAL_TYPE (TwHintView, tw_hint_view, TW, HINT_VIEW, GtkWidget)

void tw_hint_view_clear (TwHintView *self);

/* These add to what is shown. @text may be NULL. */
void tw_hint_view_add_arrow (TwHintView *self, const TwGame *game, const TwGrid *grid,
                             TwDirection direction, gboolean best, const char *text);
void tw_hint_view_add_advice (TwHintView *self, const TwGame *game, const TwGrid *grid,
                              const TwAdvice *advice, const char *note);

G_END_DECLS
