#pragma once

#include "coach/tw-coach.h"

G_BEGIN_DECLS

/* The coach's findings in words, for the window, the terminal and screen readers. */

/* "31 moves" or "at most 140 moves". */
char *tw_format_plan (const TwAdvice *advice);

/* The shortest known way, for a game that the player solved in @moves. */
char *tw_format_par (const TwAdvice *par, guint moves);

/* The first move of a plan for @grid, which must have one, and how many follow. */
char *tw_format_next_slide (const TwAdvice *advice, const TwGrid *grid);

/* Returns the cell of the tile that the first move of a plan slides. */
int tw_advice_get_cell (const TwGrid *grid, TwDirection direction);

G_END_DECLS
