#include "coach/lessons/tw-lessons.h"

#include "coach/lessons/tw-appraisal.h"
#include "coach/players/tw-fit.h"
#include "rules/tw-2048-rules.h"

#include <math.h>

#define WINNING_TILE 11
/* Play-outs that think further ahead are too slow to be many. */
#define HIGHEST_LEVEL (TW_TEACHING_LEVEL + 1)

/* A move is as bad as any if an expert rates it this far below the best, and it gives away this
 * share of what the engine expects. Either of the two can excuse it. */
#define WORST_RATING 8.0
#define WORST_LOSS 0.01
#define LEAST_RATED_MOVES 50

/* A new tile is unlucky if it brings this much more risk than the move had, which was this little.
 */
#define UNLUCKY_RISK 0.5
#define LITTLE_RISK 0.25
/* With more empty cells after a move, no single tile can bring that much. */
#define CROWDED_CELLS 3

#define SHOWN_MOVES 6

#define N_OUTLOOKS 120
#define OUTLOOK_GAMES 300
#define OUTLOOK_WORK 7000000
/* A chance that comes back this near to what it was has recovered. */
#define RECOVERY 0.05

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

/* Returns what @decision gave away, and adds what a move by chance would to *@stake. */
static double
measure_regret (const TwDecision *decision, const TwAdvice *advice, double *stake)
{
  double regrets[TW_N_DIRECTIONS];
  double best = -INFINITY;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (advice->legal[move])
      best = MAX (best, tw_facts_weigh (&decision->facts[move], &tw_expert_weights));
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    {
      const double loss = 1 - advice->values[move] / MAX (advice->values[advice->best], G_MINFLOAT);

      regrets[move] = MIN (
          MIN ((best - tw_facts_weigh (&decision->facts[move], &tw_expert_weights)) / WORST_RATING,
               loss / WORST_LOSS),
          1);
      *stake += advice->legal[move] ? regrets[move] / __builtin_popcount (decision->legal) : 0;
    }
  return regrets[decision->played];
}

static gboolean
weigh_moves (const TwStudy *study, TwLessons *self)
{
  double stake = 0;
  double lost = 0;

  for (guint i = 0; i < study->n_moves; i++)
    {
      const TwDirection played = tw_history_get_move (study->history, i).direction;
      const TwDecision decision =
          tw_decision_measure (&study->stances[i], study->kind.options.variant, played);
      const guint8 note =
          (guint8) note_move (study, &study->stances[i].grid, played, &study->stances[i + 1].grid);
      g_auto (TwAdvice) advice = { 0 };

      if (g_cancellable_is_cancelled (study->cancellable) ||
          !tw_coach_advise (study->coach, &study->kind, &study->stances[i].grid,
                            (TwEffort){ .depth = 2 }, study->cancellable, &advice))
        return FALSE;
      g_array_append_val (self->notes, note);
      lost += measure_regret (&decision, &advice, &stake);
    }

  self->accuracy = stake > 0 ? (guint) lround (100 * MAX (1 - lost / stake, 0)) : 0;
  self->is_rated = study->n_moves >= LEAST_RATED_MOVES;
  return !g_cancellable_is_cancelled (study->cancellable);
}

static double
measure_outlook (const TwStudy *study, const TwMoments *moments, guint index)
{
  const TwMoment *coming = tw_moments_find (moments, index);
  const TwMoment *past = index > 0 ? tw_moments_find (moments, index - 1) : NULL;
  const guint64 end = tw_person_get_work (study->person) + OUTLOOK_WORK / N_OUTLOOKS;
  guint n_wins = 0;
  guint n_games = 0;

  /* A moment's figures are the graph's. */
  if (coming != NULL)
    return coming->better_chance;
  if (past != NULL && index < study->n_moves)
    return past->chance;

  for (; n_games < OUTLOOK_GAMES && tw_person_get_work (study->person) < end; n_games++)
    n_wins += (guint) tw_person_try (study->person, &study->stances[index], -1, n_games);
  return (double) n_wins / n_games;
}

/* Plays out some of the positions and joins them by lines. */
static gboolean
trace_outlook (const TwStudy *study, TwLessons *self)
{
  double *outlook =
      (double *) (gpointer) g_array_set_size (self->outlook, study->n_moves + 1)->data;
  guint previous = 0;

  for (guint i = 0; i <= study->n_moves; i++)
    {
      if (i % (study->n_moves / N_OUTLOOKS + 1) != 0 && i != study->n_moves &&
          tw_moments_find (&self->moments, i) == NULL &&
          tw_moments_find (&self->moments, i - 1) == NULL &&
          tw_moments_find (&self->moments, i + 1) == NULL)
        continue;
      if (!tw_study_advance (study, TW_STEP_MOMENTS_PICKED, TW_LESSONS_STEPS,
                             (double) i / MAX (study->n_moves, 1)))
        return FALSE;

      outlook[i] = measure_outlook (study, &self->moments, i);
      for (guint j = previous + 1; j < i; j++)
        outlook[j] =
            outlook[previous] + (outlook[i] - outlook[previous]) * (j - previous) / (i - previous);
      previous = i;
    }
  return TRUE;
}

/* The first moment after which the player's chance never came back, leaving aside what the better
 * moves of later moments offered. Failing that, the costliest. */
