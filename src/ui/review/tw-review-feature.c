#include "ui/learn/tw-learn-feature.h"
#include "ui/practice/tw-practice-page.h"
#include "ui/review/tw-line-page.h"
#include "ui/review/tw-review-page.h"

#include <glib/gi18n.h>

static void
show_me (TwContext *context, const TwMoment *moment, TwReviewPage *page)
{
  TwBoard *board = tw_game_review_get_board (tw_review_page_get_review (page));
  GtkWidget *content =
      tw_line_page_new (moment, tw_board_get_options (board)->variant, context->settings);

  g_signal_connect_swapped (content, "practice", G_CALLBACK (tw_practice_page_push), context);
  tw_navigator_push (context->navigator, _ ("Show Me"), content);
}

static void
keep_stage (TwContext *context, const TwSplit *split)
{
  tw_training_keeper_change (
      tw_learning_get_training (context->learning),
      (TwTrainingChange){
          TW_TRAINING_ADD_DRILL,
          { .dilemma.grid = split->grid, .span = split->span, .reason = "stage" } });
  tw_toasts_tell (context->toasts, _ ("It is now among your drills in Learn"));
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

  content = tw_review_page_new (tw_learning_review (context->learning, board),
                                tw_learning_get_habits (context->learning), context->settings);
  g_signal_connect_swapped (content, "practice", G_CALLBACK (tw_practice_page_push), context);
  g_signal_connect_swapped (content, "show-me", G_CALLBACK (show_me), context);
  g_signal_connect_swapped (content, "quiz", G_CALLBACK (tw_learn_feature_show_quiz), context);
  g_signal_connect_swapped (content, "keep", G_CALLBACK (keep_stage), context);
  tw_navigator_push (context->navigator, _ ("Review"), content);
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
  { TW_SECTION_COACH, N_ ("Review"), "<Control>e <Control><Shift>e", "win.review",
    TW_SCOPE_OWN_GAME, 0, TW_MENU_REVIEW, N_ ("Re_view Game") },
  { TW_SECTION_REVIEW, N_ ("Previous Move"), "Left" },
  { TW_SECTION_REVIEW, N_ ("Next Move"), "Right" },
  { TW_SECTION_REVIEW, N_ ("Previous Key Moment"), "Page_Up <Shift>Left" },
  { TW_SECTION_REVIEW, N_ ("Next Key Moment"), "Page_Down <Shift>Right" },
  { TW_SECTION_REVIEW, N_ ("First Move"), "Home" },
  { TW_SECTION_REVIEW, N_ ("Last Position"), "End" },
  { 0 },
};

const TwFeature tw_review_feature = { actions, commands };
