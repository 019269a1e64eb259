#pragma once

#include "store/tw-records.h"

G_BEGIN_DECLS

#define TW_LEADERBOARD_LENGTH 10

typedef enum
{
  TW_ORDER_BEST,         /* by the game's ranking: the highest score, or the fastest solve */
  TW_ORDER_FEWEST_MOVES, /* for races only */
} TwOrder;

/* The arrays below hold TwResults, and belong to the caller. */

/* Returns all results, or only those without marks, oldest first. */
GArray *tw_leaderboard_select (const TwRecords *records, gboolean unaided);

/* Returns those of @results that rank: in a race, only the solves. */
GArray *tw_leaderboard_get_ranked (const GArray *results, TwRanking ranking);

/* Returns the top ten. Of equal results the earlier leads. */
GArray *tw_leaderboard_get_top (const GArray *results, TwRanking ranking, TwOrder order);

/* Returns the set of the ids in any top ten of @records. */
GHashTable *tw_leaderboard_collect_ids (const TwRecords *records);

typedef struct
{
  gint64 current; /* in milliseconds */
  gint64 best;
} TwAverage;

/* Averages the durations of @count solves in a row, without their best and worst. Returns FALSE
 * while there are too few. */
gboolean tw_leaderboard_get_average (const GArray *solves, guint count, TwAverage *average);

G_END_DECLS
