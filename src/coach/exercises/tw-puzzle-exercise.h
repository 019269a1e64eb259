#pragma once

#include "coach/exercises/tw-exercise.h"

G_BEGIN_DECLS

/* Exercises of the puzzle, in which only the shortest ways are right. */

/* Returns NULL unless finishing the first open row of @grid, or all of it, is a real choice and
 * takes from @least_moves to @most_moves. */
TwExercise *tw_puzzle_exercise_find (TwTheme theme, const TwGrid *grid, guint least_moves,
                                     guint most_moves);

/* The model of a person: it looks @foresight moves ahead, and likes to see tiles near their homes
 * and the gap near a stray one. It does not take back the @last move, unless that is -1. */
void tw_puzzle_lean (const TwTask *task, const TwGrid *grid, int last, guint foresight,
                     double chances[TW_N_DIRECTIONS]);

G_END_DECLS
