#include "ui/shell/tw-feature.h"

#include "formats/tw-solve-text.h"
#include "library/tw-game-list.h"
#include "rules/tw-notation.h"
#include "ui/shell/tw-page.h"

#include <glib/gi18n.h>

static void
on_games_listed (TwNavigator *navigator, GParamSpec *pspec, TwGameList *games)
{
  TwContext *context = tw_context_find (navigator);
  const char *result_id;
  const char *id;
  guint moves;

  g_variant_get (g_object_get_data (G_OBJECT (games), "result"), "(&su)", &result_id, &moves);
  id = tw_game_list_find_result (games, result_id, moves);
  if (id != NULL)
    gtk_widget_activate_action (GTK_WIDGET (navigator), "win.review-game", "s", id);
  else
    tw_toasts_tell_failure (context->toasts, _ ("That game is no longer saved"));
  g_object_set_data (G_OBJECT (navigator), "tw-replay-search", NULL);
}

static void
replay_result (GSimpleAction *action, GVariant *result, gpointer user_data)
{
  const TwContext *context = user_data;
  TwGameList *games = tw_game_list_new (tw_library_get_open_games (context->library));

  g_object_set_data_full (G_OBJECT (games), "result", g_variant_ref (result),
                          (GDestroyNotify) g_variant_unref);
  g_object_set_data_full (G_OBJECT (context->navigator), "tw-replay-search", games, g_object_unref);
  g_signal_connect_object (games, "notify::loaded", G_CALLBACK (on_games_listed),
                           context->navigator, G_CONNECT_SWAPPED);
}

static void
copy_solve (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  g_autofree char *text =
      tw_solve_text_write (tw_board_get_history (tw_library_get_board (context->library)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (context->window)), text);
  tw_toasts_tell (context->toasts, _ ("Shuffle and moves copied"));
}

static void
new_series (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwContext *context = user_data;
  const TwKind kind = tw_board_get_kind (tw_library_get_board (context->library));
  g_autofree char *key = tw_kind_to_string (&kind);
  g_autofree char *earlier = tw_recorder_begin_series (context->recorder, &kind, NULL);
  AdwToast *toast = tw_toasts_offer_lasting (context->toasts, _ ("New series begun"), _ ("_Undo"));

  adw_toast_set_action_target (toast, "(ss)", key, earlier);
  adw_toast_set_action_name (toast, "win.resume-series");
}

static void
resume_series (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  const char *key;
  const char *id;
  TwKind kind;

  g_variant_get (parameter, "(&s&s)", &key, &id);
  if (tw_kind_parse (key, &kind))
    g_free (tw_recorder_begin_series (((TwContext *) context)->recorder, &kind, id));
}

static void
enable_actions (TwNavigator *navigator)
{
  static const char *const names[] = { "copy-solve", "new-series" };
  const TwContext *context = tw_context_find (navigator);
  const TwGame *game = tw_board_get_game (tw_library_get_board (context->library));

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (tw_context_get_action (context, names[i])),
                                 game->is_timed);
}

static void
attach (TwContext *context)
{
  g_signal_connect_object (context->library, "notify::board", G_CALLBACK (enable_actions),
                           context->navigator, G_CONNECT_SWAPPED);
  enable_actions (context->navigator);
}

static const GActionEntry actions[] = {
  { "replay-result", replay_result, "(su)" },
  { "copy-solve", copy_solve },
  { "new-series", new_series },
  { "resume-series", resume_series, "(ss)" },
  { NULL },
};

static const TwCommand commands[] = {
  { TW_SECTION_SPEED, N_ ("Next Shuffle, Once Solved"), "Return" },
  { TW_SECTION_SPEED, N_ ("Next Shuffle of a Series"), "space" },
  { TW_SECTION_SPEED, N_ ("Copy Solve"), "<Control><Shift>c", "win.copy-solve", TW_SCOPE_OWN_GAME,
    TW_COMMAND_HIDES, TW_MENU_BOARDS, N_ ("Copy _Solve") },
  { 0 },
};

const TwFeature tw_speed_feature = { actions, commands, attach };
