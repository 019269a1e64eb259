#include "cli/tw-cli.h"

#include "cli/tw-screen.h"
#include "cli/tw-sheet.h"
#include "cli/tw-terminal.h"
#include "coach/tw-advice-format.h"
#include "controller/tw-controller.h"
#include "rules/tw-error.h"

#include <glib/gi18n.h>

typedef struct
{
  TwController *controller;
  TwLibrary *library;
  TwTerminal *terminal;
  TwLetters letters;
  TwSheet *sheet;   /* in place of the board, or NULL */
  GString *notices; /* shown until the next key */
  guint draw_id;
  guint tick_id;
  gboolean warned; /* that quitting would lose moves */
  gboolean done;
} Play;

static void queue_draw (gpointer user_data);

static char *
compose_message (const Play *play)
{
  const char *problem = tw_library_get_problem (play->library);
  const TwAdvice *par = tw_play_get_par (tw_controller_get_play (play->controller));
  TwBoard *board = tw_library_get_board (play->library);

  if (problem != NULL && play->warned)
    return g_strdup_printf (_ ("Cannot save: %s. Press Q again to quit all the same."), problem);
  if (problem != NULL)
    return g_strdup_printf (
        _ ("Cannot save: %s. All is kept in memory, and saving will be tried again."), problem);
  if (play->notices->len > 0)
    return g_strdup (play->notices->str);
  if (par != NULL)
    return tw_format_par (par, tw_board_get_position (board)->moves);
  if (tw_board_get_status (board) == TW_STATUS_OVER && tw_board_can_undo (board))
    return g_strdup (_ ("For a review, quit and run “tilewise-cli lessons”."));
  return tw_board_is_paused (board)
             ? NULL
             : tw_play_describe_hint (tw_controller_get_play (play->controller));
}

static void
on_tick (gpointer user_data)
{
  Play *play = user_data;

  play->tick_id = 0;
  queue_draw (play);
}

/* All of it but the message. */
static TwScreen
describe_screen (const Play *play)
{
  TwBoard *board = tw_library_get_board (play->library);
  const TwKind kind = tw_board_get_kind (board);
  const char *no_color = g_getenv ("NO_COLOR");

  return (TwScreen){
    .board = board,
    .best = tw_recorder_get_best (tw_controller_get_recorder (play->controller), &kind),
    .show_timer =
        tw_settings_get_flag (tw_library_get_settings (play->library), TW_FLAG_SHOW_TIMER),
    .keys = tw_key_map_summarize (play->letters),
    .room = tw_terminal_get_room (play->terminal),
    .colored = (no_color == NULL || *no_color == '\0') && !tw_terminal_is_dumb (play->terminal),
  };
}

static void
draw (gpointer user_data)
{
  Play *play = user_data;
  TwScreen screen = describe_screen (play);
  TwBoard *board = screen.board;
  g_autofree char *message = compose_message (play);
  g_autoptr (GPtrArray) lines = NULL;

  play->draw_id = 0;
  screen.message = message;
  lines = play->sheet != NULL ? play->sheet->render (play->sheet, screen.room)
                              : tw_screen_render (&screen);
  tw_terminal_draw (play->terminal, lines);

  g_clear_handle_id (&play->tick_id, g_source_remove);
  if (!tw_board_is_clock_running (board))
    return;

  if (play->sheet != NULL || !tw_screen_fits (&screen))
    tw_board_pause (board);
  else if (tw_board_get_game (board)->is_timed && screen.show_timer &&
           !tw_terminal_is_dumb (play->terminal))
    play->tick_id =
        g_timeout_add_once ((guint) (1000 - tw_board_get_elapsed (board) % 1000), on_tick, play);
}

/* A burst of keys is played in full and drawn once. */
static void
queue_draw (gpointer user_data)
{
  Play *play = user_data;

  if (play->draw_id == 0)
    play->draw_id = g_idle_add_once (draw, play);
}

static void
on_notice (Play *play, const char *notice)
{
  g_string_append_printf (play->notices, "%s ", notice);
  queue_draw (play);
}

static void
start_game (Play *play, void (*start) (TwLibrary *library))
{
  g_autofree char *previous = tw_library_dup_id_to_resume (play->library);

  start (play->library);
  if (previous != NULL && !g_str_equal (previous, tw_library_get_game_id (play->library)))
    on_notice (play, _ ("Previous game saved"));
}

