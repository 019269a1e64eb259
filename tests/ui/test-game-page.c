#include "tw-test-window.h"

#include "ui/widgets/tw-stat.h"

#define NEARLY_WON "--board '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0'"
#define NEARLY_LOST "--board '8 16 32/64 128 256/0 16 32'"

static gboolean
shows (TwTestWindow *test, const char *text)
{
  return tw_test_find_text (test->window, text) != NULL;
}

static void
assert_figures (TwTestWindow *test, const char *expected)
{
  g_autoptr (GPtrArray) stats = tw_test_list_shown (test->window, TW_TYPE_STAT);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < stats->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            tw_stat_get_text (g_ptr_array_index (stats, i)));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
enable_animations (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
test_tip_stays_until_the_first_move (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--board '2 0/0 0'");

  tw_test_window_do (test, "play.move::left");
  g_assert_true (shows (test, "join equal tiles"));
  tw_test_window_do (test, "play.move::right");
  g_assert_false (shows (test, "join equal tiles"));

  tw_test_window_do (test, "win.game::puzzle");
  g_assert_true (shows (test, "slide them into order"));
  tw_test_window_request (test, "--game 2048 --size 5");
  g_assert_false (shows (test, "join equal tiles"));
}

static void
test_card_waits_for_the_cheer (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open (NEARLY_WON);
  TwBoardView *view = tw_test_window_get_view (test);

  enable_animations ();
  tw_test_window_do (test, "play.move::left");
  g_assert_true (tw_board_view_is_moving (view));
  tw_test_wait_until (shows (test, "You Win!") || !tw_board_view_is_moving (view));
  g_assert_false (tw_board_view_is_moving (view));
  tw_test_wait_until (shows (test, "You Win!"));
  assert_figures (test, "Next Target: 4096, Score: 2048, Best: 0");

  tw_test_window_do (test, "play.undo");
  assert_figures (test, "Target: 2048, Score: 0, Best: 0");
}

static void
test_keys_do_not_put_off_game_over (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open (NEARLY_LOST);
  TwBoardView *view = tw_test_window_get_view (test);

  enable_animations ();
  tw_test_window_do (test, "play.move::left");
  tw_test_wait_until (!tw_board_view_is_moving (view));
  tw_test_window_do (test, "play.move::up");
  g_assert_false (tw_board_view_is_moving (view));
  tw_test_wait_until (shows (test, "Game Over"));
}

static void
test_cheer_delays_no_key (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open (NEARLY_WON);

  enable_animations ();
  tw_test_window_do (test, "play.move::left");
  tw_test_window_do (test, "play.move::down");
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 2);
  tw_test_wait_until (!tw_board_view_is_moving (tw_test_window_get_view (test)));
  g_assert_false (shows (test, "You Win!"));
  g_assert_true (shows (test, "You won"));
}

static void
test_no_animations_means_no_wait (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open (NEARLY_WON);

  tw_test_window_do (test, "play.move::left");
  g_assert_true (shows (test, "You Win!"));

  enable_animations ();
  g_settings_set_string (test->outside, "animation-speed", "off");
  tw_test_window_request (test, NEARLY_WON);
  tw_test_window_do (test, "play.move::left");
  g_assert_true (shows (test, "You Win!"));
  tw_test_window_do (test, "play.undo");
  g_assert_false (tw_board_view_is_moving (tw_test_window_get_view (test)));
}

static void
test_win_notes_a_new_best (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--target 32");
  TwBoard *board = tw_session_get_board (test->session);
  const TwKind kind = tw_board_get_kind (board);

  tw_test_wait_until (tw_recorder_get_records (
                          tw_controller_get_recorder (test->session->controller), &kind) != NULL);
  for (guint i = 0; tw_board_get_status (board) == TW_STATUS_PLAYING; i++)
    tw_board_move (board, (TwMove){ i % TW_N_DIRECTIONS, 1 });
  g_assert_true (shows (test, "You Win!"));
  g_assert_true (shows (test, "New best score"));

  tw_test_click (test->window, "Best");
  g_assert_true (shows (test, "Records"));
}

