/* tilewise-train makes the 2048 coach's weights; see docs/coach-2048.md. It is a tool for
 * developers, so it is neither installed nor translated. */

#include "coach/perfect/tw-small-board.h"
#include "tw-export.h"
#include "tw-self-play.h"
#include "tw-study.h"

#include <stdlib.h>

#define MOVES_PER_ROUND 100000000
#define MOVES_PER_STUDY 10000000
#define ROUNDS_PER_CHECKPOINT 10
#define MAX_THREADS 256
#define MAX_BLOCKS 16000000
#define EXIT_USAGE 2

typedef struct
{
  char *size;
  TwField field;
  int n_banks;
  char *start_path;
  gboolean keeps_pruning;
  gboolean studies;
  int four_percent;
  int n_rounds;
  double rate;
  gboolean unsettle;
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
  if (options->field == 0)
    return "--size must be 3x3, 4x2, 4x3 or 4x4";
  if (options->n_banks < 1 || options->n_banks > (int) tw_field_get_max_banks (options->field))
    return "--banks must be 1, or on 4x4 2";
  if (options->four_percent < 0 || options->four_percent > 100)
    return "--fours must be from 0 to 100";
  if (!(options->rate > 0 && options->rate <= 1))
    return "--rate must be above 0 and at most 1";
  if (options->n_threads < 1 || options->n_threads > MAX_THREADS)
    return "--threads must be from 1 to " G_STRINGIFY (MAX_THREADS);
  if (options->n_rounds < 0 || options->max_blocks < 0 || options->max_fine_blocks < 0)
    return "--rounds, --blocks and --fine-blocks cannot be negative";
  if (options->max_blocks > MAX_BLOCKS)
    return "--blocks must be at most " G_STRINGIFY (MAX_BLOCKS);
  if (options->keeps_pruning && options->start_path == NULL)
    return "--keep-pruning needs --from";
  if (options->n_rounds == 0 && options->unsettle)
    return "--unsettle needs --rounds";
  if (options->n_rounds == 0 && options->export_path == NULL)
    return "There is nothing to do without --rounds or --export";

  return NULL;
}

/* Returns 0 for a board without a network. */
static TwField
parse_field (const char *text)
{
  for (TwField field = TW_FIELD_3X3; field <= TW_FIELD_4X2; field++)
    {
      const TwSize size = tw_field_get_size (field);
      g_autofree char *name = g_strdup_printf ("%ux%u", size.width, size.height);

      if (g_str_equal (text, name))
        return field;
    }

  return 0;
}

