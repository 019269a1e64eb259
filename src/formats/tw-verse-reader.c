#include "formats/tw-reader.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* The replays and position links of 2048verse. docs/file-formats.md describes both. */

#define DIGITS "0123456789"
#define LINK "2048verse.com/p/"
#define N_START_TILES 2
#define UNKNOWN_TIME 0x7ff

static gboolean
recognise_replay (const char *text)
{
  return g_regex_match_simple ("^\\d+x\\d+-\\w*?_", text, G_REGEX_RAW, 0);
}

/* Returns -1 for a character that is no digit. */
static int
get_digit (gunichar character)
{
  static const struct
  {
    gunichar first;
    gunichar last;
  } ranges[] = { { '0', '9' },   { 'a', 'z' },   { 'A', 'Z' },
                 { 0xc0, 0xff }, { 0xa4, 0xa4 }, { 0xbe, 0xbe } };
  guint value = 0;

  for (guint i = 0; i < G_N_ELEMENTS (ranges); i++)
    {
      if (character >= ranges[i].first && character <= ranges[i].last)
        return (int) (value + character - ranges[i].first);
      value += ranges[i].last - ranges[i].first + 1;
    }
  return -1;
}

/* A mail program may have broken the line. */
static gboolean
take_record (const char **text, guint32 *record, GError **error)
{
  *record = 0;
  for (guint i = 0; i < 3; i++, *text = g_utf8_next_char (*text))
    {
      int digit;

      *text += strspn (*text, "\r\n");
      digit = get_digit (g_utf8_get_char (*text));
      if (**text == '\0')
        return tw_refuse (error, _ ("The replay is cut off"));
      if (digit < 0)
        {
          g_autofree char *excerpt = tw_excerpt (*text);

          return tw_refuse (error, _ ("The replay is damaged at “%s”"), excerpt);
        }
      *record = *record << 7 | (guint32) digit;
    }
  return TRUE;
}

/* A tile that lies off the board gets no value, so it fits nowhere. */
static TwNewTile
get_tile (guint32 record, TwSize size)
{
  const guint column = record >> 4 & 7;
  const guint row = record >> 7 & 7;

  return (TwNewTile){ (guint8) (row * size.width + column),
                      column < size.width ? (guint8) ((record >> 2 & 3) + 1) : 0 };
}

static gint64
get_pause (guint32 record)
{
  static const gint64 bases[] = { 0, 256, 1024, 4096, 16384, 65536, 266734, 1053166 };
  static const gint64 steps[] = { 1, 3, 12, 48, 192, 768, 3072, 12288 };
  const guint range = record >> 10 & 7;

  return record >> 10 == UNKNOWN_TIME ? 0 : bases[range] + steps[range] * (record >> 13);
}

static gboolean
read_start (const char **text, TwGrid *grid, GError **error)
{
  const guint64 rows = g_ascii_strtoull (*text, NULL, 10);
  const guint64 columns = g_ascii_strtoull (*text + strspn (*text, DIGITS) + 1, NULL, 10);

  if (!tw_game_check_size (&tw_2048_game, columns, rows, error))
    return FALSE;

  *grid = (TwGrid){ (guint8) columns, (guint8) rows };
  *text = strchr (*text, '_') + 1;
  for (guint i = 0; i < N_START_TILES; i++)
    {
      TwNewTile tile;
      guint32 record;

      if (!take_record (text, &record, error))
        return FALSE;
      tile = get_tile (record, tw_grid_get_size (grid));
      if (!tw_new_tile_fits (tile, grid))
        return tw_refuse (error, _ ("The replay’s first tiles do not fit its board"));
      grid->cells[tile.cell] = tile.value;
    }
  return TRUE;
}

static gboolean
read_replay (const char *text, TwSize usual_size, TwReading *reading, GError **error)
{
  static const TwDirection directions[] = { TW_DIRECTION_UP, TW_DIRECTION_DOWN, TW_DIRECTION_LEFT,
                                            TW_DIRECTION_RIGHT };
  TwGrid start;

  if (!read_start (&text, &start, error))
    return FALSE;

  tw_reading_begin (reading, &tw_2048_game, &start);
  for (guint i = 0; *text != '\0'; i++)
    {
      guint32 record;

      if (!take_record (&text, &record, error))
        return FALSE;
      if (i == TW_MAX_RECORDED_MOVES)
        return tw_refuse (error, _ ("The game has more than %d moves"), TW_MAX_RECORDED_MOVES);
      if (!tw_history_play_recorded (reading->history, (TwMove){ directions[record & 3], 1 },
                                     get_tile (record, tw_grid_get_size (&start)), NULL))
        return tw_refuse (error, _ ("The moves do not replay: move %u is not possible"), i + 1);
      reading->elapsed += get_pause (record);
      tw_history_set_time (reading->history, i, reading->elapsed);
    }

  tw_history_infer_variant (reading->history);
  return TRUE;
}

const TwReader tw_verse_reader = { TW_ORIGIN_VERSE, recognise_replay, read_replay };

static gboolean
recognise_position (const char *text)
{
  return strstr (text, LINK) != NULL && strchr (text, '\n') == NULL;
}

static gboolean
read_position (const char *text, TwSize usual_size, TwReading *reading, GError **error)
{
  static const TwSize sizes[] = { { 4, 2 }, { 3, 3 }, { 4, 3 }, { 4, 4 } };
  const char *cells = strstr (text, LINK) + strlen (LINK);
  const gsize length = strspn (cells, DIGITS "abcdefABCDEF");

  for (guint i = 0;
       i < G_N_ELEMENTS (sizes) && !g_ascii_isalpha (cells[length]) && strstr (cells, LINK) == NULL;
       i++)
    if (length == (gsize) sizes[i].width * sizes[i].height)
      {
        TwGrid grid = { sizes[i].width, sizes[i].height };

        for (gsize cell = 0; cell < length; cell++)
          grid.cells[cell] = (guint8) g_ascii_xdigit_value (cells[cell]);
        tw_reading_begin (reading, &tw_2048_game, &grid);
        return tw_game_check_start (&tw_2048_game, &grid, error);
      }
  return tw_refuse (
      error, _ ("The link must end in 8, 9, 12 or 16 hexadecimal digits, one for each cell"));
}

const TwReader tw_verse_position_reader = { TW_ORIGIN_VERSE, recognise_position, read_position };
