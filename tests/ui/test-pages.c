#include "tw-test-window.h"

#include "store/tw-game-files.h"
#include "tw-test-judge.h"
#include "ui/board/tw-miniature.h"
#include "ui/game/tw-game-page.h"
#include "ui/review/tw-review-page.h"
#include "ui/widgets/tw-chart.h"

#define START "0 1 2/4 5 3/7 8 6"

static TwBoard *
get_shown_board (TwTestWindow *test)
{
  return tw_board_view_get_board (tw_test_window_get_view (test));
}

static void
open_review (TwTestWindow *test)
{
  tw_test_window_do (test, "win.review");
  tw_test_wait_until (tw_test_find_text (test->window, "The last position") != NULL);
}

static void
test_covered_board_is_out_of_reach (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '" START "'");
  TwBoard *board = tw_session_get_board (test->session);

  tw_test_window_do (test, "win.move::left");
  tw_test_window_do (test, "win.autoplay");
  tw_test_window_do (test, "win.records");
  tw_test_window_do (test, "win.move::left");
  tw_test_window_do (test, "win.undo");
  tw_test_window_do (test, "win.autoplay");
  g_assert_false (tw_play_get_autoplaying (tw_controller_get_play (test->session->controller)));
  g_assert_true (tw_board_is_paused (board));
  tw_assert_board (board, "1 0 2/4 5 3/7 8 6");

  tw_test_window_do (test, "win.back");
  tw_test_window_do (test, "win.pause");
  tw_test_window_do (test, "win.undo");
  tw_assert_board (board, START);
}

static void
test_practice_touches_nothing_else (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '" START "'");
  g_autofree char *path = tw_session_dup_path (test->session);
  g_autofree char *before = NULL;
  guint n_setting_changes = 0;

  tw_test_play (tw_session_get_board (test->session), "LLUU");
  open_review (test);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (test)), "review.go-to", "u", 2);
  g_assert_true (tw_library_flush (test->session->library));
  before = tw_test_read (path);
  tw_test_count_signal (test->outside, "changed", &n_setting_changes);

  tw_test_click (test->window, "Play from Here");
  tw_test_window_do (test, "play.move::right");
  tw_test_window_do (test, "play.undo");
  tw_assert_board (get_shown_board (test), "1 2 0/4 5 3/7 8 6");
  tw_test_window_do (test, "play.hint");
  tw_test_wait_until (tw_test_find_text (test->window, "2 moves") != NULL);
  tw_test_window_do (test, "win.escape");
  g_assert_null (tw_test_find_text (test->window, "2 moves"));

  tw_test_window_do (test, "play.move::up");
  tw_test_window_do (test, "play.move::up");
  tw_test_wait_until (tw_test_find_text (test->window, "Shortest possible") != NULL);
  tw_test_click (test->window, "Try Again");
  tw_assert_board (get_shown_board (test), "1 2 0/4 5 3/7 8 6");

  tw_test_window_do (test, "win.back");
  g_assert_nonnull (tw_test_find_text (test->window, "Move 3: "));
  g_assert_true (tw_library_flush (test->session->library));
  tw_assert_file (path, before);
  g_assert_false (tw_test_exists ("tilewise/records"));
  g_assert_cmpuint (tw_session_count_games (test->session), ==, 2);
  g_assert_cmpuint (n_setting_changes, ==, 0);
}

static void
test_practice_can_be_kept (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--seed 42");
  TwBoard *practice;

  tw_session_play (test->session, 20);
  open_review (test);
  tw_test_click (test->window, "Play from Here");
  practice = get_shown_board (test);
  g_assert_true (practice != tw_session_get_board (test->session));
  g_assert_cmpuint (tw_session_count_games (test->session), ==, 1);

  tw_test_click (test->window, "Make Current Game");
  g_assert_true (practice == tw_session_get_board (test->session));
  g_assert_true (practice == get_shown_board (test));
  tw_test_window_do (test, "win.new-game");
  g_assert_cmpuint (tw_session_count_games (test->session), ==, 2);
}

static void
test_review_outlives_its_page (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--seed 42");

  tw_session_play (test->session, 20);
  open_review (test);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (test)), "review.go-to", "u", 6);
  tw_navigator_go_home (test->context->navigator);
  g_assert_null (tw_test_find_shown (test->window, TW_TYPE_REVIEW_PAGE));

  tw_test_window_do (test, "win.review");
  gtk_widget_activate_action (tw_test_find_shown (test->window, TW_TYPE_REVIEW_PAGE), "review.step",
                              "i", 1);
  g_assert_nonnull (tw_test_find_text (test->window, "Move 8: "));
}

