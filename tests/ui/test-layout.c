#include "config.h"

#include "tw-test-layout.h"
#include "tw-test-window.h"

#include "learning/tw-course.h"
#include "settings/tw-paths.h"
#include "ui/compat/tw-dialog.h"
#include "ui/set-up/tw-set-up-page.h"

#include <glib/gi18n.h>

#define NORMAL_DPI 96
#define NEARLY_SOLVED "--game puzzle --board '1 2 3/4 5 6/0 7 8'"

/* One walk through all that the window can show. */
typedef struct
{
  const char *language;
  double text_scale;
  int width; /* 0 for the default size */
  int height;
} Conditions;

typedef struct
{
  TwTestWindow *test;
  int width;
  int height;
  GString *faults;
} Walk;

static void
check_widget (Walk *walk, GtkWidget *widget, const char *screen)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  int width;
  int height;

  tw_test_wait_for_frame (widget);
  tw_test_check_layout (widget, faults);
  gtk_window_get_default_size (GTK_WINDOW (walk->test->window), &width, &height);
  if (width != walk->width || height != walk->height)
    {
      g_string_append_printf (faults, "  The window has grown to %d×%d\n", width, height);
      gtk_window_set_default_size (GTK_WINDOW (walk->test->window), walk->width, walk->height);
    }
  if (faults->len > 0)
    g_string_append_printf (walk->faults, "%s:\n%s", screen, faults->str);
}

static void
check (Walk *walk, const char *screen)
{
  check_widget (walk, walk->test->window, screen);
}

static void
check_toast (Walk *walk, const char *screen)
{
  g_autofree char *name = g_strconcat (screen, ", with a toast", NULL);

  g_assert_nonnull (tw_test_window_get_toast (walk->test));
  g_assert_nonnull (tw_test_find_text (walk->test->window, tw_test_window_get_toast (walk->test)));
  check (walk, name);
  tw_toasts_dismiss_current (walk->test->toasts);
}

static void
check_with_and_without_toast (Walk *walk, const char *screen)
{
  check (walk, screen);
  tw_toasts_tell (walk->test->toasts, _ ("Checkpoint saved"));
  check_toast (walk, screen);
}

static void
act (Walk *walk, const char *action)
{
  tw_test_window_do (walk->test, action);
}

static void
check_open_dialog (Walk *walk, const char *name)
{
  GtkWidget *dialog = tw_test_window_get_dialog (walk->test);

  /* A window of its own gets no more room than the game has. */
  if (GTK_IS_WINDOW (dialog) && gtk_window_get_resizable (GTK_WINDOW (dialog)) &&
      walk->width == 360)
    gtk_window_set_default_size (GTK_WINDOW (dialog), walk->width, walk->height);

  tw_test_wait_until (gtk_widget_get_mapped (dialog) &&
                      tw_test_find_shown (dialog, GTK_TYPE_LABEL) != NULL);
  check_widget (walk, dialog, name);
  tw_test_close_dialog (dialog);
  tw_test_wait_until (!tw_dialog_is_open (GTK_WINDOW (walk->test->window)));
}

/* So a new page or dialog is checked without a word about it here. */
static void
walk_commands (Walk *walk)
{
  g_autoptr (GPtrArray) commands = tw_context_list_commands (walk->test->context);

  for (guint i = 0; i < commands->len; i++)
    {
      const TwCommand *command = g_ptr_array_index (commands, i);

      if (!(command->flags & TW_COMMAND_SHOWS))
        continue;

      tw_test_window_do (walk->test, command->action);
      if (tw_navigator_is_home (walk->test->context->navigator))
        check_open_dialog (walk, command->action);
      else
        check (walk, command->action);
      tw_navigator_go_home (walk->test->context->navigator);
    }
}

static void
check_hint (Walk *walk, const char *screen)
{
  TwPlay *play = tw_play_area_get_play (tw_play_area_find_shown (walk->test->window));

  act (walk, "play.hint");
  tw_test_wait_until (tw_play_get_hint (play) != NULL);
  check (walk, screen);
  act (walk, "win.escape");
}

