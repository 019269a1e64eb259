#pragma once

#include "play/tw-teacher.h"

G_BEGIN_DECLS

/* A board in words, for a screen reader. Each line is a sentence. Rows and columns count from 0. */

/* "Row 1, column 2: 16384" */
char *tw_speak_cell (const TwGame *game, TwSize size, guint cell, guint8 value);

/* "Row 1: 2, empty, 4" */
char *tw_speak_row (const TwGame *game, const TwGrid *grid, guint row);
char *tw_speak_column (const TwGame *game, const TwGrid *grid, guint column);
/* Row by row. */
char *tw_speak_grid (const TwGame *game, const TwGrid *grid);

/* Where the tiles that bear @number are. */
char *tw_speak_number (const TwGame *game, const TwGrid *grid, guint64 number);
char *tw_speak_highest (const TwGame *game, const TwGrid *grid);
char *tw_speak_gaps (const TwGame *game, const TwGrid *grid);

/* Its game, size, score and tiles. */
char *tw_speak_board (TwBoard *board);
char *tw_speak_progress (TwBoard *board);

/* What the move with these @steps did to @board. */
char *tw_speak_move (TwBoard *board, const TwSteps *steps);

/* The tutor's sentence if that is @is_new; its next move if that is shown; and where the goal's
 * tile and the gap are. */
char *tw_speak_guidance (TwBoard *board, const TwGuidance *guidance, gboolean is_new);

G_END_DECLS
