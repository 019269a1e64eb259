#pragma once

#include "coach/2048/tw-2048-engine.h"
#include "rules/tw-game.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define TW_TYPE_COACH (tw_coach_get_type ())

/* One door to each game's engine. It loads nothing until it is asked, sees only grids, and may be
 * used from several threads at once. Searches block, and return FALSE or NULL only if cancelled. */
G_DECLARE_FINAL_TYPE (TwCoach, tw_coach, TW, COACH, GObject)

/* When a small board of 2048 gets perfect play in place of a search. */
typedef enum
{
  TW_EXACT_IF_KNOWN,
  TW_EXACT_ALWAYS, /* even if that takes tw_coach_prepare() */
  TW_EXACT_NEVER,
} TwExactness;

typedef struct
{
  guint depth; /* in the player's moves; 0 to go by time */
  gint64 time; /* in microseconds; 0 for no limit */
  TwExactness exactness;
  guint work; /* in place of time; see Tw2048Limits */
} TwEffort;

/* A game of chance gets its four moves compared. A game without chance gets a plan to the end. */
typedef struct
{
  int best; /* a TwDirection, or -1 where there is nothing to play */

  gboolean legal[TW_N_DIRECTIONS];
  double values[TW_N_DIRECTIONS];
  gboolean in_points; /* the values are the points still to come, not a rating up to 100 */
  guint depth;        /* of the search that gave all the values */

  gboolean is_exact;               /* the values are those of perfect play, which also has */
  double chances[TW_N_DIRECTIONS]; /* of a tile above the highest */

  GByteArray *plan; /* of TwDirection, or NULL */
  gboolean optimal; /* the plan is proven to be the shortest */
} TwAdvice;

void tw_advice_clear (TwAdvice *advice);

TwCoach *tw_coach_new (const char *weights_path, const char *cache_path);

gboolean tw_coach_advise (TwCoach *self, const TwKind *kind, const TwGrid *grid, TwEffort effort,
                          GCancellable *cancellable, TwAdvice *advice);

/* For 2048: the exact chance of losing within @n_moves, as by tw_2048_engine_assess_risk(). */
gboolean tw_coach_assess_risk (TwCoach *self, const TwKind *kind, const TwGrid *grid, guint n_moves,
                               GCancellable *cancellable, Tw2048Risk *risk);

/* Plays from @position, which it updates, and appends the TwDirections to @moves: one move, or a
 * whole plan. Appends nothing at the end of a game. Unlike advice, a move takes no more of its time
 * than the choice needs. */
gboolean tw_coach_play (TwCoach *self, const TwKind *kind, TwPosition *position, TwEffort effort,
                        GCancellable *cancellable, GByteArray *moves);

/* Whether advice for @game comes as plans. */
gboolean tw_coach_makes_plans (const TwGame *game);

/* Whether it can play @kind perfectly: 2048 on up to nine cells. */
gboolean tw_coach_can_be_exact (const TwKind *kind);

/* Efforts that suit a hint, one of the many positions in a review, and a move in a quick game. */
TwEffort tw_coach_get_hint_effort (const TwKind *kind);
TwEffort tw_coach_get_review_effort (const TwKind *kind);
TwEffort tw_coach_get_quick_effort (const TwKind *kind);

/* Builds any tables that would improve the advice from @grid on, which can take many seconds. */
gboolean tw_coach_prepare (TwCoach *self, const TwKind *kind, const TwGrid *grid,
                           GCancellable *cancellable);
/* From 0 to 1 while tables are being built, otherwise negative. Does not block. */
double tw_coach_get_progress (TwCoach *self);

/* Returns, once, why the coach is playing below its strength; otherwise NULL. */
char *tw_coach_take_problem (TwCoach *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwAdvice, tw_advice_clear)

G_END_DECLS