static void
check_popovers (Walk *walk, const char *screen)
{
  g_autoptr (GPtrArray) buttons = tw_test_list_shown (walk->test->window, GTK_TYPE_MENU_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    {
      GtkMenuButton *button = g_ptr_array_index (buttons, i);

      gtk_menu_button_popup (button);
      check_widget (walk, GTK_WIDGET (gtk_menu_button_get_popover (button)), screen);
      gtk_menu_button_popdown (button);
    }
}

static void
open_review (Walk *walk, const char *screen)
{
  g_autofree char *story = g_strconcat ("Story of ", screen, NULL);
  g_autofree char *review = g_strconcat ("Review of ", screen, NULL);

  act (walk, "win.review");
  tw_test_wait_until (tw_test_find_text (walk->test->window, _ ("The last position")) != NULL);
  check (walk, story);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (walk->test)), "review.go-to",
                              "u", 0);
  check_with_and_without_toast (walk, review);
}

static void
check_review_and_practice (Walk *walk, const char *screen)
{
  g_autofree char *practice = g_strconcat ("Practice of ", screen, NULL);

  open_review (walk, screen);
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (walk->test)), "review.practice",
                              NULL);
  check_with_and_without_toast (walk, practice);
  check_hint (walk, practice);
}

static void
wait_for_text (Walk *walk, const char *text)
{
  tw_test_wait_until (tw_test_find_text (walk->test->window, text) != NULL);
}

static void
open_exercise (Walk *walk, const char *action, const char *screen)
{
  act (walk, action);
  tw_test_window_wait_for_exercise (walk->test);
  check (walk, screen);
}

static void
go_home (Walk *walk)
{
  tw_navigator_go_home (walk->test->context->navigator);
}

static void
walk_blunder (Walk *walk)
{
  tw_test_window_request (walk->test, "--board '" TW_TEST_CRISIS "'");
  check_hint (walk, "Hint in a crisis");
  act (walk, "play.move::right");
  open_review (walk, "a blunder");
  tw_test_click (walk->test->window, _ ("Show Me"));
  check_with_and_without_toast (walk, "Show Me");
  act (walk, "win.back");
  tw_test_click (walk->test->window, _ ("Try Again"));
  tw_test_window_wait_for_exercise (walk->test);
  check (walk, "Trying again");
  go_home (walk);
}

static void
walk_phases (Walk *walk)
{
  const TwDilemma dilemma = { .four_percent = 10,
                              .answer = TW_DIRECTION_DOWN,
                              .accepted = 1U << TW_DIRECTION_DOWN,
                              .mistake = TW_DIRECTION_RIGHT };

  tw_test_window_ask (walk->test, (TwBrief){ TW_THEME_SURVIVE, .help = TW_HELP_NONE },
                      TW_TEST_SURVIVAL);
  check_with_and_without_toast (walk, "Exercise");
  act (walk, "play.move::right");
  wait_for_text (walk, _ ("Not quite. Try again."));
  check (walk, "Refutation");
  act (walk, "play.hint");
  check (walk, "Answer shown");
  go_home (walk);

  tw_test_window_ask (walk->test, (TwBrief){ TW_THEME_FREE_TILE, .help = TW_HELP_NONE },
                      "32 256 1024 16/8 32 64 8/2 2 2 4/0 0 0 0");
  check (walk, "The longest task");
  act (walk, "play.move::right");
  check (walk, "A right move");
  go_home (walk);

  tw_test_window_ask (walk->test,
                      (TwBrief){ TW_THEME_BETTER_MOVE, .help = TW_HELP_NONE, .dilemma = dilemma },
                      TW_TEST_CRISIS);
  check (walk, "Drill");
  act (walk, "play.move::down");
  wait_for_text (walk, _ ("Solved!"));
  check (walk, "Drill, solved");
  go_home (walk);
}

static void
walk_course (Walk *walk)
{
  for (guint i = 0; i < tw_course_get ()->len; i++)
    {
      const TwChapter *chapter = tw_course_get ()->pdata[i];
      g_autofree char *action = g_strconcat ("win.chapter::", chapter->name, NULL);

      open_exercise (walk, action, action);
      go_home (walk);
    }

  open_exercise (walk, "win.chapter::corner", "An example");
  act (walk, "play.move::left");
  wait_for_text (walk, _ ("That is the way."));
  check (walk, "An example, done");
  go_home (walk);
}

