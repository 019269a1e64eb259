#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_BOARD_LAYOUT (tw_board_layout_get_type ())

/* Arranges a page around a board, which keeps its place and size whatever is said beside it. Its
 * children are the head, the board and the foot, and optionally the notes and an aside, which have
 * those words as style classes.
 *
 *   narrow:   head       wide:   board  head
 *             board              board  aside
 *             notes              board  notes
 *             foot               board  foot
 *
 * The notes are a GtkScrolledWindow, in room that is kept for them. There is more of it if the
 * layout has the style class “asking”, and still more with “explaining”. Where it is narrow, an
 * aside with the class “also-narrow” has that room while the notes are empty. In a large window all
 * is drawn larger. This is the window's one breakpoint; libadwaita 1.2 has none to offer.
 */
G_DECLARE_FINAL_TYPE (TwBoardLayout, tw_board_layout, TW, BOARD_LAYOUT, GtkWidget)

G_END_DECLS
