#pragma once

#include "rules/tw-grid.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Finds good 2048 moves on boards with sides of 2 to 8. An engine belongs to one thread at a time.
 * It maps a network when it first sees a board of that size. */
typedef struct _Tw2048Engine Tw2048Engine;

typedef struct
{
  guint depth;    /* the player's moves to look at, so 1 is greedy; 0 to go by time */
  gint64 time_us; /* of this thread's CPU, so that a busy machine does not play worse */
  guint work;     /* for advice, in place of time, so that it is the same on any machine */
} Tw2048Limits;

typedef struct
{
  gboolean legal[TW_N_DIRECTIONS];
  double values[TW_N_DIRECTIONS]; /* higher is better; near 0 for a sure loss, 0 if not legal */
  int best;                       /* a TwDirection, or -1 if there is no move */
  gboolean in_points;             /* values are expected further points, not a rating up to 100 */
  guint depth;                    /* from which all the values come */
} Tw2048Advice;

typedef struct
{
  gboolean legal[TW_N_DIRECTIONS];
  double chances[TW_N_DIRECTIONS]; /* of losing, from 0 to 1; 1 if not legal */
} Tw2048Risk;

Tw2048Engine *tw_2048_engine_new (const char *weights_dir);
void tw_2048_engine_free (Tw2048Engine *self);

/* The searches return FALSE only when cancelled. */

/* Rates every move. With a fixed depth, the advice depends on nothing but the arguments. Otherwise
 * it is that of the greatest depth that could be finished. */
gboolean tw_2048_engine_advise (Tw2048Engine *self, const TwGrid *grid, guint four_percent,
                                Tw2048Limits limits, GCancellable *cancellable,
                                Tw2048Advice *advice);

/* Finds only the @best move, or -1, for playing whole games. By depth it is the advised one. By
 * time it spends none on hopeless moves, little on safe boards, and no more once the choice is
 * clear. On 4×4 what it saves goes to the boards on which games are lost, so the limit is a mean.
 */
gboolean tw_2048_engine_choose (Tw2048Engine *self, const TwGrid *grid, guint four_percent,
                                Tw2048Limits limits, GCancellable *cancellable, int *best);

/* Finds the exact chance that the game is over within @n_moves, for each first move and the safest
 * play after it. So with 1 it is the chance that the next tile ends the game. It needs no weights.
 * @n_moves may be up to 64, but on a crowded board each one more takes a few times as long. */
gboolean tw_2048_engine_assess_risk (Tw2048Engine *self, const TwGrid *grid, guint four_percent,
                                     guint n_moves, GCancellable *cancellable, Tw2048Risk *risk);

/* Returns why a network could not be used and the general search stood in for it, or NULL. */
const GError *tw_2048_engine_get_problem (Tw2048Engine *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tw2048Engine, tw_2048_engine_free)

G_END_DECLS
