#pragma once

#include "library/tw-open-games.h"
#include "ui/board/tw-miniature.h"

G_BEGIN_DECLS

/* Puts the pictures of saved games on their miniatures. It loads one at a time, so that a long list
 * never holds more than one at full size. */
typedef struct _TwThumbnailer TwThumbnailer;

TwThumbnailer *tw_thumbnailer_new (TwOpenGames *open_games);
void tw_thumbnailer_free (TwThumbnailer *self);

void tw_thumbnailer_request (TwThumbnailer *self, TwSummary *summary, TwMiniature *miniature);

G_END_DECLS
