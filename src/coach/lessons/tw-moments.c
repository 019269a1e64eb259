#include "coach/lessons/tw-moments.h"

#include "rules/tw-2048-rules.h"

#include <stdlib.h>

/* Each round has fresh games, so the luck that got a move through one does not flatter the next. */
#define SCREENING_GAMES 96
#define N_SHORTLISTED 24
#define SHORTLIST_GAMES 256
#define N_FINALISTS 7
#define FINAL_GAMES 800

/* How far the progress has come after each round. */
#define STEP_SCREENED 300
#define STEP_SHORTLIST_TRIED 550
#define STEP_FINALISTS_TRIED 800

/* A tile that is further off than this says little about one move, and takes long to play out. */
#define MAX_MOVES_TO_TILE 450

/* Slips this close together are one crisis, and a game that ends this soon after one was lost by
 * it. */
#define CRISIS_MOVES 15
#define FATAL_MOVES 30

/* Differences of chance. It takes less for a moment to be worth showing if the engine agrees, if it
 * is glaring or if a lost game has no other, and more if the coach cannot say why it matters, or
 * how far it reaches.
 */
#define LEAST_GAIN 0.24
#define LEAST_AGREED_GAIN 0.16
#define LEAST_CLEAR_GAIN 0.08
#define LEAST_VAGUE_GAIN 0.35
#define MISTAKE_GAIN 0.3
#define BLUNDER_GAIN 0.45
#define AS_GOOD 0.04

/* The loss at which the engine agrees. */
#define AGREED_LOSS 0.05

/* A glaring slip is the better lesson, and tends to be the cause of those around it. */
#define GLARING_BONUS 0.25

typedef struct
{
  const TwSuspect *suspect;
  TwAim aim;
  TwDirection better;
  double chances[TW_N_DIRECTIONS];
  double gain;
} Trial;

static TwAim
choose_aim (const TwStudy *study, const TwGrid *grid)
{
  const guint8 tile = tw_grid_get_highest (grid) + 1;
  double missing = (double) tw_2048_game.cell_to_number (tile);

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    missing -= (double) tw_2048_game.cell_to_number (grid->cells[cell]);

  /* Each move adds 2, and 2 more for a 4. */
  return study->player != NULL &&
                 missing / (2 + study->kind.options.variant / 50.0) <= MAX_MOVES_TO_TILE
             ? (TwAim){ .tile = tile }
             : study->survival;
}

/* Tries the move that was played and those in the set @others, and takes the best of these. */
static void
run_trial (const TwStudy *study, Trial *trial, guint others, guint n_games)
{
  const TwSuspect *suspect = trial->suspect;
  const guint64 seed = (guint64) suspect->index * FINAL_GAMES + n_games;

  trial->gain = -1;
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (direction == suspect->played || (others & 1U << direction))
      trial->chances[direction] =
          tw_study_try (study, &suspect->grid, (int) direction, trial->aim, n_games, seed);

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if ((others & suspect->rivals & 1U << direction) &&
        trial->chances[direction] - trial->chances[suspect->played] > trial->gain)
      {
        trial->gain = trial->chances[direction] - trial->chances[suspect->played];
        trial->better = direction;
      }
}

static double
get_weight (const Trial *trial)
{
  return trial->gain + (trial->suspect->is_glaring ? GLARING_BONUS : 0);
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  const Trial *first = a;
  const Trial *second = b;

  return (get_weight (first) < get_weight (second)) - (get_weight (first) > get_weight (second));
}

static gboolean
is_same_crisis (guint index, guint other)
{
  return MAX (index, other) - MIN (index, other) <= CRISIS_MOVES;
}

