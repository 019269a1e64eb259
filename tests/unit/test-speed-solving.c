/* Averages, series, splits, and solves as text. */

#include "tw-test-cli.h"
#include "tw-test-session.h"

#include "coach/puzzle/tw-stage-text.h"
#include "formats/tw-solve-text.h"
#include "model/tw-splits.h"
#include "store/tw-records-csv.h"
#include "store/tw-series.h"

static const TwKind raced = { &tw_puzzle_game, { { 4, 4 }, TW_SHUFFLE_FULL } };

static void
add (TwRecords *records, guint id, gint64 time, TwMarks marks)
{
  TwResult result = { .duration = time == TW_DNF ? 1 : time,
                      .won = time != TW_DNF,
                      .marks = marks };

  g_snprintf (result.id, sizeof result.id, "%u", id);
  tw_records_add (records, &result);
}

static gint64
get_average (const TwRecords *records, const char *after, guint count)
{
  g_autoptr (GPtrArray) series = tw_series_list (records, after);

  return tw_series_get_average (series, TW_FIGURE_TIME, count);
}

static void
test_averages (void)
{
  static const gint64 times[] = { 20000, 31000, 25500,  18250, 22000, 27125,
                                  19999, 24000, TW_DNF, 21001, 23500, 26000 };
  g_autoptr (TwRecords) records = tw_records_new (&raced);
  g_autoptr (TwStatistics) statistics = NULL;
  TwAverage average;

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    {
      add (records, i, times[i], TW_MARK_NONE);
      add (records, 100 + i, 1, TW_MARK_HINT);
    }
  /* Taking the abandoned one up again with undo does not mend it. */
  add (records, 8, 2, TW_MARK_UNDO);

  /* (24.000 + 23.500 + 26.000) / 3, and 240.125 / 10 without 18.250 and the DNF. */
  g_assert_cmpint (get_average (records, "", 5), ==, 24500);
  g_assert_cmpint (get_average (records, "", 12), ==, 24013);
  g_assert_cmpint (get_average (records, "", 100), ==, TW_TOO_FEW);
  g_assert_cmpint (get_average (records, "6", 5), ==, 24500);
  g_assert_cmpint (get_average (records, "7", 5), ==, TW_TOO_FEW);

  statistics = tw_statistics_new (records, FALSE);
  g_assert_true (tw_statistics_get_average (statistics, 12, &average));
  g_assert_cmpint (average.current, ==, 24013);

  add (records, 12, TW_DNF, TW_MARK_NONE);
  g_assert_cmpint (get_average (records, "", 5), ==, TW_DNF);
}

static void
test_average_of_100 (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&raced);

  /* 1 to 95 seconds and five DNFs, which leaves 6 to 95. */
  for (guint i = 1; i <= 100; i++)
    add (records, i, i <= 95 ? i * (gint64) 1000 : TW_DNF, TW_MARK_NONE);
  g_assert_cmpint (get_average (records, "", 100), ==, 50500);
  add (records, 101, TW_DNF, TW_MARK_NONE);
  g_assert_cmpint (get_average (records, "", 100), ==, TW_DNF);
}

static void
test_average_of_50 (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&raced);
  g_autoptr (TwStatistics) statistics = NULL;
  TwAverage average;

  /* 1 to 47 seconds and three DNFs, which leaves 4 to 47. */
  for (guint i = 1; i <= 50; i++)
    {
      g_assert_cmpint (get_average (records, "", 50), ==, TW_TOO_FEW);
      add (records, i, i <= 47 ? i * (gint64) 1000 : TW_DNF, TW_MARK_NONE);
    }
  g_assert_cmpint (get_average (records, "", 50), ==, 25500);
  statistics = tw_statistics_new (records, FALSE);
  g_assert_true (tw_statistics_get_average (statistics, 50, &average));
  g_assert_cmpint (average.current, ==, 25500);
  add (records, 51, TW_DNF, TW_MARK_NONE);
  g_assert_cmpint (get_average (records, "", 50), ==, TW_DNF);
}

