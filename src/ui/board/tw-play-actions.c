#include "ui/board/tw-play-actions.h"

#include "rules/tw-notation.h"

#include <glib/gi18n.h>

struct _TwPlayActions
{
  GSimpleActionGroup parent_instance;

  GtkWidget *view;
  TwNarrator *narrator;
  TwPlay *play;

  GBindingGroup *play_bindings;
  GSignalGroup *play_signals;
  GBindingGroup *history_bindings;
  GSignalGroup *board_signals;
};

G_DEFINE_FINAL_TYPE (TwPlayActions, tw_play_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static TwBoard *
get_board (TwPlayActions *self)
{
  return tw_play_get_board (self->play);
}

static GSimpleAction *
get_action (TwPlayActions *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
tell (TwPlayActions *self, const char *text)
{
  gtk_widget_activate_action (self->view, "win.tell", "s", text);
}

static void
make_move (TwPlayActions *self, TwMove move)
{
  const gboolean won = tw_board_get_status (get_board (self)) == TW_STATUS_WON;

  gtk_widget_grab_focus (self->view);

  /* No key is dropped, so a quick player may be past the win before seeing it. */
  if (tw_play_move (self->play, move) && won)
    tell (self, _ ("You won, and the game goes on"));
}

static void
move (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  TwPlayActions *self = user_data;
  const TwGame *game = tw_board_get_game (get_board (self));
  TwDirection direction;

  if (tw_direction_parse (g_variant_get_string (name, NULL), &direction, NULL))
    make_move (
        self,
        (TwMove){ tw_settings_orient_key (tw_play_get_settings (self->play), game, direction), 1 });
}

static void
push (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint direction;
  guint count;

  g_variant_get (parameter, "(uu)", &direction, &count);
  if (direction < TW_N_DIRECTIONS && count < TW_MAX_SIDE)
    make_move (self, (TwMove){ direction, (guint8) count });
}

static void
inspect (GSimpleAction *action, GVariant *name, gpointer self)
{
  TwDirection direction;

  if (tw_direction_parse (g_variant_get_string (name, NULL), &direction, NULL))
    tw_board_view_move_focus (TW_BOARD_VIEW (TW_PLAY_ACTIONS (self)->view), direction);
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

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwPlayActions *self = user_data;
  TwBoard *board = get_board (self);
  g_autofree char *text = tw_grid_to_string (tw_board_get_game (board), tw_board_get_grid (board));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->view), text);
  tell (self, _ ("Board copied"));
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_narrator_forget_hint (TW_PLAY_ACTIONS (self)->narrator);
  tw_play_ask_for_hint (TW_PLAY_ACTIONS (self)->play);
}

/* A GPropertyAction would do this, but cannot be disabled. */
static void
change_autoplay (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    tw_play_set_autoplaying (TW_PLAY_ACTIONS (self)->play, g_variant_get_boolean (state));
}

static void
change_hints_on (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    tw_play_set_hints_on (TW_PLAY_ACTIONS (self)->play, g_variant_get_boolean (state));
}

static void
change_teaching (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_action_get_enabled (G_ACTION (action)))
    tw_play_set_teaching (TW_PLAY_ACTIONS (self)->play, g_variant_get_boolean (state));
}

static void
take_over (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_play_set_autoplaying (TW_PLAY_ACTIONS (self)->play, FALSE);
}

static const GActionEntry entries[] = {
  { "move", move, "s" },
  { "play", push, "(uu)" },
  { "inspect", inspect, "s" },
  { "undo", undo },
  { "redo", redo },
  { "keep-playing", keep_playing },
  { "pause", toggle_pause },
  { "copy", copy },
  { "hint", hint },
  { "hints-on", NULL, NULL, "false", change_hints_on },
  { "teach", NULL, NULL, "false", change_teaching },
  { "autoplay", NULL, NULL, "false", change_autoplay },
  { "take-over", take_over },
};

