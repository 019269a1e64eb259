#pragma once

#include "model/tw-history.h"

G_BEGIN_DECLS

/* Games in the forms of other programs, written without the code that reads them. */

/* Plays at random, for at most @n_moves. Each move takes a time below 256 ms. */
TwHistory *tw_test_make_game (const TwGame *game, TwSize size, guint8 variant, guint64 seed,
                              guint n_moves);

char *tw_test_write_log (const TwHistory *game);
char *tw_test_write_verse (const TwHistory *game);

/* Compresses, and encodes as Base64. */
char *tw_test_pack (const char *text);

G_END_DECLS
