#include "coach/lessons/tw-lessons.h"

#include "coach/lessons/tw-appraisal.h"

#include <math.h>

/* So much doubt is shared out before the first move, which keeps a game of a few easy moves from
 * scoring high. It is what a few hard choices put at stake. */
#define PRIOR_STAKE 1.0
/* With less at stake in all, that doubt outweighs the moves. */
#define LEAST_STAKE (3 * PRIOR_STAKE)

/* A move is glaring if it gives away this share of its value, or the corner of this tile or more.
 */
#define GLARING_DOUBT 0.5
#define LEAST_GLARING_TILE 7

/* A new tile is unlucky if it brings this much more risk than the move had, which was this little.
 */
#define UNLUCKY_RISK 0.5
#define LITTLE_RISK 0.25
/* With more empty cells after a move, no single tile can bring that much. */
#define CROWDED_CELLS 3

/* A corner matters from this tile on, and it takes so many moves to tell a habit. */
#define LEAST_CORNER_TILE 6
#define LEAST_HABIT_MOVES 40
/* In per cent. Whoever is as accurate as the second, like the engine, needs no corner. */
#define LOW_CORNER_SHARE 60
#define HIGH_ACCURACY 80

#define FOLLOWED_MOVES 10

#define N_OUTLOOKS 100
#define OUTLOOK_GAMES 200
#define OUTLOOK_MOVES 60

/* Accuracy is the share of what was at stake that the moves kept. At stake in a position is what a
 * move by chance would give away. */
typedef struct
{
  double lost;
  double at_stake;
} Account;

/* The root keeps one disaster from outweighing all other moves together. */
static double
measure_regret (const TwGrid *grid, const TwAdvice *advice, TwDirection direction)
{
  return sqrt (tw_appraisal_measure_loss (grid, advice, direction));
}

static void
book_move (Account *account, const TwGrid *grid, const TwAdvice *advice, TwDirection played)
{
  double sum = 0;
  guint n_legal = 0;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (advice->legal[direction])
      {
        sum += measure_regret (grid, advice, direction);
        n_legal++;
      }
  account->lost += measure_regret (grid, advice, played);
  account->at_stake += sum / MAX (n_legal, 1);
}

static int
compare_doubts (gconstpointer a, gconstpointer b)
{
  const TwSuspect *first = a;
  const TwSuspect *second = b;

  return (first->doubt < second->doubt) - (first->doubt > second->doubt);
}

static void
keep_most_doubted (GArray *suspects)
{
  g_array_sort (suspects, compare_doubts);
  g_array_set_size (suspects, MIN (suspects->len, TW_MAX_SUSPECTS));
}

static void
consider_suspect (GArray *suspects, guint index, const TwGrid *grid, const TwAdvice *advice,
                  TwDirection played)
{
  const guint keepers = tw_shape_get_corner_keepers (grid);
  TwSuspect suspect = { index, *grid, played };
  TwGrid after;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (advice->legal[direction] && advice->values[direction] > advice->values[played])
      suspect.rivals |= 1U << direction;
  /* The engine can do without a corner, but a person had better keep it. */
  if (!(keepers & 1U << played))
    suspect.rivals |= keepers;
  if (suspect.rivals == 0)
    return;

  tw_shape_slide (grid, played, &after);
  suspect.loss = 1 - advice->values[played] / advice->values[advice->best];
  suspect.is_glaring =
      suspect.loss >= GLARING_DOUBT || (keepers != 0 && !(keepers & 1U << played) &&
                                        tw_grid_get_highest (grid) >= LEAST_GLARING_TILE);
  /* The same slip is less of a danger the more room there is. */
  suspect.doubt = (suspect.loss + (suspect.is_glaring ? GLARING_DOUBT : 0)) /
                  (tw_grid_count_empty (&after) + 1);

  g_array_append_val (suspects, suspect);
  if (suspects->len == 8 * TW_MAX_SUSPECTS)
    keep_most_doubted (suspects);
}

static double
get_least (const double chances[TW_N_DIRECTIONS])
{
  return MIN (MIN (chances[0], chances[1]), MIN (chances[2], chances[3]));
}