static guint
find_turning_point (const TwLessons *self)
{
  const double *outlook = &g_array_index (self->outlook, double, 0);
  const TwMoment *moments = self->moments.items;
  guint costliest = 0;

  for (guint i = 0; i < self->moments.count; i++)
    {
      double best_later = 0;

      for (guint later = moments[i].index + 1; later < self->outlook->len; later++)
        if (tw_moments_find (&self->moments, later) == NULL &&
            tw_moments_find (&self->moments, later + 1) == NULL)
          best_later = MAX (best_later, outlook[later]);
      if (best_later < moments[i].better_chance - RECOVERY)
        return i;
      if (moments[i].better_chance - moments[i].chance >
          moments[costliest].better_chance - moments[costliest].chance)
        costliest = i;
    }
  return costliest;
}

/* Only a whole game of 4×4 that was lost says how far its player gets. */
static guint
find_level (const TwHistory *history, TwForm form, gboolean lost)
{
  const TwGrid *last = &tw_history_get_position (history)->grid;

  if (lost && last->width == 4 && last->height == 4 &&
      tw_grid_get_highest (&tw_history_get_start (history)->grid) <= 2)
    tw_form_add_game (&form, tw_history_get_cursor (history));
  return form.n_games > 0 ? MIN (tw_form_get_level (&form), HIGHEST_LEVEL)
                          : tw_ladder_guess_level (last);
}

TwLessons *
/* NOLINTNEXTLINE(readability-non-const-parameter): the linter misses atomic writes. */
tw_lessons_draw (TwCoach *coach, const TwHistory *history, TwForm form, int *progress,
                 GCancellable *cancellable)
{
  const TwKind kind = { tw_history_get_game (history), *tw_history_get_options (history) };
  const TwGrid *last = &tw_history_get_position (history)->grid;
  const gboolean lost = kind.game->status (last) == TW_STATUS_OVER;
  const guint level = find_level (history, form, lost);
  const TwManner manner = tw_ladder_get_manner (level);
  g_autoptr (TwPerson) person = tw_person_new (&manner, kind.options.variant);
  g_autoptr (GArray) stances = tw_stances_for_game (history);
  const TwStudy study = {
    coach,  kind,     history,    &g_array_index (stances, TwStance, 0), stances->len - 1,
    person, progress, cancellable
  };
  g_autoptr (TwLessons) self = g_new0 (TwLessons, 1);

  self->level = level;
  self->lost = lost;
  self->highest = tw_grid_get_highest (last);
  self->aim = study.stances[study.n_moves].aim;
  if (self->highest >= WINNING_TILE && self->highest > tw_grid_get_highest (&study.stances[0].grid))
    self->won = self->highest;
  self->notes = g_array_new (FALSE, FALSE, sizeof (guint8));
  self->outlook = g_array_new (FALSE, FALSE, sizeof (double));
  if (!tw_coach_prepare (coach, &kind, &study.stances[0].grid, cancellable) ||
      !weigh_moves (&study, self) || !tw_moments_pick (&study, &self->moments) ||
      !trace_outlook (&study, self))
    return NULL;

  self->turning_point = find_turning_point (self);
  return g_steal_pointer (&self);
}

static TwHistory *
play_line (const TwMoment *moment, guint8 four_percent, TwPerson *person, guint64 seed)
{
  const TwOptions options = { .variant = four_percent };
  TwHistory *line = tw_history_new (&tw_2048_game, &options,
                                    &(TwPosition){ moment->stance.grid, .random = { seed } });
  TwRandom random = { seed };

  for (int move = (int) moment->reason.better;
       move >= 0 && tw_history_get_length (line) < SHOWN_MOVES;)
    {
      tw_history_play (line, (TwMove){ (TwDirection) move, 1 }, NULL);
      move = tw_person_choose (
          person, &(TwStance){ tw_history_get_position (line)->grid, moment->stance.edge },
          &random);
    }
  return line;
}

static int
compare_scores (const void *a, const void *b)
{
  const guint64 first = tw_history_get_position (*(TwHistory *const *) a)->score;
  const guint64 second = tw_history_get_position (*(TwHistory *const *) b)->score;

  return (first > second) - (first < second);
}

TwHistory *
tw_lessons_demonstrate (const TwMoment *moment, guint8 four_percent)
{
  /* Planning would take too long over a large board. */
  const TwManner manner =
      tw_ladder_get_manner (TW_PLANNING_LEVEL - (tw_grid_count_cells (&moment->stance.grid) > 16));
  g_autoptr (TwPerson) person = tw_person_new (&manner, four_percent);
  TwHistory *lines[9];

  if (moment->reason.kind == TW_REASON_SURE_TILE)
    {
      lines[0] = tw_history_new (&tw_2048_game, &(TwOptions){ .variant = four_percent },
                                 &(TwPosition){ moment->stance.grid });
      tw_sure_tile_play (lines[0], moment->reason.better);
      return lines[0];
    }

  /* The middle one of several, so that it shows neither good luck nor bad. */
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    lines[i] = play_line (moment, four_percent, person, i);
  qsort (lines, G_N_ELEMENTS (lines), sizeof (TwHistory *), compare_scores);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (i != G_N_ELEMENTS (lines) / 2)
      tw_history_free (lines[i]);
  return lines[G_N_ELEMENTS (lines) / 2];
}

gboolean
tw_lessons_suit (const TwGame *game)
{
  return !tw_coach_makes_plans (game);
}

void
tw_lessons_free (TwLessons *self)
{
  g_array_unref (self->notes);
  g_array_unref (self->outlook);
  g_free (self);
}