/* Keeps the @count best, with at most @per_crisis of them close together. */
static void
keep_best (GArray *trials, guint count, guint per_crisis, double least_gain)
{
  guint n_kept = 0;

  g_array_sort (trials, compare_weights);
  for (guint i = 0; i < trials->len && n_kept < count; i++)
    {
      const Trial trial = g_array_index (trials, Trial, i);
      guint n_near = 0;

      for (guint j = 0; j < n_kept; j++)
        n_near +=
            is_same_crisis (g_array_index (trials, Trial, j).suspect->index, trial.suspect->index);
      if (n_near < per_crisis && trial.gain > least_gain)
        g_array_index (trials, Trial, n_kept++) = trial;
    }
  g_array_set_size (trials, n_kept);
}

/* A round takes the steps from @first to @last. */
static gboolean
run_round (const TwStudy *study, GArray *trials, guint n_games, int first, int last)
{
  for (guint i = 0; i < trials->len; i++)
    {
      Trial *trial = &g_array_index (trials, Trial, i);

      if (!tw_study_advance (study, first, last, (double) i / trials->len))
        return FALSE;
      run_trial (study, trial,
                 n_games == FINAL_GAMES ? tw_shape_get_legal (&trial->suspect->grid)
                                        : trial->suspect->rivals,
                 n_games);
    }
  return TRUE;
}

static gboolean
add_moment (const TwStudy *study, const Trial *trial, TwMoments *moments)
{
  const TwSuspect *suspect = trial->suspect;
  const guint legal = tw_shape_get_legal (&suspect->grid);
  TwMoment *moment = &moments->items[moments->count++];
  double weight;
  TwRisks risks;

  if (!tw_risks_assess (study->coach, &study->kind, &suspect->grid, study->cancellable, &risks))
    return FALSE;

  weight = MAX (trial->gain, risks.soon[suspect->played] - risks.soon[trial->better]);
  *moment = (TwMoment){
    .index = suspect->index,
    .grid = suspect->grid,
    .reason = tw_reason_find (&suspect->grid, study->kind.options.variant, &risks, suspect->played,
                              trial->better),
    .severity = weight >= BLUNDER_GAIN                          ? TW_SEVERITY_BLUNDER
                : weight >= MISTAKE_GAIN || suspect->is_glaring ? TW_SEVERITY_MISTAKE
                                                                : TW_SEVERITY_INACCURACY,
    .aim = trial->aim,
    .chance = trial->chances[suspect->played],
    .better_chance = trial->chances[trial->better],
  };
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if ((legal & 1U << direction) && direction != suspect->played &&
        trial->chances[direction] >= moment->better_chance - MIN (AS_GOOD, trial->gain / 3) &&
        risks.soon[direction] <= risks.soon[trial->better] + AS_GOOD)
      moment->accepted |= 1U << direction;
  return TRUE;
}

static double
get_least_gain (const TwStudy *study, const Trial *trial, const TwMoment *moment)
{
  if (moment->reason.kind == TW_REASON_NONE)
    return LEAST_VAGUE_GAIN;
  if (trial->suspect->is_glaring)
    return LEAST_CLEAR_GAIN;
  if (trial->aim.tile == 0 && study->player != NULL)
    return LEAST_VAGUE_GAIN;
  return trial->suspect->loss >= AGREED_LOSS ? LEAST_AGREED_GAIN : LEAST_GAIN;
}

static gboolean
has_moment_near (const TwMoments *moments, guint index)
{
  for (guint i = 0; i < moments->count; i++)
    if (is_same_crisis (moments->items[i].index, index))
      return TRUE;
  return FALSE;
}

static int
compare_indices (const void *a, const void *b)
{
  const TwMoment *first = a;
  const TwMoment *second = b;

  return (first->index > second->index) - (first->index < second->index);
}