static void
test_game_over_offers_review_and_no_toast (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open (NEARLY_LOST);

  tw_test_window_do (test, "play.move::left");
  tw_test_click (test->window, "Review");
  tw_test_wait_until (shows (test, "The last position"));

  tw_test_window_do (test, "win.new-game");
  g_assert_null (tw_toasts_get_current (test->toasts));
  tw_session_play (test->session, 1);
  tw_test_window_do (test, "win.new-game");
  g_assert_true (shows (test, "Previous game saved"));
}

static void
test_failure_goes_with_the_next_success (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");
  GdkClipboard *clipboard = gtk_widget_get_clipboard (test->window);

  gdk_clipboard_set_text (clipboard, "2 3/0 0");
  tw_test_window_do (test, "win.paste");
  tw_test_wait_until (shows (test, "Cannot paste"));

  gdk_clipboard_set_text (clipboard, "2 4/0 0");
  tw_test_window_do (test, "win.paste");
  tw_test_wait_until (tw_board_get_grid (tw_session_get_board (test->session))->width == 2);
  g_assert_false (shows (test, "Cannot paste"));
}

static void
test_move_count_is_optional (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--board '2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0'");

  tw_test_window_do (test, "play.move::left");
  assert_figures (test, "Target: 2048, Score: 4, Best: 0");
  g_settings_set_boolean (test->outside, "show-moves", TRUE);
  assert_figures (test, "Target: 2048, Moves: 1, Score: 4, Best: 0");

  tw_test_window_do (test, "win.game::puzzle");
  assert_figures (test, "Moves: 0, Time: 0:00, Best: –");
  g_settings_set_boolean (test->outside, "puzzle-show-moves", FALSE);
  assert_figures (test, "Time: 0:00, Best: –");
}

static void
test_undo_can_be_turned_off (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open (NEARLY_LOST);

  tw_test_window_do (test, "play.move::left");
  g_assert_true (shows (test, "Undo"));
  g_settings_set_boolean (test->outside, "allow-undo", FALSE);
  g_assert_false (shows (test, "Undo"));
  tw_test_window_do (test, "win.undo");
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 1);

  g_settings_set_boolean (test->outside, "allow-undo", TRUE);
  tw_test_window_do (test, "win.undo");
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 0);
}

static GtkWidget *
open_options (TwTestWindow *test)
{
  AdwSplitButton *button = tw_test_find_shown (test->window, ADW_TYPE_SPLIT_BUTTON);

  adw_split_button_popup (button);
  tw_test_wait_for_frame (adw_split_button_get_popover (button));
  return GTK_WIDGET (adw_split_button_get_popover (button));
}

static gboolean
is_chosen (GtkWidget *options, const char *text)
{
  return gtk_toggle_button_get_active (
      GTK_TOGGLE_BUTTON (gtk_widget_get_parent (tw_test_find_text (options, text))));
}

static void
test_options_of_2048 (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");
  GtkWidget *options;

  tw_session_play (test->session, 3);
  options = open_options (test);
  g_assert_true (is_chosen (options, "4×4"));
  g_assert_null (tw_test_find_text (options, "Shuffle"));

  tw_test_click (options, "3×3");
  g_assert_true (is_chosen (options, "3×3") && !is_chosen (options, "4×4"));
  g_settings_set_int (test->outside, "target-value", 256);
  assert_figures (test, "Target: 256, Score: 0, Best: 0");
  g_assert_cmpint (g_settings_get_int (test->outside, "board-size"), ==, 3);

  tw_test_click (options, "4×4");
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 3);
  tw_test_click (options, "Start New Game");
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 0);
  g_assert_false (gtk_widget_get_visible (options));
}

