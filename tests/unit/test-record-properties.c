/* Random sequences of all that a player can do, against a model of what must then be recorded.
 * The model knows only what was done, and nothing of the recorder's own bookkeeping. */

#include "tw-test-session.h"

#define N_SEEDS 12
#define N_STEPS 250

/* One game, with its checkpoints and their copies. */
typedef struct
{
  TwResult unaided; /* the furthest that it came without help since the last clearing, or none */
  gboolean earned;  /* it has had a move of the player's since then */
  gboolean due;     /* and has ended or been left after that */
  TwResult owed;    /* the unaided result at that time */
} Lineage;

typedef struct
{
  TwSession *session;
  TwRandom random;
  const char *arguments;
  GHashTable *lineages; /* by the id of the results; only of the player's own games */
  GHashTable *helped;   /* the ids of the saved games that have had help */
  guint64 best_score;
} Run;

static guint
draw (Run *run, guint bound)
{
  return tw_random_below (&run->random, bound);
}

static TwBoard *
get_board (Run *run)
{
  return tw_session_get_board (run->session);
}

static Lineage *
get_lineage (Run *run)
{
  return g_hash_table_lookup (run->lineages, tw_board_get_details (get_board (run))->id);
}

static void
note_own_game (Run *run)
{
  g_hash_table_insert (run->lineages, g_strdup (tw_board_get_details (get_board (run))->id),
                       g_new0 (Lineage, 1));
}

static void
note_help (Run *run)
{
  g_hash_table_add (run->helped, tw_session_dup_id (run->session));
}

static gboolean
is_own (Run *run)
{
  return get_lineage (run) != NULL &&
         tw_board_get_details (get_board (run))->origin != TW_ORIGIN_FILE;
}

/* For a game that ends or is about to be left. */
static void
note_due (Run *run)
{
  Lineage *lineage = get_lineage (run);

  if (!is_own (run) || !lineage->earned || tw_board_get_details (get_board (run))->source != NULL)
    return;

  /* In a puzzle only a solve is earned. */
  lineage->due |= tw_result_exists (&lineage->unaided);
  if (tw_result_ranks (&lineage->unaided, tw_board_get_game (get_board (run))->ranking))
    lineage->owed = lineage->unaided;
}

static void
note_move (Run *run)
{
  g_autofree char *id = tw_session_dup_id (run->session);
  TwBoard *board = get_board (run);
  Lineage *lineage = get_lineage (run);

  if (is_own (run) && !(tw_board_get_details (board)->marks & TW_MARK_AUTOPLAY))
    {
      lineage->earned = TRUE;
      run->best_score = MAX (run->best_score, tw_board_get_position (board)->score);
      if (!g_hash_table_contains (run->helped, id))
        lineage->unaided = tw_board_get_result (board);
    }
  if (tw_board_has_ended (board))
    note_due (run);
}

static void
lift_pause (Run *run)
{
  if (tw_board_is_paused (get_board (run)))
    note_help (run);
  tw_board_resume (get_board (run));
}

static void
move (Run *run)
{
  lift_pause (run);
  for (guint i = draw (run, 30); i > 0; i--)
    if (tw_board_move (get_board (run), (TwMove){ draw (run, TW_N_DIRECTIONS), 1 }))
      note_move (run);
}

static void
undo_and_redo (Run *run)
{
  lift_pause (run);
  for (guint i = draw (run, 4); i > 0; i--)
    if (tw_board_undo (get_board (run)))
      note_help (run);
  if (draw (run, 2) == 0 && tw_board_redo (get_board (run)))
    note_move (run);
}

static void
get_help (Run *run)
{
  const guint8 direction = (guint8) draw (run, TW_N_DIRECTIONS);

  if (draw (run, 3) > 0)
    {
      tw_board_add_marks (get_board (run), TW_MARK_HINT);
      note_help (run);
    }
  else if (!tw_board_has_ended (get_board (run)) &&
           tw_board_play_for_coach (get_board (run), &direction, 1))
    note_move (run);
}

static void
start_new_game (Run *run)
{
  note_due (run);
  tw_session_new_game (run->session);
  note_own_game (run);
}

static void
save_checkpoint (Run *run)
{
  tw_saved_games_add_checkpoint (run->session->library, "Checkpoint");
}

static void
resume_any (Run *run)
{
  g_autoptr (GPtrArray) summaries = tw_session_list (run->session);
  g_autofree char *current = tw_session_dup_id (run->session);
  const TwSummary *summary =
      summaries->len > 0 ? g_ptr_array_index (summaries, draw (run, summaries->len)) : NULL;

  if (summary == NULL || g_str_equal (summary->id, current))
    return;

  note_due (run);
  g_assert_true (tw_saved_games_resume (run->session->library, summary->id, NULL));
  if (summary->checkpoint)
    note_help (run);
}

