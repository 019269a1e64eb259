#pragma once

#include "tw-exercise.h"

G_BEGIN_DECLS

/* Exercises in words, for the window, the terminal and screen readers. */

/* "Make the Tile" */
const char *tw_format_theme (TwTheme theme);

/* "Make 512 in 3 moves." */
char *tw_format_task (const TwExercise *exercise);

/* "Its estimated rating is 1350." */
char *tw_format_estimate (const TwExercise *exercise);

/* How to go about it. It gives nothing away. */
char *tw_format_tip (const TwExercise *exercise);

/* Why @move at @node is not right. */
char *tw_format_refutation (const TwExercise *exercise, const TwNode *node, TwDirection move);

/* "Left", or in the puzzle "7 Left". */
char *tw_format_exercise_move (const TwExercise *exercise, const TwGrid *grid, TwDirection move);

G_END_DECLS
