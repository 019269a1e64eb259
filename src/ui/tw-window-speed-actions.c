#include "ui/tw-window-private.h"

#include "controller/tw-game-list.h"
#include "rules/tw-notation.h"
#include "ui/speed/tw-copy-solve.h"
#include "ui/speed/tw-replay-page.h"
#include "ui/widgets/tw-page.h"

#include <glib/gi18n.h>

/* A replay of an unfinished puzzle would be a long look at it with the clock stopped. */
static void
show_replay (TwWindow *self, TwBoard *board)
{
  if (tw_board_get_status (board) != TW_STATUS_SOLVED || !tw_board_can_undo (board))
    {
      tw_toasts_tell_failure (self->toasts, _ ("Only a finished solve can be replayed"));
      return;
    }

  tw_window_show_game_page (self);
  tw_window_push_page (
      self, tw_page_new (_ ("Replay"),
                         tw_replay_page_new (board, tw_controller_get_settings (self->controller)),
                         self->toasts));
}

static void
replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_replay (self, tw_controller_get_board (TW_WINDOW (self)->controller));
}

static void
on_games_listed (TwWindow *self, GParamSpec *pspec, TwGameList *games)
{
  const char *result_id;
  const char *id;
  TwBoard *board;
  guint moves;

  g_variant_get (g_object_get_data (G_OBJECT (games), "result"), "(&su)", &result_id, &moves);
  id = tw_game_list_find_result (games, result_id, moves);
  board = id != NULL ? tw_window_find_game (self, id) : NULL;
  if (board != NULL)
    show_replay (self, board);
  else if (id == NULL)
    tw_toasts_tell_failure (self->toasts, _ ("That game is no longer saved"));
  g_object_set_data (G_OBJECT (self), "games", NULL);
}

static void
replay_result (GSimpleAction *action, GVariant *result, gpointer self)
{
  TwGameList *games =
      tw_game_list_new (tw_controller_get_open_games (TW_WINDOW (self)->controller));

  g_object_set_data_full (G_OBJECT (games), "result", g_variant_ref (result),
                          (GDestroyNotify) g_variant_unref);
  g_object_set_data_full (self, "games", games, g_object_unref);
  g_signal_connect_object (games, "notify::loaded", G_CALLBACK (on_games_listed), self,
                           G_CONNECT_SWAPPED);
}

static void
copy_solve (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tw_copy_solve (self,
                 tw_board_get_history (tw_controller_get_board (TW_WINDOW (self)->controller)));
}

static void
new_series (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;
  const TwKind kind = tw_board_get_kind (tw_controller_get_board (self->controller));
  g_autofree char *key = tw_kind_to_string (&kind);
  g_autofree char *earlier =
      tw_recorder_begin_series (tw_controller_get_recorder (self->controller), &kind, NULL);
  AdwToast *toast = tw_toasts_offer (self->toasts, _ ("New series begun"), _ ("_Undo"));

  adw_toast_set_action_target (toast, "(ss)", key, earlier);
  adw_toast_set_action_name (toast, "win.resume-series");
}

static void
resume_series (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *key;
  const char *id;
  TwKind kind;

  g_variant_get (parameter, "(&s&s)", &key, &id);
  if (tw_kind_parse (key, &kind))
    g_free (tw_recorder_begin_series (tw_controller_get_recorder (TW_WINDOW (self)->controller),
                                      &kind, id));
}

static void
enable_actions (TwWindow *self)
{
  static const char *const names[] = { "replay", "copy-solve", "new-series" };
  const TwGame *game = tw_board_get_game (tw_controller_get_board (self->controller));

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), names[i])),
        game->is_timed);
}

void
tw_window_add_speed_actions (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "replay", replay },
    { "replay-result", replay_result, "(su)" },
    { "copy-solve", copy_solve },
    { "new-series", new_series },
    { "resume-series", resume_series, "(ss)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->controller, "notify::board", G_CALLBACK (enable_actions), self,
                           G_CONNECT_SWAPPED);
  enable_actions (self);
}
