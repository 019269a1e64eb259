#include "controller/tw-request.h"

#include "formats/tw-board-reader.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

const GOptionEntry tw_request_options[] = {
  { "game", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play 2048 or puzzle"), N_ ("GAME") },
  { "size", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Use a board of N or WxH cells"), N_ ("SIZE") },
  { "target", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Win this game of 2048 at tile N"),
    "N|endless" },
  { "goal", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Solve the puzzle to gap-last, gap-first or snake"), N_ ("GOAL") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start the game with this number"), "N" },
  { "board", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start from a board such as “2 2 0/0 4 0/0 0 8”"),
    N_ ("BOARD") },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE]") },
  G_OPTION_ENTRY_NULL,
};

static const char *
look_up (GVariantDict *options, const char *name)
{
  const char *value = NULL;

  g_variant_dict_lookup (options, name, "&s", &value);
  return value;
}

static gboolean
parse_file (TwRequest *request, const char *const *names, const char *directory, GError **error)
{
  g_autoptr (GFile) file = NULL;

  if (names[1] != NULL)
    return tw_refuse_usage (error, _ ("Only one file can be opened at a time"));

  file = directory != NULL ? g_file_new_for_commandline_arg_and_cwd (names[0], directory)
                           : g_file_new_for_commandline_arg (names[0]);
  request->file = g_file_get_path (file);
  return request->file != NULL || tw_refuse (error, _ ("Only local files can be opened"));
}

gboolean
tw_request_parse_goal (const TwGame *game, const char *text, TwArrangement *goal, GError **error)
{
  if (text != NULL && game->variants_per_goal == 0)
    return tw_refuse_usage (error, _ ("Only the puzzle has a goal"));

  return text == NULL || tw_arrangement_parse (text, goal, error);
}

static gboolean
parse_board (TwRequest *request, const char *text, GError **error)
{
  if (!tw_grid_read_cells (request->game, text, &request->grid, error))
    return FALSE;

  request->grid.arrangement = request->goal;
  return tw_game_check_start (request->game, &request->grid, error);
}

gboolean
tw_request_parse (TwRequest *request, GVariantDict *options, const char *directory, GError **error)
{
  const char *game = look_up (options, "game");
  const char *size = look_up (options, "size");
  const char *target = look_up (options, "target");
  const char *seed = look_up (options, "seed");
  const char *board = look_up (options, "board");
  const char *goal = look_up (options, "goal");
  const gboolean chooses_game =
      game != NULL || goal != NULL || size != NULL || seed != NULL || board != NULL;
  g_autofree const char **files = NULL;

  *request = (TwRequest){ .has_seed = seed != NULL,
                          .has_goal = goal != NULL,
                          .has_target = target != NULL };
  if (target != NULL && !tw_target_parse (target, &request->target, error))
    return FALSE;

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files) && files[0] != NULL)
    {
      if (chooses_game)
        return tw_refuse_usage (
            error, _ ("A file cannot be combined with --game, --size, --goal, --seed or --board"));
      return parse_file (request, files, directory, error);
    }
  if (!chooses_game && target == NULL)
    return TRUE;

  request->game = game != NULL ? tw_game_find (game, error)
                               : tw_game_get (goal != NULL ? TW_GAME_PUZZLE : TW_GAME_2048);
  if (request->game == NULL ||
      (size != NULL && !tw_size_parse (request->game, size, &request->size, error)) ||
      (seed != NULL && !tw_number_parse (seed, G_MAXUINT64, &request->seed, error)) ||
      !tw_request_parse_goal (request->game, goal, &request->goal, error) ||
      (board != NULL && !parse_board (request, board, error)))
    return FALSE;

  if (target != NULL && request->game->max_target == NULL)
    return tw_refuse_usage (error, _ ("This game has no target"));
  if (size != NULL && board != NULL &&
      !tw_size_equal (request->size, tw_grid_get_size (&request->grid)))
    return tw_refuse (error, _ ("The board does not have the size that --size gives"));
  return TRUE;
}

void
tw_request_clear (TwRequest *request)
{
  g_clear_pointer (&request->file, g_free);
}
