#include "ui/shell/tw-feature.h"

#include "coach/lessons/tw-lessons.h"
#include "library/tw-saved-games.h"
#include "rules/tw-format.h"
#include "ui/compat/tw-dialog.h"
#include "ui/game/tw-game-page.h"

#include <glib/gi18n.h>

/* Below this a new highest tile is no news. */
#define MIN_NOTABLE_TILE 8

/* With nothing to offer, an earlier offer is made again. */
static void
start_game (TwContext *context, void (*start) (TwLibrary *library))
{
  AdwToast *toast = tw_toasts_get_current (context->toasts);
  g_autofree char *previous = tw_library_dup_id_to_resume (context->library);

  if (previous == NULL && toast != NULL &&
      g_strcmp0 (adw_toast_get_action_name (toast), "win.resume") == 0)
    previous = g_variant_dup_string (adw_toast_get_action_target_value (toast), NULL);
  start (context->library);
  tw_context_offer_game (context, previous);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  start_game (context, tw_library_new_game);
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  start_game (context, tw_library_retry);
}

static void
resume (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  TwContext *context = user_data;
  g_autoptr (GError) error = NULL;

  if (tw_saved_games_resume (context->library, g_variant_get_string (id, NULL), &error))
    tw_navigator_go_home (context->navigator);
  else
    tw_toasts_tell_failure (context->toasts, error->message);
}

static void
on_checkpoint_named (GtkWidget *navigator, const char *name, const char *suggestion)
{
  const TwContext *context = tw_context_find (navigator);

  tw_saved_games_add_checkpoint (context->library, *name != '\0' ? name : suggestion);
  tw_toasts_tell (context->toasts, _ ("Checkpoint saved"));
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwContext *context = user_data;
  g_autofree char *name = tw_saved_games_suggest_name (tw_library_get_board (context->library));
  const TwQuestion question = { _ ("Save Checkpoint"),
                                _ ("You can return to this moment from Saved Games."), _ ("_Save"),
                                FALSE, name };

  /* The moment must not pass while the player thinks of a name. */
  tw_play_set_autoplaying (context->play, FALSE);
  tw_dialog_ask (GTK_WIDGET (context->navigator), &question, on_checkpoint_named, name);
}

static void
next_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_library_show_next_game (context->library);
}

static void
change_game (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  const TwContext *context = user_data;
  const TwGame *game = tw_game_find (g_variant_get_string (name, NULL), NULL);

  if (game != NULL)
    tw_library_show_game (context->library, game);
}

static void
update_actions (TwNavigator *navigator)
{
  const TwContext *context = tw_context_find (navigator);
  const TwGame *game = tw_board_get_game (tw_library_get_board (context->library));

  g_simple_action_set_state (G_SIMPLE_ACTION (tw_context_get_action (context, "game")),
                             g_variant_new_string (game->name));
  g_object_set (
      tw_context_get_action (context, "watch"), "enabled", tw_lessons_suit (game), "state",
      g_variant_new_boolean (tw_settings_get_flag (context->settings, TW_FLAG_WATCH_MOVES)), NULL);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (tw_context_get_action (context, "retry")),
                               game->is_timed);
}

/* A tile beyond the target, or beyond all that the player has made before. A win has its card. */
static void
mark_highest_tile (TwNavigator *navigator)
{
  const TwContext *context = tw_context_find (navigator);
  TwBoard *board = tw_play_get_board (context->play);
  const guint8 tile = tw_board_get_new_highest (board);
  const guint8 passed = tw_board_get_details (board)->target_passed;
  g_autofree char *number = NULL;
  g_autofree char *text = NULL;

  if (tile < MIN_NOTABLE_TILE || tw_board_get_status (board) != TW_STATUS_PLAYING ||
      !((passed != 0 && tile > passed) ||
        tw_recorder_is_highest_tile (context->recorder, board, tile)))
    return;

  number = tw_format_tile (tw_board_get_game (board), tile);
  text = g_strdup_printf (_ ("New highest tile: %s"), number);
  tw_toasts_tell (context->toasts, text);
}

