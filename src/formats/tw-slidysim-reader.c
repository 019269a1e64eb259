#include "formats/tw-board-reader.h"
#include "formats/tw-solve-text.h"
#include "rules/tw-error.h"
#include "rules/tw-puzzle-rules.h"
#include "store/tw-json.h"
#include "store/tw-result-json.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

/* The replay links of SlidySim, which hold the whole solve. docs/file-formats.md describes them. */

#define LINK "replay?r="
#define MAX_UNPACKED_MEGABYTES 4
#define MAX_VALUES 200000
#define N_LEADERBOARD_MEMBERS 10
#define N_LEADERBOARD_FIELDS 6

static gboolean
refuse_damaged (GError **error)
{
  return tw_refuse (error, _ ("The link is cut off or damaged"));
}

/* Undoes Base64 and zlib. */
static char *
unpack (const char *text, GError **error)
{
  const gsize limit = (gsize) MAX_UNPACKED_MEGABYTES << 20;
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autofree char *unpacked = g_malloc (limit + 1);
  gsize size = 0;
  g_autofree guchar *packed = g_base64_decode (text != NULL ? text : "", &size);
  gsize length = 0;
  const GConverterResult result =
      g_converter_convert (G_CONVERTER (zlib), packed, size, unpacked, limit + 1,
                           G_CONVERTER_INPUT_AT_END, &size, &length, NULL);

  if (length > limit)
    tw_refuse (error, _ ("The link unpacks to more than the limit of %u MB"),
               MAX_UNPACKED_MEGABYTES);
  else if (result != G_CONVERTER_FINISHED || !g_utf8_validate_len (unpacked, length, NULL))
    refuse_damaged (error);
  else
    return g_strndup (unpacked, length);
  return NULL;
}

/* Within an object, which is what our guard on JSON takes. */
static JsonNode *
parse_json (const char *text, GError **error)
{
  g_autofree char *wrapped = g_strconcat ("{\"value\":", text, "}", NULL);
  g_autoptr (JsonObject) object = tw_json_parse (wrapped, MAX_VALUES, error);

  return object != NULL ? json_object_dup_member (object, "value") : NULL;
}

static JsonNode *
get_member (JsonNode *array, guint index)
{
  return JSON_NODE_HOLDS_ARRAY (array) &&
                 index < json_array_get_length (json_node_get_array (array))
             ? json_array_get_element (json_node_get_array (array), index)
             : NULL;
}

/* NULL for anything but valid text. */
static const char *
get_string (JsonNode *node)
{
  const char *text =
      node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

/* -1 for anything but a number that could be a time. */
static gint64
get_number (JsonNode *node)
{
  const double number = node != NULL && JSON_NODE_HOLDS_VALUE (node) &&
                                json_node_get_value_type (node) != G_TYPE_STRING
                            ? json_node_get_double (node)
                            : -1;

  return number >= 0 && number <= (double) TW_MAX_TIME ? (gint64) (number + 0.5) : -1;
}

static gboolean
play (const char *solution, const TwGrid *shuffle, JsonNode *list, TwReading *reading,
      GError **error)
{
  g_autoptr (GArray) times = NULL;
  JsonNode *node;

  if (strchr (solution, ',') != NULL)
    return tw_solve_text_refuse_relay (error);

  for (guint i = 0; list != NULL && (node = get_member (list, i)) != NULL; i++)
    {
      const gint64 time = get_number (node);

      if (JSON_NODE_HOLDS_ARRAY (node))
        return tw_solve_text_refuse_relay (error);
      if (time < 0)
        break;
      if (times == NULL)
        times = g_array_new (FALSE, FALSE, sizeof (gint64));
      g_array_append_val (times, time);
    }
  return tw_solve_text_play (solution, *shuffle, times, reading, error);
}

/* The solution, tiles a second × 1000, the shuffle, and the times or -1. */
static gboolean
read_short (JsonNode *root, TwReading *reading, GError **error)
{
  const char *solution = get_string (get_member (root, 0));
  const gint64 pace = get_number (get_member (root, 1));
  const char *board = get_string (get_member (root, 2));
  TwGrid shuffle = { 0 };

  if (solution == NULL)
    return refuse_damaged (error);
  if ((board != NULL && *board != '\0' &&
       !tw_grid_read (&tw_puzzle_game, board, &shuffle, error)) ||
      !play (solution, &shuffle, get_member (root, 3), reading, error))
    return FALSE;

  if (reading->elapsed == 0 && pace > 0)
    reading->elapsed =
        tw_history_get_position (reading->history)->moves * G_GINT64_CONSTANT (1000000) / pace;
  return TRUE;
}

/* The size, then “SOLUTION;SECONDS;MOVES;TILES_A_SECOND;MEMO;[TIMES]”, packed once more. */
static gboolean
read_leaderboard (JsonNode *root, TwReading *reading, GError **error)
{
  JsonObject *entry = JSON_NODE_HOLDS_OBJECT (get_member (root, 0))
                          ? json_node_get_object (get_member (root, 0))
                          : NULL;
  const gint64 width = entry != NULL ? get_number (json_object_get_member (entry, "width")) : -1;
  const gint64 height = entry != NULL ? get_number (json_object_get_member (entry, "height")) : -1;
  g_autofree char *solve = NULL;
  g_auto (GStrv) fields = NULL;
  g_autoptr (JsonNode) times = NULL;

  if (MIN (width, height) < 0)
    return refuse_damaged (error);
  if (!tw_game_check_size (&tw_puzzle_game, (guint64) width, (guint64) height, error) ||
      (solve = unpack (get_string (get_member (root, 1)), error)) == NULL)
    return FALSE;

  fields = g_strsplit (solve, ";", N_LEADERBOARD_FIELDS);
  if (fields[0] == NULL)
    return refuse_damaged (error);
  if (g_strv_length (fields) == N_LEADERBOARD_FIELDS && strchr (fields[0], ',') == NULL &&
      (times = parse_json (fields[N_LEADERBOARD_FIELDS - 1], error)) == NULL)
    return FALSE;
  return play (fields[0], &(TwGrid){ (guint8) width, (guint8) height }, times, reading, error);
}

static gboolean
recognise (const char *text)
{
  return *text != '{' && strstr (text, LINK) != NULL;
}

static gboolean
read_link (const char *text, TwSize usual_size, TwReading *reading, GError **error)
{
  const char *data = strstr (text, LINK) + strlen (LINK);
  g_autofree char *packed = g_uri_unescape_segment (data, data + strcspn (data, "&#>)\" "), NULL);
  g_autofree char *json = NULL;
  g_autoptr (JsonNode) root = NULL;

  if (strstr (data, LINK) != NULL)
    return tw_solve_text_refuse_relay (error);
  if ((json = unpack (packed, error)) == NULL || (root = parse_json (json, error)) == NULL)
    return FALSE;
  return get_member (root, N_LEADERBOARD_MEMBERS - 1) != NULL
             ? read_leaderboard (root, reading, error)
             : read_short (root, reading, error);
}

const TwReader tw_slidysim_reader = { TW_ORIGIN_SLIDYSIM, recognise, read_link };
