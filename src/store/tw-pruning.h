#pragma once

#include "store/tw-folder.h"

G_BEGIN_DECLS

/* Pruning spares this many of the newest games, and any unfinished one of this many moves. */
#define TW_PRUNING_KEPT_GAMES 100
#define TW_PRUNING_KEPT_MOVES 100

/* Removes old games of no lasting interest, but none whose id is in @in_use, and then the pictures
 * that no game shows. */
void tw_prune (TwFolder *folder, const char *const *in_use);

G_END_DECLS
