#pragma once

#include "ui/board/tw-board-view.h"

G_BEGIN_DECLS

/* Lets swipes, clicks and hovering anywhere in an area play on the board of a view inside it. Moves
 * go through the action play.play. */
typedef struct _TwPointer TwPointer;

/* Free the result with g_free() when @area is finalised. */
TwPointer *tw_pointer_new (GtkWidget *area, TwBoardView *view);

G_END_DECLS
