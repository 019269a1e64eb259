#include "coach/lessons/tw-moments.h"

#include "coach/players/tw-fit.h"
#include "coach/players/tw-ladder.h"

/* As gains in the chance of the next tile. */
#define LEAST_GAIN 0.14
#define MISTAKE_GAIN 0.2
#define BLUNDER_GAIN 0.35
#define EQUAL_GAIN 0.04
/* A game that would have no moment gets one for less, and for less still while it can be mended. */
#define LEAST_LONE_GAIN 0.055
#define LEAST_EARLY_GAIN 0.04
/* Giving up the corner on the way to a sure tile is told from this one on, unless it did good. */
#define LEAST_GLARING_TILE 9

/* In moves. */
#define MOST_SCREENED 1200
#define SAME_TROUBLE 4
#define SAME_SURE_TILE 10

/* How much the engine's doubt counts while play-outs are few. */
#define DOUBT_WEIGHT 0.5
#define MOST_DOUBT 0.3

#define MOST_MISSES 3
#define N_FINALISTS 7
#define FINAL_GAMES 1000
#define FINAL_WORK 1000000
#define FINAL_SEED 1000000
#define STEP_SCREENED 100
#define STEP_RACED 550

typedef struct
{
  guint index;
  TwDirection played;
  TwTrial trial;
  double doubt;
  gboolean misses_sure_tile;
} Suspect;

static double
get_suspicion (const Suspect *self)
{
  double gain = -1;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (move != self->played && (self->trial.moves & 1U << move))
      gain = MAX (gain, tw_trial_get_gain (&self->trial, self->played, move, 0));
  return (gain * self->trial.n_games + 30 * self->doubt) / (self->trial.n_games + 30);
}

static int
compare_suspicion (gconstpointer a, gconstpointer b)
{
  const double difference = get_suspicion (b) - get_suspicion (a);

  return (difference > 0) - (difference < 0);
}

static gboolean
makes_aim (const TwStudy *study, guint index)
{
  const TwStance *stance = &study->stances[index];

  return tw_shape_find_merge (&stance->grid, tw_history_get_move (study->history, index).direction,
                              &(TwCellSet){ 0 }) +
             1 ==
         stance->aim;
}

/* The moves that made the last tile certain already belong to the way to the next. */
static guint
find_start (const TwStudy *study)
{
  guint start = study->n_moves;

  while (start > 0 && study->n_moves - start < MOST_SCREENED && !makes_aim (study, start - 1))
    start--;
  while (start > 0 && study->n_moves - start < MOST_SCREENED &&
         tw_sure_tile_find (&study->stances[start - 1].grid)
                 .within[tw_history_get_move (study->history, start - 1).direction] != 0)
    start--;
  return start;
}

/* Its rivals are the moves that the engine or an expert would think of. */
static gboolean
suspect_move (const TwStudy *study, guint index, Suspect *suspect)
{
  const TwStance *stance = &study->stances[index];
  const TwDirection played = tw_history_get_move (study->history, index).direction;
  const TwDecision decision = tw_decision_measure (stance, study->kind.options.variant, played);
  const TwSureTile sure = tw_sure_tile_find (&stance->grid);
  const int quickest = tw_sure_tile_get_move (&sure);
  const TwManner teacher = tw_ladder_get_manner (TW_TEACHING_LEVEL);
  g_auto (TwAdvice) advice = { 0 };
  double form[TW_N_DIRECTIONS];

  if (!tw_coach_advise (study->coach, &study->kind, &stance->grid, (TwEffort){ .depth = 2 },
                        study->cancellable, &advice))
    return FALSE;

  *suspect = (Suspect){ index,
                        played,
                        { sure.within[played] != 0 ? tw_stance_look_beyond (stance) : *stance,
                          1U << played } };
  suspect->misses_sure_tile = quickest >= 0 && sure.within[played] == 0;
  suspect->doubt =
      DOUBT_WEIGHT * MIN (tw_appraisal_measure_loss (&stance->grid, &advice, played), MOST_DOUBT);
  tw_decision_lean (&decision, &teacher.weights, form);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (suspect->misses_sure_tile
            ? (int) move == quickest
            : advice.legal[move] &&
                  (advice.values[move] > advice.values[played] || form[move] > form[played]))
      suspect->trial.moves |= 1U << move;
  return TRUE;
}