static void
test_averages_of_moves_and_speed (void)
{
  /* At 5, 4, 2 and 3 tiles a second, and one that was given up. */
  TwResult results[] = {
    { "a", .moves = 100, .duration = 20000, .won = TRUE },
    { "b", .moves = 80, .duration = 20000, .won = TRUE },
    { "c", .moves = 121, .duration = 60500, .won = TRUE },
    { "d", .moves = 150, .duration = 50000, .won = TRUE },
    { "e", .moves = 10, .duration = 1000 },
  };
  g_autoptr (GPtrArray) series = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    g_ptr_array_add (series, &results[i]);

  /* The unfinished one is the worst by any figure, and the best goes with it. */
  g_assert_cmpint (tw_series_get_average (series, TW_FIGURE_MOVES, 5), ==, 123667);
  g_assert_cmpint (tw_series_get_average (series, TW_FIGURE_SPEED, 5), ==, 3000);
  g_assert_cmpint (tw_series_get_average (series, TW_FIGURE_SPEED, 12), ==, TW_TOO_FEW);

  results[4] = (TwResult){ "e", .moves = 60, .duration = 10000, .won = TRUE };
  g_assert_cmpint (tw_series_get_average (series, TW_FIGURE_MOVES, 5), ==, 100333);
  g_assert_cmpint (tw_series_get_average (series, TW_FIGURE_SPEED, 5), ==, 4000);

  results[0].won = results[1].won = FALSE;
  for (TwFigure figure = 0; figure < TW_N_FIGURES; figure++)
    g_assert_cmpint (tw_series_get_average (series, figure, 5), ==, TW_DNF);
}

static void
test_times_as_text (void)
{
  static const struct
  {
    gint64 time;
    const char *text;
  } cases[] = { { 7, "0.007" }, { 59999, "59.999" }, { 67250, "1:07.250" }, { TW_DNF, "DNF" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tw_format_solve_time (cases[i].time);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static guint
count_series (TwSession *session)
{
  const TwKind kind = tw_session_get_records (session)->kind;
  g_autoptr (GPtrArray) series =
      tw_recorder_list_series (tw_controller_get_recorder (session->controller), &kind);

  return series->len;
}

static char *
begin_series (TwSession *session, const char *id)
{
  const TwKind kind = tw_session_get_records (session)->kind;

  return tw_recorder_begin_series (tw_controller_get_recorder (session->controller), &kind, id);
}

static void
test_new_series (TwFixture *fixture, gconstpointer data)
{
  g_autofree char *earlier = NULL;

  tw_session_relaunch (&fixture->session, "--game puzzle --size 3");
  tw_session_solve (fixture->session);
  tw_session_new_game (fixture->session);
  earlier = begin_series (fixture->session, NULL);
  g_free (begin_series (fixture->session, NULL));
  g_assert_cmpuint (count_series (fixture->session), ==, 0);

  /* A shuffle that was only looked at is no attempt. */
  tw_session_new_game (fixture->session);
  tw_session_play (fixture->session, 1);
  tw_session_new_game (fixture->session);
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (count_series (fixture->session), ==, 1);
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 2);

  g_free (begin_series (fixture->session, earlier));
  g_assert_cmpuint (count_series (fixture->session), ==, 2);
}

/* With @pace, the first move is at 0 and each other so many milliseconds later. */
static TwHistory *
new_solve (const char *board, const char *moves, gint64 pace)
{
  const TwPosition start = { .grid = tw_test_parse_grid (&tw_puzzle_game, board) };
  TwHistory *history = tw_history_new (&tw_puzzle_game, &raced.options, &start);
  TwMove move;

  for (guint i = 0; tw_move_read (&moves, &move); i++)
    {
      g_assert_true (tw_history_play (history, move, NULL));
      if (pace > 0)
        tw_history_set_time (history, i, i * pace);
    }
  g_assert_cmpint (tw_puzzle_game.status (&tw_history_get_position (history)->grid), ==,
                   TW_STATUS_SOLVED);
  return history;
}

static void
assert_splits (const TwHistory *history, const char *expected)
{
  g_autoptr (GArray) splits = tw_splits_measure (history);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < splits->len; i++)
    {
      const TwSplit *split = &g_array_index (splits, TwSplit, i);
      g_autofree char *title = tw_format_span (&split->grid, split->span);

      g_string_append_printf (text, "%s %u/%d; ", title, split->moves, (int) split->time);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_splits (void)
{
  g_autoptr (TwHistory) timed = new_solve ("0 2 3/1 5 6/4 7 8", "UULL", 100);
  g_autoptr (TwHistory) pushed = new_solve ("0 2 3/1 5 6/4 7 8", "U2L2", 0);
  g_autoptr (TwHistory) wide = new_solve ("1 0 2 3/5 6 7 4", "L2U", 100);
  g_autoptr (TwHistory) tiny = new_solve ("1 2/0 3", "L", 100);

  assert_splits (timed, "Row 1 1/0; Column 1 2/200; The last corner 1/100; ");
  assert_splits (pushed, "Row 1 1/0; Column 1 2/0; The last corner 1/0; ");
  assert_splits (wide, "Column 2 1/0; The last corner 2/100; ");
  assert_splits (tiny, "The whole puzzle 1/0; ");
}

static void
test_copy (void)
{
  g_autoptr (TwHistory) history = new_solve ("0 2 3/1 5 6/4 7 8", "LRUUL2", 0);
  g_autofree char *text = tw_solve_text_write (history);

  g_assert_cmpstr (text, ==, "0 2 3/1 5 6/4 7 8\nLRU2L2");
}

static void
test_paste (TwFixture *fixture, gconstpointer data)
{
  static const char *const texts[] = {
    "R2D2",
    "RRDD",
    "r2 d2\n",
    " R2, D2,\r\n",
    "R2\nD2",
    "Scramble: R2D2",
    "Scramble:R02D1D",
    "L2 U2",
    "\xef\xbb\xbfR2D2",
  };
  static const char *const faults[][2] = {
    { "R2U2LD", "Move 2 cannot be made on a solved puzzle" },
    { "R11", "The board is 12×2" },
    { "R0", "Move 1" },
    { "DR257", "Move 2" },
    { "R99999999999999999999999", "Move 1" },
    { "RL", "leave the puzzle solved" },
    { "2 1 3/4 5 6/7 8 0\nR2", "cannot be solved" },
  };
  g_autoptr (GError) error = NULL;

  g_settings_set (fixture->outside, "puzzle-size", "(ii)", 3, 3);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_test_message ("%s", texts[i]);
      tw_saved_games_paste (fixture->session->library, texts[i], &error);
      g_assert_no_error (error);
      tw_assert_board (tw_session_get_board (fixture->session), "0 2 3/1 5 6/4 7 8");
      g_assert_cmpint (tw_board_get_details (tw_session_get_board (fixture->session))->origin, ==,
                       TW_ORIGIN_BOARD);
      tw_session_new_game (fixture->session);
    }
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_assert_false (tw_saved_games_paste (fixture->session->library, faults[i][0], &error));
      tw_assert_refused (&error, faults[i][1]);
    }
}

static void
test_csv_holds_no_text_from_files (void)
{
  const TwResult result = { "=1+1",
                            .date = 86400000,
                            .duration = 12345,
                            .moves = 80,
                            .highest = 15,
                            .won = TRUE,
                            .marks = TW_MARK_UNDO | TW_MARK_HINT };
  g_autoptr (GArray) results =
      g_array_append_val (g_array_new (FALSE, FALSE, sizeof (TwResult)), result);
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);

  /* Its game is no longer saved. */
  tw_assert_text (tw_csv_format_results (folder, &raced, results),
                  "puzzle,4x4,2,0,15,80,12345,1970-01-02T00:00:00Z,true,0,undo hint,,,6.480,\n");
}

