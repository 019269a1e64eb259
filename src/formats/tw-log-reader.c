#include "formats/tw-board-reader.h"
#include "formats/tw-reader.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>
#include <string.h>

/* A game of 2048 as a log of its boards, one a line. */

/* Captions and headings may come first. */
#define MAX_LEADING_LINES 20

/* Returns the next line that is not blank, and counts the lines in *@number. */
static char *
take_line (const char **text, guint *number)
{
  while (**text != '\0')
    {
      const gsize length = strcspn (*text, "\r\n");
      g_autofree char *line = g_strstrip (g_strndup (*text, length));

      *text += length + (g_str_has_prefix (*text + length, "\r\n") ? 2 : (*text)[length] != '\0');
      (*number)++;
      if (*line != '\0')
        return g_steal_pointer (&line);
    }
  return NULL;
}

static gboolean
is_comment (const char *line)
{
  return g_str_has_prefix (line, "# ") || strpbrk (line, "0123456789") == NULL;
}

static TwExtent
measure (const char *line)
{
  if (is_comment (line))
    return TW_EXTENT_NOTHING;
  /* One board may be broken over lines. */
  return g_str_has_suffix (line, "/") ? TW_EXTENT_ROW : tw_grid_measure_text (&tw_2048_game, line);
}

/* The rows of a wide puzzle are as long as a board, but none of them is one. */
static gboolean
recognise (const char *text)
{
  gboolean has_valid_board = FALSE;
  guint n_boards = 0;

  for (guint number = 0; number < MAX_LEADING_LINES && *text != '\0';)
    {
      g_autofree char *line = take_line (&text, &number);
      TwGrid grid;

      if (line == NULL || measure (line) != TW_EXTENT_BOARD)
        continue;
      has_valid_board |= tw_grid_read_cells (&tw_2048_game, line, &grid, NULL);
      if (++n_boards > 1 && has_valid_board)
        return TRUE;
    }
  return FALSE;
}

/* Returns how many cells of @after differ from @slid, and sets *@tile to the last of them. */
static guint
compare (const TwGrid *slid, const TwGrid *after, TwNewTile *tile)
{
  guint count = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (after); cell++)
    if (slid->cells[cell] != after->cells[cell])
      {
        *tile = (TwNewTile){ (guint8) cell, after->cells[cell] };
        count++;
      }
  return count;
}

static gboolean
refuse_step (const TwGrid *before, const TwGrid *after, GError **error)
{
  const gint64 gain = (gint64) tw_2048_add_up (after) - (gint64) tw_2048_add_up (before);
  g_autofree char *amount = tw_format_number ((guint64) ABS (gain));

  if (!tw_size_equal (tw_grid_get_size (before), tw_grid_get_size (after)))
    return tw_refuse (error, _ ("The board has another size than the one before"));
  if (gain < 0)
    return tw_refuse (error,
                      _ ("The tiles add up to %s less than before. Was a move undone, or does "
                         "another game begin?"),
                      amount);
  if (gain != 2 && gain != 4)
    return tw_refuse (
        error, _ ("The tiles add up to %s more than before, where one move adds 2 or 4"), amount);
  return tw_refuse (error, _ ("No slide of the board before leaves the tiles like this"));
}

/* Where two slides fit, both score the same. The one in more use is the likelier. */
static gboolean
play_step (TwHistory *history, const TwGrid *after, guint uses[TW_N_DIRECTIONS], GError **error)
{
  const TwGrid *before = &tw_history_get_position (history)->grid;
  TwMove move = { 0 };
  TwNewTile tile = { 0 };

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      TwPosition slid = { .grid = *before };
      TwNewTile added;

      if ((move.count == 0 || uses[direction] > uses[move.direction]) &&
          tw_size_equal (tw_grid_get_size (before), tw_grid_get_size (after)) &&
          tw_2048_game.slide (&slid, (TwMove){ direction, 1 }, NULL) &&
          compare (&slid.grid, after, &added) == 1 && tw_new_tile_fits (added, &slid.grid))
        {
          move = (TwMove){ direction, 1 };
          tile = added;
        }
    }

  uses[move.direction]++;
  return tw_history_play_recorded (history, move, tile, NULL) || refuse_step (before, after, error);
}

static gboolean
read_line (const char *line, TwReading *reading, guint uses[TW_N_DIRECTIONS], GError **error)
{
  TwGrid grid;

  if (is_comment (line))
    return TRUE;
  /* Measuring takes longer than reading, so it is only for a line that is no board. */
  if (!tw_grid_read_cells (&tw_2048_game, line, &grid, NULL))
    return measure (line) == TW_EXTENT_NOTHING ||
           tw_grid_read_cells (&tw_2048_game, line, &grid, error);

  if (reading->history != NULL)
    return tw_grid_equal (&grid, &tw_history_get_position (reading->history)->grid) ||
           play_step (reading->history, &grid, uses, error);

  tw_reading_begin (reading, &tw_2048_game, &grid);
  return tw_game_check_start (&tw_2048_game, &grid, error);
}

static gboolean
read_log (const char *text, TwSize usual_size, TwReading *reading, GError **error)
{
  guint uses[TW_N_DIRECTIONS] = { 0 };
  guint number = reading->n_lines_before;

  for (;;)
    {
      g_autofree char *line = take_line (&text, &number);

      if (line == NULL)
        break;
      if (!read_line (line, reading, uses, error))
        {
          g_prefix_error (error, _ ("Line %u: "), number);
          return FALSE;
        }
    }

  tw_history_infer_variant (reading->history);
  return TRUE;
}

const TwReader tw_log_reader = { TW_ORIGIN_LOG, recognise, read_log };
