#pragma once

#include "formats/tw-reader.h"

G_BEGIN_DECLS

/* Solves of the puzzle as speed solvers exchange them, in the notation of slidy: a board, and moves
 * such as "R2U2LD", where a letter is the way that tiles travel and a number how many do. */

/* The shuffle and the moves up to the cursor, on a line each. */
char *tw_solve_text_write (const TwHistory *history);

/* Plays @text on @shuffle. A shuffle without tiles becomes the one that the moves solve, and one
 * without a size also takes that from them. @times holds a gint64 for each tile, or is NULL. */
gboolean tw_solve_text_play (const char *text, TwGrid shuffle, const GArray *times,
                             TwReading *reading, GError **error);

gboolean tw_solve_text_refuse_relay (GError **error);

G_END_DECLS
