#pragma once

#include "model/tw-history.h"
#include "rules/tw-puzzle-lines.h"

G_BEGIN_DECLS

/* The part of a solve that went into one line, or into all that was left. */
typedef struct
{
  TwPuzzleLine line; /* unset in the last split */
  guint moves;
  gint64 duration; /* in milliseconds; 0 where the moves have no times */
} TwSplitTime;

/* Returns the TwSplitTimes of a puzzle that is solved at its cursor. A split ends when its line and
 * all before it are first in place together. */
GArray *tw_splits_measure (const TwHistory *history, TwSolveOrder order);

G_END_DECLS
