#include "store/tw-save.h"

#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT "tilewise-game"
/* A recorded tile is written as its column, a small letter for a 2 and a capital for a 4, and its
 * row: “a1” is a 2 in the top left corner. */
#define COLUMNS "abcdefghABCDEFGH"
#define N_COLUMNS 8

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
  g_free (save->picture_id);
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

  if (!tw_json_ok (reader) ||
      !tw_grid_parse_start (game, options.variant, board, &position.grid, reader.error) ||
      !tw_number_parse (random, G_MAXUINT64, &position.random.state, reader.error))
    return NULL;

  return tw_history_new (game, &options, &position);
}

static gboolean
play_next (TwHistory *history, TwMove move, const char **tiles)
{
  const guint8 width = tw_history_get_options (history)->size.width;
  const char *tile = *tiles;
  const char *letter = strchr (COLUMNS, *tile);
  const int column = letter != NULL ? (int) (letter - COLUMNS) % N_COLUMNS : width;

  if (*tile == '\0')
    return tw_history_play (history, move, NULL);
  if (column >= width || tile[1] < '1' || tile[1] > '8')
    return FALSE;

  *tiles += 2;
  return tw_history_play_recorded (
      history, move,
      (TwNewTile){ (guint8) ((tile[1] - '1') * width + column), g_ascii_isupper (*tile) ? 2 : 1 },
      NULL);
}

static gboolean
replay (TwHistory *history, const char *moves, const char *tiles, GError **error)
{
  gsize n_moves = 0;

  for (const char *next = moves; *next != '\0'; next++)
    n_moves += !g_ascii_isdigit (*next);
  if (n_moves > TW_MAX_MOVES)
    return tw_refuse (error, _ ("The game has more than %d moves"), TW_MAX_MOVES);

  while (*moves != '\0')
    {
      TwMove move;

      if (!tw_move_read (&moves, &move) || !play_next (history, move, &tiles))
        return tw_refuse (error, _ ("The moves do not replay: move %u is not possible"),
                          tw_history_get_length (history) + 1);
    }
  return *tiles == '\0' || tw_refuse (error, _ ("“%s” is too long"), "tiles");
}

/* The milliseconds from each move to the next: a string, as JSON values take far more to read. */
static gboolean
read_times (TwJsonReader reader, TwHistory *history)
{
  const char *next = tw_json_has (reader, "times") ? tw_json_read_string (reader, "times") : "";
  gint64 time = 0;

  for (guint i = 0; *next != '\0'; i++)
    {
      char *end;
      const guint64 step = g_ascii_strtoull (next, &end, 10);

      if (end == next || step > (guint64) (TW_MAX_TIME - time) ||
          !tw_history_set_time (history, i, time += (gint64) step))
        return tw_refuse (reader.error, _ ("“%s” is not valid text"), "times");
      next = end;
    }
  return tw_json_ok (reader);
}

static gboolean
read_moves (TwJsonReader reader, TwHistory *history)
{
  const char *moves = tw_json_read_string (reader, "moves");
  const char *board = tw_json_read_string (reader, "board");
  const guint64 score = tw_json_read_number (reader, "score", TW_JSON_MAX_NUMBER);
  const char *tiles = tw_json_has (reader, "tiles") ? tw_json_read_string (reader, "tiles") : "";
  const TwPosition *position = tw_history_get_position (history);
  TwGrid grid;

  if (!tw_json_ok (reader) ||
      !tw_grid_parse_cells (tw_history_get_game (history), board, &grid, reader.error) ||
      !replay (history, moves, tiles, reader.error) || !read_times (reader, history))
    return FALSE;

  tw_history_seek (history,
                   (guint) tw_json_read_number (reader, "cursor", tw_history_get_length (history)));
  if (!tw_json_ok (reader))
    return FALSE;

  /* The goal is in the variant, and not in the text of a board. */
  grid.arrangement = position->grid.arrangement;
  if (!tw_grid_equal (&grid, &position->grid))
    return tw_refuse (reader.error, _ ("The moves do not replay to the saved board"));
  if (score != position->score)
    return tw_refuse (reader.error, _ ("The moves do not replay to the saved score"));
  return TRUE;
}

