#include "store/tw-import.h"

#include "model/tw-solve-text.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-board-reader.h"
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

static gboolean
refuse_unknown (GError **error)
{
  return tw_refuse (error, _ ("It is from an unknown program, and not a saved game of Tilewise, "
                              "GNOME 2048 or the original 2048"));
}

static TwSave *
new_save (TwPosition start, guint8 target_passed)
{
  const TwOptions options = tw_game_get_default_options (&tw_2048_game);
  TwSave *save = g_new0 (TwSave, 1);

  /* Neither program saves a random state. Taking the score gives the same file the same game. */
  start.random.state = start.score;
  save->history = tw_history_new (&tw_2048_game, &options, &start);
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
  return new_save (position, tw_grid_get_highest (&position.grid));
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
    return new_save (position, won ? WEB_GAME_TARGET : 0);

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

TwSave *
tw_import_parse (const char *text, GError **error)
{
  g_autoptr (JsonObject) object = NULL;

  if (g_ascii_isdigit (text[strspn (text, WHITE_SPACE)]))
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

TwSave *
tw_import_file (const char *path, GError **error)
{
  g_autofree char *text = tw_text_read (path, error);
  TwSave *save = text != NULL ? tw_import_parse (text, error) : NULL;

  if (save == NULL)
    tw_prefix_error_with_file (error, path);
  return save;
}

/* A browser's console shows the web game's state between quotation marks. */
static char *
unquote (const char *text)
{
  char *copy = g_strstrip (g_strdup (text + strspn (text, TW_BYTE_ORDER_MARK " \t\r\n'")));

  if (g_str_has_suffix (copy, "'"))
    copy[strlen (copy) - 1] = '\0';
  return copy;
}

static const TwGame *
read_board_or_game (const char *text, const TwGame *likely, TwGrid *grid, TwSave **save,
                    GError **error)
{
  g_autoptr (GError) board_fault = NULL;
  g_autoptr (GError) game_fault = NULL;
  const TwGame *game = tw_grid_read_any (likely, text, grid, &board_fault);
  g_autofree char *unquoted = NULL;

  if (game != NULL)
    return game;
  if (strlen (text) > TW_MAX_FILE_SIZE)
    {
      g_propagate_error (error, g_steal_pointer (&board_fault));
      return NULL;
    }

  unquoted = unquote (text);
  *save = tw_import_parse (unquoted, &game_fault);
  if (*save == NULL)
    {
      const gboolean is_json = *unquoted == '{' && strchr (unquoted, ':') != NULL;

      g_propagate_error (error, g_error_copy (is_json ? game_fault : board_fault));
      return NULL;
    }

  *grid = tw_history_get_position ((*save)->history)->grid;
  return tw_history_get_game ((*save)->history);
}

const TwGame *
tw_import_read_pasted (const char *text, const TwGame *likely, TwSize puzzle_size, TwGrid *grid,
                       TwSave **save, GError **error)
{
  g_autoptr (GError) solve_fault = NULL;
  const TwGame *game;

  if (g_str_has_prefix (text, TW_BYTE_ORDER_MARK))
    text += strlen (TW_BYTE_ORDER_MARK);

  *save = NULL;
  if (tw_solve_text_recognise (text) && tw_solve_text_read (text, puzzle_size, grid, &solve_fault))
    return &tw_puzzle_game;

  /* A board may have a last line that only looks like moves. */
  game = read_board_or_game (text, likely, grid, save, solve_fault == NULL ? error : NULL);
  if (game == NULL && solve_fault != NULL)
    g_propagate_error (error, g_steal_pointer (&solve_fault));
  return game;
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
