#pragma once

#include "model/tw-board.h"
#include "ui/board/tw-painter.h"

G_BEGIN_DECLS

#define TW_TYPE_BOARD_VIEW (tw_board_view_get_type ())

/* Shows a TwBoard as a grid of TwTiles. The tiles always hold the board as it is; animation only
 * changes how they are drawn, so it can never hold up a move. Goes inside a TwBoardFrame.
 *
 * Properties, all read-only:
 *   board
 *   picture    the board's picture once it is decoded, or NULL
 *   moving     whether an animation is running */
G_DECLARE_FINAL_TYPE (TwBoardView, tw_board_view, TW, BOARD_VIEW, GtkGrid)

TwSettings *tw_board_view_get_settings (TwBoardView *self);
/* Comes before the first board. */
void tw_board_view_set_settings (TwBoardView *self, TwSettings *settings);
TwBoard *tw_board_view_get_board (TwBoardView *self);
void tw_board_view_set_board (TwBoardView *self, TwBoard *board);

TwPainter *tw_board_view_get_painter (TwBoardView *self);
GdkPixbuf *tw_board_view_get_picture (TwBoardView *self);
gboolean tw_board_view_is_moving (TwBoardView *self);

/* Numbers a picture's pieces whatever the settings say, while they are spoken of by number. */
void tw_board_view_force_numbers (TwBoardView *self, gboolean forced);

/* Lets a ripple follow the move that has just been made. */
void tw_board_view_cheer (TwBoardView *self);

/* Returns -1 outside the cells. */
int tw_board_view_get_cell_at (TwBoardView *self, double x, double y);

/* Moves the keyboard focus to a neighbouring cell, for reading the board. */
void tw_board_view_move_focus (TwBoardView *self, TwDirection direction);

G_END_DECLS
