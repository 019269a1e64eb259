#include "ui/set-up/tw-set-up-page.h"
#include "ui/shell/tw-feature.h"

#include <glib/gi18n.h>

/* The draft outlives its page, so that going back loses nothing. */
#define DRAFT_KEY "tw-draft"

static void
play_draft (GtkWidget *page, TwDraft *draft)
{
  TwContext *context = tw_context_find (page);
  g_autofree char *previous = tw_library_dup_id_to_resume (context->library);

  tw_library_start_from_grid (context->library, tw_draft_get_game (draft),
                              tw_draft_get_grid (draft), tw_library_make_seed ());
  tw_context_offer_game (context, previous);
}

static void
show_set_up (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;
  TwBoard *board = tw_library_get_board (context->library);
  TwDraft *draft = g_object_get_data (G_OBJECT (context->navigator), DRAFT_KEY);
  GtkWidget *page;

  tw_navigator_go_home (context->navigator);
  if (draft != NULL)
    tw_draft_follow (draft, tw_board_get_game (board), tw_board_get_grid (board));
  else
    {
      draft = tw_draft_new (tw_board_get_game (board), tw_board_get_grid (board));
      g_object_set_data_full (G_OBJECT (context->navigator), DRAFT_KEY, draft, g_object_unref);
    }

  page = tw_set_up_page_new (draft, context->library, context->play);
  g_signal_connect (page, "play", G_CALLBACK (play_draft), draft);
  tw_navigator_push (context->navigator, _ ("Set Up Board"), page);
}

static const GActionEntry actions[] = { { "set-up", show_set_up }, { NULL } };

static const TwCommand commands[] = {
  { TW_SECTION_GAME, N_ ("Set Up Board"), "<Control>b", "win.set-up", TW_SCOPE_OWN_GAME,
    TW_COMMAND_SHOWS, TW_MENU_BOARDS, N_ ("Set _Up Board") },
  { 0 },
};

const TwFeature tw_set_up_feature = { actions, commands };
