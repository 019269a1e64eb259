#include "ui/learn/tw-learn-feature.h"
#include "ui/practice/tw-practice-page.h"
#include "ui/review/tw-review-page.h"
#include "ui/speed/tw-speed-feature.h"

#include <glib/gi18n.h>

static void
play_out (TwContext *context, TwBoard *source, guint direction)
{
  tw_play_let_coach_begin (tw_practice_page_push (context, source), direction);
}

static void
try_again (TwContext *context, guint first, guint count, TwReviewPage *page)
{
  tw_learn_feature_show_quiz (
      context, _ ("Test Yourself"),
      tw_quiz_new_for_moments (context->learning, tw_review_page_get_review (page), first, count));
}

static void
show_review (TwContext *context, TwBoard *board)
{
  GtkWidget *content;

  if (!tw_board_can_undo (board))
    {
      tw_toasts_tell_failure (context->toasts, _ ("There are no moves to review yet"));
      return;
    }

  content = tw_review_page_new (tw_learning_review (context->learning, board), context->settings);
  g_signal_connect_swapped (content, "practice", G_CALLBACK (tw_practice_page_push), context);
  g_signal_connect_swapped (content, "play-out", G_CALLBACK (play_out), context);
  g_signal_connect_swapped (content, "try-again", G_CALLBACK (try_again), context);
  g_signal_connect_swapped (content, "replay", G_CALLBACK (tw_speed_feature_replay), context);
  g_signal_connect_swapped (tw_navigator_push (context->navigator, _ ("Review"), content), "back",
                            G_CALLBACK (tw_review_page_step_back), content);
}

static void
review_current (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwContext *context = user_data;

  tw_navigator_go_home (context->navigator);
  show_review (context, tw_library_get_board (context->library));
}

static void
review_game (GSimpleAction *action, GVariant *id, gpointer context)
{
  TwBoard *board = tw_context_find_game (context, g_variant_get_string (id, NULL));

  if (board != NULL)
    show_review (context, board);
}

static void
claim (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_learning_claim (context->learning);
  tw_toasts_tell (context->toasts, _ ("Its key moments are now among your drills"));
}

static const GActionEntry actions[] = {
  { "claim", claim },
  { "review", review_current },
  { "review-game", review_game, "s" },
  { NULL },
};

static const TwCommand commands[] = {
  { TW_SECTION_COACH, N_ ("Review"), "<Control>e", "win.review", TW_SCOPE_OWN_GAME, 0,
    TW_MENU_REVIEW, N_ ("Re_view Game") },
  { TW_SECTION_REVIEW, N_ ("Previous Move"), "Left" },
  { TW_SECTION_REVIEW, N_ ("Next Move"), "Right" },
  { TW_SECTION_REVIEW, N_ ("Previous Key Moment"), "Page_Up <Shift>Left" },
  { TW_SECTION_REVIEW, N_ ("Next Key Moment"), "Page_Down <Shift>Right" },
  { TW_SECTION_REVIEW, N_ ("First Move"), "Home" },
  { TW_SECTION_REVIEW, N_ ("Last Position"), "End" },
  { 0 },
};

const TwFeature tw_review_feature = { actions, commands };