static void
test_review_holds_still (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--board '" TW_TEST_CRISIS "'");
  graphene_rect_t before;
  graphene_rect_t after;

  tw_test_play (tw_session_get_board (test->session), "R");
  open_review (test);
  tw_test_wait_for_frame (test->window);
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (tw_test_window_get_view (test)),
                                            test->window, &before));
  g_assert_null (tw_test_find_text (test->window, "Coach: Down"));

  tw_test_click (test->window, "Turning Point");
  tw_test_wait_for_frame (test->window);
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (tw_test_window_get_view (test)),
                                            test->window, &after));
  g_assert_true (graphene_rect_equal (&before, &after));
  g_assert_nonnull (tw_test_find_text (test->window, "Key Moments"));
  g_assert_nonnull (tw_test_find_text (test->window, "Coach: Down"));
  tw_test_window_do (test, "win.back");
  g_assert_null (tw_test_find_shown (test->window, TW_TYPE_REVIEW_PAGE));
}

static void
test_sure_tile_is_shown_step_by_step (void)
{
  g_autoptr (TwTestWindow) test =
      tw_test_window_open ("--board '0 2 2 0/0 4 16 16/0 2 128 32/256 512 256 128'");

  tw_test_play (tw_session_get_board (test->session), "R");
  open_review (test);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (test)), "review.go-to", "u", 0);
  g_assert_nonnull (tw_test_find_text (test->window, "Up makes 1024 certain in 4 moves."));

  tw_test_click (test->window, "Show Me");
  g_assert_nonnull (tw_test_find_text (test->window, "Move 1 of 4"));
  for (guint i = 0; i < 4; i++)
    {
      g_assert_cmpuint (tw_board_get_position (get_shown_board (test))->moves, ==, i);
      tw_test_click (test->window, "Next Move");
    }
  g_assert_nonnull (tw_test_find_text (test->window, "There is your 1024."));
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 1);
}

static void
test_shown_line_goes_on_with_its_own_key (void)
{
  g_autoptr (TwTestWindow) test =
      tw_test_window_open ("--board '0 2 2 0/0 4 16 16/0 2 128 32/256 512 256 128'");
  GtkWidget *view;

  tw_test_play (tw_session_get_board (test->session), "R");
  open_review (test);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (test)), "review.go-to", "u", 0);
  tw_test_click (test->window, "Show Me");
  view = GTK_WIDGET (tw_test_window_get_view (test));

  gtk_widget_activate_action (view, "review.press", "s", "right");
  g_assert_nonnull (tw_test_find_text (test->window, "Move 1 of 4"));
  gtk_widget_activate_action (view, "review.press", "s", "up");
  g_assert_nonnull (tw_test_find_text (test->window, "Move 2 of 4"));
}

static void
test_blunder_is_held_back_once (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--board '" TW_TEST_CRISIS "'");

  tw_test_window_do (test, "win.watch");
  tw_test_window_do (test, "play.move::right");
  tw_test_wait_until (tw_test_find_text (test->window, "Press Right again") != NULL);
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 0);

  tw_test_window_do (test, "play.move::right");
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 1);
  g_assert_cmpint (tw_board_get_details (tw_session_get_board (test->session))->marks, ==,
                   TW_MARK_HINT);

  tw_test_window_do (test, "play.undo");
  tw_test_wait_until (!tw_play_is_thinking (test->context->play));
  tw_test_window_do (test, "play.move::down");
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 1);
  g_assert_null (tw_test_find_text (test->window, "Press Right again"));
}

static void
test_practice_is_saved_once_the_player_moves (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '" START "'");
  g_autoptr (GPtrArray) games = NULL;
  TwPlay *play;

  tw_test_play (tw_session_get_board (test->session), "LLUU");
  open_review (test);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (test)), "review.go-to", "u", 0);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (test)), "review.practice", NULL);
  play = tw_play_area_get_play (tw_play_area_find_shown (test->window));
  tw_board_play_for_coach (tw_play_get_board (play), &(guint8){ TW_DIRECTION_LEFT }, 1);
  tw_test_window_do (test, "play.take-over");
  g_assert_cmpuint (tw_session_count_games (test->session), ==, 1);

  tw_test_window_do (test, "play.move::left");
  g_assert_true (tw_library_flush (test->session->library));
  tw_board_resume (get_shown_board (test));
  tw_test_window_do (test, "play.move::up");
  tw_test_window_do (test, "page.retry");
  g_assert_true (tw_library_flush (test->session->library));
  games = tw_game_files_list (tw_library_get_folder (test->session->library));
  g_assert_cmpuint (games->len, ==, 2);
  g_assert_cmpint (TW_SUMMARY (games->pdata[0])->origin, ==, TW_ORIGIN_PRACTICE);
  g_assert_cmpuint (TW_SUMMARY (games->pdata[0])->position.moves, ==, 3);
}

