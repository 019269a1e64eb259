#include "trainer/tw-self-play.h"

#include "rules/tw-random.h"

#include <float.h>
#include <math.h>

#define FOUR_PERCENT 10

/* How much of a target comes from what happened later, as against the next board's estimate. */
#define LAMBDA 0.5f

/* A lost game is played again from halfway, and so on while it lasts at least this long. Most
 * practice thus goes to the late, crowded boards on which games are decided. */
#define MIN_RESTART_MOVES 16

/* A 4×4 network keeps the style that it first stumbles on, and left alone it tends to build in the
 * middle of an edge, which is weaker. So a beginner undervalues moves that leave the highest
 * tile out of the corners. */
#define BEGINNER_MOVES 30000000
#define OUT_OF_CORNER_FACTOR 0.5f

/* How many boards ahead of the updates their weights are fetched. */
#define LOOKAHEAD 4

/* Workers share the weights without locks. An update that is lost now and then does no harm. */
typedef struct
{
  TwLearner *learner;
  const TwSlideTable *slides;
  float rate;
  gint64 deadline;
  TwRandom random;
  GArray *episode; /* of TwAfterstate */
  TwSelfPlayTally tally;
  GThread *thread;
  char padding[128]; /* keeps workers off each other's cache lines */
} Worker;

static inline float
sum_weights (const float *weights, const TwFeatures *features)
{
  const guint32 *indices = features->indices;
  float sum = 0;

  /* Adding in pairs keeps the chain of dependent additions short. */
#pragma GCC unroll 8
  for (guint i = 0; i < TW_N_FEATURES; i += 4)
    sum += (weights[indices[i]] + weights[indices[i + 1]]) +
           (weights[indices[i + 2]] + weights[indices[i + 3]]);

  return sum;
}

static inline TwBitboard
add_tile (Worker *worker, TwBitboard board)
{
  TwBitboard empty = tw_bitboard_find_empty (worker->slides, board);
  const guint n_empty =
      board != 0 ? tw_bitboard_count (empty) : worker->slides->side * worker->slides->side;
  const guint tile = tw_random_below (&worker->random, 100) < FOUR_PERCENT ? 2 : 1;

  for (guint skip = tw_random_below (&worker->random, n_empty); skip > 0; skip--)
    empty &= empty - 1;

  return board | (empty & -empty) * tile;
}

static gboolean
has_highest_in_corner (TwBitboard board)
{
  static const guint corners[] = { 0, 3, 12, 15 };
  guint64 highest = 0;

  for (TwBitboard rest = board; rest != 0; rest >>= 4)
    highest = MAX (highest, rest & 0xf);

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    if (((board >> (4 * corners[i])) & 0xf) == highest)
      return TRUE;

  return FALSE;
}

/* Returns FALSE if there is no move. */
static inline gboolean
choose_move (const Worker *worker, TwBitboard board, TwAfterstate *choice)
{
  const float *weights = worker->learner->weights;
  const gboolean is_beginner = worker->slides->side == 4 &&
                               worker->learner->n_moves + worker->tally.n_moves < BEGINNER_MOVES;
  TwAfterstate after[TW_N_DIRECTIONS];
  TwFeatures features[TW_N_DIRECTIONS];
  guint n_moves = 0;
  float best = -FLT_MAX;

  tw_bitboard_slide (worker->slides, board, after);
  for (guint direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      after[n_moves] = after[direction];
      n_moves += after[direction].board != board;
    }

  /* Ask for the weights of all moves before waiting for any. */
  for (guint move = 0; move < n_moves; move++)
    {
      tw_features_init (&features[move], after[move].board, worker->slides->side);
      for (guint i = 0; i < TW_N_FEATURES; i++)
        __builtin_prefetch (&weights[features[move].indices[i]]);
    }

  for (guint move = 0; move < n_moves; move++)
    {
      float value = (float) after[move].gain + sum_weights (weights, &features[move]);

      if (is_beginner && !has_highest_in_corner (after[move].board))
        value *= OUT_OF_CORNER_FACTOR;

      if (value > best)
        {
          best = value;
          *choice = after[move];
        }
    }

  return best > -FLT_MAX;
}

