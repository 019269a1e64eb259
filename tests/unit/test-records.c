/* The records, what is computed from them, and the state that holds the best scores. */

#include "store/tw-leaderboard.h"
#include "store/tw-state.h"
#include "tw-test.h"

static const TwKind scored = { &tw_2048_game, { { 4, 4 }, 10 } };
static const TwKind raced = { &tw_puzzle_game, { { 4, 4 }, TW_SHUFFLE_FULL } };

static void
add (TwRecords *records, TwResult result)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (TwResult));

  g_array_append_val (results, result);
  tw_records_apply (records, &(TwRecordsChange){ records->kind, 0, results });
}

/* Takes @results. */
static void
assert_ids (GArray *results, const char *expected)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < results->len; i++)
    g_string_append (ids, g_array_index (results, TwResult, i).id);
  g_assert_cmpstr (ids->str, ==, expected);
  g_array_unref (results);
}

static void
test_game_counts_once (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&scored);
  const TwResult *result;

  add (records, (TwResult){ "a", .date = 1, .score = 100, .won = TRUE });
  add (records, (TwResult){ "a", .date = 2, .score = 300 });
  add (records, (TwResult){ "a", .date = 3, .score = 200, .marks = TW_MARK_UNDO });
  result = &g_array_index (records->results, TwResult, 0);
  g_assert_cmpuint (records->results->len, ==, 1);
  g_assert_cmpuint (result->score, ==, 300);
  g_assert_cmpint (result->marks, ==, TW_MARK_NONE);
  g_assert_true (result->won);

  add (records, (TwResult){ "a", .date = 4, .score = 400, .marks = TW_MARK_UNDO });
  g_assert_cmpuint (result->score, ==, 400);
  g_assert_cmpint (result->marks, ==, TW_MARK_UNDO);
}

static void
test_clear (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&scored);

  add (records, (TwResult){ "a", .date = 1 });
  tw_records_apply (records, &(TwRecordsChange){ scored, 10, NULL });
  add (records, (TwResult){ "a", .date = 1 });
  add (records, (TwResult){ "b", .date = 11 });
  add (records, (TwResult){ "c", .date = 2, .marks = TW_MARK_IMPORTED });
  tw_records_apply (records, &(TwRecordsChange){ scored, 10, NULL });
  assert_ids (tw_leaderboard_select (records, FALSE), "cb");
}

static void
test_top_scores (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&scored);

  for (guint i = 0; i < 12; i++)
    add (records, (TwResult){ { (char) ('a' + i) },
                              .date = 1 + i,
                              .score = i / 2,
                              .marks = i < 3 ? TW_MARK_NONE : TW_MARK_HINT });
  assert_ids (tw_leaderboard_get_top (records->results, TW_RANKING_SCORE, TW_ORDER_BEST),
              "klijghefcd");
  assert_ids (tw_leaderboard_select (records, TRUE), "abc");
}

static void
test_top_solves (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&raced);

  add (records, (TwResult){ "a", .date = 1, .duration = 30, .moves = 80, .won = TRUE });
  add (records, (TwResult){ "b", .date = 2, .duration = 1, .moves = 1 });
  add (records, (TwResult){ "c", .date = 3, .duration = 20, .moves = 90, .won = TRUE });
  assert_ids (tw_leaderboard_get_top (records->results, TW_RANKING_TIME, TW_ORDER_BEST), "ca");
  assert_ids (tw_leaderboard_get_top (records->results, TW_RANKING_TIME, TW_ORDER_FEWEST_MOVES),
              "ac");
}

static void
test_averages (void)
{
  static const gint64 durations[] = { 10, 20, 30, 40, 900, 50, 60, 70, 80, 90, 100, 110 };
  g_autoptr (GArray) solves = g_array_new (FALSE, FALSE, sizeof (TwResult));
  TwAverage average;

  for (guint i = 0; i < G_N_ELEMENTS (durations); i++)
    {
      g_assert_false (tw_leaderboard_get_average (solves, 12, &average));
      g_array_append_vals (solves, &(TwResult){ .duration = durations[i] }, 1);
    }

  g_assert_true (tw_leaderboard_get_average (solves, 5, &average));
  g_assert_cmpint (average.best, ==, 30);
  g_assert_cmpint (average.current, ==, 90);
  g_assert_true (tw_leaderboard_get_average (solves, 12, &average));
  g_assert_cmpint (average.current, ==, 65);
}

static void
test_limit_spares_leaders (void)
{
  g_autoptr (TwRecords) records = tw_records_new (&scored);
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (TwResult));

  for (guint i = 0; i < TW_MAX_RESULTS + 5; i++)
    {
      TwResult result = { .date = 1 + i, .score = i < TW_LEADERBOARD_LENGTH };

      g_snprintf (result.id, sizeof result.id, "%u", i);
      g_array_append_val (results, result);
    }
  tw_records_apply (records, &(TwRecordsChange){ scored, 0, results });
  g_assert_cmpuint (records->results->len, ==, TW_MAX_RESULTS);
  g_assert_cmpstr (g_array_index (records->results, TwResult, 9).id, ==, "9");
  g_assert_cmpstr (g_array_index (records->results, TwResult, 10).id, ==, "15");
}

static void
test_best_only_rises (void)
{
  g_autoptr (TwState) state = tw_state_new ();

  tw_state_apply (state, &(TwStateChange){ TW_STATE_RAISE_BEST, scored, NULL, 200 });
  tw_state_apply (state, &(TwStateChange){ TW_STATE_RAISE_BEST, scored, NULL, 100 });
  g_assert_cmpuint (tw_state_get_best (state, &scored), ==, 200);
  tw_state_apply (state, &(TwStateChange){ TW_STATE_CLEAR_BEST, scored, NULL, 0 });
  g_assert_cmpuint (tw_state_get_best (state, &scored), ==, 0);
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
  g_assert_cmpuint (tw_state_get_best (copy, &scored), ==, 20480);
}

static void
test_id_is_no_path (void)
{
  g_autofree char *text = edit_state ("classic", "../classic");
  GError *error = NULL;

  g_assert_null (tw_state_parse (text, &error));
  tw_assert_refused (&error, "2048-4x4");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/records/game-counts-once", test_game_counts_once);
  tw_test_add ("/records/clear", test_clear);
  tw_test_add ("/records/top-scores", test_top_scores);
  tw_test_add ("/records/top-solves", test_top_solves);
  tw_test_add ("/records/averages", test_averages);
  tw_test_add ("/records/limit-spares-leaders", test_limit_spares_leaders);
  tw_test_add ("/records/best-only-rises", test_best_only_rises);
  tw_test_add ("/records/state-with-unknown-member", test_state_with_unknown_member);
  tw_test_add ("/records/id-is-no-path", test_id_is_no_path);
  return g_test_run ();
}
