#include "ui/learn/tw-learn-feature.h"

#include "learning/tw-drills.h"
#include "ui/learn/tw-learn-page.h"
#include "ui/learn/tw-quiz-page.h"
#include "ui/practice/tw-practice-page.h"

#include <glib/gi18n.h>

/* An exercise has no target of its own. */
static void
play_on (TwContext *context, TwBoard *exercise)
{
  tw_board_set_target (tw_play_get_board (tw_practice_page_push (context, exercise)),
                       tw_settings_get_target (context->settings), FALSE);
}

void
tw_learn_feature_show_quiz (TwContext *context, const char *title, TwQuiz *quiz)
{
  GtkWidget *page = tw_quiz_page_new (quiz);

  g_signal_connect_swapped (page, "practice", G_CALLBACK (play_on), context);
  tw_navigator_push (context->navigator, title, page);
  g_object_unref (quiz);
}

static void
show_learn (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_navigator_go_home (context->navigator);
  tw_navigator_push (context->navigator, _ ("Learn"),
                     tw_learn_page_new (context->learning, tw_board_get_game (tw_library_get_board (
                                                               context->library))));
}

/* The parameter names a kind of mistake, or is empty for the drills that are due. */
static void
show_drills (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwContext *context = user_data;
  const TwTraining *training =
      tw_training_keeper_get (tw_learning_get_training (context->learning));
  const char *reason = g_variant_get_string (parameter, NULL);
  g_autoptr (GArray) drills = NULL;

  if (training == NULL)
    return;

  drills = *reason == '\0'
               ? tw_drills_list_due (training)
               : tw_drills_list_by_reason (training, tw_reason_kind_from_string (reason));
  if (drills->len > 0)
    tw_learn_feature_show_quiz (context, _ ("Drills"),
                                tw_quiz_new_for_drills (context->learning, drills));
}

static void
show_lesson (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  TwContext *context = user_data;
  const TwCourseLesson *lesson = tw_course_find (g_variant_get_string (name, NULL));

  if (lesson != NULL)
    tw_learn_feature_show_quiz (context, _ (lesson->title),
                                tw_quiz_new_for_lesson (context->learning, lesson));
}

static const GActionEntry actions[] = {
  { "learn", show_learn },
  { "drills", show_drills, "s" },
  { "lesson", show_lesson, "s" },
  { NULL },
};

static const TwCommand commands[] = {
  { TW_SECTION_COACH, N_ ("Learn"), "<Control>l", "win.learn", TW_SCOPE_ANY_PAGE,
    TW_COMMAND_SHOWS },
  { TW_SECTION_COACH, N_ ("Next Exercise"), "Return" },
  { 0 },
};

const TwFeature tw_learn_feature = { actions, commands };
