/* tilewise-train makes the 2048 coach's weights; see docs/coach-2048.md. It is a tool for
 * developers, so it is neither installed nor translated. */

#include "trainer/tw-export.h"
#include "trainer/tw-self-play.h"

#include <stdlib.h>

#define SECONDS_PER_ROUND 60
#define ROUNDS_PER_CHECKPOINT 5
#define MAX_THREADS 256
#define EXIT_USAGE 2

typedef struct
{
  int side;
  double initial_value;
  int minutes;
  double rate;
  int n_threads;
  char *export_path;
  int max_blocks;
  int max_fine_blocks;
  const char *checkpoint_path;
} Options;

static const char *
find_usage_fault (const Options *options)
{
  if (options->checkpoint_path == NULL)
    return "Name one checkpoint file";
  if (options->side != 3 && options->side != 4)
    return "--side must be 3 or 4";
  if (!(options->initial_value >= 0 && options->initial_value <= G_MAXINT))
    return "--initial-value must be a number of points";
  if (!(options->rate > 0 && options->rate <= 1))
    return "--rate must be above 0 and at most 1";
  if (options->n_threads < 1 || options->n_threads > MAX_THREADS)
    return "--threads must be from 1 to " G_STRINGIFY (MAX_THREADS);
  if (options->minutes < 0 || options->max_blocks < 0 || options->max_fine_blocks < 0)
    return "--minutes, --blocks and --fine-blocks cannot be negative";
  if (options->minutes == 0 && options->export_path == NULL)
    return "There is nothing to do without --minutes or --export";

  return NULL;
}

static gboolean
parse_options (Options *options, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "side", 0, 0, G_OPTION_ARG_INT, &options->side, "Board side of a new network (4)", "N" },
    { "initial-value", 0, 0, G_OPTION_ARG_DOUBLE, &options->initial_value,
      "What a new network expects of every board (0)", "POINTS" },
    { "minutes", 0, 0, G_OPTION_ARG_INT, &options->minutes, "How long to train (0)", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &options->rate, "Learning rate (1)", "RATE" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options->n_threads, "Threads to train on (2)", "N" },
    { "export", 0, 0, G_OPTION_ARG_FILENAME, &options->export_path,
      "Write a weights file at the end", "FILE" },
    { "blocks", 0, 0, G_OPTION_ARG_INT, &options->max_blocks,
      "Blocks to export, at 10 bytes each (700000)", "N" },
    { "fine-blocks", 0, 0, G_OPTION_ARG_INT, &options->max_fine_blocks,
      "How many of them get 32 bytes more (60000)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("CHECKPOINT");
  const char *fault;

  g_option_context_set_summary (context, "Trains a 2048 network, from CHECKPOINT if that exists.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  options->checkpoint_path = argc == 2 ? argv[1] : NULL;
  fault = find_usage_fault (options);
  if (fault != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, fault);

  return fault == NULL;
}

static gboolean
train (TwLearner *learner, const Options *options, GError **error)
{
  for (int round = 1; round <= options->minutes; round++)
    {
      const TwSelfPlayTally tally =
          tw_self_play (learner, (float) options->rate, options->n_threads, SECONDS_PER_ROUND);

      g_print ("minute %d: %.0f million moves in all, %.2f million a second, mean score %.0f in "
               "%" G_GUINT64_FORMAT " games\n",
               round, (double) learner->n_moves / 1e6,
               (double) tally.n_moves / 1e6 / SECONDS_PER_ROUND,
               (double) tally.score / (double) MAX (tally.n_games, 1), tally.n_games);

      if ((round % ROUNDS_PER_CHECKPOINT == 0 || round == options->minutes) &&
          !tw_learner_save (learner, options->checkpoint_path, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
export_weights (const TwLearner *learner, const Options *options, GError **error)
{
  g_autoptr (GBytes) file =
      tw_export_weights (learner, options->max_blocks, options->max_fine_blocks);

  return g_file_set_contents (options->export_path, g_bytes_get_data (file, NULL),
                              (gssize) g_bytes_get_size (file), error);
}

static gboolean
run (const Options *options, GError **error)
{
  const gboolean is_new =
      options->minutes > 0 && !g_file_test (options->checkpoint_path, G_FILE_TEST_EXISTS);
  g_autoptr (TwLearner) learner =
      is_new ? tw_learner_new (options->side, (float) options->initial_value)
             : tw_learner_load (options->checkpoint_path, error);

  return learner != NULL && train (learner, options, error) &&
         (options->export_path == NULL || export_weights (learner, options, error));
}

int
main (int argc, char **argv)
{
  Options options = {
    .side = 4, .rate = 1, .n_threads = 2, .max_blocks = 700000, .max_fine_blocks = 60000
  };
  g_autoptr (GError) error = NULL;
  int status = EXIT_SUCCESS;

  if (!parse_options (&options, argc, argv, &error))
    status = EXIT_USAGE;
  else if (!run (&options, &error))
    status = EXIT_FAILURE;

  if (error != NULL)
    g_printerr ("tilewise-train: %s\n", error->message);

  g_free (options.export_path);
  return status;
}
