#include "ui/tw-window-private.h"

#include "controller/tw-drills.h"
#include "ui/compat/tw-dialog.h"
#include "ui/review/tw-practice-page.h"
#include "ui/review/tw-review-page.h"
#include "ui/training/tw-puzzle-lesson-page.h"
#include "ui/training/tw-quiz-page.h"
#include "ui/training/tw-training-page.h"
#include "ui/widgets/tw-page.h"

#include <glib/gi18n.h>

static void
keep_practice (TwWindow *self, TwBoard *board)
{
  tw_window_show_game_page (self);
  tw_controller_show (self->controller, board);
}

/* Returns the page's play, borrowed. */
static TwPlay *
open_practice (TwWindow *self, TwBoard *source)
{
  g_autoptr (TwPlay) play = tw_controller_make_practice (self->controller, source);
  GtkWidget *content =
      g_object_new (TW_TYPE_PRACTICE_PAGE, "play", play, "toasts", self->toasts, NULL);

  g_signal_connect_swapped (content, "keep", G_CALLBACK (keep_practice), self);
  tw_window_push_page (self, tw_page_new (_ ("Practice"), content, NULL));
  return play;
}

static void
show_practice (TwWindow *self, TwBoard *source)
{
  open_practice (self, source);
}

static void
play_out (TwWindow *self, TwBoard *source, guint direction)
{
  tw_play_let_coach_begin (open_practice (self, source), direction);
}

/* An exercise has no target of its own. */
static void
play_on_from_exercise (TwWindow *self, TwBoard *exercise)
{
  tw_board_set_target (tw_play_get_board (open_practice (self, exercise)),
                       tw_settings_get_target (tw_controller_get_settings (self->controller)),
                       FALSE);
}

/* Takes @quiz. */
static void
show_quiz (TwWindow *self, const char *title, TwQuiz *quiz)
{
  GtkWidget *content = g_object_new (TW_TYPE_QUIZ_PAGE, "quiz", quiz, NULL);

  g_signal_connect_swapped (content, "practice", G_CALLBACK (play_on_from_exercise), self);
  tw_window_push_page (self, tw_page_new (title, content, self->toasts));
  g_object_unref (quiz);
}

static void
try_again (TwWindow *self, guint first, guint count, TwReviewPage *page)
{
  g_autoptr (TwGameReview) review = NULL;

  g_object_get (page, "review", &review, NULL);
  show_quiz (self, _ ("Test Yourself"),
             tw_quiz_new_for_moments (self->controller, review, first, count));
}

static void
show_review (TwWindow *self, TwBoard *board)
{
  GtkWidget *content;
  GtkWidget *page;

  if (!tw_board_can_undo (board))
    {
      tw_toasts_tell_failure (self->toasts, _ ("There are no moves to review yet"));
      return;
    }

  content =
      g_object_new (TW_TYPE_REVIEW_PAGE, "review", tw_controller_review (self->controller, board),
                    "settings", tw_controller_get_settings (self->controller), NULL);
  page = tw_page_new (_ ("Review"), content, self->toasts);
  g_signal_connect_swapped (content, "practice", G_CALLBACK (show_practice), self);
  g_signal_connect_swapped (content, "play-out", G_CALLBACK (play_out), self);
  g_signal_connect_swapped (content, "try-again", G_CALLBACK (try_again), self);
  g_signal_connect_swapped (page, "back", G_CALLBACK (tw_review_page_step_back), content);
  tw_toasts_withdraw_failure (self->toasts);
  tw_window_push_page (self, page);
}

static void
review_current (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;

  tw_window_show_game_page (self);
  show_review (self, tw_controller_get_board (self->controller));
}

static void
review_game (GSimpleAction *action, GVariant *id, gpointer self)
{
  TwBoard *board = tw_window_find_game (self, g_variant_get_string (id, NULL));

  if (board != NULL)
    show_review (self, board);
}

static void
show_training (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;

  tw_window_show_game_page (self);
  tw_window_push_page (
      self, tw_page_new (_ ("Training"),
                         g_object_new (TW_TYPE_TRAINING_PAGE, "training",
                                       tw_controller_get_training (self->controller), NULL),
                         self->toasts));
}

/* The parameter names a kind of mistake, or is empty for the drills that are due. */
static void
show_drills (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;
  const TwTraining *training =
      tw_training_keeper_get (tw_controller_get_training (self->controller));
  const char *reason = g_variant_get_string (parameter, NULL);
  g_autoptr (GArray) drills = NULL;

  if (training == NULL)
    return;

  drills = *reason == '\0'
               ? tw_drills_list_due (training)
               : tw_drills_list_by_reason (training, tw_reason_kind_from_string (reason));
  if (drills->len > 0)
    show_quiz (self, _ ("Drills"), tw_quiz_new_for_drills (self->controller, drills));
}

static void
show_puzzle_lesson (TwWindow *self, const TwPuzzleLesson *lesson)
{
  GtkWidget *content = g_object_new (TW_TYPE_PUZZLE_LESSON_PAGE, "controller", self->controller,
                                     "lesson", lesson, NULL);

  tw_window_push_page (self, tw_page_new (_ (lesson->title), content, self->toasts));
}

static void
show_lesson (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  TwWindow *self = user_data;

  /* How to Play has links to lessons. */
  tw_dialog_close (GTK_WINDOW (self));
  for (guint i = 0; i < TW_N_PUZZLE_LESSONS; i++)
    if (g_str_equal (tw_puzzle_lessons[i].name, g_variant_get_string (name, NULL)))
      show_puzzle_lesson (self, &tw_puzzle_lessons[i]);
  for (guint i = 0; i < TW_N_COURSE_LESSONS; i++)
    if (g_str_equal (tw_course_lessons[i].name, g_variant_get_string (name, NULL)))
      show_quiz (self, _ (tw_course_lessons[i].title),
                 tw_quiz_new_for_lesson (self->controller, i));
}

void
tw_window_add_coach_actions (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "review", review_current },   { "review-game", review_game, "s" },
    { "training", show_training },  { "drills", show_drills, "s" },
    { "lesson", show_lesson, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