static TwMoveNote
note_move (const TwStudy *study, const TwGrid *before, TwDirection played, const TwGrid *after)
{
  Tw2048Risk risk;
  Tw2048Risk next;

  if (tw_shape_get_legal (before) == 1U << played)
    return TW_MOVE_FORCED;

  return tw_grid_count_empty (after) < CROWDED_CELLS &&
                 tw_coach_assess_risk (study->coach, &study->kind, after, 2, study->cancellable,
                                       &next) &&
                 get_least (next.chances) >= UNLUCKY_RISK &&
                 tw_coach_assess_risk (study->coach, &study->kind, before, 3, study->cancellable,
                                       &risk) &&
                 risk.chances[played] <= MIN (LITTLE_RISK, get_least (risk.chances) + 0.01)
             ? TW_MOVE_UNLUCKY
             : TW_MOVE_CHOSEN;
}

/* Goes through the game with the engine. Returns FALSE if cancelled. */
static gboolean
weigh_moves (const TwStudy *study, const TwHistory *history, TwLessons *self, GArray *suspects)
{
  const TwEffort effort = tw_coach_get_review_effort (&study->kind);
  g_autoptr (TwHistory) game = tw_history_copy (history);
  TwPosition position = *tw_history_get_start (history);
  Account account = { PRIOR_STAKE, PRIOR_STAKE };
  guint n_with_large_tile = 0;
  guint n_cornered = 0;

  for (guint i = 0; i < study->n_moves; i++)
    {
      const TwMove move = tw_history_get_move (history, i);
      const TwGrid grid = position.grid;
      g_auto (TwAdvice) advice = { 0 };
      guint8 note;

      if (!tw_study_advance (study, 0, TW_STEP_SUSPECTS_FOUND, (double) i / study->n_moves) ||
          !tw_coach_advise (study->coach, &study->kind, &grid, effort, study->cancellable, &advice))
        return FALSE;

      if (i == 0)
        tw_history_seek (game, 0);
      tw_history_advance (game, NULL);
      position = *tw_history_get_position (game);
      note = (guint8) note_move (study, &grid, move.direction, &position.grid);
      g_array_append_val (self->notes, note);
      book_move (&account, &grid, &advice, move.direction);
      consider_suspect (suspects, i, &grid, &advice, move.direction);
      if (tw_grid_get_highest (&position.grid) >= LEAST_CORNER_TILE)
        {
          n_with_large_tile++;
          n_cornered += tw_grid_has_highest_in_corner (&position.grid);
        }
    }

  keep_most_doubted (suspects);
  self->accuracy = (guint) lround (100 * MAX (1 - account.lost / account.at_stake, 0));
  self->corner_share =
      n_with_large_tile >= LEAST_HABIT_MOVES ? 100 * n_cornered / n_with_large_tile : 100;
  self->is_rated = account.at_stake >= LEAST_STAKE;
  return TRUE;
}

static gboolean
show_outcomes (const TwStudy *study, const TwHistory *history, TwMoment *moment)
{
  const TwKind *kind = &study->kind;
  g_autoptr (TwHistory) game = NULL;
  g_autoptr (GByteArray) line = NULL;
  TwPosition position;

  tw_shape_slide (&moment->grid, moment->reason.played, &moment->after_played);
  tw_shape_slide (&moment->grid, moment->reason.better, &moment->after_better);
  if (moment->reason.kind != TW_REASON_NONE)
    return TRUE;

  game = tw_history_copy (history);
  line = g_byte_array_new ();
  moment->n_followed = MIN (FOLLOWED_MOVES, study->n_moves - moment->index);
  tw_history_seek (game, moment->index);
  position = *tw_history_get_position (game);
  tw_game_apply (kind->game, &kind->options, &position, (TwMove){ moment->reason.better, 1 }, NULL);
  for (guint i = 1; i < moment->n_followed; i++)
    if (!tw_coach_play (study->coach, kind, &position, tw_coach_get_review_effort (kind),
                        study->cancellable, line))
      return FALSE;

  tw_history_seek (game, moment->index + moment->n_followed);
  moment->after_played = tw_history_get_position (game)->grid;
  moment->after_better = position.grid;
  return TRUE;
}

