#include "tw-player.h"

#include "tw-style.h"

#include <float.h>

/* How much of a target comes from what happened later, as against the next board's estimate. */
#define LAMBDA 0.25f

#define BEGINNER_MOVES 30000000

/* A 4×4 network keeps the style that it first stumbles on. Left alone it lets a fifth big tile
 * drift from the edge, which no search makes up for. So at first it is steered into a snake. */
#define STEERED_MOVES 400000000
#define STEERING_PENALTY (0.05f * TW_STAGE_BONUS)

/* Stages that share their weights differ a little in what follows. Without this nudge, the player
 * would put off entering those that look worse than the average. */
#define HASTE (0.005f * TW_STAGE_BONUS)

/* Keeps one odd board from upsetting the stage before it. */
#define MAX_BONUS (1.2f * TW_STAGE_BONUS)

/* How many boards ahead of the updates their weights are fetched. */
#define LOOKAHEAD 4

static gboolean
is_within_first (const TwPlayer *self, guint64 n_moves)
{
  const TwExperience *experience = &self->learner->experience;

  return experience->field == TW_FIELD_4X4 && experience->n_moves + self->n_moves < n_moves;
}

gboolean
tw_player_is_beginner (const TwPlayer *self)
{
  return is_within_first (self, BEGINNER_MOVES);
}

/* Returns what @move, which enters a new stage, is worth to the one before. */
static float
get_bonus (const TwPlayer *self, const TwChoice *move)
{
  const TwStageRecord *record = &self->learner->experience.stages[move->view.stage];
  const float bonus = (float) tw_stage_get_bonus (record, move->after.board, move->value);

  return tw_player_is_beginner (self) ? TW_STAGE_BONUS : CLAMP (bonus, 0, MAX_BONUS);
}

/* Returns the number of legal moves. */
static inline guint
evaluate_moves (const TwPlayer *self, TwBitboard board, TwChoice moves[TW_N_DIRECTIONS])
{
  TwLearner *learner = self->learner;
  TwAfterstate after[TW_N_DIRECTIONS];
  TwFeatures features[TW_N_DIRECTIONS];
  guint n_moves = 0;

  tw_bitboard_slide (self->dealer.slides, board, after);
  for (guint direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      moves[n_moves].after = after[direction];
      n_moves += after[direction].board != board;
    }

  /* Ask for the weights of all moves before waiting for any. */
  for (guint i = 0; i < n_moves; i++)
    {
      moves[i].view = tw_view_of (moves[i].after.board, learner->experience.field);
      tw_learner_find_features (learner, moves[i].view, &features[i]);
      for (guint feature = 0; feature < features[i].count; feature++)
        __builtin_prefetch (&learner->weights[features[i].indices[feature]]);
    }

  for (guint i = 0; i < n_moves; i++)
    moves[i].value = tw_learner_evaluate (learner, &features[i]);

  return n_moves;
}

/* Returns FALSE if there is no move. */
static inline gboolean
choose_move (const TwPlayer *self, TwBitboard board, guint stage, TwChoice *choice)
{
  TwChoice moves[TW_N_DIRECTIONS];
  const guint n_moves = evaluate_moves (self, board, moves);
  const TwChoice *best = NULL;
  float best_value = -FLT_MAX;

  for (const TwChoice *move = moves; move < moves + n_moves; move++)
    {
      float value = (float) move->after.gain;

      if (move->view.stage != stage)
        value += get_bonus (self, move) + HASTE;
      else if (is_within_first (self, STEERED_MOVES) && !tw_is_snake (move->after.board))
        value += move->value - STEERING_PENALTY;
      else
        value += move->value;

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
learn_episode (TwPlayer *self, float outcome)
{
  TwLearner *learner = self->learner;
  const TwChoice *moves = &g_array_index (self->episode, TwChoice, 0);
  const gssize length = self->episode->len;
  TwFeatures queue[LOOKAHEAD];
  float target = outcome;

  for (gssize ahead = length - 1; ahead >= -LOOKAHEAD; ahead--)
    {
      const gssize due = ahead + LOOKAHEAD;
      TwFeatures *features = &queue[due % LOOKAHEAD];

      if (due < length)
        {
          const float value = tw_learner_update (learner, features, target, self->rate);

          target = (float) moves[due].after.gain + LAMBDA * target + (1 - LAMBDA) * value;
        }

      if (ahead < 0)
        continue;

      tw_learner_find_features (learner, moves[ahead].view, features);
      for (guint i = 0; i < features->count; i++)
        {
          __builtin_prefetch (&learner->weights[features->indices[i]], 1);
          __builtin_prefetch (&learner->coherence[features->indices[i]], 1);
        }
    }
}

__attribute__ ((flatten)) static gboolean
play_episode (TwPlayer *self, TwBitboard board, TwChoice *move)
{
  const TwView start = tw_view_of (board, self->learner->experience.field);
  gboolean alive;

  *move = (TwChoice){ .after.board = board, .view = start };
  g_array_set_size (self->episode, 0);
  do
    {
      g_array_append_val (self->episode, *move);
      board = tw_dealer_add_tile (&self->dealer, move->after.board);
      alive = choose_move (self, board, start.stage, move);
    }
  while (alive && move->view.stage == start.stage);

  learn_episode (self, alive ? (float) move->after.gain + get_bonus (self, move) : 0);

  self->n_moves += self->episode->len;
  return alive;
}

#ifdef __x86_64__
__attribute__ ((flatten, target ("avx2,bmi,bmi2,popcnt"))) static gboolean
play_episode_with_avx2 (TwPlayer *self, TwBitboard board, TwChoice *choice)
{
  return play_episode (self, board, choice);
}
#endif

gboolean
tw_player_play_episode (TwPlayer *self, TwBitboard board, TwChoice *choice)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2"))
    return play_episode_with_avx2 (self, board, choice);
#endif

  return play_episode (self, board, choice);
}
