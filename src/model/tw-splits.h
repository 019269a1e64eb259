#pragma once

#include "tw-history.h"
#include "tw-scheme.h"

G_BEGIN_DECLS

/* The part of a solve that went into one line, or into the last corner. It ends when those tiles
 * and all earlier ones are home together for the first time. A pushed line counts once for each of
 * its tiles, and may be shared by two splits. */
typedef struct
{
  TwSpan span;
  TwGrid grid; /* on which it began */
  guint start; /* the index of its first move in the history */
  guint moves;
  gint64 time; /* in milliseconds; 0 where the moves have no times */
  gboolean is_finished;
} TwSplit;

/* Returns the TwSplits of a puzzle up to its cursor, in the order that the player used, and without
 * those that took no move. */
GArray *tw_splits_measure (const TwHistory *history);

/* The same in a given @order. *@fit is the sum of the tiles that stand in finished lines after each
 * move, which is highest for the order in which the player thinks. */
GArray *tw_splits_measure_by (const TwHistory *history, TwSolveOrder order, guint64 *fit);

G_END_DECLS
