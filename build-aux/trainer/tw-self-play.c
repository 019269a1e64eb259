#include "tw-self-play.h"

#include "tw-player.h"
#include "tw-style.h"

/* A lost stage is played again from halfway, and so on while it lasts at least this long. Most
 * practice thus goes to the late, crowded boards on which games are decided. */
#define MIN_RESTART_MOVES 16

/* Bounds that keep odd boards from upsetting a stage. */
#define MIN_ENTRY_VALUE (0.05f * TW_STAGE_BONUS)
#define MIN_OPENING_SHARE 0.85f

/* The share of a running mean that each new sample takes. */
#define ENTRY_VALUE_RATE 0.01f
#define PASS_RATE_RATE 0.002f

/* Staying with one set of weights for this many stages keeps it in the caches. */
#define STAGES_PER_TURN 500

/* Model players supply the ragged boards: one game for so many moves of training. */
#define MOVES_PER_PERSON 100000

#define LATE_PERCENT 50

/* How one set of weights is trained, in percent. */
typedef struct
{
  guint share;  /* of all turns */
  guint spoilt; /* of its stages, those followed by a board of a careless player */
  guint chains; /* by one of a careful player */
  guint ragged; /* and by one on which a person is about to lose */
} Syllabus;

/* Practice goes where games are lost. People seldom get beyond the first set. */
static const Syllabus syllabi[TW_N_SETS] = {
  { 20, 20, 5, 60 }, { 21, 6, 4, 30 }, { 27, 3, 3, 15 }, { 26, 3, 3, 10 }, { 6, 3, 60, 5 },
};

typedef struct
{
  TwPlayer player;
  guint64 n_moves; /* to be played */
  GArray *ragged_boards;
  GThread *thread;
  char padding[128]; /* keeps workers off each other's cache lines */
} Worker;

/* Returns whether @move was good enough to serve as an opening. */
static gboolean
note_entry (TwPlayer *player, const TwChoice *move)
{
  TwStageRecord *record = &player->learner->experience.stages[move->view.stage];
  TwOpenings *openings = &player->learner->experience.openings[move->view.stage];
  const float value = (float) tw_stage_get_progress (move->after.board) + move->value;
  const guint64 n_seen = openings->n_seen;

  record->entry_value += ENTRY_VALUE_RATE * (MAX (value, MIN_ENTRY_VALUE) - record->entry_value);

  if (tw_player_is_beginner (player) || !tw_is_tidy (move->after.board) ||
      value < MIN_OPENING_SHARE * record->entry_value)
    return FALSE;

  openings->boards[n_seen % TW_N_OPENINGS] = move->after.board;
  openings->n_seen = n_seen + 1;
  return TRUE;
}

static TwBitboard
get_past_board (const TwPlayer *player, guint index)
{
  return g_array_index (player->episode, TwChoice, index).after.board;
}

static void
replay_lost_episode (TwPlayer *player)
{
  gboolean passed = FALSE;
  TwChoice move;

  while (!passed && player->episode->len >= MIN_RESTART_MOVES)
    passed =
        tw_player_play_episode (player, get_past_board (player, player->episode->len / 2), &move);
}

/* Plays on from a board that is no opening, so that the way out of its stage gets a value too. */
static void
practise_chain (TwPlayer *player, guint stage)
{
  TwChoice move;

  if (!tw_player_play_episode (player, tw_dealer_make_chain (&player->dealer, stage), &move) ||
      !tw_player_play_episode (player, move.after.board, &move))
    replay_lost_episode (player);
}

/* Few games on a small board reach its last tile, so some are given it. */
static void
practise_late_game (TwPlayer *player, TwBitboard board)
{
  TwChoice move;

  board = tw_dealer_promote (&player->dealer, board);
  if (tw_dealer_draw (&player->dealer, LATE_PERCENT))
    board = tw_dealer_promote (&player->dealer, board);
  if (tw_dealer_draw (&player->dealer, LATE_PERCENT))
    board = tw_dealer_spoil (&player->dealer, board);

  tw_player_play_episode (player, board, &move);
  replay_lost_episode (player);
}

