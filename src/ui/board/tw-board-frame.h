#pragma once

#include "ui/board/tw-board-view.h"

G_BEGIN_DECLS

#define TW_TYPE_BOARD_FRAME (tw_board_frame_get_type ())

/* Gives its first child, a TwBoardView, the largest square cells that fit. Further children lie
 * over the cells. */
G_DECLARE_FINAL_TYPE (TwBoardFrame, tw_board_frame, TW, BOARD_FRAME, GtkWidget)

G_END_DECLS
