#pragma once

#include "store/tw-records.h"

G_BEGIN_DECLS

/* Solves in a row, counted as speed solvers do. Times are in milliseconds. */

/* “Did not finish”: slower than any time. */
#define TW_DNF G_MAXINT64
#define TW_TOO_FEW (-1)

#define TW_N_AVERAGES 4
extern const guint tw_average_lengths[TW_N_AVERAGES];

/* The mean without the best and the worst twentieth, rounded up, which makes one each of 5 or 12.
 * A TW_DNF among the rest makes it TW_DNF. */
gint64 tw_average_compute (const gint64 *times, guint count);

static inline gint64
tw_solve_get_time (const TwResult *result)
{
  return result->won ? result->duration : TW_DNF;
}

/* Returns one TwResult, borrowed, for each game that entered @records after the one with @id, or
 * for all if there is none such. It is the unaided one where the game has that. Newest first. */
GPtrArray *tw_series_list (const TwRecords *records, const char *id);

typedef enum
{
  TW_FIGURE_TIME,
  TW_FIGURE_MOVES, /* in thousandths */
  TW_FIGURE_SPEED, /* tiles a second, likewise */
} TwFigure;

#define TW_N_FIGURES (TW_FIGURE_SPEED + 1)

/* TW_DNF for an unfinished solve. */
gint64 tw_solve_get_figure (const TwResult *result, TwFigure figure);

/* Of the newest @count unaided results; or TW_TOO_FEW. */
gint64 tw_series_get_average (const GPtrArray *series, TwFigure figure, guint count);

/* A precise duration, "DNF", or a dash for TW_TOO_FEW. */
char *tw_format_solve_time (gint64 time);

G_END_DECLS