static void
update_enabled (TwPlayActions *self)
{
  TwBoard *board = get_board (self);

  g_simple_action_set_enabled (get_action (self, "hint"), !tw_board_has_ended (board));
  g_simple_action_set_enabled (get_action (self, "teach"), tw_teacher_can_teach (board));
  g_simple_action_set_enabled (get_action (self, "pause"), tw_board_get_game (board)->is_timed &&
                                                               (tw_board_is_clock_running (board) ||
                                                                tw_board_is_paused (board)));
}

static void
follow_board (TwPlayActions *self)
{
  TwBoard *board = self->play != NULL ? get_board (self) : NULL;

  g_binding_group_set_source (self->history_bindings, NULL);
  g_simple_action_set_enabled (get_action (self, "undo"), FALSE);
  g_simple_action_set_enabled (get_action (self, "redo"), FALSE);
  g_signal_group_set_target (self->board_signals, board);
  if (board == NULL)
    return;

  update_enabled (self);
  if (tw_play_offers_undo (self->play))
    g_binding_group_set_source (self->history_bindings, board);
}

static gboolean
boolean_to_state (GBinding *binding, const GValue *from, GValue *to, gpointer user_data)
{
  g_value_set_variant (to, g_variant_new_boolean (g_value_get_boolean (from)));
  return TRUE;
}

static void
tw_play_actions_dispose (GObject *object)
{
  TwPlayActions *self = TW_PLAY_ACTIONS (object);

  g_clear_object (&self->play_bindings);
  g_clear_object (&self->play_signals);
  g_clear_object (&self->history_bindings);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->play);

  G_OBJECT_CLASS (tw_play_actions_parent_class)->dispose (object);
}

static void
tw_play_actions_class_init (TwPlayActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_play_actions_dispose;
}

static void
tw_play_actions_init (TwPlayActions *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  self->play_bindings = g_binding_group_new ();
  g_binding_group_bind_full (self->play_bindings, "hints-on", get_action (self, "hints-on"),
                             "state", G_BINDING_DEFAULT, boolean_to_state, NULL, NULL, NULL);
  g_binding_group_bind_full (self->play_bindings, "teaching", get_action (self, "teach"), "state",
                             G_BINDING_DEFAULT, boolean_to_state, NULL, NULL, NULL);
  g_binding_group_bind_full (self->play_bindings, "autoplaying", get_action (self, "autoplay"),
                             "state", G_BINDING_DEFAULT, boolean_to_state, NULL, NULL, NULL);
  self->play_signals = g_signal_group_new (TW_TYPE_PLAY);
  g_signal_group_connect_swapped (self->play_signals, "notify::board", G_CALLBACK (follow_board),
                                  self);

  self->history_bindings = g_binding_group_new ();
  g_binding_group_bind (self->history_bindings, "can-undo", get_action (self, "undo"), "enabled",
                        G_BINDING_DEFAULT);
  g_binding_group_bind (self->history_bindings, "can-redo", get_action (self, "redo"), "enabled",
                        G_BINDING_DEFAULT);
  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "changed", G_CALLBACK (update_enabled),
                                  self);

  tw_play_actions_set_play (self, NULL);
}

TwPlayActions *
tw_play_actions_new (TwBoardView *view, TwNarrator *narrator)
{
  TwPlayActions *self = g_object_new (TW_TYPE_PLAY_ACTIONS, NULL);

  self->view = GTK_WIDGET (view);
  self->narrator = narrator;
  return self;
}

void
tw_play_actions_set_play (TwPlayActions *self, TwPlay *play)
{
  if (self->play != NULL)
    g_signal_handlers_disconnect_by_data (tw_play_get_settings (self->play), self);
  if (play != NULL)
    tw_settings_watch_flag (tw_play_get_settings (play), TW_FLAG_ALLOW_UNDO,
                            G_CALLBACK (follow_board), self);

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (get_action (self, entries[i].name), play != NULL);

  g_binding_group_set_source (self->play_bindings, play);
  g_signal_group_set_target (self->play_signals, play);
  g_set_object (&self->play, play);
  follow_board (self);
}
