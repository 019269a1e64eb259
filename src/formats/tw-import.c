#include "formats/tw-import.h"

#include "formats/tw-board-reader.h"
#include "formats/tw-reader.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"
#include "store/tw-result-json.h"
#include "store/tw-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define MAX_LINES 100000
#define WEB_GAME_TARGET 11
#define WHITE_SPACE " \t\r\n"
#define FORMAT_PREFIX "\"tilewise-"

static const TwReader *const readers[] = { &tw_verse_reader,    &tw_verse_position_reader,
                                           &tw_slidysim_reader, &tw_tatham_reader,
                                           &tw_solve_reader,    &tw_log_reader };

static gboolean
refuse_unknown (GError **error)
{
  return tw_refuse (
      error,
      _ ("It is from an unknown program, and holds no game, replay or board that Tilewise knows"));
}

static TwSave *
new_save (const TwGame *game, TwPosition start, guint8 target_passed)
{
  const TwOptions options = tw_game_get_default_options (game);
  TwSave *save = g_new0 (TwSave, 1);

  /* No program saves a random state. Taking the score gives the same file the same game. */
  start.random.state = start.score;
  save->history = tw_history_new (game, &options, &start);
  tw_details_init (&save->details, TW_ORIGIN_OTHER_PROGRAM);
  save->details.marks = TW_MARK_IMPORTED;
  save->details.target_passed = target_passed;
  return save;
}

/* Returns the lines that are not blank, trimmed. */
static GPtrArray *
split_lines (const char *text, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  while (*(text += strspn (text, WHITE_SPACE)) != '\0')
    {
      const gsize length = strcspn (text, "\r\n");

      if (lines->len == MAX_LINES)
        {
          tw_refuse (error, _ ("The file has more than %d lines"), MAX_LINES);
          return NULL;
        }
      g_ptr_array_add (lines, g_strchomp (g_strndup (text, length)));
      text += length;
    }
  return g_steal_pointer (&lines);
}

/* Cuts the first word off *@line. */
static const char *
take_word (char **line)
{
  char *word = *line;
  char *end = word + strcspn (word, " \t");

  *line = end + strspn (end, " \t");
  *end = '\0';
  return word;
}

/* "ROWS COLUMNS", the rows from the top, then the score. */
static gboolean
parse_gnome_lines (GPtrArray *lines, TwPosition *position, GError **error)
{
  g_autoptr (GString) board = g_string_new (NULL);
  char *header = g_ptr_array_index (lines, 0);
  guint64 rows;
  guint64 columns;

  if (!tw_number_parse (take_word (&header), G_MAXUINT, &rows, NULL) ||
      !tw_number_parse (take_word (&header), G_MAXUINT, &columns, NULL) || *header != '\0')
    return refuse_unknown (error);
  if (!tw_game_check_size (&tw_2048_game, columns, rows, error))
    return FALSE;
  if (lines->len < rows + 2)
    return tw_refuse (error, _ ("The file is truncated: it ends in the middle of its data"));

  for (guint i = 1; i < lines->len - 1; i++)
    g_string_append_printf (board, "%s\n", (const char *) g_ptr_array_index (lines, i));
  if (!tw_grid_read_cells (&tw_2048_game, board->str, &position->grid, error) ||
      !tw_game_check_start (&tw_2048_game, &position->grid, error))
    return FALSE;
  if (position->grid.width != columns || position->grid.height != rows)
    return tw_refuse (error, _ ("The board does not have the size that the file states"));
  return tw_number_parse (g_ptr_array_index (lines, lines->len - 1), TW_MAX_START_SCORE,
                          &position->score, error);
}

static TwSave *
parse_gnome_game (const char *text, GError **error)
{
  g_autoptr (GPtrArray) lines = split_lines (text, error);
  TwPosition position = { 0 };

  if (lines == NULL || !parse_gnome_lines (lines, &position, error))
    return NULL;
  return new_save (&tw_2048_game, position, tw_grid_get_highest (&position.grid));
}

static gboolean
is_array_of_length (JsonNode *node, guint length)
{
  return JSON_NODE_HOLDS_ARRAY (node) &&
         json_array_get_length (json_node_get_array (node)) == length;
}

