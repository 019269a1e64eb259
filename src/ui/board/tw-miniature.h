#pragma once

#include "ui/board/tw-cell-marks.h"
#include "ui/board/tw-painter.h"

G_BEGIN_DECLS

#define TW_TYPE_MINIATURE (tw_miniature_get_type ())

/* A small still picture of a board, which fills the room that it is given. */
G_DECLARE_FINAL_TYPE (TwMiniature, tw_miniature, TW, MINIATURE, GtkWidget)

void tw_miniature_show (TwMiniature *self, TwSettings *settings, const TwGame *game,
                        const TwGrid *grid);
/* Rings @cells in the CSS colour. */
void tw_miniature_mark (TwMiniature *self, TwCellSet cells);
/* Shows the pieces of @picture in place of numbers. */
void tw_miniature_set_picture (TwMiniature *self, GdkPixbuf *picture);

G_END_DECLS
