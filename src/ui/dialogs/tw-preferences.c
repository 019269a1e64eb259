#include "config.h"

#include "ui/dialogs/tw-preferences.h"

#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-popover-guard.h"
#include "ui/dialogs/tw-2048-preferences.h"
#include "ui/dialogs/tw-puzzle-preferences.h"

static void
bind_general_page (GtkBuilder *builder, TwSettings *settings)
{
  GObject *palette_row = gtk_builder_get_object (builder, "palette_row");

  tw_settings_bind_value (settings, TW_VALUE_PALETTE, palette_row, "selected");
  tw_settings_bind_value (settings, TW_VALUE_STYLE, gtk_builder_get_object (builder, "style_row"),
                          "selected");
  tw_settings_bind_value (settings, TW_VALUE_ANIMATION_SPEED,
                          gtk_builder_get_object (builder, "speed_row"), "selected");
  tw_settings_bind_flag (settings, TW_FLAG_ALLOW_UNDO,
                         gtk_builder_get_object (builder, "allow_undo"), "active");
  tw_settings_bind_flag (settings, TW_FLAG_BARE_KEYS, gtk_builder_get_object (builder, "bare_keys"),
                         "active");
  tw_settings_bind_flag (settings, TW_FLAG_ENTER_QUITS,
                         gtk_builder_get_object (builder, "enter_quits"), "active");
  tw_popover_guard_attach (GTK_WIDGET (palette_row));
}

void
tw_preferences_show (GtkWidget *parent, TwController *controller)
{
  TwSettings *settings = tw_controller_get_settings (controller);
  const TwGame *game = tw_board_get_game (tw_controller_get_board (controller));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/dialogs/tw-preferences.ui");
  AdwPreferencesPage *const pages[1 + TW_N_GAMES + 1] = {
    ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")),
    [1 + TW_GAME_2048] = g_object_new (TW_TYPE_2048_PREFERENCES, "controller", controller, NULL),
    [1 + TW_GAME_PUZZLE] =
        g_object_new (TW_TYPE_PUZZLE_PREFERENCES, "controller", controller, NULL),
  };

  bind_general_page (builder, settings);
  tw_dialog_show_preferences (parent, pages, pages[1 + game->id]);
}
