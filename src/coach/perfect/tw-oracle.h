#pragma once

#include "tw-small-board.h"
#include "tw-worth-map.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Solves small boards of 2048 exactly. docs/coach-2048.md has the method. An oracle is for one size
 * and one chance of a 4, and belongs to one thread at a time. */
typedef struct _TwOracle TwOracle;

/* Both are 0 for a move that is not legal. */
typedef struct
{
  double points[TW_N_DIRECTIONS];  /* to come, those of the move included */
  double chances[TW_N_DIRECTIONS]; /* of a tile above the highest, for a player who is after that */
  gboolean legal[TW_N_DIRECTIONS];
} TwPerfectPlay;

/* @size is laid flat. */
TwOracle *tw_oracle_new (TwSize size, guint four_percent);
void tw_oracle_free (TwOracle *self);

/* Makes it use @tables, GBytes from tw_oracle_build(), in place of any earlier ones. */
void tw_oracle_set_tables (TwOracle *self, GPtrArray *tables);

/* Returns FALSE, within some tens of milliseconds, if too much would have to be worked out. */
gboolean tw_oracle_consult (TwOracle *self, const TwGrid *grid, TwPerfectPlay *play);

/* Returns the points to come after a move that has left @grid. It remembers all that it works out,
 * which for 3×3 takes gigabytes. */
float tw_oracle_weigh (TwOracle *self, const TwGrid *grid);

/* Returns a table with which, beside its others, it can answer for all that can become of @grid; or
 * NULL if cancelled. It counts up to TW_ORACLE_STEPS in the atomic *@progress. */
GBytes *tw_oracle_build (TwOracle *self, const TwGrid *grid, int *progress,
                         GCancellable *cancellable);

#define TW_ORACLE_STEPS 1000

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwOracle, tw_oracle_free)

G_END_DECLS
