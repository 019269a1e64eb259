/* The records, their files, what is computed from them, and the state with the best scores. */

#include "rules/tw-format.h"
#include "store/tw-record-files.h"
#include "store/tw-state.h"
#include "store/tw-statistics.h"
#include "tw-test.h"

#define HEAD "tilewise/records/2048-4x4-10.json"
#define FIRST_PAGE "tilewise/records/2048-4x4-10/000001.json"

static const TwKind scored = { &tw_2048_game, { { 4, 4 }, 10 } };
static const TwKind raced = { &tw_puzzle_game, { { 4, 4 }, TW_SHUFFLE_FULL } };

static gboolean
add (TwRecords *records, TwResult result)
{
  return tw_records_add (records, &result);
}

/* @expected has the id and the figure of each result, and a star for marks. */
static void
assert_holds (const TwRecords *records, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < records->results->len; i++)
    {
      const TwResult *result = &g_array_index (records->results, TwResult, i);

      g_string_append_printf (text, "%s%u%s ", result->id,
                              (guint) tw_result_get_figure (result, records->kind.game->ranking),
                              result->marks != TW_MARK_NONE ? "*" : "");
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
assert_top (const TwRecords *records, gboolean unaided_only, TwOrder order, const char *expected)
{
  g_autoptr (TwStatistics) statistics = tw_statistics_new (records, unaided_only);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < statistics->tops[order]->len; i++)
    g_string_append (ids, g_array_index (statistics->tops[order], TwPlace, i).result.id);
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_aided_stands_beside_unaided (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&scored);
  g_autoptr (TwStatistics) statistics = NULL;
  const TwPlace *first;

  add (records, (TwResult){ "a", .score = 100 });
  add (records, (TwResult){ "b", .score = 350 });
  g_assert_true (add (records, (TwResult){ "a", .score = 300 }));
  g_assert_false (add (records, (TwResult){ "a", .score = 200, .marks = TW_MARK_UNDO }));
  g_assert_false (
      add (records, (TwResult){ "a", .score = 300, .moves = 9, .marks = TW_MARK_UNDO }));
  assert_holds (records, "a300 b350");

  add (records, (TwResult){ "a", .score = 400, .marks = TW_MARK_UNDO });
  add (records, (TwResult){ "a", .score = 500, .won = TRUE, .marks = TW_MARK_HINT });
  assert_holds (records, "a300 a500* b350");
  assert_top (records, FALSE, TW_ORDER_BEST, "ab");
  assert_top (records, TRUE, TW_ORDER_BEST, "ba");

  statistics = tw_statistics_new (records, FALSE);
  first = &g_array_index (statistics->tops[TW_ORDER_BEST], TwPlace, 0);
  g_assert_cmpuint (statistics->n_played, ==, 2);
  g_assert_cmpuint (statistics->n_won, ==, 1);
  g_assert_cmpuint (statistics->trend->len, ==, 2);
  g_assert_cmpuint (first->result.score, ==, 500);
  g_assert_cmpuint (first->unaided.score, ==, 300);
}

static void
test_top_scores (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&scored);

  for (guint i = 0; i < 12; i++)
    add (records, (TwResult){ { (char) ('a' + i) },
                              .score = i / 2,
                              .marks = i < 3 ? TW_MARK_NONE : TW_MARK_HINT });
  assert_top (records, FALSE, TW_ORDER_BEST, "klijghefcd");
  assert_top (records, TRUE, TW_ORDER_BEST, "cab");
}

static void
test_faster_solve_leaves_the_fewest_moves (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&raced);
  const TwMarks marks = TW_MARK_CHECKPOINT;

  add (records, (TwResult){ "a", .duration = 30, .moves = 80, .won = TRUE, .marks = marks });
  add (records, (TwResult){ "b", .duration = 1, .moves = 1 });
  add (records, (TwResult){ "c", .duration = 20, .moves = 90, .won = TRUE });
  assert_top (records, FALSE, TW_ORDER_BEST, "ca");

  add (records, (TwResult){ "a", .duration = 10, .moves = 99, .won = TRUE, .marks = marks });
  assert_top (records, FALSE, TW_ORDER_BEST, "ac");
  assert_top (records, FALSE, TW_ORDER_FEWEST_MOVES, "ac");
  assert_holds (records, "a30* a10* b1 c20");
}

