#include "ui/compat/tw-dialog.h"
#include "ui/preferences/tw-preferences.h"
#include "ui/shell/tw-feature.h"

#include <glib/gi18n.h>

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  if (!tw_dialog_is_open (context->window))
    tw_dialog_show (GTK_WIDGET (context->window), _ ("Preferences"),
                    tw_preferences_new (context->library));
}

static const GActionEntry actions[] = { { "preferences", show_preferences }, { NULL } };

static const TwCommand commands[] = {
  { TW_SECTION_GENERAL, N_ ("Preferences"), "<Control>comma", "win.preferences", TW_SCOPE_ANY_PAGE,
    TW_COMMAND_SHOWS, TW_MENU_GENERAL, N_ ("_Preferences") },
  { 0 },
};

const TwFeature tw_preferences_feature = { actions, commands };
