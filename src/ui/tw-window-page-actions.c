#include "ui/tw-coach-actions.h"

#include "ui/review/tw-review-page.h"

#include <glib/gi18n.h>

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tw_play_ask_for_hint (tw_window_get_play (window));
}

static void
toggle_autoplay (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TwPlay *play = tw_window_get_play (window);

  tw_play_set_autoplaying (play, !tw_play_get_autoplaying (play));
}

static void
take_over (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tw_play_set_autoplaying (tw_window_get_play (window), FALSE);
}

static void
show_review (TwWindow *window, TwBoard *board)
{
  if (!tw_board_can_undo (board))
    {
      tw_window_tell (window, _ ("There are no moves to review yet"));
      return;
    }

  /* Without chance, the review of an unfinished game shows the way on. */
  if (tw_coach_makes_plans (tw_board_get_game (board)) &&
      !tw_status_is_final (tw_board_get_status (board)))
    tw_board_add_marks (board, TW_MARK_HINT);
  tw_window_push_page (window, _ ("Review"), tw_review_page_new (window, board));
}

static void
review_current (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_review (window, tw_window_get_board (window));
}

static void
review_game (GSimpleAction *action, GVariant *id, gpointer window)
{
  TwBoard *board = tw_window_find_game (window, g_variant_get_string (id, NULL));

  if (board != NULL)
    show_review (window, board);
}

void
tw_coach_actions_add (TwWindow *window)
{
  static const GActionEntry actions[] = {
    { "hint", hint },
    { "autoplay", toggle_autoplay },
    { "take-over", take_over },
    { "review", review_current },
    { "review-game", review_game, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