/* The cells come column by column, each null or an object with a value. */
static gboolean
read_web_grid (TwJsonReader reader, TwGrid *grid)
{
  const guint side = (guint) tw_json_read_number (reader, "size", G_MAXUINT);
  JsonArray *columns = tw_json_read_array (reader, "cells");

  if (!tw_json_ok (reader) || !tw_game_check_size (&tw_2048_game, side, side, reader.error))
    return FALSE;

  grid->width = grid->height = (guint8) side;
  for (guint x = 0; x < side && tw_json_ok (reader); x++)
    {
      if (json_array_get_length (columns) != side ||
          !is_array_of_length (json_array_get_element (columns, x), side))
        return tw_refuse (reader.error,
                          _ ("The board does not have the size that the file states"));

      for (guint y = 0; y < side; y++)
        {
          JsonNode *cell = json_array_get_element (json_array_get_array_element (columns, x), y);

          if (!JSON_NODE_HOLDS_NULL (cell))
            grid->cells[y * side + x] =
                tw_tile_read (tw_json_read_element (reader, "cells", cell), "value", &tw_2048_game);
        }
    }
  return tw_json_ok (reader) && tw_game_check_start (&tw_2048_game, grid, reader.error);
}

static TwSave *
read_web_game (JsonObject *object, GError **error)
{
  GError *fault = NULL;
  const TwJsonReader reader = { object, &fault };
  TwPosition position = { .score = tw_json_read_number (reader, "score", TW_MAX_START_SCORE) };
  const gboolean won = tw_json_read_flag (reader, "won");

  if (read_web_grid (tw_json_read_object (reader, "grid"), &position.grid))
    return new_save (&tw_2048_game, position, won ? WEB_GAME_TARGET : 0);

  g_propagate_error (error, fault);
  return NULL;
}

/* Whether @text begins as a JSON object does, as far as it goes, or names our format. What is wrong
 * with such a text is worth telling, as it may be a damaged game. */
static gboolean
is_meant_as_json (const char *text)
{
  const char *next = text + strspn (text, WHITE_SPACE);

  if (*next == '{')
    next += 1 + strspn (next + 1, WHITE_SPACE);
  else if (*next != '\0')
    return strstr (text, FORMAT_PREFIX) != NULL;
  return *next == '\0' || *next == '"' || strstr (text, FORMAT_PREFIX) != NULL;
}

/* For a game that is saved as its last position, and in JSON for our own. */
static TwSave *
parse_save (const char *text, GError **error)
{
  g_autoptr (JsonObject) object = NULL;

  if (g_ascii_isdigit (*text))
    return parse_gnome_game (text, error);

  if (is_meant_as_json (text))
    {
      object = tw_json_parse (text, TW_MAX_SAVE_VALUES, error);
      if (object == NULL)
        return NULL;
      if (json_object_has_member (object, "format") && strstr (text, FORMAT_PREFIX) != NULL)
        return tw_save_read (object, error);
      if (json_object_has_member (object, "grid"))
        return read_web_game (object, error);
    }

  refuse_unknown (error);
  return NULL;
}

/* A browser's console shows a text between quotation marks. */
static char *
trim (const char *text)
{
  char *copy = g_strdup (
      text + (g_str_has_prefix (text, TW_BYTE_ORDER_MARK) ? strlen (TW_BYTE_ORDER_MARK) : 0));
  const gsize length = strlen (g_strstrip (copy));

  if (length >= 2 && *copy == '\'' && copy[length - 1] == '\'')
    copy[0] = copy[length - 1] = ' ';
  return g_strstrip (copy);
}

static const TwReader *
find_reader (const char *text)
{
  for (guint i = 0; i < G_N_ELEMENTS (readers) && !is_meant_as_json (text); i++)
    if (readers[i]->recognise (text))
      return readers[i];
  return NULL;
}

static TwSave *
read_with (const TwReader *reader, const char *original, TwSize puzzle_size, GError **error)
{
  g_autofree char *text = trim (original);
  g_auto (TwReading) reading = { 0 };
  TwSave *save;

  for (const char *next = original; g_ascii_isspace (*next); next++)
    reading.n_lines_before += *next == '\n';

  if (!reader->read (text, puzzle_size, &reading, error))
    return NULL;

  save = g_new0 (TwSave, 1);
  save->history = g_steal_pointer (&reading.history);
  tw_details_init (&save->details, tw_history_get_length (save->history) > 0
                                       ? reader->origin
                                       : TW_ORIGIN_OTHER_PROGRAM);
  save->details.marks = TW_MARK_IMPORTED;
  save->details.elapsed = reading.elapsed;
  if (tw_history_get_game (save->history)->max_target != NULL)
    save->details.target_passed =
        tw_grid_get_highest (&tw_history_get_position (save->history)->grid);
  return save;
}

