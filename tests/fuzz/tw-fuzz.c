#include "tw-fuzz.h"

#include "formats/tw-board-reader.h"
#include "formats/tw-import.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"
#include "store/tw-record-files.h"
#include "store/tw-state.h"
#include "store/tw-statistics.h"
#include "store/tw-text.h"
#include "store/tw-training-file.h"

static void
assert_reads_as (const TwGame *game, const char *text, const TwGrid *expected)
{
  TwGrid grid;

  g_assert_true (tw_grid_read (game, text, &grid, NULL));
  g_assert_true (tw_grid_equal (&grid, expected));
}

static gboolean
check_board (const char *text, GError **error)
{
  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    {
      const TwGame *game = tw_game_get (id);
      TwGrid grid;

      g_clear_error (error);
      if (tw_grid_measure_text (game, text) == TW_EXTENT_NOTHING)
        g_assert_true (!tw_grid_read_cells (game, text, &grid, NULL) ||
                       tw_grid_get_highest (&grid) == 0);
      if (tw_grid_read (game, text, &grid, error))
        {
          g_autofree char *line = tw_grid_to_string (game, &grid);
          g_autofree char *table = tw_grid_to_table (game, &grid);

          assert_reads_as (game, line, &grid);
          assert_reads_as (game, table, &grid);
          g_assert_nonnull (tw_grid_read_any (game, text, &grid, NULL));
          return TRUE;
        }
    }
  return FALSE;
}

static void
assert_save_reads_back (const TwSave *save)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = tw_save_to_text (save);
  g_autoptr (TwSave) copy = tw_save_parse (text, &error);
  g_autofree char *text_of_copy = NULL;

  g_assert_no_error (error);
  text_of_copy = tw_save_to_text (copy);
  g_assert_cmpstr (text_of_copy, ==, text);
}

/* Takes @parsed. The game must also survive being played on. */
static gboolean
check_game (TwSave *parsed)
{
  g_autoptr (TwSave) save = parsed;
  g_autoptr (TwSave) later = NULL;
  g_autoptr (TwBoard) board = NULL;

  if (save == NULL)
    return FALSE;

  assert_save_reads_back (save);
  board = tw_save_to_board (save);
  tw_board_resume (board);
  tw_board_undo (board);
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    tw_board_move (board, (TwMove){ direction, 1 });
  later = tw_save_new_for_board (board);
  assert_save_reads_back (later);
  return TRUE;
}

static gboolean
check_save (const char *text, GError **error)
{
  g_autoptr (TwSummary) summary = tw_save_parse_summary (text, NULL);
  TwSave *save = tw_save_parse (text, error);

  if (save != NULL)
    {
      const TwPosition *position = tw_history_get_position (save->history);

      g_assert_nonnull (summary);
      g_assert_true (tw_grid_equal (&summary->position.grid, &position->grid));
      g_assert_cmpuint (summary->position.score, ==, position->score);
      g_assert_cmpuint (summary->position.moves, ==, position->moves);
      g_assert_cmpuint (summary->length, ==, tw_history_get_length (save->history));
    }
  return check_game (save);
}

static gboolean
check_import (const char *text, GError **error)
{
  return check_game (tw_import_parse (text, error));
}

static void
assert_records_read_back (const TwRecords *records)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = tw_records_to_text (records);
  g_autoptr (TwRecords) copy = tw_records_parse (text, &error);
  g_autofree char *text_of_copy = NULL;

  g_assert_no_error (error);
  text_of_copy = tw_records_to_text (copy);
  g_assert_cmpstr (text_of_copy, ==, text);
}

static gboolean
check_scores (const char *text, GError **error)
{
  const TwKind kind = tw_import_get_scores_kind (4);
  g_autoptr (GArray) results = tw_import_parse_scores (text, NULL, error);
  g_autoptr (TwRecords) records = tw_records_new (&kind);

  if (results == NULL)
    return FALSE;

  g_array_append_vals (records->results, results->data, results->len);
  tw_records_tidy (records);
  assert_records_read_back (records);
  return TRUE;
}

static gboolean
check_records (const char *text, GError **error)
{
  g_autoptr (TwRecords) records = tw_records_parse (text, error);

  if (records == NULL)
    return FALSE;

  tw_records_tidy (records);
  tw_statistics_free (tw_statistics_new (records, FALSE));
  tw_statistics_free (tw_statistics_new (records, TRUE));
  assert_records_read_back (records);
  return TRUE;
}

