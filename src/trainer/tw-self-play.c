#include "trainer/tw-self-play.h"

#include "trainer/tw-dealer.h"
#include "trainer/tw-style.h"

#include <float.h>

/* How much of a target comes from what happened later, as against the next board's estimate. */
#define LAMBDA 0.5f

/* A lost stage is played again from halfway, and so on while it lasts at least this long. Most
 * practice thus goes to the late, crowded boards on which games are decided. */
#define MIN_RESTART_MOVES 16

/* One stage in so many is followed by a spoilt one, to learn the boards that people reach. They
 * seldom get beyond the first set of weights. */
#define FIRST_SET_SPOIL_INTERVAL 2
#define SPOIL_INTERVAL 8

/* A 4×4 network keeps the style that it first stumbles on. Left alone it builds in the middle of an
 * edge or leaves a hole in its first row, which is weaker but only shows many stages later. So a
 * stage is worth less if it ends untidily, and a beginner avoids that throughout. */
#define UNTIDY_FACTOR 0.97f
#define BEGINNER_MOVES 30000000
#define BEGINNER_PENALTY (TW_STAGE_BONUS / 2.0f)

/* Stages that share their weights differ a little in what follows. Without this nudge, the player
 * would put off entering those that look worse than the average. */
#define HASTE (0.005f * TW_STAGE_BONUS)

/* Bounds that keep one odd board from upsetting a stage. */
#define MAX_BONUS (1.2f * TW_STAGE_BONUS)
#define MIN_ENTRY_VALUE (0.05f * TW_STAGE_BONUS)
#define MIN_OPENING_SHARE 0.85f

/* The share of a running mean that each new sample takes. */
#define ENTRY_VALUE_RATE 0.01f
#define PASS_RATE_RATE 0.002f

/* Staying with one set of weights for this many stages keeps it in the caches. */
#define STAGES_PER_TURN 500

/* How many boards ahead of the updates their weights are fetched. */
#define LOOKAHEAD 4

typedef struct
{
  TwAfterstate after;
  TwView view;
  float value; /* of the afterstate, in its own stage */
} Move;

/* Workers share the learner without locks. An update that is lost now and then does no harm. */
typedef struct
{
  TwLearner *learner;
  const TwLesson *lesson;
  TwDealer dealer;
  gint64 deadline;
  GArray *episode; /* of Move */
  guint64 n_moves;
  GThread *thread;
  char padding[128]; /* keeps workers off each other's cache lines */
} Worker;

static gboolean
is_beginner (const Worker *worker)
{
  const TwExperience *experience = &worker->learner->experience;

  return experience->side == 4 && experience->n_moves + worker->n_moves < BEGINNER_MOVES;
}

/* Returns what @move, which enters a new stage, is worth to the one before. */
static float
get_bonus (const Worker *worker, const Move *move)
{
  const TwStageRecord *record = &worker->learner->experience.stages[move->view.stage];
  const float unbounded = (float) tw_stage_get_bonus (record, move->after.board, move->value);
  const float bonus = CLAMP (unbounded, 0, MAX_BONUS);

  if (is_beginner (worker))
    return TW_STAGE_BONUS;

  return tw_is_tidy (move->after.board) ? bonus : bonus * UNTIDY_FACTOR;
}

/* Returns the number of legal moves. */
static inline guint
evaluate_moves (const Worker *worker, TwBitboard board, Move moves[TW_N_DIRECTIONS])
{
  TwLearner *learner = worker->learner;
  TwAfterstate after[TW_N_DIRECTIONS];
  TwFeatures features[TW_N_DIRECTIONS];
  guint n_moves = 0;

  tw_bitboard_slide (worker->dealer.slides, board, after);
  for (guint direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      moves[n_moves].after = after[direction];
      n_moves += after[direction].board != board;
    }

  /* Ask for the weights of all moves before waiting for any. */
  for (guint i = 0; i < n_moves; i++)
    {
      moves[i].view = tw_view_of (moves[i].after.board, learner->experience.side);
      tw_features_init (&features[i], moves[i].view, learner->experience.side);
      for (guint feature = 0; feature < TW_N_FEATURES; feature++)
        __builtin_prefetch (&learner->weights[features[i].indices[feature]]);
    }

  for (guint i = 0; i < n_moves; i++)
    moves[i].value = tw_learner_evaluate (learner, &features[i]);

  return n_moves;
}

/* Returns FALSE if there is no move. */
static inline gboolean
choose_move (const Worker *worker, TwBitboard board, guint stage, Move *choice)
{
  Move moves[TW_N_DIRECTIONS];
  const guint n_moves = evaluate_moves (worker, board, moves);
  const Move *best = NULL;
  float best_value = -FLT_MAX;

  for (const Move *move = moves; move < moves + n_moves; move++)
    {
      float value = (float) move->after.gain +
                    (move->view.stage == stage ? move->value : get_bonus (worker, move) + HASTE);

      if (is_beginner (worker) && !tw_is_tidy (move->after.board))
        value -= BEGINNER_PENALTY;

      if (value > best_value)
        {
          best_value = value;
          best = move;
        }
    }

  if (best != NULL)
    *choice = *best;

  return best != NULL;
}