/* For the game on screen, which has these themes. */
static void
walk_learn (Walk *walk, TwTheme strong, TwTheme weak)
{
  TwTrainingChange today = { TW_TRAINING_MERGE_DAY,
                             .day =
                                 tw_day_begin (tw_date_today (), tw_theme_get_game (strong)->id) };

  act (walk, "win.learn");
  check (walk, "Learn, at first");
  open_exercise (walk, "win.daily-exercise", "Today’s exercise");
  act (walk, "win.back");
  act (walk, "win.daily-deal");
  check_with_and_without_toast (walk, "Today’s deal");
  act (walk, "win.back");
  open_exercise (walk, "win.streak", "Streak");
  act (walk, "play.hint");
  wait_for_text (walk, _ ("New Streak"));
  check (walk, "Streak, ended");
  act (walk, "win.back");
  open_exercise (walk, "win.exercises::", "Rated exercise");
  act (walk, "play.hint");
  check (walk, "Rated exercise, missed");
  act (walk, "win.back");

  tw_test_window_add_attempts (walk->test, strong, TRUE);
  tw_test_window_add_attempts (walk->test, weak, FALSE);
  today.day.exercise = today.day.deal = TW_TRY_HELPED;
  today.day.figure = 123456;
  tw_training_keeper_change (tw_learning_get_training (walk->test->session->learning), today);
  wait_for_text (walk, _ ("Your weakest theme"));
  wait_for_text (walk, _ ("Solved after a miss"));
  check_with_and_without_toast (walk, "Learn, in use");
  go_home (walk);
}

static void
walk_training (Walk *walk)
{
  walk_blunder (walk);
  act (walk, "win.learn");
  wait_for_text (walk, _ ("Missing a sure tile"));
  walk_learn (walk, TW_THEME_CORNER, TW_THEME_FREE_TILE);
  walk_phases (walk);
  walk_course (walk);
}

static void
walk_2048 (Walk *walk)
{
  check (walk, "First launch");
  check_popovers (walk, "Menus of 2048");
  act (walk, "win.saved-games");
  tw_test_wait_until (tw_test_find_text (walk->test->window, _ ("No Saved Games")) != NULL);
  check (walk, "No saved games");
  act (walk, "win.back");
  tw_toasts_offer (walk->test->toasts, _ ("Bring your game and scores from GNOME 2048?"),
                   _ ("_Import"));
  check_toast (walk, "First launch");

  g_settings_set_boolean (walk->test->outside, "show-moves", TRUE);
  tw_test_window_request (walk->test, "--size 8 --seed 1");
  tw_session_play (walk->test->session, 12);
  check_hint (walk, "Hint on 8×8");
  act (walk, "play.autoplay");
  check (walk, "Autoplay");
  act (walk, "win.new-game");
  check_toast (walk, "New game");
  tw_toasts_tell_failure (
      walk->test->toasts,
      _ ("This game has as many moves as can be saved. Copy the board and paste it to play on."));
  check_toast (walk, "Long message");

  tw_test_window_request (
      walk->test, "--board '65536 65536 8 4 2/2 4 8 16 32/4 8 16 32 64/2 4 8 16 32/4 8 16 32 64'");
  check_hint (walk, "Hint on a full 5×5");
  act (walk, "play.move::left");
  tw_test_wait_until (tw_test_find_text (walk->test->window, _ ("Keep Playing")) != NULL);
  check_with_and_without_toast (walk, "Win");

  tw_test_window_request (walk->test, "--size 2");
  tw_session_play (walk->test->session, G_MAXUINT);
  tw_test_wait_until (tw_test_find_text (walk->test->window, _ ("Review")) != NULL);
  wait_for_text (walk, _ ("Try the short course"));
  check_with_and_without_toast (walk, "Game over");
  act (walk, "win.records");
  tw_test_wait_until (tw_test_find_text (walk->test->window, _ ("Top Ten")) != NULL);
  check_with_and_without_toast (walk, "Records of 2048");
  check_review_and_practice (walk, "2048");
  go_home (walk);
}