static void
test_csv_has_the_solve (TwFixture *fixture, gconstpointer data)
{
  TwSession *session = fixture->session;
  g_autoptr (TwHistory) history = NULL;
  g_autofree char *solve = NULL;
  g_auto (TwRun) run = { 0 };
  g_auto (GStrv) fields = NULL;
  g_auto (GStrv) splits = NULL;
  gint64 total = 0;

  g_assert_true (tw_session_request (session, "--game puzzle --size 3", NULL));
  tw_session_solve (session);
  history = tw_history_copy (tw_board_get_history (tw_session_get_board (session)));
  solve = tw_solve_text_write (history);
  tw_session_relaunch (&fixture->session, "");

  run = tw_test_run_cli ("records --csv");
  g_assert_true (g_str_has_prefix (run.out,
                                   "game,size,variant,score,highest,moves,duration_ms,date,"
                                   "won,target,marks,shuffle,solution,tps,splits_ms\n"));
  fields = g_strsplit (g_strchomp (strchr (run.out, '\n') + 1), ",", -1);
  g_assert_cmpuint (g_strv_length (fields), ==, 15);
  tw_assert_text (g_strjoin ("\n", fields[11], fields[12], NULL), solve);

  splits = g_strsplit (fields[14], " ", -1);
  g_assert_cmpuint (g_strv_length (splits), >, 1);
  for (guint i = 0; splits[i] != NULL; i++)
    total += g_ascii_strtoll (splits[i], NULL, 10);
  g_assert_cmpint (total, ==, tw_history_get_time (history, tw_history_get_cursor (history) - 1));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/speed-solving/averages", test_averages);
  tw_test_add ("/speed-solving/averages-of-moves-and-speed", test_averages_of_moves_and_speed);
  tw_test_add ("/speed-solving/average-of-50", test_average_of_50);
  tw_test_add ("/speed-solving/average-of-100", test_average_of_100);
  tw_test_add ("/speed-solving/times-as-text", test_times_as_text);
  tw_fixture_add_test ("/speed-solving/new-series", test_new_series);
  tw_test_add ("/speed-solving/splits", test_splits);
  tw_test_add ("/speed-solving/copy", test_copy);
  tw_fixture_add_test ("/speed-solving/paste", test_paste);
  tw_test_add ("/speed-solving/csv-holds-no-text-from-files", test_csv_holds_no_text_from_files);
  tw_fixture_add_test ("/speed-solving/csv-has-the-solve", test_csv_has_the_solve);
  return g_test_run ();
}
