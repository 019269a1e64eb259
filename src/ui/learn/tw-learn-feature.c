#include "ui/learn/tw-learn-feature.h"

#include "coach/exercises/tw-exercise-text.h"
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
tw_learn_feature_show_quiz (TwContext *context, const char *title, TwProgramme *programme)
{
  g_autoptr (TwQuiz) quiz = tw_quiz_new (context->learning, programme);
  GtkWidget *page = tw_quiz_page_new (quiz);

  g_signal_connect_swapped (page, "practice", G_CALLBACK (play_on), context);
  tw_navigator_push (context->navigator, title, page);
}

static const TwGame *
get_game (const TwContext *context)
{
  return tw_board_get_game (tw_library_get_board (context->library));
}

static void
show_learn (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_navigator_go_home (context->navigator);
  tw_navigator_push (context->navigator, _ ("Learn"),
                     tw_learn_page_new (context->learning, get_game (context)));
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

  drills = tw_drills_list (training, get_game (context), *reason != '\0' ? reason : NULL);
  if (drills->len > 0)
    tw_learn_feature_show_quiz (context, _ ("Drills"), tw_programme_new_drills (drills));
}

static void
show_chapter (GSimpleAction *action, GVariant *name, gpointer context)
{
  const TwChapter *chapter = tw_course_find (g_variant_get_string (name, NULL));

  if (chapter != NULL)
    tw_learn_feature_show_quiz (context, chapter->title, tw_programme_new_chapter (chapter));
}

/* The parameter names a theme, or is empty for all. */
static void
show_exercises (GSimpleAction *action, GVariant *name, gpointer context)
{
  TwTheme theme;

  if (tw_theme_find (g_variant_get_string (name, NULL), &theme) && theme < TW_N_RATED_THEMES)
    tw_learn_feature_show_quiz (context, tw_format_theme (theme),
                                tw_programme_new_rated (tw_theme_get_game (theme), theme));
  else
    tw_learn_feature_show_quiz (context, _ ("Mixed Exercises"),
                                tw_programme_new_rated (get_game (context), TW_N_THEMES));
}

static void
show_streak (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  tw_learn_feature_show_quiz (context, _ ("Streak"), tw_programme_new_streak (get_game (context)));
}

static void
show_daily_exercise (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  tw_learn_feature_show_quiz (context, _ ("Today’s Exercise"),
                              tw_programme_new_daily (get_game (context), tw_date_today ()));
}

static void
show_daily_deal (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwContext *context = user_data;
  TwTrainingKeeper *keeper = tw_learning_get_training (context->learning);
  const TwTraining *training = tw_training_keeper_get (keeper);
  TwToday *today = tw_learning_get_today (context->learning, get_game (context));
  g_autoptr (TwBoard) board =
      training != NULL ? tw_today_open_deal (today, context->library, keeper) : NULL;
  g_autofree char *tip = training != NULL ? tw_today_describe_deal (today, training) : NULL;

  if (board != NULL)
    tw_practice_page_push_game (context, _ ("Today’s Deal"), board, tip);
}

static const GActionEntry actions[] = {
  { "learn", show_learn },           { "drills", show_drills, "s" },
  { "chapter", show_chapter, "s" },  { "exercises", show_exercises, "s" },
  { "streak", show_streak },         { "daily-exercise", show_daily_exercise },
  { "daily-deal", show_daily_deal }, { NULL },
};

static const TwCommand commands[] = {
  { TW_SECTION_COACH, N_ ("Learn"), "<Control>l", "win.learn", TW_SCOPE_ANY_PAGE,
    TW_COMMAND_SHOWS },
  { TW_SECTION_COACH, N_ ("Next Exercise"), "Return" },
  { 0 },
};

const TwFeature tw_learn_feature = { actions, commands };