TwSave *
tw_import_parse (const char *text, GError **error)
{
  g_autofree char *trimmed = trim (text);
  const TwReader *reader = find_reader (trimmed);
  const TwGame *game;
  TwPosition position = { 0 };

  /* In hexadecimal, the last tile of a puzzle can look like a move down. */
  if (reader != NULL &&
      (reader != &tw_solve_reader || !tw_grid_read (&tw_puzzle_game, text, &position.grid, NULL)))
    return read_with (reader, text, tw_game_get_default_options (tw_game_get (TW_GAME_PUZZLE)).size,
                      error);

  /* A cut file of GNOME 2048 could pass for a narrow board. */
  if (is_meant_as_json (trimmed) ||
      g_regex_match_simple ("^\\d+[ \\t]+\\d+\\s*(\\n|$)", trimmed, 0, 0) ||
      (game = tw_grid_read_any (&tw_2048_game, text, &position.grid, NULL)) == NULL)
    return parse_save (trimmed, error);
  return tw_game_check_start (game, &position.grid, error) ? new_save (game, position, 0) : NULL;
}

TwSave *
tw_import_decode (GBytes *bytes, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *head = g_strndup (data, MIN (size, 32));
  /* 2048verse writes its files in Latin-1. */
  g_autofree char *text =
      tw_verse_reader.recognise (head) && !g_utf8_validate_len (data, size, NULL) &&
              memchr (data, '\0', size) == NULL
          ? g_convert (data, (gssize) size, "UTF-8", "ISO-8859-1", NULL, NULL, error)
          : tw_text_decode (bytes, error);

  return text != NULL ? tw_import_parse (text, error) : NULL;
}

/* Frees a save that only holds a position. */
static const TwGame *
take_position (TwSave **save, gboolean is_from_reader, TwGrid *grid)
{
  const TwHistory *history = (*save)->history;
  const TwGame *game = tw_history_get_game (history);

  *grid = (is_from_reader && game->is_timed ? tw_history_get_start (history)
                                            : tw_history_get_position (history))
              ->grid;
  if (is_from_reader && tw_history_get_length (history) == 0)
    g_clear_pointer (save, tw_save_free);
  return game;
}

TwSave *
tw_import_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = tw_file_read (path, TW_MAX_FILE_SIZE, error);
  TwSave *save = bytes != NULL ? tw_import_decode (bytes, error) : NULL;

  if (save == NULL)
    tw_prefix_error_with_file (error, path);
  return save;
}

const TwGame *
tw_import_read_pasted (const char *text, const TwGame *likely, TwSize puzzle_size, TwGrid *grid,
                       TwSave **save, GError **error)
{
  g_autoptr (GError) board_fault = NULL;
  g_autoptr (GError) game_fault = NULL;
  g_autofree char *trimmed = NULL;
  const TwReader *reader;
  const TwGame *game;

  *save = NULL;
  if (strnlen (text, TW_MAX_FILE_SIZE + 1) > TW_MAX_FILE_SIZE)
    {
      tw_refuse (error, _ ("The text is larger than the limit of %u MB"), TW_MAX_FILE_MEGABYTES);
      return NULL;
    }

  trimmed = trim (text);
  reader = find_reader (trimmed);
  if (reader != NULL && (*save = read_with (reader, text, puzzle_size, &game_fault)) != NULL)
    return take_position (save, TRUE, grid);

  /* A board may have a last line that only looks like moves. Its blanks at either end count. */
  if ((reader == NULL || reader == &tw_solve_reader) &&
      (game = tw_grid_read_any (likely, text, grid, &board_fault)) != NULL)
    return game;
  if (reader == NULL && (*save = parse_save (trimmed, &game_fault)) != NULL)
    return take_position (save, FALSE, grid);

  g_propagate_error (
      error, g_error_copy (reader != NULL || (*trimmed == '{' && strchr (trimmed, ':') != NULL)
                               ? game_fault
                               : board_fault));
  return NULL;
}