static void
solve_by_going_round (Walk *walk)
{
  TwPlay *play = tw_play_area_get_play (tw_play_area_find_shown (walk->test->window));

  for (guint i = 0; tw_board_get_status (tw_play_get_board (play)) != TW_STATUS_SOLVED; i++)
    tw_play_press (play, i % TW_N_DIRECTIONS);
  tw_test_wait_until (tw_play_get_par (play) != NULL);
}

static void
walk_tutor (Walk *walk)
{
  tw_test_window_request (walk->test, "--game puzzle --board '1 2 3/7 0 5/4 6 8'");
  act (walk, "play.teach");
  wait_for_text (walk, _ ("Every Move"));
  check_with_and_without_toast (walk, "Teach Me");
  act (walk, "play.move::down");
  check (walk, "Teach Me, with a warning");
  g_settings_set_string (walk->test->outside, "tutor-help", "goal");
  wait_for_text (walk, _ ("Goals Only"));
  check (walk, "Teach Me, with goals only");
  g_settings_set_string (walk->test->outside, "tutor-help", "stuck");
  wait_for_text (walk, _ ("When Stuck"));
  check (walk, "Teach Me, when stuck");
  act (walk, "win.escape");
}

static void
walk_stages (Walk *walk)
{
  tw_test_window_request (walk->test, "--game puzzle --board '2 5 3/0 1 6/4 7 8'");
  tw_test_play (tw_session_get_board (walk->test->session), "UDUDLDRUULL");
  open_review (walk, "a solve with a loop");
  tw_test_click (walk->test->window, _ ("Keep as a Drill"));
  check_toast (walk, "A stage");
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (walk->test)), "review.go-to",
                              "u", 1);
  check (walk, "A loop");
  gtk_widget_activate_action (GTK_WIDGET (tw_test_window_get_view (walk->test)), "review.go-to",
                              "u", 0);
  tw_test_click (walk->test->window, _ ("Show Me"));
  tw_test_window_wait_for_exercise (walk->test);
  check (walk, "The shorter line");
  act (walk, "win.back");
  tw_test_click (walk->test->window, _ ("Try Again"));
  tw_test_window_wait_for_exercise (walk->test);
  check (walk, "A stage, tried again");
  go_home (walk);
  walk_learn (walk, TW_THEME_ROW, TW_THEME_BOARD);
}

static void
walk_puzzle (Walk *walk)
{
  tw_test_window_request (walk->test, "--game puzzle --size 10");
  check (walk, "First puzzle, of 10×10");
  check_popovers (walk, "Menus of the puzzle");
  act (walk, "win.records");
  check (walk, "Empty records");
  act (walk, "win.back");

  tw_test_window_request (walk->test, NEARLY_SOLVED);
  act (walk, "play.move::down");
  check_hint (walk, "Hint in the puzzle");
  act (walk, "play.pause");
  check_with_and_without_toast (walk, "Pause");

  tw_test_window_request (walk->test, "--game puzzle --size 2");
  act (walk, "win.picture::cat");
  tw_test_wait_until (tw_board_view_get_picture (tw_test_window_get_view (walk->test)) != NULL);
  check (walk, "Picture");
  act (walk, "win.crop");
  tw_test_wait_until (tw_test_find_text (walk->test->window, _ ("Use Photo")) != NULL);
  check_with_and_without_toast (walk, "Crop");
  tw_test_click (walk->test->window, _ ("Use Photo"));
  tw_library_flush (walk->test->session->library);
  check_popovers (walk, "Menus with a recent photo");
  tw_test_window_request (walk->test, "--game puzzle --size 2x9");
  act (walk, "win.crop");
  tw_test_wait_until (tw_test_find_text (walk->test->window, "2×9") != NULL);
  check (walk, "Crop, with a choice of shapes");
  act (walk, "win.back");
  tw_test_window_request (walk->test, "--game puzzle --size 2");
  solve_by_going_round (walk);
  tw_test_wait_until (tw_test_find_text (walk->test->window,
                                         _ ("New record: fastest time and fewest moves")) != NULL);
  check_with_and_without_toast (walk, "Solved");
  act (walk, "win.records");
  tw_test_wait_until (tw_test_find_text (walk->test->window, _ ("Fastest Times")) != NULL);
  check (walk, "Records of the puzzle");
  tw_test_click (walk->test->window, _ ("Clear Records…"));
  check_open_dialog (walk, "Clearing the records");

  check_review_and_practice (walk, "the puzzle");
  solve_by_going_round (walk);
  check (walk, "Solved in practice");

  act (walk, "win.saved-games");
  tw_test_wait_until (tw_test_find_text (walk->test->window, "2×2") != NULL);
  gtk_widget_activate_action (tw_test_find_text (walk->test->window, "2×2"), "games.rename", "s",
                              tw_library_get_game_id (walk->test->session->library));
  check_open_dialog (walk, "Renaming");
  tw_toasts_offer (walk->test->toasts, _ ("Game deleted"), _ ("_Undo"));
  check_toast (walk, "Saved games");
  act (walk, "win.back");
}

