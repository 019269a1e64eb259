#include "ui/saved-games/tw-saved-games-page.h"
#include "ui/shell/tw-feature.h"

#include <glib/gi18n.h>

static void
show_saved_games (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_navigator_go_home (context->navigator);
  tw_navigator_push (context->navigator, _ ("Saved Games"),
                     tw_saved_games_page_new (context->library, context->toasts));
}

static const GActionEntry actions[] = { { "saved-games", show_saved_games }, { NULL } };

static const TwCommand commands[] = {
  { TW_SECTION_SAVED_GAMES, N_ ("Saved Games"), "<Control>o", "win.saved-games", TW_SCOPE_ANY_PAGE,
    TW_COMMAND_SHOWS, TW_MENU_GAMES, N_ ("_Saved Games") },
  { 0 },
};

const TwFeature tw_saved_games_feature = { actions, commands };