static gboolean
parse_options (Options *options, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &options->size, "Board of a new checkpoint (4x4)",
      "SIZE" },
    { "banks", 0, 0, G_OPTION_ARG_INT, &options->n_banks,
      "Banks of tuples of a new checkpoint (1, or as in the file)", "N" },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &options->start_path,
      "Begin a new checkpoint with these weights", "FILE" },
    { "keep-pruning", 0, 0, G_OPTION_ARG_NONE, &options->keeps_pruning,
      "Train only the weights that this file has", NULL },
    { "study", 0, 0, G_OPTION_ARG_NONE, &options->studies,
      "Learn the values of perfect play, on up to nine cells", NULL },
    { "fours", 0, 0, G_OPTION_ARG_INT, &options->four_percent, "Chance of a 4 (10)", "PERCENT" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &options->n_rounds, "Rounds of about a minute to train (0)",
      "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &options->rate, "Learning rate (1)", "RATE" },
    { "unsettle", 0, 0, G_OPTION_ARG_NONE, &options->unsettle,
      "Let all weights learn at the full rate again, as for other odds", NULL },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options->n_threads, "Threads to train on (2)", "N" },
    { "export", 0, 0, G_OPTION_ARG_FILENAME, &options->export_path,
      "Write a weights file at the end", "FILE" },
    { "blocks", 0, 0, G_OPTION_ARG_INT, &options->max_blocks,
      "Blocks to export, at 10 bytes each (900000)", "N" },
    { "fine-blocks", 0, 0, G_OPTION_ARG_INT, &options->max_fine_blocks,
      "How many of them get 16 bytes more (220000)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("CHECKPOINT");
  const char *fault;

  g_option_context_set_summary (context, "Trains a 2048 network, from CHECKPOINT if that exists.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  options->field = parse_field (options->size != NULL ? options->size : "4x4");
  options->checkpoint_path = argc == 2 ? argv[1] : NULL;
  fault = find_usage_fault (options);
  if (fault != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, fault);

  return fault == NULL;
}

/* On 4×4, shows how often the stages before 32768 are passed, by their number of big tiles. */
static void
print_progress (const TwExperience *experience, int round)
{
  g_print ("round %d: %.0f million moves in all", round, (double) experience->n_moves / 1e6);

  for (int n_big = 1;
       n_big <= __builtin_popcount (TW_N_STAGES / 2 - 1) && experience->field == TW_FIELD_4X4;
       n_big++)
    {
      double sum = 0;
      guint count = 0;

      for (guint stage = 0; stage < TW_N_STAGES / 2; stage++)
        if (__builtin_popcount (stage) == n_big)
          {
            sum += experience->stages[stage].pass_rate;
            count++;
          }

      g_print ("; %d: %.2f%%", n_big, 100 * sum / count);
    }

  g_print ("\n");
}

static gboolean
train (TwLearner *learner, const Options *options, GError **error)
{
  const TwSchooling schooling = { options->four_percent, (float) options->rate,
                                  options->n_threads };
  const TwField field = learner->experience.field;
  g_autoptr (TwStudy) study = NULL;

  if (options->studies && !tw_size_is_small (tw_field_get_size (field)))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           "--study needs 3x3 or 4x2");
      return FALSE;
    }

  if (options->studies)
    study = tw_study_new (field, schooling.four_percent);
  if (options->unsettle)
    tw_learner_unsettle (learner);

  for (int round = 1; round <= options->n_rounds; round++)
    {
      if (study != NULL)
        g_print ("mean error %.1f in ",
                 tw_study_teach (study, learner, schooling.rate, MOVES_PER_STUDY));
      else
        tw_self_play (learner, &schooling, MOVES_PER_ROUND);
      print_progress (&learner->experience, round);

      if ((round % ROUNDS_PER_CHECKPOINT == 0 || round == options->n_rounds) &&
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

static TwLearner *
open_learner (const Options *options, GError **error)
{
  if (options->n_rounds == 0 || g_file_test (options->checkpoint_path, G_FILE_TEST_EXISTS))
    return tw_learner_load (options->checkpoint_path, error);
  if (options->start_path != NULL)
    return tw_learner_new_from_weights (options->start_path, options->field, options->n_banks,
                                        options->keeps_pruning, error);

  return tw_learner_new (options->field, options->n_banks);
}

static gboolean
run (const Options *options, GError **error)
{
  g_autoptr (TwLearner) learner = open_learner (options, error);

  return learner != NULL && train (learner, options, error) &&
         (options->export_path == NULL || export_weights (learner, options, error));
}

int
main (int argc, char **argv)
{
  Options options = {
    .n_banks = 1,
    .four_percent = 10,
    .rate = 1,
    .n_threads = 2,
    .max_blocks = 900000,
    .max_fine_blocks = 220000,
  };
  g_autoptr (GError) error = NULL;
  int status = EXIT_SUCCESS;

  if (!parse_options (&options, argc, argv, &error))
    status = EXIT_USAGE;
  else if (!run (&options, &error))
    status = EXIT_FAILURE;

  if (error != NULL)
    g_printerr ("tilewise-train: %s\n", error->message);

  g_free (options.size);
  g_free (options.start_path);
  g_free (options.export_path);
  return status;
}