static gboolean
screen (const TwStudy *study, GArray *suspects, GArray *misses)
{
  const guint start = find_start (study);
  const guint8 last_highest = tw_grid_get_highest (&study->stances[study->n_moves].grid);

  for (guint i = start; i < study->n_moves; i++)
    {
      Suspect suspect;

      if (!tw_study_advance (study, 0, STEP_SCREENED,
                             (double) (i - start) / (study->n_moves - start)) ||
          !suspect_move (study, i, &suspect))
        return FALSE;
      if (suspect.misses_sure_tile && tw_grid_get_highest (&study->stances[i].grid) == last_highest)
        g_array_append_val (misses, suspect);
      else if (suspect.trial.moves != 1U << suspect.played)
        g_array_append_val (suspects, suspect);
    }
  return TRUE;
}

static gboolean
race (const TwStudy *study, GArray *suspects)
{
  static const struct
  {
    guint most_games;
    guint work;
    guint n_kept;
  } rounds[] = { { 40, 6000000, 64 }, { 200, 5000000, 20 }, { 600, 4000000, N_FINALISTS } };
  const guint n_rounds = G_N_ELEMENTS (rounds);

  for (guint round = 0; round < n_rounds; round++)
    {
      for (guint i = 0; i < suspects->len; i++)
        {
          if (!tw_study_advance (study, STEP_SCREENED, STEP_RACED,
                                 (round + (double) i / suspects->len) / n_rounds))
            return FALSE;
          tw_trial_run (&g_array_index (suspects, Suspect, i).trial, study->person,
                        (guint64) i << 32, rounds[round].most_games,
                        rounds[round].work / suspects->len);
        }
      g_array_sort (suspects, compare_suspicion);
      g_array_set_size (suspects, MIN (suspects->len, rounds[round].n_kept));
    }
  return TRUE;
}

/* A sure tile often stays on offer for some moves. Of each such run, keeps the costliest miss. */
static void
thin_out (const TwStudy *study, GArray *misses)
{
  for (guint i = 0; i < misses->len; i++)
    tw_trial_run (&g_array_index (misses, Suspect, i).trial, study->person, 0, FINAL_GAMES / 4,
                  FINAL_WORK / misses->len);

  for (guint i = misses->len; i-- > 1;)
    {
      const Suspect *later = &g_array_index (misses, Suspect, i);
      const Suspect *earlier = later - 1;

      if (later->index - earlier->index <= SAME_SURE_TILE)
        g_array_remove_index (misses, get_suspicion (later) > get_suspicion (earlier) ? i - 1 : i);
    }

  /* The same tile missed again and again would crowd out all else. */
  g_array_sort (misses, compare_suspicion);
  g_array_set_size (misses, MIN (misses->len, MOST_MISSES));
}

static gboolean
is_worth_telling (const TwMoment *moment, const TwTrial *trial, double least_gain)
{
  const TwReason *reason = &moment->reason;
  const double gain = tw_trial_get_gain (trial, reason->played, reason->better, 1);
  const gboolean is_glaring =
      (reason->kind == TW_REASON_CORNER || reason->kind == TW_REASON_DRIFT) &&
      reason->tile >= LEAST_GLARING_TILE &&
      moment->stance.aim > tw_grid_get_highest (&moment->stance.grid) + 1;

  return reason->kind == TW_REASON_SURE_TILE ||
         (reason->kind != TW_REASON_NONE && gain >= least_gain) ||
         (is_glaring && tw_trial_get_gain (trial, reason->played, reason->better, 0) > 0);
}

static gboolean
is_as_good (const TwAppraisal *appraisal, const Suspect *suspect, TwDirection move)
{
  if (move == appraisal->best || move == suspect->played)
    return move == appraisal->best;
  if (appraisal->perfection.state == TW_PERFECTION_KNOWN)
    return appraisal->ratings[move] == TW_RATING_FINE &&
           appraisal->perfection.chances[appraisal->best] - appraisal->perfection.chances[move] <=
               EQUAL_GAIN;
  if (suspect->misses_sure_tile)
    return appraisal->situation.sure.within[move] != 0;
  return appraisal->ratings[move] == TW_RATING_FINE &&
         tw_trial_get_gain (&appraisal->trial, move, appraisal->best, 0) <= EQUAL_GAIN;
}