static void
walk_speed_solving (Walk *walk)
{
  g_settings_set_boolean (walk->test->outside, "puzzle-show-series", TRUE);
  tw_test_window_request (walk->test, "--game puzzle --size 3x2");
  check (walk, "An empty series");
  for (guint i = 0; i < 13; i++)
    {
      act (walk, "win.new-game");
      if (i == 8)
        tw_session_play (walk->test->session, 1);
      else
        tw_session_solve (walk->test->session);
      tw_session_count_results (walk->test->session);
    }
  tw_toasts_dismiss_current (walk->test->toasts);
  check_with_and_without_toast (walk, "A solve in a series");
  open_review (walk, "a solve in a series");
  go_home (walk);
  act (walk, "win.new-game");
  check (walk, "A series");
  act (walk, "win.new-series");
  check_toast (walk, "A new series");
  g_settings_reset (walk->test->outside, "puzzle-show-series");
}

static void
paste (GtkWidget *page, const char *text, const char *answer)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), text);
  gtk_widget_activate_action (page, "set-up.paste", NULL);
  tw_test_wait_until (tw_test_find_text (page, answer) != NULL);
}

static void
walk_set_up (Walk *walk)
{
  GtkWidget *page;

  tw_test_window_request (walk->test, "--game puzzle --size 10");
  act (walk, "win.set-up");
  page = tw_test_find_shown (walk->test->window, TW_TYPE_SET_UP_PAGE);
  check_with_and_without_toast (walk, "Setting up 10×10");
  check_popovers (walk, "Menu of Set Up Board");
  gtk_widget_activate_action (page, "set-up.empty", NULL);
  check (walk, "Setting up, with tiles missing");
  paste (
      page, "2 1 3 4/5 6 7 8/9 10 11 12/13 14 15 0",
      _ ("The board is solvable only with the gap first. Choose that goal, or swap any two tiles"));
  check (walk, "Setting up what cannot be solved");
  paste (page, "2 4 8/4 2", _ ("Cannot paste: "));
  check (walk, "Setting up, after a bad paste");
  paste (page, "2 2 0/0 4 0/0 0 8", _ ("The board can be played"));
  gtk_widget_activate_action (page, "set-up.hint", NULL);
  tw_test_wait_until (tw_test_find_text (page, _ ("The board can be played")) == NULL);
  check (walk, "Setting up, with a hint");
  act (walk, "win.back");
}

static void
use_language (const char *language)
{
  tw_test_use_language (language);
  tw_paths_init_translations ();
}

