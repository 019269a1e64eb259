#pragma once

#include "ui/board/tw-board-view.h"

G_BEGIN_DECLS

/* Lets swipes, clicks and hovering anywhere in @area play on the board of @view, which is inside
 * it. Moves go through the action win.play. */
void tw_pointer_attach (GtkWidget *area, TwBoardView *view, TwSettings *settings);

G_END_DECLS
