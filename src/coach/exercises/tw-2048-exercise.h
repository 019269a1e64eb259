#pragma once

#include "coach/exercises/tw-exercise.h"
#include "coach/lessons/tw-prover.h"
#include "coach/players/tw-person.h"

G_BEGIN_DECLS

/* Finds the task that a position of 2048 holds, and works out its exercise. */

/* Returns NULL unless @grid has a task of @theme that is a real choice, and takes from @least_moves
 * to @most_moves. @person decides which new tiles test most. */
TwExercise *tw_2048_exercise_find (TwProver *prover, TwPerson *person, TwTheme theme,
                                   const TwGrid *grid, guint least_moves, guint most_moves);

/* A sure tile is played to its end, and any other @reason takes one move. */
TwExercise *tw_2048_exercise_for_dilemma (TwCoach *coach, const TwDilemma *dilemma,
                                          TwReasonKind reason);

G_END_DECLS
