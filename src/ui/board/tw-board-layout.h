#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_BOARD_LAYOUT (tw_board_layout_get_type ())

/* Arranges a page around a board. Its children are, in order: the head, the board, the foot and
 * optionally an extra.
 *
 *   narrow:  head       wide:  board  head
 *            board             board  extra
 *            foot              board  foot
 *
 * With the style class "needs-extra", the extra also stands between board and foot where it is
 * narrow. It must then be a GtkScrolledWindow.
 *
 * An extra with the style class also-narrow goes under the board too, while that stays playable.
 *
 * The head gets its least height, or in a column with no extra its natural one. It gives way where
 * the board would otherwise have no room. This is the window's one breakpoint; libadwaita 1.2 has
 * none to offer. */
G_DECLARE_FINAL_TYPE (TwBoardLayout, tw_board_layout, TW, BOARD_LAYOUT, GtkWidget)

G_END_DECLS