static void
fill_menu (GtkMenuButton *button, gpointer context)
{
  g_autoptr (GMenuModel) menu = tw_context_make_menu (context);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
change_watching (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_settings_set_flag (context->settings, TW_FLAG_WATCH_MOVES, g_variant_get_boolean (state));
  if (g_variant_get_boolean (state))
    tw_toasts_tell (context->toasts,
                    _ ("The coach will stop you before a blunder. Watched games count as hinted."));
}

static void
attach (TwContext *context)
{
  GtkWidget *page =
      tw_game_page_new (context->library, context->recorder, context->play, fill_menu, context);
  GActionGroup *group = tw_play_area_get_actions (tw_game_page_get_area (TW_GAME_PAGE (page)));
  g_auto (GStrv) names = g_action_group_list_actions (group);

  /* The board's actions are the window's too, so that they can be reached over D-Bus. */
  for (guint i = 0; names[i] != NULL; i++)
    g_action_map_add_action (G_ACTION_MAP (context->window),
                             g_action_map_lookup_action (G_ACTION_MAP (group), names[i]));

  g_signal_connect_object (context->library, "notify::board", G_CALLBACK (update_actions),
                           context->navigator, G_CONNECT_SWAPPED);
  g_signal_connect_object (context->play, "played", G_CALLBACK (mark_highest_tile),
                           context->navigator, G_CONNECT_SWAPPED);
  tw_settings_watch_flag (context->settings, TW_FLAG_WATCH_MOVES, G_CALLBACK (update_actions),
                          context->navigator);
  update_actions (context->navigator);
  tw_navigator_set_home (context->navigator, page);
}

static const GActionEntry actions[] = {
  { "new-game", new_game },
  { "retry", retry },
  { "save", save },
  { "resume", resume, "s" },
  { "next-game", next_game },
  { "watch", NULL, NULL, "false", change_watching },
  { "game", NULL, "s", "''", change_game },
  { NULL },
};

static const TwCommand commands[] = {
  { TW_SECTION_MOVES, N_ ("Up"), "Up w k" },
  { TW_SECTION_MOVES, N_ ("Left"), "Left a h" },
  { TW_SECTION_MOVES, N_ ("Down"), "Down s j" },
  { TW_SECTION_MOVES, N_ ("Right"), "Right d l" },
  { TW_SECTION_MOVES, N_ ("Undo"), "<Control>z BackSpace", "play.undo", TW_SCOPE_ANY_BOARD,
    TW_COMMAND_REPEATS },
  { TW_SECTION_MOVES, N_ ("Redo"), "<Control><Shift>z", "play.redo", TW_SCOPE_ANY_BOARD,
    TW_COMMAND_REPEATS },
  { TW_SECTION_GAME, N_ ("New Game"), "<Control>n r", "win.new-game", TW_SCOPE_OWN_GAME },
  { TW_SECTION_GAME, N_ ("Restart Puzzle"), "<Control>r", "win.retry", TW_SCOPE_OWN_GAME },
  { TW_SECTION_GAME, N_ ("Pause"), "<Control>p", "play.pause", TW_SCOPE_ANY_BOARD },
  { TW_SECTION_GAME, N_ ("Switch Game"), "<Control>g", "win.next-game", TW_SCOPE_OWN_GAME },
  { TW_SECTION_COACH, N_ ("Hint"), "<Control>h", "play.hint", TW_SCOPE_ANY_BOARD },
  { TW_SECTION_COACH, N_ ("Hint on Every Move"), "<Control><Shift>h", "play.hints-on",
    TW_SCOPE_ANY_BOARD, 0, TW_MENU_COACH, N_ ("Hi_nt on Every Move") },
  { TW_SECTION_COACH, N_ ("Watch My Moves"), NULL, "win.watch", TW_SCOPE_OWN_GAME, TW_COMMAND_HIDES,
    TW_MENU_COACH, N_ ("_Watch My Moves") },
  { TW_SECTION_COACH, N_ ("Teach Me"), "<Control>m", "play.teach", TW_SCOPE_ANY_BOARD,
    TW_COMMAND_HIDES, TW_MENU_COACH, N_ ("Teach _Me") },
  { TW_SECTION_COACH, N_ ("Autoplay"), "<Control>a", "play.autoplay", TW_SCOPE_ANY_BOARD, 0,
    TW_MENU_COACH, N_ ("_Autoplay") },
  { TW_SECTION_SAVED_GAMES, N_ ("Save Checkpoint"), "<Control>s", "win.save", TW_SCOPE_OWN_GAME,
    TW_COMMAND_SHOWS },
  { 0 },
};

const TwFeature tw_game_feature = { actions, commands, attach };
