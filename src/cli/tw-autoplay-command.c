#include "cli/tw-coach-options.h"

#include "controller/tw-controller.h"
#include "formats/tw-board-reader.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-clock.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"
#include "store/tw-disk.h"
#include "store/tw-save.h"
#include "store/tw-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_GAMES 10000000
#define MAX_JOBS 256

/* What all workers share. They take games by number, so the games do not depend on how many
 * workers there are. */
typedef struct
{
  TwKind kind;
  gboolean has_board; /* to start from, in place of a deal */
  TwGrid board;
  TwEffort effort;
  guint64 first_seed;
  guint64 n_games;
  guint64 max_moves;
  gboolean keep_moves;

  TwCoach *coach;
  GCancellable *cancellable;
  int next_game;
  gssize n_moves;
  GAsyncQueue *finished;
} Match;

typedef struct
{
  guint number;
  guint64 seed;
  TwPosition position;
  GByteArray *moves;   /* empty unless they are to be kept */
  double milliseconds; /* of CPU time */
} Game;

typedef struct
{
  guint n_games;
  double sum;
  double sum_of_squares;
  Game *best;
} Tally;

static void
game_free (gpointer data)
{
  Game *game = data;

  g_byte_array_unref (game->moves);
  g_free (game);
}

static TwBoard *
set_up_board (const Match *match, guint64 seed)
{
  const TwKind *kind = &match->kind;

  if (match->has_board)
    return tw_board_new_for_grid (kind->game, kind->options.variant, &match->board, seed);

  return tw_board_new_deal (kind->game, &kind->options, seed, TW_ORIGIN_SEED);
}

static Game *
play_game (Match *match, guint number)
{
  const gint64 start = tw_get_thread_time ();
  const guint64 seed = match->first_seed + number;
  g_autoptr (TwBoard) board = set_up_board (match, seed);
  Game *game = g_new (Game, 1);

  *game = (Game){ number, seed, *tw_board_get_position (board), g_byte_array_new () };
  for (guint32 made = 0; made < match->max_moves && game->position.moves == made; made++)
    {
      tw_coach_play (match->coach, &match->kind, &game->position, match->effort, match->cancellable,
                     game->moves);
      g_atomic_pointer_add (&match->n_moves, 1);
      if (!match->keep_moves)
        g_byte_array_set_size (game->moves, 0);
    }
  game->milliseconds = (double) (tw_get_thread_time () - start) / G_TIME_SPAN_MILLISECOND;
  return game;
}

static gpointer
work (gpointer data)
{
  Match *match = data;
  guint number;

  while (!g_cancellable_is_cancelled (match->cancellable) &&
         (number = (guint) g_atomic_int_add (&match->next_game, 1)) < match->n_games)
    g_async_queue_push (match->finished, play_game (match, number));
  return NULL;
}

static gboolean
print_game (const Match *match, const Game *game, gboolean json, GError **error)
{
  const TwPosition *position = &game->position;
  const guint64 max_tile = match->kind.game->cell_to_number (tw_grid_get_highest (&position->grid));
  const double ms_per_move = game->milliseconds / MAX (position->moves, 1);
  g_autofree char *progress = tw_format_progress (match->kind.game, position, 0);
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, max_tile);
  g_autofree char *tile = g_strdup_printf (_ ("tile %s"), number);
  char speed[G_ASCII_DTOSTR_BUF_SIZE];

  /* By hand, because json-glib has no unsigned 64-bit numbers. */
  if (json)
    printf ("{\"seed\":%" G_GUINT64_FORMAT ",\"score\":%" G_GUINT64_FORMAT
            ",\"max_tile\":%s,\"moves\":%u,\"ms_per_move\":%s}\n",
            game->seed, position->score, number, position->moves,
            g_ascii_formatd (speed, sizeof speed, "%.6f", ms_per_move));
  else
    g_print ("%s %" G_GUINT64_FORMAT ": %s · %s\n", _ ("Seed"), game->seed, progress, tile);

  return tw_cli_flush (error);
}

/* Takes @game. */
static void
add_to_tally (Tally *tally, Game *game)
{
  const double score = (double) game->position.score;

  tally->n_games++;
  tally->sum += score;
  tally->sum_of_squares += score * score;
  if (tally->best == NULL || game->position.score > tally->best->position.score)
    {
      g_clear_pointer (&tally->best, game_free);
      tally->best = game;
    }
  else
    game_free (game);
}

static void
print_mean (const Tally *tally)
{
  const double mean = tally->sum / tally->n_games;
  const double variance = MAX (tally->sum_of_squares - tally->sum * mean, 0) / (tally->n_games - 1);

  g_print (_ ("Mean score %.0f, standard error %.0f\n"), mean, sqrt (variance / tally->n_games));
}

static void
print_progress (Match *match, guint n_done)
{
  g_autofree char *moves = tw_format_number ((guint64) g_atomic_pointer_get (&match->n_moves));

  if (tw_coach_get_progress (match->coach) >= 0)
    g_printerr (_ ("Working out perfect play: %.0f%%"), 100 * tw_coach_get_progress (match->coach));
  else
    g_printerr (_ ("Games: %u of %u. Moves: %s."), n_done, (guint) match->n_games, moves);
}

/* Prints the games in the order of their seeds, whichever ends first. Fails once nobody reads them.
 */
