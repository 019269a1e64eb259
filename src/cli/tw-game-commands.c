/* The commands that show what the rules and the store make of their input: move, deal and show. */

#include "cli/tw-cli.h"

#include "rules/tw-format.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  const TwGame *game;
  TwDirection direction;
  gboolean json;
} Slide;

static gboolean
slide_board (const TwGrid *grid, gpointer user_data, GError **error)
{
  const Slide *slide = user_data;
  TwPosition position = { .grid = *grid };
  const gboolean stuck = slide->game->status (grid) == TW_STATUS_OVER;
  const gboolean moved = slide->game->slide (&position, (TwMove){ slide->direction, 1 }, NULL);

  if (slide->json)
    {
      g_autoptr (JsonObject) object = json_object_new ();

      tw_cli_set_board (object, slide->game, &position.grid);
      json_object_set_int_member (object, "gain", (gint64) position.score);
      json_object_set_boolean_member (object, "moved", moved);
      json_object_set_boolean_member (object, "stuck", stuck);
      tw_cli_print_json (object);
    }
  else
    {
      g_autofree char *gain = tw_format_number (position.score);

      tw_cli_print_board (slide->game, &position.grid);
      if (!moved)
        g_print ("%s\n", stuck ? _ ("No move is left") : _ ("Nothing moved"));
      else if (position.score > 0)
        g_print ("%s: +%s\n", _ ("Score"), gain);
      g_print ("\n");
    }
  return TRUE;
}

static gboolean
run_move (const TwInvocation *invocation, GError **error)
{
  Slide slide = { .game = tw_cli_get_game (invocation, error), .json = invocation->json };

  return slide.game != NULL &&
         tw_direction_parse (invocation->arguments[0], &slide.direction, error) &&
         tw_cli_for_each_board (invocation, slide.game, invocation->arguments[1], slide_board,
                                &slide, error);
}

const TwCommand tw_move_command = {
  .name = "move",
  .arguments = N_ ("DIRECTION [BOARD]"),
  .summary = N_ ("Slide the tiles of a board, adding no new one"),
  .min_arguments = 1,
  .max_arguments = 2,
  .options = (const GOptionEntry[]){ TW_CLI_GAME_OPTION, TW_CLI_GOAL_OPTION, G_OPTION_ENTRY_NULL },
  .run = run_move,
};

static void
print_deal (const TwGame *game, const TwOptions *options, guint64 seed, gboolean json)
{
  const TwPosition position = tw_game_deal (game, options, seed);

  if (json)
    {
      g_autofree char *board = tw_grid_to_string (game, &position.grid);

      /* By hand, because json-glib has no unsigned 64-bit numbers. */
      printf ("{\"board\":\"%s\",\"seed\":%" G_GUINT64_FORMAT "}\n", board, seed);
    }
  else
    {
      g_print ("%s: %" G_GUINT64_FORMAT "\n", _ ("Seed"), seed);
      tw_cli_print_board (game, &position.grid);
      g_print ("\n");
    }
}

static gboolean
run_deal (const TwInvocation *invocation, GError **error)
{
  const TwGame *game = tw_cli_get_game (invocation, error);
  guint64 seed = g_random_int ();
  guint64 count = 1;
  TwArrangement goal = TW_ARRANGEMENT_GAP_LAST;
  TwOptions options;

  if (game == NULL || !tw_cli_get_goal (invocation, game, &goal, error))
    return FALSE;

  options = tw_game_get_default_options (game);
  options.variant = tw_game_arrange_variant (game, options.variant, goal);
  if (!tw_cli_get_size (invocation, game, &options.size, error) ||
      !tw_cli_get_number (invocation, "seed", 0, G_MAXUINT64, &seed, error) ||
      !tw_cli_get_number (invocation, "count", 1, G_MAXUINT, &count, error))
    return FALSE;

  for (guint64 i = 0; i < count && !ferror (stdout); i++)
    print_deal (game, &options, seed + i, invocation->json);
  return TRUE;
}

static const GOptionEntry deal_options[] = {
  TW_CLI_GAME_OPTION,
  TW_CLI_GOAL_OPTION,
  TW_CLI_OPTION ("size", N_ ("Use a board of N or WxH cells"), N_ ("SIZE")),
  TW_CLI_OPTION ("seed", N_ ("Start the game with this number"), "N"),
  TW_CLI_OPTION ("count", N_ ("Deal this many games, for one seed after another"), "K"),
  G_OPTION_ENTRY_NULL,
};

const TwCommand tw_deal_command = {
  .name = "deal",
  .arguments = "",
  .summary = N_ ("Print start positions"),
  .options = deal_options,
  .run = run_deal,
};

static void
print_game_as_json (TwBoard *board)
{
  const TwPosition *position = tw_board_get_position (board);
  const TwDetails *details = tw_board_get_details (board);
  const TwGame *game = tw_board_get_game (board);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "game", game->name);
  tw_cli_set_board (object, game, &position->grid);
  json_object_set_int_member (object, "score", (gint64) position->score);
  json_object_set_int_member (object, "moves", position->moves);
  json_object_set_string_member (object, "status",
                                 tw_status_to_string (tw_board_get_status (board)));
  json_object_set_int_member (object, "pushes",
                              tw_history_get_cursor (tw_board_get_history (board)));
  json_object_set_int_member (object, "elapsed_ms", details->elapsed);
  if (details->name != NULL)
    json_object_set_string_member (object, "name", details->name);
  tw_cli_print_json (object);
}

static void
print_game (TwBoard *board)
{
  const TwPosition *position = tw_board_get_position (board);
  const TwGame *game = tw_board_get_game (board);
  g_autofree char *size = tw_format_size (tw_grid_get_size (&position->grid));
  g_autofree char *progress = tw_format_progress (game, position, tw_board_get_elapsed (board));

  g_print ("%s %s\n", _ (game->title), size);
  tw_cli_print_board (game, &position->grid);
  g_print ("%s\n%s\n", progress, tw_format_status (tw_board_get_status (board)));
}

static gboolean
run_show (const TwInvocation *invocation, GError **error)
{
  g_autoptr (TwSave) save = tw_cli_load_game (invocation, error);
  g_autoptr (TwBoard) board = NULL;

  if (save == NULL)
    return FALSE;

  board = tw_save_to_board (save);
  if (invocation->json)
    print_game_as_json (board);
  else
    print_game (board);
  return TRUE;
}

const TwCommand tw_show_command = {
  .name = "show",
  .arguments = N_ ("[FILE]"),
  .summary = N_ ("Print a saved game, by default the one that would be resumed"),
  .max_arguments = 1,
  .run = run_show,
};