/* Works backwards, so that news of the outcome reaches the whole episode in one pass. */
static void
learn_episode (Worker *worker, float outcome)
{
  TwLearner *learner = worker->learner;
  const Move *moves = &g_array_index (worker->episode, Move, 0);
  const gssize length = worker->episode->len;
  TwFeatures queue[LOOKAHEAD];
  float target = outcome;

  for (gssize ahead = length - 1; ahead >= -LOOKAHEAD; ahead--)
    {
      const gssize due = ahead + LOOKAHEAD;
      TwFeatures *features = &queue[due % LOOKAHEAD];

      if (due < length)
        {
          const float value = tw_learner_update (learner, features, target, worker->lesson->rate);

          target = (float) moves[due].after.gain + LAMBDA * target + (1 - LAMBDA) * value;
        }

      if (ahead < 0)
        continue;

      tw_features_init (features, moves[ahead].view, learner->experience.side);
      for (guint i = 0; i < TW_N_FEATURES; i++)
        {
          __builtin_prefetch (&learner->weights[features->indices[i]], 1);
          __builtin_prefetch (&learner->coherence[features->indices[i]], 1);
        }
    }
}

/* Plays from the afterstate @board to the end of its stage, and learns from that. Returns whether
 * it got through, and if so by which @move. */
static gboolean
play_episode (Worker *worker, TwBitboard board, Move *move)
{
  const TwView start = tw_view_of (board, worker->learner->experience.side);
  gboolean alive;

  *move = (Move){ .after.board = board, .view = start };
  g_array_set_size (worker->episode, 0);
  do
    {
      g_array_append_val (worker->episode, *move);
      board = tw_dealer_add_tile (&worker->dealer, move->after.board);
      alive = choose_move (worker, board, start.stage, move);
    }
  while (alive && move->view.stage == start.stage);

  learn_episode (worker, alive ? (float) move->after.gain + get_bonus (worker, move) : 0);

  worker->n_moves += worker->episode->len;
  return alive;
}

/* Returns whether @move was good enough to serve as an opening. */
static gboolean
note_entry (Worker *worker, const Move *move)
{
  TwStageRecord *record = &worker->learner->experience.stages[move->view.stage];
  TwOpenings *openings = &worker->learner->experience.openings[move->view.stage];
  const float value = (float) tw_stage_get_progress (move->after.board) + move->value;
  const guint64 n_seen = openings->n_seen;

  record->entry_value += ENTRY_VALUE_RATE * (MAX (value, MIN_ENTRY_VALUE) - record->entry_value);

  if (is_beginner (worker) || !tw_is_tidy (move->after.board) ||
      value < MIN_OPENING_SHARE * record->entry_value)
    return FALSE;

  openings->boards[n_seen % TW_N_OPENINGS] = move->after.board;
  openings->n_seen = n_seen + 1;
  return TRUE;
}

static TwBitboard
get_past_board (const Worker *worker, guint index)
{
  return g_array_index (worker->episode, Move, index).after.board;
}

static void
practise_stage (Worker *worker, guint set)
{
  TwExperience *experience = &worker->learner->experience;
  TwDealer *dealer = &worker->dealer;
  const guint stage = tw_dealer_pick_stage (dealer, set);
  TwStageRecord *record = &experience->stages[stage];
  Move move;
  gboolean passed = play_episode (
      worker, tw_dealer_open_stage (dealer, stage, &experience->openings[stage]), &move);
  const TwBitboard sample =
      get_past_board (worker, tw_random_below (&dealer->random, worker->episode->len));

  record->pass_rate += PASS_RATE_RATE * ((float) passed - record->pass_rate);

  /* A bad opening is not kept, lest bad habits spread, but its value must be learnt. */
  if (passed && !note_entry (worker, &move) && !is_beginner (worker))
    passed = play_episode (worker, move.after.board, &move);

  while (!passed && worker->episode->len >= MIN_RESTART_MOVES)
    passed = play_episode (worker, get_past_board (worker, worker->episode->len / 2), &move);

  if (!is_beginner (worker) &&
      tw_random_below (&dealer->random, set == 0 ? FIRST_SET_SPOIL_INTERVAL : SPOIL_INTERVAL) == 0)
    play_episode (worker, tw_dealer_spoil (dealer, sample), &move);
}

__attribute__ ((flatten)) static gpointer
run_worker (gpointer data)
{
  Worker *worker = data;

  while (g_get_monotonic_time () < worker->deadline)
    {
      const guint set = tw_dealer_pick_set (&worker->dealer);

      for (guint i = 0; i < STAGES_PER_TURN; i++)
        practise_stage (worker, set);
    }

  return NULL;
}

#ifdef __x86_64__
__attribute__ ((flatten, target ("avx2,bmi,bmi2,popcnt"))) static gpointer
run_worker_with_avx2 (gpointer data)
{
  return run_worker (data);
}
#endif

static GThreadFunc
choose_worker_func (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2"))
    return run_worker_with_avx2;
#endif

  return run_worker;
}

void
tw_self_play (TwLearner *learner, const TwLesson *lesson, guint seconds)
{
  g_autofree TwSlideTable *slides = tw_slide_table_new (learner->experience.side);
  g_autofree Worker *workers = g_new (Worker, lesson->n_threads);
  TwRandom seeds = { learner->experience.n_moves };
  guint64 n_moves = 0;

  for (guint i = 0; i < lesson->n_threads; i++)
    {
      workers[i] = (Worker){
        .learner = learner,
        .lesson = lesson,
        .dealer = { slides, lesson->four_percent, { tw_random_next (&seeds) } },
        .deadline = g_get_monotonic_time () + (gint64) seconds * G_USEC_PER_SEC,
        .episode = g_array_new (FALSE, FALSE, sizeof (Move)),
      };
      workers[i].thread = g_thread_new ("self-play", choose_worker_func (), &workers[i]);
    }

  for (guint i = 0; i < lesson->n_threads; i++)
    {
      g_thread_join (workers[i].thread);
      g_array_unref (workers[i].episode);
      n_moves += workers[i].n_moves;
    }

  learner->experience.n_moves += n_moves;
}
