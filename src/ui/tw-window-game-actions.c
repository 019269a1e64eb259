#include "ui/tw-window-private.h"

#include "controller/tw-saved-games.h"
#include "ui/compat/tw-dialog.h"

#include <glib/gi18n.h>

/* With nothing to offer, an earlier offer stands. */
void
tw_window_offer_game (TwWindow *self, const char *id)
{
  AdwToast *toast;

  tw_window_show_game_page (self);
  if (id == NULL || g_strcmp0 (id, tw_controller_get_game_id (self->controller)) == 0)
    return;

  toast = tw_toasts_offer (self->toasts, _ ("Previous game saved"), _ ("_Resume"));
  adw_toast_set_action_target (toast, "s", id);
  adw_toast_set_action_name (toast, "win.resume");
}

static void
start_game (TwWindow *self, void (*start) (TwController *controller))
{
  g_autofree char *previous = tw_controller_dup_id_to_resume (self->controller);

  start (self->controller);
  tw_window_offer_game (self, previous);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_game (self, tw_controller_new_game);
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_game (self, tw_controller_retry);
}

static void
resume (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  TwWindow *self = user_data;
  g_autoptr (GError) error = NULL;

  if (tw_saved_games_resume (self->controller, g_variant_get_string (id, NULL), &error))
    tw_window_show_game_page (self);
  else
    tw_toasts_tell_failure (self->toasts, error->message);
}

static void
on_checkpoint_named (GtkWidget *window, const char *name, const char *suggestion)
{
  tw_saved_games_add_checkpoint (TW_WINDOW (window)->controller, *name != '\0' ? name : suggestion);
  tw_toasts_tell (TW_WINDOW (window)->toasts, _ ("Checkpoint saved"));
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *window = user_data;
  g_autofree char *name =
      tw_saved_games_suggest_name (tw_controller_get_board (window->controller));
  const TwQuestion question = { _ ("Save Checkpoint"),
                                _ ("You can return to this moment from Saved Games."), _ ("_Save"),
                                FALSE, name };

  /* The moment must not pass while the player thinks of a name. */
  tw_play_set_autoplaying (tw_controller_get_play (window->controller), FALSE);
  tw_dialog_ask (GTK_WIDGET (window), &question, on_checkpoint_named, name);
}

static void
next_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_controller_show_next_game (TW_WINDOW (self)->controller);
}

static gboolean
is_timed (GBinding *binding, const GValue *board, GValue *enabled, gpointer user_data)
{
  g_value_set_boolean (enabled, tw_board_get_game (g_value_get_object (board))->is_timed);
  return TRUE;
}

/* The game page's actions are the window's too, so that they can be reached over D-Bus. */
static void
share_play_actions (TwWindow *self)
{
  GActionGroup *group = tw_play_area_get_actions (tw_game_page_get_area (self->game_page));
  g_auto (GStrv) names = g_action_group_list_actions (group);

  for (guint i = 0; names[i] != NULL; i++)
    g_action_map_add_action (G_ACTION_MAP (self),
                             g_action_map_lookup_action (G_ACTION_MAP (group), names[i]));
}

void
tw_window_add_game_actions (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game },  { "retry", retry },         { "save", save },
    { "resume", resume, "s" }, { "next-game", next_game },
  };
  GActionMap *map = G_ACTION_MAP (self);
  g_autoptr (GPropertyAction) game = g_property_action_new ("game", self->game_page, "game");

  share_play_actions (self);
  g_action_map_add_action (map, G_ACTION (game));
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  g_object_bind_property_full (self->controller, "board", g_action_map_lookup_action (map, "retry"),
                               "enabled", G_BINDING_SYNC_CREATE, is_timed, NULL, NULL, NULL);
}