static void
test_averages (void)
{
  static const gint64 durations[] = { 10, 20, 30, 40, 900, 50, 60, 70, 80, 90, 100, 110 };
  g_autoptr (TwRecords) records = tw_records_new (&raced);
  g_autoptr (TwStatistics) statistics = NULL;
  TwAverage average;

  for (guint i = 0; i < G_N_ELEMENTS (durations); i++)
    {
      add (records, (TwResult){ { (char) ('a' + i) }, .duration = durations[i], .won = TRUE });
      add (records,
           (TwResult){ { (char) ('A' + i) }, .duration = 1, .won = TRUE, .marks = TW_MARK_RETRY });
    }

  statistics = tw_statistics_new (records, FALSE);
  g_assert_true (tw_statistics_get_average (statistics, 5, &average));
  g_assert_cmpint (average.best, ==, 30);
  g_assert_cmpint (average.current, ==, 90);
  g_assert_true (tw_statistics_get_average (statistics, 12, &average));
  g_assert_cmpint (average.current, ==, 65);
  g_assert_false (tw_statistics_get_average (statistics, 13, &average));
}

/* Results whose id and score are their number. */
static void
append_numbered (TwFolder *folder, guint first, guint count)
{
  g_autoptr (TwRecords) news = tw_records_new (&scored);

  for (guint i = first; i < first + count; i++)
    {
      TwResult result = { .score = i };

      g_snprintf (result.id, sizeof result.id, "%u", i);
      g_array_append_val (news->results, result);
    }
  g_assert_true (tw_record_files_append (folder, news, FALSE, NULL, NULL));
}

static void
assert_numbered (TwFolder *folder, guint first, guint count)
{
  g_autoptr (TwRecords) records = tw_record_files_load (folder, &scored, NULL);

  g_assert_cmpuint (records->results->len, ==, count);
  for (guint i = 0; i < count; i++)
    g_assert_cmpuint (g_array_index (records->results, TwResult, i).score, ==, first + i);
}

static void
test_pages (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autofree char *full_head = NULL;
  g_autofree char *short_head = NULL;

  append_numbered (folder, 0, TW_RESULTS_PER_PAGE);
  full_head = tw_test_read (HEAD);
  g_assert_false (tw_test_exists (FIRST_PAGE));
  append_numbered (folder, TW_RESULTS_PER_PAGE, 1);
  short_head = tw_test_read (HEAD);
  g_assert_cmpuint (strlen (short_head), <, 500);
  assert_numbered (folder, 0, TW_RESULTS_PER_PAGE + 1);

  /* As after a kill between the page and the head. */
  tw_test_write (HEAD, full_head);
  assert_numbered (folder, 0, TW_RESULTS_PER_PAGE);
  append_numbered (folder, TW_RESULTS_PER_PAGE, 2 * TW_RESULTS_PER_PAGE);
  assert_numbered (folder, 0, 3 * TW_RESULTS_PER_PAGE);
}

static void
test_clearing_and_pages (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autoptr (TwRecords) none = tw_records_new (&scored);
  g_autofree char *old_page = NULL;

  append_numbered (folder, 0, TW_RESULTS_PER_PAGE + 1);
  old_page = tw_test_read (FIRST_PAGE);
  none->clearings = 1;
  g_assert_true (tw_record_files_append (folder, none, TRUE, NULL, NULL));
  g_assert_false (tw_test_exists (FIRST_PAGE));

  /* As after a kill between the head and the pages. */
  tw_test_write (FIRST_PAGE, old_page);
  assert_numbered (folder, 0, 0);

  /* A head that is lost with its backup costs only its own results. */
  append_numbered (folder, 1000, TW_RESULTS_PER_PAGE + 1);
  tw_test_remove (HEAD);
  tw_test_remove (HEAD ".bak");
  append_numbered (folder, 1000 + TW_RESULTS_PER_PAGE, 2);
  assert_numbered (folder, 1000, TW_RESULTS_PER_PAGE + 2);
}