/* "SCORE[#extra] UNIX_SECONDS [NAME]" */
static gboolean
parse_score_line (char *line, TwResult *result, GError **error)
{
  const char *word = take_word (&line);
  g_autofree char *score = g_strndup (word, strcspn (word, "#"));
  guint64 seconds;

  if (!tw_number_parse (score, TW_JSON_MAX_NUMBER, &result->score, error) ||
      !tw_number_parse (take_word (&line), TW_MAX_TIME / 1000, &seconds, error))
    return FALSE;

  result->date = (gint64) seconds * 1000;
  result->marks = TW_MARK_IMPORTED;
  g_snprintf (result->id, sizeof result->id,
              "gnome-%" G_GINT64_MODIFIER "x-%" G_GINT64_MODIFIER "x", seconds, result->score);
  return TRUE;
}

static int
compare_dates (gconstpointer a, gconstpointer b)
{
  const TwResult *first = a;
  const TwResult *second = b;

  return (first->date > second->date) - (first->date < second->date);
}

GArray *
tw_import_parse_scores (const char *text, GError **left_out, GError **error)
{
  g_autoptr (GPtrArray) lines = split_lines (
      text + (g_str_has_prefix (text, TW_BYTE_ORDER_MARK) ? strlen (TW_BYTE_ORDER_MARK) : 0),
      error);
  g_autoptr (GError) first_fault = NULL;
  GArray *results;

  if (lines == NULL)
    return NULL;

  results = g_array_new (FALSE, FALSE, sizeof (TwResult));
  for (guint i = 0; i < lines->len; i++)
    {
      TwResult result = { 0 };

      if (parse_score_line (g_ptr_array_index (lines, i), &result,
                            first_fault == NULL ? &first_fault : NULL))
        g_array_append_val (results, result);
    }

  /* It lists the best first, and the records go by age. */
  g_array_sort (results, compare_dates);
  if (first_fault != NULL)
    tw_refuse (left_out,
               /* Translators: followed by what is wrong with the first such line. */
               ngettext ("%u line was left out: %s", "%u lines were left out: %s",
                         lines->len - results->len),
               lines->len - results->len, first_fault->message);
  return results;
}

GArray *
tw_import_read_scores (const char *folder, guint8 side, GError **error)
{
  g_autofree char *path = tw_import_get_scores_path (folder, side);
  g_autoptr (GBytes) bytes = tw_file_read (path, TW_MAX_FILE_SIZE, error);
  /* Each line ends in a player's name, in whatever encoding their system had. */
  g_autofree char *text =
      bytes != NULL && g_bytes_get_size (bytes) > 0
          ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes))
          : NULL;
  GArray *results = text != NULL ? tw_import_parse_scores (text, error, error) : NULL;

  tw_prefix_error_with_file (error, path);
  return results;
}

TwKind
tw_import_get_scores_kind (guint8 side)
{
  return (TwKind){ &tw_2048_game, { .size = { side, side }, .variant = TW_VARIANT_UNKNOWN } };
}

char *
tw_import_get_game_path (const char *folder)
{
  return g_build_filename (folder, "saved", NULL);
}

char *
tw_import_get_scores_path (const char *folder, guint8 side)
{
  return g_strdup_printf ("%s/scores/grid%d", folder, side);
}

gboolean
tw_import_has_data (const char *folder)
{
  g_autofree char *game = tw_import_get_game_path (folder);
  gboolean found = g_file_test (game, G_FILE_TEST_EXISTS);

  for (guint8 side = TW_IMPORT_MIN_SIDE; !found && side <= TW_IMPORT_MAX_SIDE; side++)
    {
      g_autofree char *scores = tw_import_get_scores_path (folder, side);

      found = g_file_test (scores, G_FILE_TEST_EXISTS);
    }
  return found;
}

static gint64
get_game_date (const char *folder)
{
  g_autofree char *path = tw_import_get_game_path (folder);
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_mtime : 0;
}

GStrv
tw_import_find_folders (void)
{
  g_autofree char *native = g_build_filename (g_get_user_data_dir (), "gnome-2048", NULL);
  g_autofree char *flatpak = g_build_filename (
      g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data/gnome-2048", NULL);
  const gboolean flatpak_is_newer = get_game_date (flatpak) > get_game_date (native);
  const char *const folders[] = { flatpak_is_newer ? native : flatpak,
                                  flatpak_is_newer ? flatpak : native };
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    if (tw_import_has_data (folders[i]))
      g_strv_builder_add (found, folders[i]);
  return g_strv_builder_end (found);
}