/* The slip that ended a game may cost little of a distant tile, and yet the game was lost by it. */
static gboolean
add_fatal_moment (const TwStudy *study, const GArray *screened, TwMoments *moments)
{
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (Trial));

  for (guint i = 0; i < screened->len; i++)
    {
      const Trial *trial = &g_array_index (screened, Trial, i);

      if (moments->count == 0 || (trial->suspect->index + FATAL_MOVES >= study->n_moves &&
                                  !has_moment_near (moments, trial->suspect->index)))
        g_array_append_vals (trials, trial, 1);
    }

  keep_best (trials, 4, 4, 0);
  if (!run_round (study, trials, FINAL_GAMES, STEP_FINALISTS_TRIED, TW_STEP_MOMENTS_PICKED))
    return FALSE;

  keep_best (trials, 1, 1, LEAST_CLEAR_GAIN);
  if (trials->len == 0 ||
      (moments->count > 0 && get_weight (&g_array_index (trials, Trial, 0)) < LEAST_VAGUE_GAIN))
    return TRUE;

  moments->count = MIN (moments->count, TW_MAX_MOMENTS - 1);
  return add_moment (study, &g_array_index (trials, Trial, 0), moments);
}

static gboolean
is_fatal (const TwStudy *study, const TwMoment *moment)
{
  return moment->reason.kind == TW_REASON_RISK && moment->index + TW_RISK_HORIZON >= study->n_moves;
}

/* They come with the weightiest first. */
static void
put_in_order (const TwStudy *study, gboolean lost, TwMoments *moments)
{
  const gboolean pass_over = lost && moments->count > 1 && is_fatal (study, &moments->items[0]);
  const guint turning_index = moments->items[pass_over ? 1 : 0].index;

  qsort (moments->items, moments->count, sizeof *moments->items, compare_indices);
  moments->turning_point = (guint) (tw_moments_find (moments, turning_index) - moments->items);
  moments->last_is_fatal = lost && is_fatal (study, &moments->items[moments->count - 1]);
}

gboolean
tw_moments_pick (const TwStudy *study, const GArray *suspects, gboolean lost, TwMoments *moments)
{
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (Trial));
  g_autoptr (GArray) screened = NULL;

  for (guint i = 0; i < suspects->len; i++)
    g_array_append_vals (trials,
                         &(Trial){ &g_array_index (suspects, TwSuspect, i), study->survival }, 1);
  if (!run_round (study, trials, SCREENING_GAMES, TW_STEP_SUSPECTS_FOUND, STEP_SCREENED))
    return FALSE;

  screened = g_array_copy (trials);
  keep_best (trials, N_SHORTLISTED, 3, -AS_GOOD);
  for (guint i = 0; i < trials->len; i++)
    g_array_index (trials, Trial, i).aim =
        choose_aim (study, &g_array_index (trials, Trial, i).suspect->grid);
  if (!run_round (study, trials, SHORTLIST_GAMES, STEP_SCREENED, STEP_SHORTLIST_TRIED))
    return FALSE;

  keep_best (trials, N_FINALISTS, 2, 0);
  if (!run_round (study, trials, FINAL_GAMES, STEP_SHORTLIST_TRIED, STEP_FINALISTS_TRIED))
    return FALSE;

  keep_best (trials, TW_MAX_MOMENTS, 1, LEAST_CLEAR_GAIN);
  for (guint i = 0; i < trials->len; i++)
    {
      const Trial *trial = &g_array_index (trials, Trial, i);

      if (!add_moment (study, trial, moments))
        return FALSE;
      if (trial->gain < get_least_gain (study, trial, &moments->items[moments->count - 1]))
        moments->count--;
    }
  if (lost && !add_fatal_moment (study, screened, moments))
    return FALSE;

  if (moments->count > 0)
    put_in_order (study, lost, moments);
  return TRUE;
}

const TwMoment *
tw_moments_find (const TwMoments *self, guint index)
{
  for (guint i = 0; i < self->count; i++)
    if (self->items[i].index == index)
      return &self->items[i];
  return NULL;
}

TwExercise
tw_moment_to_exercise (const TwMoment *self, guint8 four_percent)
{
  return (TwExercise){ self->grid, four_percent, self->reason.better, self->accepted,
                       self->reason.played };
}

const char *
tw_severity_to_string (TwSeverity severity)
{
  static const char *const names[] = { "inaccuracy", "mistake", "blunder" };

  return names[severity];
}