static void
follow_order (Play *play, TwOrder order)
{
  TwController *controller = play->controller;
  TwLibrary *library = play->library;
  TwBoard *board = tw_library_get_board (library);

  switch (order)
    {
    case TW_ORDER_UNDO:
    case TW_ORDER_REDO:
      if (!tw_play_offers_undo (tw_controller_get_play (controller)))
        on_notice (play, _ ("Undo is turned off in Preferences"));
      else if (order == TW_ORDER_UNDO)
        tw_board_undo (board);
      else
        tw_board_redo (board);
      break;
    case TW_ORDER_HINT:
      tw_play_ask_for_hint (tw_controller_get_play (controller));
      break;
    case TW_ORDER_NEW_GAME:
      start_game (play, tw_library_new_game);
      break;
    case TW_ORDER_RETRY:
      if (tw_board_get_game (board)->is_timed)
        start_game (play, tw_library_retry);
      break;
    case TW_ORDER_PAUSE:
      tw_board_toggle_pause (board);
      break;
    case TW_ORDER_NEXT_GAME:
      tw_library_show_next_game (library);
      break;
    case TW_ORDER_SIZE:
      play->sheet = tw_size_sheet_new (library);
      break;
    case TW_ORDER_SAVED_GAMES:
      play->sheet = tw_saved_games_sheet_new (library, queue_draw, play);
      break;
    case TW_ORDER_KEYS:
      play->sheet = tw_keys_sheet_new (play->letters);
      break;
    case TW_ORDER_QUIT:
      play->done = tw_library_flush (library) || play->warned;
      break;
    case TW_ORDER_NONE:
    default:
      break;
    }

  play->warned = order == TW_ORDER_QUIT;
}

static void
take_key_on_board (Play *play, guint key)
{
  const TwScreen screen = describe_screen (play);
  const TwOrder order = tw_key_map_find_order (key);
  /* Nothing is done to a game that the player cannot see. */
  const gboolean is_shown = tw_screen_fits (&screen);
  TwDirection direction;

  if (!tw_key_map_find_direction (play->letters, key, &direction))
    follow_order (play, is_shown || order >= TW_ORDER_NEXT_GAME ? order : TW_ORDER_NONE);
  else if (is_shown)
    tw_play_press (tw_controller_get_play (play->controller), direction);
}

static void
on_key (Play *play, guint key)
{
  if (play->done)
    return;

  g_string_truncate (play->notices, 0);
  if (play->sheet == NULL)
    take_key_on_board (play, key);
  else if (key == TW_KEY_ESCAPE || key == 'q' ||
           !play->sheet->take_key (play->sheet, key, tw_terminal_get_room (play->terminal)))
    g_clear_pointer (&play->sheet, tw_sheet_free);
  queue_draw (play);
}

static void
on_quit (Play *play)
{
  play->done = TRUE;
}

static void
run_loop (Play *play)
{
  TwPlay *shown = tw_controller_get_play (play->controller);
  TwRecorder *recorder = tw_controller_get_recorder (play->controller);

  g_signal_connect_swapped (play->terminal, "key", G_CALLBACK (on_key), play);
  g_signal_connect_swapped (play->terminal, "redraw", G_CALLBACK (queue_draw), play);
  g_signal_connect_swapped (play->terminal, "suspend", G_CALLBACK (tw_library_flush),
                            play->library);
  g_signal_connect_swapped (play->terminal, "quit", G_CALLBACK (on_quit), play);
  g_signal_connect_swapped (play->library, "notify::board", G_CALLBACK (queue_draw), play);
  g_signal_connect_swapped (play->library, "notify::problem", G_CALLBACK (queue_draw), play);
  g_signal_connect_swapped (recorder, "changed", G_CALLBACK (queue_draw), play);
  g_signal_connect_swapped (shown, "notify::hint", G_CALLBACK (queue_draw), play);

  queue_draw (play);
  while (!play->done)
    g_main_context_iteration (NULL, TRUE);
  g_clear_pointer (&play->sheet, tw_sheet_free);
  g_signal_handlers_disconnect_by_data (recorder, play);
  g_signal_handlers_disconnect_by_data (shown, play);
}

static gboolean
run_play (const TwInvocation *invocation, GError **error)
{
  g_auto (TwRequest) request = { 0 };
  g_autoptr (TwSettings) settings = tw_request_parse (&request, invocation->options, NULL, error)
                                        ? tw_settings_new (error)
                                        : NULL;
  g_autoptr (TwTerminal) terminal = settings != NULL ? tw_terminal_new (error) : NULL;
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autoptr (TwController) controller = NULL;
  g_autoptr (GString) notices = g_string_new (NULL);
  Play play = { .terminal = terminal, .notices = notices };
  gboolean success;

  if (terminal == NULL)
    return FALSE;

  if (g_variant_dict_contains (invocation->options, "hjkl"))
    play.letters = TW_LETTERS_HJKL;
  play.controller = controller = tw_controller_new (settings, folder);
  play.library = tw_controller_get_library (controller);
  g_signal_connect_swapped (play.library, "notice", G_CALLBACK (on_notice), &play);
  success = tw_controller_request (controller, &request, error);
  if (success)
    run_loop (&play);

  g_signal_handlers_disconnect_by_data (play.library, &play);
  g_clear_handle_id (&play.draw_id, g_source_remove);
  g_clear_handle_id (&play.tick_id, g_source_remove);
  return success &&
         (tw_library_flush (play.library) ||
          tw_refuse (error, "%s: %s", _ ("Could not save"), tw_library_get_problem (play.library)));
}

static const GOptionEntry play_options[] = {
  { "hjkl", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Move with HJKL too; I is then the hint"), NULL },
  G_OPTION_ENTRY_NULL,
};

const TwCommand tw_play_command = {
  .name = "play",
  .arguments = N_ ("[FILE]"),
  .summary = N_ ("Play in the terminal"),
  .max_arguments = 1,
  .options = play_options,
  .shared_options = tw_request_options,
  .run = run_play,
};