static void
practise (Run *run)
{
  g_autoptr (TwBoard) board = tw_board_new_for_practice (get_board (run));

  tw_test_play_on (board, 20);
  if (draw (run, 2) == 0)
    return;

  note_due (run);
  tw_library_show (run->session->library, board);
}

static void
export_and_open (Run *run)
{
  g_autoptr (TwSave) save = tw_save_new_for_board (get_board (run));
  g_autofree char *text = tw_save_to_text (save);

  tw_test_write ("exported.json", text);
  note_due (run);
  g_assert_true (tw_session_request (run->session, "exported.json", NULL));
}

static void
restart (Run *run)
{
  tw_session_relaunch (&run->session, run->arguments);
}

static void
jump_clock (Run *run)
{
  tw_test_shift_clock ((int) draw (run, 801) - 400);
}

static void
forget_lineage (gpointer id, gpointer lineage, gpointer unused)
{
  *(Lineage *) lineage = (Lineage){ 0 };
}

static void
clear_now_and_then (Run *run)
{
  if (draw (run, 4) > 0)
    return;

  tw_session_clear_records (run->session);
  g_hash_table_foreach (run->lineages, forget_lineage, NULL);
  run->best_score = 0;
}

/* Returns the unaided result of the game with @id, of which there is at most one. */
static const TwResult *
find_unaided (const TwRecords *records, const char *id)
{
  const TwResult *found = NULL;

  for (guint i = 0; i < records->results->len; i++)
    {
      const TwResult *result = &g_array_index (records->results, TwResult, i);

      if (result->marks == TW_MARK_NONE && g_str_equal (result->id, id))
        {
          g_assert_null (found);
          found = result;
        }
    }
  return found;
}

/* Returns how many unaided results it has found as they were earned. */
static guint
check (Run *run)
{
  const TwRecords *records = tw_session_get_records (run->session);
  g_autoptr (TwStatistics) statistics = tw_statistics_new (records, FALSE);
  g_autoptr (GHashTable) games = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer id;
  gpointer value;
  guint n_found = 0;

  for (guint i = 0; i < records->results->len; i++)
    g_hash_table_add (games, g_array_index (records->results, TwResult, i).id);
  g_assert_cmpuint (statistics->n_played, ==, g_hash_table_size (games));

  for (g_hash_table_iter_init (&iter, run->lineages); g_hash_table_iter_next (&iter, &id, &value);)
    {
      const Lineage *lineage = value;
      const TwResult *result = find_unaided (records, id);
      const gboolean recorded = g_hash_table_remove (games, id);

      g_assert_true (recorded ? lineage->earned : !lineage->due);
      if (!tw_result_exists (&lineage->owed))
        {
          g_assert_true (result == NULL || !tw_result_ranks (result, records->kind.game->ranking));
          continue;
        }

      g_assert_nonnull (result);
      g_assert_cmpuint (result->score, ==, lineage->owed.score);
      g_assert_cmpuint (result->moves, ==, lineage->owed.moves);
      g_assert_cmpint (result->date, ==, lineage->owed.date);
      n_found++;
    }

  /* Nothing has entered that is not the player's own. */
  g_assert_cmpuint (g_hash_table_size (games), ==, 0);
  if (records->kind.game->ranking == TW_RANKING_SCORE)
    g_assert_cmpuint (tw_session_get_best (run->session), ==, run->best_score);
  return n_found;
}

static void
run_all_seeds (const char *arguments)
{
  static void (*const steps[]) (Run *) = {
    move,
    move,
    move,
    move,
    undo_and_redo,
    get_help,
    start_new_game,
    start_new_game,
    start_new_game,
    resume_any,
    practise,
    export_and_open,
    save_checkpoint,
    restart,
    jump_clock,
    clear_now_and_then,
  };
  guint n_found = 0;

  for (guint64 seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (GHashTable) lineages =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
      g_autoptr (GHashTable) helped = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      Run run = { NULL, { seed }, arguments, lineages, helped };

      g_test_message ("Seed %u", (guint) seed);
      tw_test_start_afresh ();
      g_random_set_seed ((guint32) seed);
      g_object_unref (tw_test_reset_settings ());
      run.session = tw_session_launch (arguments);
      note_own_game (&run);

      /* Checking waits for the records to be read, so not every step is followed by it. */
      for (guint i = 0; i < N_STEPS; i++)
        {
          steps[draw (&run, G_N_ELEMENTS (steps))](&run);
          if (draw (&run, 4) == 0)
            check (&run);
        }
      restart (&run);
      n_found += check (&run);
      tw_session_quit (run.session);
    }
  g_assert_cmpuint (n_found, >, N_SEEDS);
}

static void
test_2048 (void)
{
  run_all_seeds ("--size 3");
}

static void
test_puzzle (void)
{
  run_all_seeds ("--game puzzle --size 2");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/record-properties/2048", test_2048);
  tw_test_add ("/record-properties/puzzle", test_puzzle);
  return g_test_run ();
}