static void
test_tutored_solve_gets_no_praise (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '" START "'");

  tw_test_window_do (test, "win.teach");
  tw_test_play (tw_session_get_board (test->session), "LLUU");
  tw_test_wait_until (tw_test_find_text (test->window, "Not counted") != NULL);
  g_assert_null (tw_test_find_text (test->window, "Masterful"));
}

static void
test_learn_tells_of_habits (void)
{
  const TwManner manner = tw_test_plant_weakness (TW_HABIT_CORNER);
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");
  const TwKind kind = tw_board_get_kind (tw_session_get_board (test->session));

  tw_test_window_do (test, "win.learn");
  tw_test_wait_until (tw_test_find_text (test->window, "Finish 3 more games") != NULL);
  for (guint seed = 0; seed < TW_LEAST_HABIT_GAMES; seed++)
    {
      g_autoptr (TwBoard) board = NULL;
      g_auto (TwDetails) details;

      tw_details_init (&details, TW_ORIGIN_BOARD);
      board = tw_board_new (tw_test_play_as (&manner, &kind, seed, G_MAXUINT), &details);
      tw_library_add (test->session->library, board);
    }

  tw_test_window_do (test, "win.learn");
  tw_test_wait_until (tw_test_find_text (test->window, "Your largest tile was out of the corner") !=
                      NULL);
  g_assert_nonnull (tw_test_find_text (test->window, "The habit says"));

  tw_test_click (test->window, "Chapter");
  tw_test_wait_until (tw_test_find_text (test->window, "Keep your largest tile in a corner") !=
                      NULL);
  tw_test_window_do (test, "win.back");
  tw_test_click (test->window, "Exercises");
  tw_test_wait_until (tw_test_find_text (test->window, "into a corner in") != NULL);
}

/* Whether the first @count small boards can be seen in full without scrolling. */
static gboolean
shows_whole_miniatures (TwTestWindow *test, guint count)
{
  g_autoptr (GPtrArray) miniatures = tw_test_list_shown (test->window, TW_TYPE_MINIATURE);

  for (guint i = 0; i < MIN (count, miniatures->len); i++)
    {
      GtkWidget *notes = gtk_widget_get_ancestor (miniatures->pdata[i], GTK_TYPE_SCROLLED_WINDOW);
      graphene_rect_t bounds;

      if (!gtk_widget_compute_bounds (miniatures->pdata[i], notes, &bounds) ||
          bounds.size.height == 0 || bounds.origin.y < 0 ||
          bounds.origin.y + bounds.size.height > (float) gtk_widget_get_height (notes))
        return FALSE;
    }
  return miniatures->len >= count;
}

static void
test_smallest_window_cuts_no_miniature (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--board '" TW_TEST_CRISIS "'");

  tw_test_window_resize (test, 360, 480);
  tw_test_play (tw_session_get_board (test->session), "R");
  open_review (test);
  tw_test_click (test->window, "Turning Point");
  tw_test_wait_until (shows_whole_miniatures (test, 2));

  tw_test_window_ask (test, (TwBrief){ TW_THEME_SURVIVE, .help = TW_HELP_NONE }, TW_TEST_SURVIVAL);
  tw_test_window_do (test, "play.move::right");
  tw_test_wait_until (shows_whole_miniatures (test, 1));
}

static void
test_smallest_review_names_the_stage (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '" START "'");

  tw_test_window_resize (test, 360, 480);
  tw_test_play (tw_session_get_board (test->session), "LURDLURDLURDLLUU");
  open_review (test);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (test)), "review.go-to", "u", 2);
  tw_test_wait_for_frame (test->window);
  g_assert_nonnull (tw_test_find_text (test->window, "Part of a wasted loop"));
}

