#pragma once

#include "rules/tw-game.h"
#include "ui/board/tw-cell-marks.h"

G_BEGIN_DECLS

#define TW_TYPE_HINT_VIEW (tw_hint_view_get_type ())

/* Lies over the cells of a board and marks moves, clear of the tiles: with an arrow outside the
 * edge that all tiles would slide to, or with an arrow in the gap and a ring around the one tile
 * that would slide into it. */
G_DECLARE_FINAL_TYPE (TwHintView, tw_hint_view, TW, HINT_VIEW, GtkWidget)

void tw_hint_view_clear (TwHintView *self);

/* Rings the @cells that a reason is about, on a board of @size. */
void tw_hint_view_mark (TwHintView *self, TwSize size, TwCellSet cells);

/* Adds to what is shown. */
void tw_hint_view_add_move (TwHintView *self, const TwGame *game, const TwGrid *grid,
                            TwDirection direction, gboolean best);

G_END_DECLS