static void
test_options_of_the_puzzle (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle");
  GtkWidget *options = open_options (test);

  g_assert_true (is_chosen (options, "Full"));
  g_assert_nonnull (tw_test_find_text (options, "Restart Puzzle"));

  tw_test_click (options, "Easy");
  g_assert_cmpuint (tw_board_get_options (tw_session_get_board (test->session))->variant, ==,
                    TW_SHUFFLE_EASY);

  /* A solve that is under way is not dealt away. */
  tw_session_play (test->session, 1);
  tw_test_click (options, "Medium");
  g_assert_cmpuint (tw_session_get_moves (test->session), ==, 1);
  g_assert_cmpint (g_settings_get_enum (test->outside, "puzzle-shuffle"), ==, TW_SHUFFLE_MEDIUM);
  tw_test_click (options, "Start New Game");
}

static graphene_rect_t
locate (TwTestWindow *test, gpointer widget)
{
  graphene_rect_t bounds;

  tw_test_wait_for_frame (test->window);
  g_assert_true (gtk_widget_compute_bounds (widget, test->window, &bounds));
  return bounds;
}

static void
test_wide_window (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle");
  graphene_rect_t board;

  tw_test_window_do (test, "win.picture::cat");
  tw_test_wait_until (tw_board_view_get_picture (tw_test_window_get_view (test)) != NULL);
  tw_test_wait_for_frame (test->window);
  g_assert_null (tw_test_find_shown (test->window, GTK_TYPE_PICTURE));

  tw_test_window_resize (test, 1280, 600);
  board = locate (test, tw_test_window_get_view (test));
  g_assert_cmpfloat (board.size.height, >, 480);
  g_assert_cmpfloat (locate (test, tw_test_find_text (test->window, "Time")).origin.x, >,
                     board.origin.x + board.size.width);
  g_assert_cmpfloat (locate (test, tw_test_find_text (test->window, "New Game")).origin.x, >,
                     board.origin.x + board.size.width);
  g_assert_nonnull (tw_test_find_shown (test->window, GTK_TYPE_PICTURE));
}

static void
test_board_holds_still_for_toasts_and_hints (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");
  const graphene_rect_t before = locate (test, tw_test_window_get_view (test));
  graphene_rect_t now;

  tw_session_play (test->session, 1);
  tw_test_window_do (test, "win.new-game");
  now = locate (test, tw_test_window_get_view (test));
  g_assert_true (shows (test, "Previous game saved") && graphene_rect_equal (&now, &before));

  tw_test_window_do (test, "play.hint");
  tw_test_wait_until (shows (test, " Best"));
  now = locate (test, tw_test_window_get_view (test));
  g_assert_true (graphene_rect_equal (&now, &before));
}

static void
test_toast_leaves_with_its_game (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("");

  tw_toasts_tell (test->toasts, "About this game");
  tw_test_window_do (test, "win.records");
  g_assert_cmpstr (tw_test_window_get_toast (test), ==, "About this game");
  tw_test_window_do (test, "win.back");
  tw_test_window_do (test, "win.next-game");
  g_assert_null (tw_test_window_get_toast (test));

  tw_toasts_give_notice (test->toasts, "About a file");
  tw_test_window_do (test, "win.next-game");
  g_assert_cmpstr (tw_test_window_get_toast (test), ==, "About a file");
}

static void
assert_board_at (TwTestWindow *test, const graphene_rect_t *place)
{
  const graphene_rect_t now = locate (test, tw_test_window_get_view (test));

  g_assert_true (graphene_rect_equal (&now, place));
}