static void
test_learn_ranks_the_themes (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");
  GtkWidget *row;

  tw_test_window_do (test, "win.learn");
  g_assert_null (tw_test_find_text (test->window, "Your weakest theme"));
  tw_test_window_add_attempts (test, TW_THEME_CORNER, TRUE);
  tw_test_window_add_attempts (test, TW_THEME_SURVIVE, FALSE);

  tw_test_wait_until ((row = tw_test_find_text (test->window, "Your weakest theme")) != NULL);
  g_assert_nonnull (tw_test_find_text (gtk_widget_get_parent (row), "Survive"));
  row = tw_test_find_text (test->window, "Your strongest theme");
  g_assert_nonnull (tw_test_find_text (gtk_widget_get_parent (row), "Back to a Corner"));
  g_assert_nonnull (tw_test_find_shown (test->window, TW_TYPE_CHART));
}

static void
test_learn_keeps_its_place (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");
  GtkWidget *row;

  tw_test_window_do (test, "win.learn");
  tw_test_wait_until ((row = tw_test_find_text (test->window, "The Fourth Key")) != NULL);
  row = gtk_widget_get_ancestor (row, GTK_TYPE_LIST_BOX_ROW);
  gtk_widget_grab_focus (row);
  gtk_widget_activate (row);
  tw_test_window_wait_for_exercise (test);

  tw_test_window_do (test, "win.back");
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (test->window)) == row);
}

static void
test_new_day_shows_on_coming_back (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");
  GtkWidget *page = tw_test_find_shown (test->window, TW_TYPE_GAME_PAGE);
  GtkWidget *button =
      GTK_WIDGET (gtk_widget_get_template_child (page, TW_TYPE_GAME_PAGE, "learn_button"));

  tw_test_window_do (test, "win.learn");
  tw_test_window_do (test, "win.back");
  gtk_widget_set_state_flags (test->window, GTK_STATE_FLAG_BACKDROP, FALSE);
  g_assert_false (gtk_widget_has_css_class (button, "news"));

  tw_test_shift_clock (1);
  gtk_widget_unset_state_flags (test->window, GTK_STATE_FLAG_BACKDROP);
  tw_test_shift_clock (0);
  g_assert_true (gtk_widget_has_css_class (button, "news"));
}

static void
test_preferences_are_freed (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");
  GtkWidget *dialog;
  gpointer group;

  tw_test_window_do (test, "win.preferences");
  dialog = tw_test_window_get_dialog (test);
  tw_test_wait_until ((group = tw_test_find_shown (dialog, ADW_TYPE_PREFERENCES_GROUP)) != NULL);
  g_object_add_weak_pointer (group, &group);
  tw_test_close_dialog (dialog);
  tw_test_wait_until (group == NULL);
}

int
main (int argc, char **argv)
{
  tw_test_window_init (&argc, &argv);
  tw_test_add ("/pages/covered-board-is-out-of-reach", test_covered_board_is_out_of_reach);
  tw_test_add ("/pages/practice-touches-nothing-else", test_practice_touches_nothing_else);
  tw_test_add ("/pages/practice-can-be-kept", test_practice_can_be_kept);
  tw_test_add ("/pages/review-outlives-its-page", test_review_outlives_its_page);
  tw_test_add ("/pages/review-holds-still", test_review_holds_still);
  tw_test_add ("/pages/sure-tile-is-shown-step-by-step", test_sure_tile_is_shown_step_by_step);
  tw_test_add ("/pages/shown-line-goes-on-with-its-own-key",
               test_shown_line_goes_on_with_its_own_key);
  tw_test_add ("/pages/blunder-is-held-back-once", test_blunder_is_held_back_once);
  tw_test_add ("/pages/practice-is-saved-once-the-player-moves",
               test_practice_is_saved_once_the_player_moves);
  tw_test_add ("/pages/tutored-solve-gets-no-praise", test_tutored_solve_gets_no_praise);
  tw_test_add ("/pages/learn-tells-of-habits", test_learn_tells_of_habits);
  tw_test_add ("/pages/smallest-window-cuts-no-miniature", test_smallest_window_cuts_no_miniature);
  tw_test_add ("/pages/smallest-review-names-the-stage", test_smallest_review_names_the_stage);
  tw_test_add ("/pages/learn-ranks-the-themes", test_learn_ranks_the_themes);
  tw_test_add ("/pages/learn-keeps-its-place", test_learn_keeps_its_place);
  tw_test_add ("/pages/new-day-shows-on-coming-back", test_new_day_shows_on_coming_back);
  tw_test_add ("/pages/preferences-are-freed", test_preferences_are_freed);
  return g_test_run ();
}
