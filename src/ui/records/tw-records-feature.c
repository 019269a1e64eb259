#include "ui/records/tw-records-page.h"
#include "ui/shell/tw-feature.h"

#include <glib/gi18n.h>

static void
show_records (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_navigator_go_home (context->navigator);
  tw_navigator_push (context->navigator, _ ("Records"),
                     tw_records_page_new (context->recorder, context->library,
                                          tw_learning_get_training (context->learning)));
}

static const GActionEntry actions[] = { { "records", show_records }, { NULL } };

static const TwCommand commands[] = {
  { TW_SECTION_SAVED_GAMES, N_ ("Records"), "<Control>t", "win.records", TW_SCOPE_ANY_PAGE,
    TW_COMMAND_SHOWS, TW_MENU_GAMES, N_ ("R_ecords") },
  { 0 },
};

const TwFeature tw_records_feature = { actions, commands };
