#include "ui/tw-play-actions.h"

#include "controller/tw-saved-games.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>

typedef struct
{
  TwWindow *window;
  GSignalGroup *board_signals;
} PlayActions;

static TwController *
get_controller (const PlayActions *self)
{
  return tw_window_get_controller (self->window);
}

static TwBoard *
get_board (const PlayActions *self)
{
  return tw_window_get_board (self->window);
}

static void
make_move (PlayActions *self, TwMove move)
{
  TwBoard *board = get_board (self);
  const gboolean won = tw_board_get_status (board) == TW_STATUS_WON;

  gtk_widget_grab_focus (GTK_WIDGET (tw_window_get_view (self->window)));

  /* No key is dropped, so a quick player may be past the win before seeing it. */
  if (tw_board_move (board, move) && won)
    tw_window_tell (self->window, _ ("You won! Playing on."));
}

static void
move (GSimpleAction *action, GVariant *name, gpointer self)
{
  TwSettings *settings = tw_controller_get_settings (get_controller (self));
  TwDirection direction;

  if (tw_direction_parse (g_variant_get_string (name, NULL), &direction, NULL))
    make_move (self, (TwMove){ tw_settings_orient_key (
                                   settings, tw_board_get_game (get_board (self)), direction),
                               1 });
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint direction;
  guint count;

  g_variant_get (parameter, "(uu)", &direction, &count);
  if (direction < TW_N_DIRECTIONS && count < TW_MAX_SIDE)
    make_move (self, (TwMove){ direction, (guint8) count });
}

static void
inspect (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  const PlayActions *self = user_data;
  TwDirection direction;

  if (tw_direction_parse (g_variant_get_string (name, NULL), &direction, NULL))
    tw_board_view_move_focus (tw_window_get_view (self->window), direction);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_board_undo (get_board (self));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_board_redo (get_board (self));
}

static void
keep_playing (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_board_keep_playing (get_board (self));
}

static void
toggle_pause (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_board_toggle_pause (get_board (self));
}

/* After an untouched game there is nothing to offer, and the earlier offer stands. */
static void
offer_way_back (PlayActions *self, const char *kept_id)
{
  AdwToast *toast;

  if (kept_id == NULL)
    return;

  toast = tw_window_offer (self->window, _ ("Previous game saved"), _ ("_Resume"));
  adw_toast_set_action_target (toast, "s", kept_id);
  adw_toast_set_action_name (toast, "win.resume");
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *kept_id = tw_controller_new_game (get_controller (self));

  offer_way_back (self, kept_id);
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *kept_id = tw_controller_retry (get_controller (self));

  offer_way_back (self, kept_id);
}

static void
resume (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  const PlayActions *self = user_data;
  g_autoptr (GError) error = NULL;

  if (tw_saved_games_resume (get_controller (self), g_variant_get_string (id, NULL), &error))
    tw_window_show_game_page (self->window);
  else
    tw_window_tell (self->window, error->message);
}

static void
switch_game (GSimpleAction *action, GVariant *name, gpointer self)
{
  const TwGame *game = tw_game_find (g_variant_get_string (name, NULL), NULL);

  if (game != NULL)
    tw_controller_show_game (get_controller (self), game);
}

static void
next_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_controller_show_next_game (get_controller (self));
}

static void
update_actions (PlayActions *self)
{
  TwBoard *board = get_board (self);
  const gboolean race = tw_board_get_game (board)->is_timed;

  tw_window_enable_action (self->window, "undo", tw_board_can_undo (board));
  tw_window_enable_action (self->window, "redo", tw_board_can_redo (board));
  tw_window_enable_action (self->window, "retry", race);
  tw_window_enable_action (self->window, "pause",
                           race &&
                               (tw_board_is_clock_running (board) || tw_board_is_paused (board)));
}

static void
on_board_changed (TwWindow *window)
{
  PlayActions *self = g_object_get_data (G_OBJECT (window), "tw-play-actions");
  GAction *game = g_action_map_lookup_action (G_ACTION_MAP (window), "game");

  g_signal_group_set_target (self->board_signals, get_board (self));
  g_simple_action_set_state (G_SIMPLE_ACTION (game),
                             g_variant_new_string (tw_board_get_game (get_board (self))->name));
  update_actions (self);
}

static void
play_actions_free (gpointer data)
{
  PlayActions *self = data;

  g_object_unref (self->board_signals);
  g_free (self);
}

void
tw_play_actions_add (TwWindow *window)
{
  static const GActionEntry actions[] = {
    { "move", move, "s" },
    { "play", play, "(uu)" },
    { "inspect", inspect, "s" },
    { "undo", undo },
    { "redo", redo },
    { "keep-playing", keep_playing },
    { "pause", toggle_pause },
    { "new-game", new_game },
    { "retry", retry },
    { "resume", resume, "s" },
    { "game", switch_game, "s", "''", switch_game },
    { "next-game", next_game },
  };
  PlayActions *self = g_new0 (PlayActions, 1);

  self->window = window;
  self->board_signals = tw_board_signal_group_new ();
  g_object_set_data_full (G_OBJECT (window), "tw-play-actions", self, play_actions_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);

  g_signal_group_connect_swapped (self->board_signals, "changed", G_CALLBACK (update_actions),
                                  self);
  g_signal_connect_object (get_controller (self), "notify::board", G_CALLBACK (on_board_changed),
                           window, G_CONNECT_SWAPPED);
  on_board_changed (window);
}
