#pragma once

#include "model/tw-training.h"
#include "store/tw-records.h"

G_BEGIN_DECLS

#define TW_TOP_LENGTH 10

typedef enum
{
  TW_ORDER_BEST,         /* by the game's ranking: the highest score, or the fastest solve */
  TW_ORDER_FEWEST_MOVES, /* of solves */
} TwOrder;

#define TW_N_ORDERS 2

/* A game's place in a top ten. */
typedef struct
{
  TwResult result;
  TwResult unaided; /* if that result is aided, what the game had earned unaided; or none */
} TwPlace;

typedef struct
{
  gint64 date;
  guint64 figure; /* as from tw_result_get_figure(), or an accuracy */
} TwTrendPoint;

/* What the records add up to. Each game counts once, with the best of its results. */
typedef struct
{
  guint n_played;
  guint n_won;
  GArray *tops[TW_N_ORDERS];        /* of TwPlace; of equal results the earlier leads */
  GArray *trend;                    /* of TwTrendPoint, for each game that ranks */
  GArray *solves;                   /* of gint64: the times of the unaided ones, or TW_DNF */
  guint by_highest[G_MAXUINT8 + 1]; /* the number of games for each highest cell value */
} TwStatistics;

TwStatistics *tw_statistics_new (const TwRecords *records, gboolean unaided_only);
void tw_statistics_free (TwStatistics *self);

typedef struct
{
  gint64 current; /* in milliseconds */
  gint64 best;
} TwAverage;

/* Averages @count unaided solves in a row, as tw_average_compute() does. Returns FALSE while there
 * are too few. */
gboolean tw_statistics_get_average (const TwStatistics *self, guint count, TwAverage *average);

/* Returns a TwTrendPoint with the accuracy of each game in @records that has been reviewed. */
GArray *tw_statistics_trace_accuracy (const TwRecords *records, const TwTraining *training,
                                      gboolean unaided_only);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwStatistics, tw_statistics_free)

G_END_DECLS
