#pragma once

#include "coach/lessons/tw-habits.h"

G_BEGIN_DECLS

/* A second model of a person, to judge what the coach's own has chosen. It shares no fact with
 * that: it learns a table of weights, for each tile's rank in each cell and for each pair of
 * neighbours. */
typedef struct _TwJudge TwJudge;

/* Learns from the TwHistories of 4×4 in @games. */
TwJudge *tw_judge_new (const GPtrArray *games);

/* The share of @n_games in which it makes the aim after @first. */
double tw_judge_try (const TwJudge *self, const TwStance *stance, guint8 four_percent,
                     TwDirection first, guint n_games);

/* The mean number of moves in its games. */
double tw_judge_measure_length (const TwJudge *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwJudge, g_free)

/* A game by the coach's own model. */
TwHistory *tw_test_play_as (const TwManner *manner, const TwKind *kind, guint64 seed,
                            guint max_moves);

/* A sound player who lacks the TwHabitKind @habit, or for TW_N_HABITS none. */
TwManner tw_test_plant_weakness (guint habit);

G_END_DECLS
