#include "store/tw-save.h"

#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT "tilewise-game"
#define VERSION 1

/* In the order of TwOrigin. */
static const char *const origin_names[] = { "dealt", "seed",     "board", "other-program",
                                            "file",  "practice", NULL };

TwSave *
tw_save_new_for_board (TwBoard *board)
{
  TwSave *save = g_new0 (TwSave, 1);

  save->history = tw_history_copy (tw_board_get_history (board));
  save->details = tw_details_copy (tw_board_get_details (board));
  return save;
}

void
tw_save_free (TwSave *save)
{
  g_clear_pointer (&save->history, tw_history_free);
  tw_details_clear (&save->details);
  g_free (save);
}

TwBoard *
tw_save_to_board (TwSave *save)
{
  return tw_board_new (g_steal_pointer (&save->history), &save->details);
}

static TwHistory *
read_start (TwJsonReader reader, const TwGame *game)
{
  const TwOptions options = { .variant = (guint8) tw_json_read_number (reader, "variant",
                                                                       game->max_variant) };
  const TwJsonReader start = tw_json_read_object (reader, "start");
  const char *board = tw_json_read_string (start, "board");
  /* A string, because JSON numbers do not reach 64 bits. */
  const char *random = tw_json_read_string (start, "random");
  TwPosition position = { .score = tw_json_read_number (start, "score", TW_MAX_START_SCORE) };

  if (!tw_json_ok (reader) || !tw_grid_parse_start (game, board, &position.grid, reader.error) ||
      !tw_number_parse (random, G_MAXUINT64, &position.random.state, reader.error))
    return NULL;

  return tw_history_new (game, &options, &position);
}

static gboolean
replay (TwHistory *history, const char *moves, GError **error)
{
  gsize n_moves = 0;

  for (const char *next = moves; *next != '\0'; next++)
    n_moves += !g_ascii_isdigit (*next);
  if (n_moves > TW_MAX_MOVES)
    return tw_refuse (error, _ ("The game has more than %d moves"), TW_MAX_MOVES);

  while (*moves != '\0')
    {
      TwMove move;

      if (!tw_move_read (&moves, &move) || !tw_history_play (history, move, NULL))
        return tw_refuse (error, _ ("The moves do not replay: move %u is not possible"),
                          tw_history_get_length (history) + 1);
    }
  return TRUE;
}

static gboolean
read_moves (TwJsonReader reader, TwHistory *history)
{
  const char *moves = tw_json_read_string (reader, "moves");
  const char *board = tw_json_read_string (reader, "board");
  const guint64 score = tw_json_read_number (reader, "score", TW_JSON_MAX_NUMBER);
  const TwPosition *position = tw_history_get_position (history);
  TwGrid grid;

  if (!tw_json_ok (reader) ||
      !tw_grid_parse_cells (tw_history_get_game (history), board, &grid, reader.error) ||
      !replay (history, moves, reader.error))
    return FALSE;

  tw_history_seek (history,
                   (guint) tw_json_read_number (reader, "cursor", tw_history_get_length (history)));
  if (!tw_json_ok (reader))
    return FALSE;
  if (!tw_grid_equal (&grid, &position->grid))
    return tw_refuse (reader.error, _ ("The moves do not replay to the saved board"));
  if (score != position->score)
    return tw_refuse (reader.error, _ ("The moves do not replay to the saved score"));
  return TRUE;
}

static GBytes *
read_picture (TwJsonReader reader)
{
  const char *text = tw_json_read_string (reader, "picture");
  g_autofree guchar *data = NULL;
  gsize size = 0;

  if (*text == '\0')
    return NULL;

  data = g_base64_decode (text, &size);
  if (size > TW_MAX_PICTURE_SIZE)
    tw_refuse (reader.error, _ ("“%s” is too long"), "picture");
  return size > 0 ? g_bytes_new_take (g_steal_pointer (&data), size) : NULL;
}

static void
read_details (TwJsonReader reader, const TwGame *game, TwDetails *details)
{
  const char *name = tw_json_has (reader, "name") ? tw_json_read_string (reader, "name") : "";

  if (g_utf8_strlen (name, -1) > TW_MAX_NAME_LENGTH)
    tw_refuse (reader.error, _ ("“%s” is too long"), "name");
  else if (*name != '\0')
    details->name = g_strdup (name);
  if (tw_json_has (reader, "picture"))
    details->picture = read_picture (reader);

  details->origin = tw_json_read_choice (reader, "origin", origin_names);
  details->marks = tw_marks_read (reader);
  details->played = tw_time_read (reader, "played");
  details->elapsed = tw_time_read (reader, "elapsed");
  details->target = tw_tile_read (reader, "target", game);
  details->target_passed = tw_tile_read (reader, "target_passed", game);
  details->own_target = tw_json_read_flag (reader, "own_target");
  details->celebrating = tw_json_read_flag (reader, "celebrating") && game->max_target != NULL;
  details->untouched = tw_json_read_flag (reader, "untouched");
  details->checkpoint = tw_json_read_flag (reader, "checkpoint");
  details->imported = tw_json_read_flag (reader, "imported");
  details->result = tw_result_read (tw_json_read_object (reader, "result"), game);
}

/* Reads all but the moves and the position that they lead to. */
static TwSave *
read_unplayed (TwJsonReader reader)
{
  g_autoptr (TwSave) save = g_new0 (TwSave, 1);
  const char *name =
      tw_json_read_header (reader, FORMAT, VERSION) ? tw_json_read_string (reader, "game") : "";
  const TwGame *game = tw_json_ok (reader) ? tw_game_find (name, reader.error) : NULL;

  if (game == NULL)
    return NULL;

  read_details (reader, game, &save->details);
  save->history = read_start (reader, game);
  return save->history != NULL ? g_steal_pointer (&save) : NULL;
}