static char *
read_picture_id (TwJsonReader reader)
{
  const char *id = tw_json_read_string (reader, "picture_id");

  /* It becomes a file name. */
  if (tw_json_ok (reader) && (*id == '\0' || id[strspn (id, "0123456789abcdef")] != '\0'))
    tw_refuse (reader.error, _ ("“%s” is not valid text"), "picture_id");
  return g_strdup (id);
}

/* Reads all but the moves and the position that they lead to. */
static TwSave *
read_unplayed (TwJsonReader reader)
{
  g_autoptr (TwSave) save = g_new0 (TwSave, 1);
  const guint version = tw_json_read_header (reader, FORMAT);
  const char *name = tw_json_read_string (reader, "game");
  const TwGame *game = tw_json_ok (reader) ? tw_game_find (name, reader.error) : NULL;

  if (game == NULL)
    return NULL;

  tw_details_read (reader, version, game, &save->details);
  if (tw_json_has (reader, "picture_id"))
    save->picture_id = read_picture_id (reader);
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

static TwSummary *
summarise (const TwSave *save)
{
  TwSummary *summary = tw_summary_new (NULL, save->history, &save->details);

  summary->picture_id = g_strdup (save->picture_id);
  summary->has_picture |= save->picture_id != NULL;
  return summary;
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
         tw_grid_parse_start (summary->kind.game, summary->kind.options.variant, board,
                              &position->grid, NULL) &&
         tw_size_equal (tw_grid_get_size (&position->grid), summary->kind.options.size);
}

static TwSummary *
skim (JsonObject *object)
{
  g_autoptr (GError) fault = NULL;
  const TwJsonReader reader = { object, &fault };
  g_autoptr (TwSave) save = read_unplayed (reader);
  g_autoptr (TwSummary) summary = save != NULL ? summarise (save) : NULL;

  if (summary == NULL || !skim_moves (reader, summary))
    return NULL;
  summary->has_ended = tw_status_is_final (summary->kind.game->status (&summary->position.grid));
  return g_steal_pointer (&summary);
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
  return save != NULL ? summarise (save) : NULL;
}

static void
write_position (JsonObject *object, const TwGame *game, const TwPosition *position)
{
  g_autofree char *board = tw_grid_to_string (game, &position->grid);

  json_object_set_string_member (object, "board", board);
  json_object_set_int_member (object, "score", (gint64) position->score);
}

static void
write_times (JsonObject *object, const TwHistory *history)
{
  g_autoptr (GString) steps = g_string_new (NULL);
  gint64 time = 0;

  for (guint i = 0; i < tw_history_count_times (history); i++)
    {
      const gint64 next = CLAMP (tw_history_get_time (history, i), time, TW_MAX_TIME);

      g_string_append_printf (steps, i > 0 ? " %" G_GINT64_FORMAT : "%" G_GINT64_FORMAT,
                              next - time);
      time = next;
    }
  json_object_set_string_member (object, "times", steps->str);
}

static void
write_tiles (JsonObject *object, const TwHistory *history)
{
  const guint8 width = tw_history_get_options (history)->size.width;
  g_autoptr (GString) tiles = g_string_new (NULL);

  for (guint i = 0; i < tw_history_count_recorded (history); i++)
    {
      const TwNewTile tile = tw_history_get_recorded (history, i);

      g_string_append_c (tiles, COLUMNS[(tile.value - 1) * N_COLUMNS + tile.cell % width]);
      g_string_append_c (tiles, (char) ('1' + tile.cell / width));
    }
  if (tiles->len > 0)
    json_object_set_string_member (object, "tiles", tiles->str);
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
  write_tiles (object, history);
  write_times (object, history);
}

char *
tw_save_to_text_with_picture_id (const TwSave *save, const char *picture_id)
{
  const TwGame *game = tw_history_get_game (save->history);
  g_autoptr (JsonObject) object = tw_json_new_document (FORMAT);

  json_object_set_string_member (object, "game", game->name);
  json_object_set_int_member (object, "variant", tw_history_get_options (save->history)->variant);
  write_position (object, game, tw_history_get_position (save->history));
  tw_details_write (object, game, &save->details);
  write_history (object, save->history);
  if (picture_id != NULL)
    json_object_set_string_member (object, "picture_id", picture_id);
  else
    tw_details_write_picture (object, &save->details);
  return tw_json_to_text (object, TRUE);
}

char *
tw_save_to_text (const TwSave *save)
{
  return tw_save_to_text_with_picture_id (save, NULL);
}