static gboolean
check_state (const char *text, GError **error)
{
  g_autoptr (TwState) state = tw_state_parse (text, error);
  g_autoptr (TwState) copy = NULL;
  g_autofree char *written = NULL;
  const TwGame *game;
  TwKind kind;

  if (state == NULL)
    return FALSE;

  game = tw_state_get_game (state);
  kind = (TwKind){ game, { tw_state_get_size (state, game), game->default_variant } };
  written = tw_state_to_text (state);
  copy = tw_state_parse (written, error);
  g_assert_no_error (*error);
  g_assert_true (tw_state_get_game (copy) == game);
  g_assert_true (tw_size_equal (tw_state_get_size (copy, game), kind.options.size));
  g_assert_cmpuint (tw_state_get_best (copy, &kind).score, ==,
                    tw_state_get_best (state, &kind).score);
  g_assert_cmpstr (tw_state_get_current (copy, game, kind.options.size), ==,
                   tw_state_get_current (state, game, kind.options.size));
  return TRUE;
}

static void
assert_drill_is_playable (const TwDrill *drill)
{
  const TwScheme scheme = tw_scheme_for_grid (&drill->dilemma.grid, drill->span.order);
  TwDilemma dilemma;

  if (tw_drill_get_game (drill) == TW_GAME_PUZZLE)
    {
      g_assert_true (tw_puzzle_game.validate (&drill->dilemma.grid, NULL));
      g_assert_cmpuint (drill->span.first, <=,
                        tw_scheme_count_finished (&scheme, &drill->dilemma.grid));
      g_assert_cmpuint (drill->span.end, >,
                        tw_scheme_count_finished (&scheme, &drill->dilemma.grid));
      g_assert_cmpuint (drill->span.end, <=, tw_scheme_count_stages (&scheme));
      return;
    }

  dilemma = tw_drill_get_dilemma (drill);
  g_assert_true (tw_dilemma_get_kind (&dilemma).game->slide (&(TwPosition){ dilemma.grid },
                                                             (TwMove){ dilemma.answer, 1 }, NULL));
}

static gboolean
check_training (const char *text, GError **error)
{
  g_autoptr (TwTraining) training = tw_training_parse (text, error);
  g_autoptr (TwTraining) copy = NULL;
  g_autofree char *written = NULL;

  if (training == NULL)
    return FALSE;

  for (guint i = 0; i < training->drills->len; i++)
    {
      const TwDrill *drill = &g_array_index (training->drills, TwDrill, i);

      assert_drill_is_playable (drill);
      g_assert_cmpint (tw_drill_get_wait (drill, 0), >=, 0);
    }
  written = tw_training_to_text (training);
  copy = tw_training_parse (written, error);
  g_assert_no_error (*error);
  g_assert_cmpuint (copy->drills->len, ==, training->drills->len);
  g_assert_cmpuint (copy->chapters->len, ==, training->chapters->len);
  g_assert_cmpuint (copy->days->len, ==, training->days->len);
  g_assert_cmpuint (tw_days_count_run (training->days, tw_date_today ()), <=, training->days->len);
  for (TwGameId game = 0; game < TW_N_GAMES; game++)
    {
      /* This also fails for what is not a number. */
      g_assert_cmpfloat (copy->skills[game].rating, ==, training->skills[game].rating);
      g_assert_cmpuint (copy->best_streaks[game], ==, training->best_streaks[game]);
    }
  return TRUE;
}

const TwFuzzTarget tw_fuzz_targets[] = {
  { "board", "boards", check_board },
  { "solve", "replays/solves", check_import },
  { "log", "replays/logs", check_import },
  { "verse", "replays/verse", check_import },
  { "slidysim", "replays/slidysim", check_import },
  { "tatham", "replays/tatham", check_import },
  { "save", "version-1/games", check_save },
  { "save-2", "version-2/games", check_save },
  { "save-3", "version-3/games", check_save },
  { "gnome-saved", "gnome-2048/saved", check_import },
  { "gnome-scores", "gnome-2048/scores", check_scores },
  { "web-game", "web", check_import },
  { "state", "version-1/state.json", check_state },
  { "records", "version-1/records", check_records },
  { "state-2", "version-2/state.json", check_state },
  { "records-2", "version-2/records", check_records },
  { "training", "version-2/training.json", check_training },
  { "training-3", "version-3/training.json", check_training },
  { NULL },
};

gboolean
tw_fuzz_run (const TwFuzzTarget *target, const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = tw_text_decode (bytes, &error);
  const gboolean parsed = text != NULL && target->check (text, &error);

  /* A refusal has a cause, which is fit to be shown. */
  g_assert_true (parsed == (error == NULL));
  g_assert_true (parsed || g_utf8_validate (error->message, -1, NULL));
  return parsed;
}