static void
test_board_holds_still_for_cards_and_series (void)
{
  static const int sizes[][2] = { { 360, 640 }, { 460, 720 }, { 1280, 600 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (TwTestWindow) test = tw_test_window_open ("--size 2");
      graphene_rect_t place;

      tw_test_window_resize (test, sizes[i][0], sizes[i][1]);
      place = locate (test, tw_test_window_get_view (test));
      tw_session_play (test->session, G_MAXUINT);
      g_assert_true (shows (test, "Review"));
      assert_board_at (test, &place);

      tw_test_window_request (test, "--game puzzle --size 3");
      place = locate (test, tw_test_window_get_view (test));
      tw_test_window_do (test, "play.teach");
      assert_board_at (test, &place);
      tw_test_window_do (test, "play.teach");
      g_settings_set_boolean (test->outside, "puzzle-show-series", TRUE);
      assert_board_at (test, &place);
      tw_session_solve (test->session);
      assert_board_at (test, &place);
    }
}

static void
test_highest_tile_is_marked (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--size 6");
  TwBoard *board = tw_session_get_board (test->session);

  tw_session_count_results (test->session);
  for (guint i = 0; tw_grid_get_highest (tw_board_get_grid (board)) < 8; i++)
    {
      g_assert_null (tw_test_window_get_toast (test));
      tw_play_press (test->context->play, i % TW_N_DIRECTIONS);
    }
  g_assert_cmpstr (tw_test_window_get_toast (test), ==, "New highest tile: 256");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_PLAYING);
}

static gboolean
draws_text (gpointer widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GBytes) description = NULL;

  tw_test_wait_for_frame (widget);
  gdk_paintable_snapshot (paintable, snapshot, 100, 100);
  node = gtk_snapshot_free_to_node (snapshot);
  description = gsk_render_node_serialize (node);
  return g_strstr_len (g_bytes_get_data (description, NULL),
                       (gssize) g_bytes_get_size (description), "glyphs:") != NULL;
}

static void
test_tutor_numbers_a_picture (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '1 2/0 3'");
  TwBoardView *view = tw_test_window_get_view (test);

  g_settings_set_boolean (test->outside, "puzzle-number-badges", FALSE);
  tw_test_window_do (test, "win.picture::cat");
  tw_test_wait_until (tw_board_view_get_picture (view) != NULL);
  g_assert_false (draws_text (view));

  tw_test_window_do (test, "win.teach");
  g_assert_true (shows (test, "Every Move"));
  g_assert_true (draws_text (view));

  tw_test_window_do (test, "win.escape");
  g_assert_true (shows (test, "New Game"));
  g_assert_false (draws_text (view));
}

int
main (int argc, char **argv)
{
  tw_test_window_init (&argc, &argv);
  tw_test_add ("/game-page/tip-stays-until-the-first-move", test_tip_stays_until_the_first_move);
  tw_test_add ("/game-page/card-waits-for-the-cheer", test_card_waits_for_the_cheer);
  tw_test_add ("/game-page/keys-do-not-put-off-game-over", test_keys_do_not_put_off_game_over);
  tw_test_add ("/game-page/cheer-delays-no-key", test_cheer_delays_no_key);
  tw_test_add ("/game-page/no-animations-means-no-wait", test_no_animations_means_no_wait);
  tw_test_add ("/game-page/win-notes-a-new-best", test_win_notes_a_new_best);
  tw_test_add ("/game-page/game-over-offers-review-and-no-toast",
               test_game_over_offers_review_and_no_toast);
  tw_test_add ("/game-page/failure-goes-with-the-next-success",
               test_failure_goes_with_the_next_success);
  tw_test_add ("/game-page/move-count-is-optional", test_move_count_is_optional);
  tw_test_add ("/game-page/undo-can-be-turned-off", test_undo_can_be_turned_off);
  tw_test_add ("/game-page/options-of-2048", test_options_of_2048);
  tw_test_add ("/game-page/options-of-the-puzzle", test_options_of_the_puzzle);
  tw_test_add ("/game-page/wide-window", test_wide_window);
  tw_test_add ("/game-page/board-holds-still-for-toasts-and-hints",
               test_board_holds_still_for_toasts_and_hints);
  tw_test_add ("/game-page/board-holds-still-for-cards-and-series",
               test_board_holds_still_for_cards_and_series);
  tw_test_add ("/game-page/toast-leaves-with-its-game", test_toast_leaves_with_its_game);
  tw_test_add ("/game-page/highest-tile-is-marked", test_highest_tile_is_marked);
  tw_test_add ("/game-page/tutor-numbers-a-picture", test_tutor_numbers_a_picture);
  return g_test_run ();
}