static gboolean
is_measured (const TwLessons *self, guint position, guint n_moves)
{
  return position % (n_moves / N_OUTLOOKS + 1) == 0 || position == n_moves ||
         tw_moments_find (&self->moments, position) != NULL ||
         (position > 0 && tw_moments_find (&self->moments, position - 1) != NULL);
}

/* Plays out about a hundred positions and those around the moments, and joins them by lines. At a
 * moment the better move comes first, or the reference player might make the same mistake. */
static gboolean
trace_outlook (const TwStudy *study, const TwHistory *history, TwLessons *self)
{
  g_autoptr (TwHistory) replay = tw_history_copy (history);
  double *outlook =
      (double *) (gpointer) g_array_set_size (self->outlook, study->n_moves + 1)->data;
  guint previous = 0;

  for (guint i = 0; i <= study->n_moves; i++)
    {
      const TwMoment *moment = tw_moments_find (&self->moments, i);

      if (!is_measured (self, i, study->n_moves))
        continue;
      if (!tw_study_advance (study, TW_STEP_MOMENTS_PICKED, TW_LESSONS_STEPS,
                             (double) i / MAX (study->n_moves, 1)))
        return FALSE;

      tw_history_seek (replay, i);
      outlook[i] = tw_study_try (study, &tw_history_get_position (replay)->grid,
                                 moment != NULL ? (int) moment->reason.better : -1, study->survival,
                                 OUTLOOK_GAMES, 0);
      for (guint j = previous + 1; j < i; j++)
        outlook[j] =
            outlook[previous] + (outlook[i] - outlook[previous]) * (j - previous) / (i - previous);
      previous = i;
    }
  return TRUE;
}

TwLessons *
/* NOLINTNEXTLINE(readability-non-const-parameter): the linter misses atomic writes. */
tw_lessons_draw (TwCoach *coach, const TwHistory *history, int *progress, GCancellable *cancellable)
{
  const TwKind kind = { tw_history_get_game (history), *tw_history_get_options (history) };
  const TwGrid *last = &tw_history_get_position (history)->grid;
  g_autoptr (TwReferencePlayer) player =
      tw_reference_player_knows (last) ? tw_reference_player_new (&kind.options) : NULL;
  /* Games on 3×3 are short, and a crisis there is decided sooner. */
  const TwAim survival = { .n_moves = player == NULL     ? TW_RISK_HORIZON
                                      : last->width == 3 ? OUTLOOK_MOVES / 3
                                                         : OUTLOOK_MOVES };
  const TwStudy study = { coach,    kind,       player, survival, tw_history_get_cursor (history),
                          progress, cancellable };
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (TwSuspect));
  g_autoptr (TwLessons) self = g_new0 (TwLessons, 1);

  self->lost = kind.game->status (last) == TW_STATUS_OVER;
  self->survival = survival;
  self->is_exact = player == NULL;
  self->notes = g_array_new (FALSE, FALSE, sizeof (guint8));
  self->outlook = g_array_new (FALSE, FALSE, sizeof (double));
  if (!weigh_moves (&study, history, self, suspects) ||
      !tw_moments_pick (&study, suspects, self->lost, &self->moments))
    return NULL;

  for (guint i = 0; i < self->moments.count; i++)
    if (!show_outcomes (&study, history, &self->moments.items[i]))
      return NULL;
  return trace_outlook (&study, history, self) ? g_steal_pointer (&self) : NULL;
}

gboolean
tw_lessons_suit (const TwGame *game)
{
  return !tw_coach_makes_plans (game);
}

gboolean
tw_lessons_lack_corner (const TwLessons *self)
{
  return self->corner_share < LOW_CORNER_SHARE && self->accuracy < HIGH_ACCURACY;
}

void
tw_lessons_free (TwLessons *self)
{
  g_array_unref (self->notes);
  g_array_unref (self->outlook);
  g_free (self);
}