/* Plays on from the afterstate @board to the end, and returns the points made. */
static guint64
play_episode (Worker *worker, TwBitboard board)
{
  TwAfterstate move = { board, 0 };
  guint64 score = 0;

  g_array_set_size (worker->episode, 0);
  while (choose_move (worker, add_tile (worker, move.board), &move))
    {
      g_array_append_val (worker->episode, move);
      score += move.gain;
    }

  return score;
}

/* Moves the value of a board towards @target, and returns the new value. */
static inline float
update (const Worker *worker, const TwFeatures *features, float target)
{
  float *weights = worker->learner->weights;
  TwCoherence *coherence = worker->learner->coherence;
  const float error = target - sum_weights (weights, features);
  const float step = error * worker->rate / TW_N_FEATURES;
  float value = 0;

  for (guint i = 0; i < TW_N_FEATURES; i++)
    {
      const guint32 index = features->indices[i];
      const TwCoherence seen = coherence[index];

      /* The ones give a weight that has seen nothing the full rate. */
      weights[index] += step * (fabsf (seen.error) + 1) / (seen.absolute_error + 1);
      value += weights[index];
      coherence[index] = (TwCoherence){ seen.error + error, seen.absolute_error + fabsf (error) };
    }

  return value;
}

/* Works backwards, so that news of the loss reaches the whole episode in one pass. */
static void
learn_episode (Worker *worker)
{
  const TwAfterstate *moves = &g_array_index (worker->episode, TwAfterstate, 0);
  const gssize length = worker->episode->len;
  TwFeatures queue[LOOKAHEAD];
  float target = 0;

  for (gssize ahead = length - 1; ahead >= -LOOKAHEAD; ahead--)
    {
      const gssize due = ahead + LOOKAHEAD;
      TwFeatures *features = &queue[due % LOOKAHEAD];

      if (due < length)
        {
          const float value = update (worker, features, target);

          target = (float) moves[due].gain + LAMBDA * target + (1 - LAMBDA) * value;
        }

      if (ahead < 0)
        continue;

      tw_features_init (features, moves[ahead].board, worker->slides->side);
      for (guint i = 0; i < TW_N_FEATURES; i++)
        {
          __builtin_prefetch (&worker->learner->weights[features->indices[i]], 1);
          __builtin_prefetch (&worker->learner->coherence[features->indices[i]], 1);
        }
    }

  worker->tally.n_moves += length;
}

static gpointer
run_worker (gpointer data)
{
  Worker *worker = data;
  GArray *episode = worker->episode;

  while (g_get_monotonic_time () < worker->deadline)
    {
      worker->tally.score += play_episode (worker, add_tile (worker, 0));
      worker->tally.n_games++;
      learn_episode (worker);

      while (episode->len >= MIN_RESTART_MOVES && g_get_monotonic_time () < worker->deadline)
        {
          play_episode (worker, g_array_index (episode, TwAfterstate, episode->len / 2).board);
          learn_episode (worker);
        }
    }

  return NULL;
}

TwSelfPlayTally
tw_self_play (TwLearner *learner, float rate, guint n_threads, guint seconds)
{
  g_autofree TwSlideTable *slides = tw_slide_table_new (learner->side);
  g_autofree Worker *workers = g_new (Worker, n_threads);
  TwRandom seeds = { learner->n_moves };
  TwSelfPlayTally total = { 0 };

  for (guint i = 0; i < n_threads; i++)
    {
      workers[i] = (Worker){
        .learner = learner,
        .slides = slides,
        .rate = rate,
        .deadline = g_get_monotonic_time () + (gint64) seconds * G_USEC_PER_SEC,
        .random = { tw_random_next (&seeds) },
        .episode = g_array_new (FALSE, FALSE, sizeof (TwAfterstate)),
      };
      workers[i].thread = g_thread_new ("self-play", run_worker, &workers[i]);
    }

  for (guint i = 0; i < n_threads; i++)
    {
      g_thread_join (workers[i].thread);
      g_array_unref (workers[i].episode);
      total.n_moves += workers[i].tally.n_moves;
      total.n_games += workers[i].tally.n_games;
      total.score += workers[i].tally.score;
    }

  learner->n_moves += total.n_moves;
  return total;
}