static gboolean
collect_games (Match *match, gboolean json, Tally *tally, GError **error)
{
  g_autoptr (GHashTable) early = g_hash_table_new_full (NULL, NULL, NULL, game_free);
  const gboolean on_terminal = isatty (STDERR_FILENO);

  while (tally->n_games < match->n_games)
    {
      Game *game = g_async_queue_timeout_pop (match->finished, TW_CLI_PROGRESS_INTERVAL);
      gpointer next;

      if (on_terminal)
        g_printerr (TW_CLI_CLEAR_LINE);
      tw_cli_tell_problem (match->coach);
      if (game != NULL)
        g_hash_table_insert (early, GUINT_TO_POINTER (game->number), game);
      while (g_hash_table_steal_extended (early, GUINT_TO_POINTER (tally->n_games), NULL, &next))
        {
          const gboolean printed = print_game (match, next, json, error);

          add_to_tally (tally, next);
          if (!printed)
            return FALSE;
        }
      if (on_terminal && tally->n_games < match->n_games)
        print_progress (match, tally->n_games + g_hash_table_size (early));
    }

  return TRUE;
}

static gboolean
save_game (const Match *match, const Game *game, const char *path, GError **error)
{
  g_autoptr (TwBoard) board = set_up_board (match, game->seed);
  g_autoptr (TwSave) save = NULL;
  g_autofree char *text = NULL;

  tw_board_play_for_coach (board, game->moves->data, game->moves->len);
  save = tw_save_new_for_board (board);
  text = tw_save_to_text (save);
  return tw_disk_replace_chosen_file (path, text, error);
}

/* Hours of play should not end in a folder that was never there. */
static gboolean
check_save_path (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    tw_refuse (error, _ ("It is not a regular file"));
  else if (access (folder, W_OK) != 0)
    tw_set_error_from_errno (error);
  else
    return TRUE;

  tw_prefix_error_with_file (error, path);
  return FALSE;
}

static gboolean
get_board (const TwInvocation *invocation, Match *match, GError **error)
{
  const char *text = tw_cli_get_string (invocation, "board");

  if (text == NULL)
    return tw_cli_get_size (invocation, match->kind.game, &match->kind.options.size, error);

  if (tw_cli_get_string (invocation, "size") != NULL)
    return tw_refuse_usage (error, _ ("Give either --board or --size, not both"));

  if (!tw_grid_read_cells (match->kind.game, text, &match->board, error) ||
      !tw_game_check_start (match->kind.game, &match->board, error))
    {
      g_prefix_error_literal (error, "--board: ");
      return FALSE;
    }

  match->has_board = TRUE;
  match->kind.options.size = tw_grid_get_size (&match->board);
  return TRUE;
}

static gboolean
get_effort (const TwInvocation *invocation, Match *match, GError **error)
{
  match->effort = tw_coach_get_quick_effort (&match->kind);
  return tw_cli_get_effort (invocation, &match->effort, error);
}

static gboolean
run_autoplay (const TwInvocation *invocation, GError **error)
{
  const char *save_path = tw_cli_get_string (invocation, "save");
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  g_autoptr (GAsyncQueue) finished = g_async_queue_new_full (game_free);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Match match = {
    .kind = { &tw_2048_game, tw_game_get_default_options (&tw_2048_game) },
    .first_seed = g_random_int (),
    .n_games = 1,
    .max_moves = TW_MAX_MOVES,
    .keep_moves = save_path != NULL,
    .coach = coach,
    .cancellable = cancellable,
    .finished = finished,
  };
  guint64 n_jobs = MIN (g_get_num_processors (), MAX_JOBS);
  GThread *workers[MAX_JOBS];
  Tally tally = { 0 };
  gboolean success;

  if (!get_board (invocation, &match, error) ||
      !tw_cli_get_fours (invocation, &match.kind.options.variant, error) ||
      !get_effort (invocation, &match, error) ||
      !tw_cli_get_number (invocation, "seed", 0, G_MAXUINT64, &match.first_seed, error) ||
      !tw_cli_get_number (invocation, "games", 1, MAX_GAMES, &match.n_games, error) ||
      !tw_cli_get_number (invocation, "max-moves", 1, TW_MAX_MOVES, &match.max_moves, error) ||
      !tw_cli_get_number (invocation, "jobs", 1, MAX_JOBS, &n_jobs, error) ||
      (save_path != NULL && !check_save_path (save_path, error)))
    return FALSE;

  n_jobs = MIN (n_jobs, match.n_games);
  for (guint i = 0; i < n_jobs; i++)
    workers[i] = g_thread_new ("autoplay", work, &match);
  success = collect_games (&match, invocation->json, &tally, error);
  g_cancellable_cancel (cancellable);
  for (guint i = 0; i < n_jobs; i++)
    g_thread_join (workers[i]);

  if (success && !invocation->json && tally.n_games > 1)
    print_mean (&tally);
  if (success && save_path != NULL && tally.best != NULL)
    success = save_game (&match, tally.best, save_path, error);
  g_clear_pointer (&tally.best, game_free);
  return success;
}

static const GOptionEntry options[] = {
  TW_CLI_OPTION ("size", N_ ("Use a board of N or WxH cells"), N_ ("SIZE")),
  TW_CLI_OPTION ("board", N_ ("Start from this board"), N_ ("BOARD")),
  TW_CLI_FOURS_OPTION,
  TW_CLI_OPTION ("games", N_ ("Play this many games, for one seed after another"), "K"),
  TW_CLI_OPTION ("seed", N_ ("Start the game with this number"), "N"),
  TW_CLI_DEPTH_OPTION,
  TW_CLI_TIME_OPTION,
  TW_CLI_OPTION ("max-moves", N_ ("End a game after this many moves"), "M"),
  TW_CLI_OPTION ("jobs", N_ ("Play this many games at once; by default one for each core"), "J"),
  TW_CLI_OPTION ("save", N_ ("Write the best game to this file"), N_ ("FILE")),
  G_OPTION_ENTRY_NULL,
};

const TwCommand tw_autoplay_command = {
  .name = "autoplay",
  .arguments = "",
  .summary = N_ ("Let the coach play 2048"),
  .options = options,
  .run = run_autoplay,
};
