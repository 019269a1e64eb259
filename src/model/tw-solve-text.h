#pragma once

#include "model/tw-history.h"

G_BEGIN_DECLS

/* Solves of the puzzle as speed solvers exchange them, in the notation of slidy: a board, and moves
 * such as "R2U2LD", where a letter is the way that tiles travel and a number how many do. */

/* The shuffle and the moves up to the cursor, on a line each. */
char *tw_solve_text_write (const TwHistory *history);

/* Whether @text ends in such moves. */
gboolean tw_solve_text_recognise (const char *text);

/* Finds the shuffle in such a text. That is its board, or else what its moves make of a solved
 * board of @size. Moves that can only be a solution give the shuffle that they solve. */
gboolean tw_solve_text_read (const char *text, TwSize size, TwGrid *shuffle, GError **error);

G_END_DECLS