TwSave *
tw_save_read (JsonObject *object, GError **error)
{
  GError *fault = NULL;
  const TwJsonReader reader = { object, &fault };
  g_autoptr (TwSave) save = read_unplayed (reader);

  if (save != NULL && read_moves (reader, save->history))
    return g_steal_pointer (&save);

  g_propagate_error (error, fault);
  return NULL;
}

TwSave *
tw_save_parse (const char *text, GError **error)
{
  g_autoptr (JsonObject) object = tw_json_parse (text, TW_MAX_SAVE_VALUES, error);

  return object != NULL ? tw_save_read (object, error) : NULL;
}

/* Returns whether the members look sound. */
static gboolean
skim_moves (TwJsonReader reader, TwSummary *summary)
{
  const char *moves = tw_json_read_string (reader, "moves");
  const char *board = tw_json_read_string (reader, "board");
  const guint64 cursor = tw_json_read_number (reader, "cursor", TW_MAX_MOVES);
  TwPosition *position = &summary->position;
  TwMove move;

  position->score = tw_json_read_number (reader, "score", TW_JSON_MAX_NUMBER);
  while (tw_move_read (&moves, &move))
    if (summary->length++ < cursor)
      position->moves += move.count;

  return tw_json_ok (reader) && *moves == '\0' && cursor <= summary->length &&
         tw_grid_parse_start (summary->kind.game, board, &position->grid, NULL) &&
         tw_size_equal (tw_grid_get_size (&position->grid), summary->kind.options.size);
}

static TwSummary *
skim (JsonObject *object)
{
  g_autoptr (GError) fault = NULL;
  const TwJsonReader reader = { object, &fault };
  g_autoptr (TwSave) save = read_unplayed (reader);
  g_autoptr (TwSummary) summary =
      save != NULL ? tw_summary_new (NULL, 0, save->history, &save->details) : NULL;

  return summary != NULL && skim_moves (reader, summary) ? g_steal_pointer (&summary) : NULL;
}

TwSummary *
tw_save_parse_summary (const char *text, GError **error)
{
  g_autoptr (JsonObject) object = tw_json_parse (text, TW_MAX_SAVE_VALUES, error);
  TwSummary *summary = object != NULL ? skim (object) : NULL;
  g_autoptr (TwSave) save = NULL;

  if (object == NULL || summary != NULL)
    return summary;

  /* Only the full reading may call a file damaged. */
  save = tw_save_read (object, error);
  return save != NULL ? tw_summary_new (NULL, 0, save->history, &save->details) : NULL;
}

static void
write_position (JsonObject *object, const TwGame *game, const TwPosition *position)
{
  g_autofree char *board = tw_grid_to_string (game, &position->grid);

  json_object_set_string_member (object, "board", board);
  json_object_set_int_member (object, "score", (gint64) position->score);
}

static void
write_details (JsonObject *object, const TwGame *game, const TwDetails *details)
{
  if (details->name != NULL)
    json_object_set_string_member (object, "name", details->name);
  json_object_set_string_member (object, "origin", origin_names[details->origin]);
  tw_marks_write (object, details->marks);
  tw_time_write (object, "played", details->played);
  tw_time_write (object, "elapsed", details->elapsed);
  tw_tile_write (object, "target", game, details->target);
  tw_tile_write (object, "target_passed", game, details->target_passed);
  json_object_set_boolean_member (object, "own_target", details->own_target);
  json_object_set_boolean_member (object, "celebrating", details->celebrating);
  json_object_set_boolean_member (object, "untouched", details->untouched);
  json_object_set_boolean_member (object, "checkpoint", details->checkpoint);
  json_object_set_boolean_member (object, "imported", details->imported);
  json_object_set_object_member (object, "result", tw_result_write (&details->result, game));
}

static void
write_history (JsonObject *object, const TwHistory *history)
{
  const TwPosition *position = tw_history_get_start (history);
  const guint length = tw_history_get_length (history);
  g_autofree char *random = g_strdup_printf ("%" G_GUINT64_FORMAT, position->random.state);
  g_autoptr (GString) moves = g_string_sized_new (length);
  JsonObject *start = json_object_new ();

  write_position (start, tw_history_get_game (history), position);
  json_object_set_string_member (start, "random", random);
  json_object_set_object_member (object, "start", start);

  for (guint i = 0; i < length; i++)
    tw_move_append (moves, tw_history_get_move (history, i));
  json_object_set_int_member (object, "cursor", tw_history_get_cursor (history));
  json_object_set_string_member (object, "moves", moves->str);
}

char *
tw_save_to_text (const TwSave *save)
{
  const TwGame *game = tw_history_get_game (save->history);
  g_autoptr (JsonObject) object = tw_json_new_document (FORMAT, VERSION);

  json_object_set_string_member (object, "game", game->name);
  json_object_set_int_member (object, "variant", tw_history_get_options (save->history)->variant);
  write_position (object, game, tw_history_get_position (save->history));
  write_details (object, game, &save->details);
  write_history (object, save->history);

  /* A picture too large to be read back would take the game with it. */
  if (save->details.picture != NULL &&
      g_bytes_get_size (save->details.picture) <= TW_MAX_PICTURE_SIZE)
    {
      gsize size;
      const guchar *data = g_bytes_get_data (save->details.picture, &size);
      g_autofree char *text = g_base64_encode (data, size);

      json_object_set_string_member (object, "picture", text);
    }
  return tw_json_to_text (object, TRUE);
}
