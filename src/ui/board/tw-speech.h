#pragma once

#include "controller/tw-teacher.h"

G_BEGIN_DECLS

/* What a screen reader is told about the board. */

/* "Row 1, column 2: 16384" */
char *tw_speak_cell (const TwGame *game, TwSize size, guint cell, guint8 value);

/* What the move with these @steps did to @board. */
char *tw_speak_move (TwBoard *board, const TwSteps *steps);

/* The next move if it was asked for, else the tutor's sentence; then where the goal's tile and the
 * gap are. */
char *tw_speak_guidance (TwBoard *board, const TwGuidance *guidance);

G_END_DECLS
