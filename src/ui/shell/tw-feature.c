#include "ui/shell/tw-feature.h"

#include "library/tw-saved-games.h"

#include <glib/gi18n.h>

#define CONTEXT_KEY "tw-context"

TwContext *
tw_context_find (gpointer widget)
{
  TwNavigator *navigator = tw_navigator_find (widget);

  return navigator != NULL ? g_object_get_data (G_OBJECT (navigator), CONTEXT_KEY) : NULL;
}

void
tw_context_publish (TwNavigator *navigator, TwContext *context)
{
  g_object_set_data (G_OBJECT (navigator), CONTEXT_KEY, context);
}

GPtrArray *
tw_context_list_commands (const TwContext *self)
{
  GPtrArray *commands = g_ptr_array_new ();

  for (const TwFeature *const *feature = self->features; *feature != NULL; feature++)
    for (const TwCommand *command = (*feature)->commands; command != NULL && command->title != NULL;
         command++)
      g_ptr_array_add (commands, (gpointer) command);
  return commands;
}

static GMenu *
make_part (const GPtrArray *commands, TwMenuPart part)
{
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < commands->len; i++)
    {
      const TwCommand *command = g_ptr_array_index (commands, i);
      g_autoptr (GMenuItem) item = NULL;

      if (command->menu_label == NULL || command->menu_part != part)
        continue;
      item = g_menu_item_new (_ (command->menu_label), command->action);
      if (command->accelerators != NULL)
        g_menu_item_set_attribute (item, "accel", "s", command->accelerators);
      if (command->flags & TW_COMMAND_HIDES)
        g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
      g_menu_append_item (menu, item);
    }
  return menu;
}

GMenuModel *
tw_context_make_menu (const TwContext *self)
{
  g_autoptr (GPtrArray) commands = tw_context_list_commands (self);
  g_autoptr (GMenu) games = make_part (commands, TW_MENU_GAMES);
  g_autoptr (GMenu) middle = make_part (commands, TW_MENU_REVIEW);
  g_autoptr (GMenu) coach = make_part (commands, TW_MENU_COACH);
  g_autoptr (GMenu) boards = make_part (commands, TW_MENU_BOARDS);
  g_autoptr (GMenu) general = make_part (commands, TW_MENU_GENERAL);
  GMenu *menu = g_menu_new ();

  g_menu_append_submenu (middle, _ ("_Coach"), G_MENU_MODEL (coach));
  g_menu_append_submenu (middle, _ ("_Import and Export"), G_MENU_MODEL (boards));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (games));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (middle));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (general));
  return G_MENU_MODEL (menu);
}

GAction *
tw_context_get_action (const TwContext *self, const char *name)
{
  return g_action_map_lookup_action (G_ACTION_MAP (self->window), name);
}

TwBoard *
tw_context_find_game (TwContext *self, const char *id)
{
  g_autoptr (GError) error = NULL;
  TwBoard *board = tw_saved_games_find (self->library, id, &error);

  if (board == NULL)
    tw_toasts_tell_failure (self->toasts, error->message);
  return board;
}

void
tw_context_offer_game (TwContext *self, const char *id)
{
  AdwToast *toast;

  tw_navigator_go_home (self->navigator);
  if (id == NULL || g_strcmp0 (id, tw_library_get_game_id (self->library)) == 0)
    return;

  toast = tw_toasts_offer (self->toasts, _ ("Previous game saved"), _ ("_Resume"));
  adw_toast_set_action_target (toast, "s", id);
  adw_toast_set_action_name (toast, "win.resume");
}