static void
practise_stage (Worker *worker, guint set)
{
  TwPlayer *player = &worker->player;
  TwExperience *experience = &player->learner->experience;
  TwDealer *dealer = &player->dealer;
  const gboolean has_stages = experience->field == TW_FIELD_4X4;
  const guint stage = has_stages ? tw_dealer_pick_stage (dealer, set) : 0;
  TwStageRecord *record = &experience->stages[stage];
  TwChoice move;
  gboolean passed = tw_player_play_episode (
      player, tw_dealer_open_stage (dealer, stage, &experience->openings[stage]), &move);
  const TwBitboard sample =
      get_past_board (player, tw_random_below (&dealer->random, player->episode->len));

  record->pass_rate += PASS_RATE_RATE * ((float) passed - record->pass_rate);

  /* A bad opening is not kept, lest bad habits spread, but its value must be learnt. */
  if (passed && !note_entry (player, &move) && !tw_player_is_beginner (player))
    passed = tw_player_play_episode (player, move.after.board, &move);

  if (!passed)
    replay_lost_episode (player);

  if (tw_player_is_beginner (player))
    return;

  if (tw_dealer_draw (dealer, syllabi[set].spoilt))
    tw_player_play_episode (player, tw_dealer_spoil (dealer, sample), &move);

  if (!has_stages)
    practise_late_game (player, sample);
  if (has_stages && tw_dealer_draw (dealer, syllabi[set].chains))
    practise_chain (player, stage);
  if (has_stages && tw_dealer_draw (dealer, syllabi[set].ragged))
    tw_player_play_episode (player, tw_dealer_make_ragged (dealer, stage, worker->ragged_boards),
                            &move);
}

static guint
pick_set (TwDealer *dealer)
{
  guint lot = tw_random_below (&dealer->random, 100);
  guint set = 0;

  for (; lot >= syllabi[set].share; set++)
    lot -= syllabi[set].share;

  return set;
}

static gpointer
run_worker (gpointer data)
{
  Worker *worker = data;
  TwPlayer *player = &worker->player;
  g_autoptr (GArray) ragged_boards =
      tw_dealer_watch_people (&player->dealer, (guint) (worker->n_moves / MOVES_PER_PERSON) + 1);

  worker->ragged_boards = ragged_boards;

  while (player->n_moves < worker->n_moves)
    {
      const guint set = pick_set (&player->dealer);

      for (guint i = 0; i < STAGES_PER_TURN && player->n_moves < worker->n_moves; i++)
        practise_stage (worker, set);
    }

  return NULL;
}

void
tw_self_play (TwLearner *learner, const TwSchooling *schooling, guint64 n_moves)
{
  g_autofree TwSlideTable *slides =
      tw_slide_table_new (tw_field_get_size (learner->experience.field));
  g_autofree Worker *workers = g_new (Worker, schooling->n_threads);
  TwRandom seeds = { learner->experience.n_moves };
  guint64 n_played = 0;

  for (Worker *worker = workers; worker < workers + schooling->n_threads; worker++)
    {
      worker->player = (TwPlayer){
        .learner = learner,
        .dealer = { slides, schooling->four_percent, { tw_random_next (&seeds) } },
        .rate = schooling->rate,
        .episode = g_array_new (FALSE, FALSE, sizeof (TwChoice)),
      };
      worker->n_moves = n_moves / schooling->n_threads;
      worker->thread = g_thread_new ("self-play", run_worker, worker);
    }

  for (Worker *worker = workers; worker < workers + schooling->n_threads; worker++)
    {
      g_thread_join (worker->thread);
      g_array_unref (worker->player.episode);
      n_played += worker->player.n_moves;
    }

  learner->experience.n_moves += n_played;
}