static void
test_walk (gconstpointer data)
{
  const Conditions *conditions = data;
  g_autoptr (GString) faults = g_string_new (NULL);
  Walk walk = { NULL, conditions->width, conditions->height, faults };

  tw_test_start_afresh ();
  use_language (conditions->language);
  g_assert_cmpint (g_str_equal (g_dgettext (NULL, "New Game"), "New Game"), ==,
                   g_str_equal (conditions->language, "en"));
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi",
                (int) (conditions->text_scale * NORMAL_DPI * 1024), NULL);

  walk.test = tw_test_window_open ("");
  if (walk.width == 0)
    {
      walk.width = g_settings_get_int (walk.test->outside, "window-width");
      walk.height = g_settings_get_int (walk.test->outside, "window-height");
    }
  tw_test_window_resize (walk.test, walk.width, walk.height);

  walk_2048 (&walk);
  walk_training (&walk);
  walk_puzzle (&walk);
  walk_tutor (&walk);
  walk_stages (&walk);
  walk_speed_solving (&walk);
  walk_set_up (&walk);
  /* Its target is lowered, which Preferences remarks on. */
  tw_test_window_request (walk.test, "--game 2048 --size 3");
  tw_session_play (walk.test->session, 3);
  walk_commands (&walk);
  tw_test_window_close (walk.test);

  if (faults->len > 0)
    {
      g_printerr ("%s:\n%s", g_test_get_path (), faults->str);
      g_test_fail ();
    }
}

static void
test_faults_are_found (void)
{
  static const char *const expected[] = { "“Shortened text” is shortened",
                                          "“Broken” is broken within a word", "“Beyond” is cut off",
                                          "“Below” is covered by", "“Tiny” is too small" };
  GtkWidget *window = gtk_window_new ();
  GtkFixed *fixed = GTK_FIXED (gtk_fixed_new ());
  GtkWidget *tiny = gtk_label_new ("Tiny");
  g_autoptr (GskTransform) shrunk = gsk_transform_scale (NULL, 0.2F, 0.2F);
  g_autoptr (GString) faults = g_string_new (NULL);

  gtk_fixed_put (fixed,
                 g_object_new (GTK_TYPE_LABEL, "label", "Shortened text", "ellipsize",
                               PANGO_ELLIPSIZE_END, NULL),
                 0, 20);
  gtk_fixed_put (fixed,
                 g_object_new (GTK_TYPE_LABEL, "label", "Broken", "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_CHAR, "max-width-chars", 1, NULL),
                 200, 0);
  gtk_fixed_put (fixed, gtk_button_new_with_label ("Beyond"), -30, 60);
  gtk_fixed_put (fixed, gtk_button_new_with_label ("Below"), 0, 120);
  gtk_fixed_put (fixed, gtk_label_new ("Above"), 10, 125);
  gtk_fixed_put (fixed, tiny, 0, 0);
  gtk_fixed_set_child_transform (fixed, tiny, shrunk);
  gtk_window_set_child (GTK_WINDOW (window), GTK_WIDGET (fixed));
  gtk_window_present (GTK_WINDOW (window));
  tw_test_wait_for_frame (window);

  tw_test_check_layout (window, faults);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    tw_assert_contains (faults->str, expected[i]);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  static const char *const languages[] = { "en", "de", "ru", "zh_CN" };
  static const double text_scales[] = { 1, 1.5 };
  static const struct
  {
    const char *name;
    int width;
    int height;
  } sizes[] = { { "smallest", 360, 480 }, { "default" }, { "wide", 1280, 600 } };
  /* Not for GLib to free, which it does only for the tests that it runs. */
  Conditions all[G_N_ELEMENTS (sizes)][G_N_ELEMENTS (languages)][G_N_ELEMENTS (text_scales)];

  tw_test_window_init (&argc, &argv);
  /* GLib decides once whether to translate at all. */
  use_language ("de");
  g_test_set_nonfatal_assertions ();

  tw_test_add ("/layout/checker/finds-faults", test_faults_are_found);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (guint j = 0; j < G_N_ELEMENTS (languages); j++)
      for (guint k = 0; k < G_N_ELEMENTS (text_scales); k++)
        {
          g_autofree char *path = g_strdup_printf ("/layout/%s/%s/text-%.0f", sizes[i].name,
                                                   languages[j], 100 * text_scales[k]);

          all[i][j][k] =
              (Conditions){ languages[j], text_scales[k], sizes[i].width, sizes[i].height };
          g_test_add_data_func (path, &all[i][j][k], test_walk);
        }
  return g_test_run ();
}