/* The better move is the hint's. Fresh games measure it, as those that chose it flatter it. */
static gboolean
judge (const TwStudy *study, const Suspect *suspect, double least_gain, TwMoment *moment)
{
  TwTrial trial = { suspect->trial.stance };
  TwAppraisal appraisal;
  double gain;

  if (!tw_appraise (study->coach, &study->kind, &trial.stance.grid, NULL, study->cancellable,
                    &appraisal) ||
      appraisal.best == suspect->played)
    return FALSE;

  trial.moves = 1U << suspect->played | 1U << appraisal.best;
  tw_trial_run (&trial, study->person, FINAL_SEED, FINAL_GAMES, FINAL_WORK);
  *moment =
      (TwMoment){ suspect->index, trial.stance, appraisal.reasons[suspect->played],
                  .chance = tw_trial_get_chance (&trial, suspect->played),
                  .better_chance = appraisal.reasons[suspect->played].kind == TW_REASON_SURE_TILE
                                       ? 1
                                       : tw_trial_get_chance (&trial, appraisal.best) };
  moment->perfection = appraisal.perfection;
  gain = moment->better_chance - moment->chance;
  moment->severity = gain >= BLUNDER_GAIN   ? TW_SEVERITY_BLUNDER
                     : gain >= MISTAKE_GAIN ? TW_SEVERITY_MISTAKE
                                            : TW_SEVERITY_INACCURACY;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (is_as_good (&appraisal, suspect, move))
      moment->accepted |= 1U << move;
  return is_worth_telling (moment, &trial, least_gain);
}

static gboolean
is_new (const TwMoments *moments, guint index)
{
  for (guint i = 0; i < moments->count; i++)
    if (ABS ((int) moments->items[i].index - (int) index) <= SAME_TROUBLE)
      return FALSE;
  return TRUE;
}

static int
compare_indices (const void *a, const void *b)
{
  return (int) ((const TwMoment *) a)->index - (int) ((const TwMoment *) b)->index;
}

gboolean
tw_moments_pick (const TwStudy *study, TwMoments *moments)
{
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (Suspect));
  g_autoptr (GArray) misses = g_array_new (FALSE, FALSE, sizeof (Suspect));
  const gboolean lost = tw_shape_get_legal (&study->stances[study->n_moves].grid) == 0;

  *moments = (TwMoments){ 0 };
  if (!screen (study, suspects, misses) || !race (study, suspects))
    return FALSE;

  thin_out (study, misses);
  g_array_prepend_vals (suspects, misses->data, misses->len);
  for (guint i = 0; i < suspects->len && moments->count < TW_MAX_MOMENTS; i++)
    {
      const Suspect *suspect = &g_array_index (suspects, Suspect, i);
      const double least_gain = moments->count > 0 ? LEAST_GAIN
                                : lost             ? LEAST_LONE_GAIN
                                                   : LEAST_EARLY_GAIN;

      if (!tw_study_advance (study, STEP_RACED, TW_STEP_MOMENTS_PICKED, (double) i / suspects->len))
        return FALSE;
      /* In a game that goes on, a tile that is all but sure anyway has not been missed. */
      if (!lost && suspect->misses_sure_tile &&
          tw_trial_get_chance (&suspect->trial, suspect->played) > 1 - LEAST_EARLY_GAIN)
        continue;
      if (is_new (moments, suspect->index) &&
          (suspect->misses_sure_tile ||
           suspect->trial.stance.aim > study->stances[suspect->index].aim ||
           get_suspicion (suspect) >= least_gain * 0.75))
        moments->count +=
            (guint) judge (study, suspect, least_gain, &moments->items[moments->count]);
    }

  qsort (moments->items, moments->count, sizeof (TwMoment), compare_indices);
  return !g_cancellable_is_cancelled (study->cancellable);
}

const TwMoment *
tw_moments_find (const TwMoments *self, guint index)
{
  for (guint i = 0; i < self->count; i++)
    if (self->items[i].index == index)
      return &self->items[i];
  return NULL;
}

TwDilemma
tw_moment_to_dilemma (const TwMoment *self, guint8 four_percent)
{
  return (TwDilemma){ self->stance.grid, four_percent, self->reason.better, self->accepted,
                      self->reason.played };
}

const char *
tw_severity_to_string (TwSeverity severity)
{
  static const char *const names[] = { "inaccuracy", "mistake", "blunder" };

  return names[severity];
}