static guint64
offer_best (TwState *state, TwBest best)
{
  tw_state_apply (state, &(TwStateChange){ TW_STATE_OFFER_BEST, scored, .best = best });
  return tw_state_get_best (state, &scored).score;
}

static void
test_best_only_rises_until_cleared (void)
{
  g_autoptr (TwState) state = tw_state_new ();

  g_assert_cmpuint (offer_best (state, (TwBest){ 200, 0 }), ==, 200);
  g_assert_cmpuint (offer_best (state, (TwBest){ 100, 0 }), ==, 200);
  g_assert_cmpuint (offer_best (state, (TwBest){ 0, 1 }), ==, 0);
  g_assert_cmpuint (offer_best (state, (TwBest){ 300, 0 }), ==, 0);
}

static char *
edit_state (const char *old, const char *replacement)
{
  g_autofree char *path = tw_test_get_sample ("version-1/state.json");
  g_autofree char *text = tw_test_read (path);

  return tw_test_replace (text, old, replacement);
}

/* json-glib would write this number back as "inf". */
static void
test_state_with_unknown_member (void)
{
  g_autofree char *text = edit_state ("{", "{\"later\": 1e999,");
  g_autoptr (TwState) state = tw_state_parse (text, NULL);
  g_autofree char *written = tw_state_to_text (state);
  g_autoptr (TwState) copy = tw_state_parse (written, NULL);

  g_assert_nonnull (copy);
  g_assert_cmpuint (tw_state_get_best (copy, &scored).score, ==, 20480);
}

static void
test_id_is_no_path (void)
{
  g_autofree char *text = edit_state ("classic", "../classic");
  GError *error = NULL;

  g_assert_null (tw_state_parse (text, &error));
  tw_assert_refused (&error, "2048-4x4");
}

static void
test_relative_dates (void)
{
  static const struct
  {
    int minutes_ago;
    const char *text;
  } cases[] = { { 0, "Just now" },           { 59, "59 minutes ago" }, { 60, "Today, 08:30" },
                { 571, "Yesterday, 23:59" }, { 2011, "2 days ago" },   { 7 * 1440, "3 May 2026" },
                { -5, "10 May 2026, 09:35" } };
  g_autoptr (GDateTime) now = g_date_time_new_local (2026, 5, 10, 9, 30, 0);
  const gint64 milliseconds = g_date_time_to_unix (now) * 1000;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tw_format_relative_date (
          milliseconds - (gint64) cases[i].minutes_ago * 60000, milliseconds);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_known_stamp_misses_no_change (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autoptr (TwRecords) news = tw_records_new (&scored);
  TwStamp known = tw_record_files_get_stamp (folder, &scored);

  add (news, (TwResult){ "own", .score = 4 });
  g_assert_true (tw_record_files_append (folder, news, FALSE, &known, NULL));
  g_assert_cmpuint (known, ==, tw_record_files_get_stamp (folder, &scored));

  append_numbered (folder, 0, 1);
  g_assert_true (tw_record_files_append (folder, news, FALSE, &known, NULL));
  g_assert_cmpuint (known, !=, tw_record_files_get_stamp (folder, &scored));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/records/aided-stands-beside-unaided", test_aided_stands_beside_unaided);
  tw_test_add ("/records/top-scores", test_top_scores);
  tw_test_add ("/records/faster-solve-leaves-the-fewest-moves",
               test_faster_solve_leaves_the_fewest_moves);
  tw_test_add ("/records/averages", test_averages);
  tw_test_add ("/records/pages", test_pages);
  tw_test_add ("/records/clearing-and-pages", test_clearing_and_pages);
  tw_test_add ("/records/best-only-rises-until-cleared", test_best_only_rises_until_cleared);
  tw_test_add ("/records/state-with-unknown-member", test_state_with_unknown_member);
  tw_test_add ("/records/id-is-no-path", test_id_is_no_path);
  tw_test_add ("/records/relative-dates", test_relative_dates);
  tw_test_add ("/records/known-stamp-misses-no-change", test_known_stamp_misses_no_change);
  return g_test_run ();
}
