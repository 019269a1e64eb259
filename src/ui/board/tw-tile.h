#pragma once

#include "ui/board/tw-painter.h"

G_BEGIN_DECLS

#define TW_TYPE_TILE (tw_tile_get_type ())

/* One cell of the live board, empty or not. Its content has no say in its size. */
G_DECLARE_FINAL_TYPE (TwTile, tw_tile, TW, TILE, GtkWidget)

/* @painter is borrowed. */
TwTile *tw_tile_new (TwPainter *painter, const TwGame *game, TwSize size, guint cell);
void tw_tile_set_value (TwTile *self, guint8 value);

G_END_DECLS
