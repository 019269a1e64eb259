/* The boards that a command is given, as an argument or on standard input. */

#include "cli/tw-cli.h"

#include "formats/tw-board-reader.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-text.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Room for the longest line and its end. */
#define BUFFER_SIZE (TW_MAX_BOARD_TEXT + 2)

static gboolean
has_line (GBufferedInputStream *input)
{
  gsize size;
  const char *buffer = g_buffered_input_stream_peek_buffer (input, &size);

  return memchr (buffer, '\n', size) != NULL ||
         (size > 0 && memchr (buffer, '\r', size - 1) != NULL);
}

static gboolean
has_more (GDataInputStream *input)
{
  return g_buffered_input_stream_get_available (G_BUFFERED_INPUT_STREAM (input)) > 0 ||
         g_poll (&(GPollFD){ STDIN_FILENO, G_IO_IN }, 1, 0) > 0;
}

/* Sets *@line to NULL at the end. Left to itself, GLib would buffer a line of any length. */
static gboolean
read_line (GDataInputStream *input, char **line, GError **error)
{
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (input);
  gssize count = 1;
  gsize length = 0;

  while (count > 0 && !has_line (buffer))
    {
      if (g_buffered_input_stream_get_available (buffer) == BUFFER_SIZE)
        return tw_refuse (error, _ ("The text is too long to be a board"));
      /* A script may be waiting for the last answer. */
      if (!tw_cli_flush (error) ||
          (count = g_buffered_input_stream_fill (buffer, -1, NULL, error)) < 0)
        return FALSE;
    }
  if (g_buffered_input_stream_get_available (buffer) == 0)
    return TRUE;

  *line = g_data_input_stream_read_line (input, &length, NULL, error);
  return *line != NULL && tw_text_check (*line, length, error);
}

/* Gathers lines until they are a whole board. */
typedef struct
{
  const TwGame *game;
  TwGridFunc func;
  gpointer user_data;

  GString *lines;
  TwArrangement goal;
  guint first_line;
  guint n_blank_lines; /* since the last one that was not */
  int n_open_brackets;
  gboolean is_spaced;    /* a blank line followed its first row, so it takes two to end it */
  gboolean is_tentative; /* a board, unless the next line makes it a first row */
  gboolean has_answered;
} Gatherer;

static gboolean
pass_on (const Gatherer *self, const char *text, GError **error)
{
  TwGrid grid;

  if (!tw_grid_read_cells (self->game, text, &grid, error))
    return FALSE;

  grid.arrangement = self->goal;
  return self->game->validate (&grid, error) && self->func (&grid, self->user_data, error);
}

static gboolean
answer (Gatherer *self, const char *text, guint line_number, GError **error)
{
  self->has_answered = TRUE;
  if (pass_on (self, text, error))
    return TRUE;

  g_prefix_error (error, _ ("Line %u: "), line_number);
  return FALSE;
}

/* Brackets, fences and drawn lines may be left over around a board; words may not. */
static gboolean
is_left_over (const Gatherer *self)
{
  for (const char *next = self->lines->str; *next != '\0'; next++)
    if (g_ascii_isalnum (*next))
      return FALSE;
  return self->lines->len == 0 ||
         tw_grid_measure_text (self->game, self->lines->str) == TW_EXTENT_NOTHING;
}

static void
start_afresh (Gatherer *self)
{
  g_string_truncate (self->lines, 0);
  self->n_open_brackets = 0;
  self->is_spaced = self->is_tentative = FALSE;
}

static gboolean
end_board (Gatherer *self, GError **error)
{
  const gboolean success =
      is_left_over (self) || answer (self, self->lines->str, self->first_line, error);

  start_afresh (self);
  return success;
}

static gboolean
take_blank_line (Gatherer *self, GError **error)
{
  TwExtent extent;

  if (++self->n_blank_lines > 2 || self->lines->len == 0 || self->n_open_brackets > 0)
    return TRUE;

  extent = tw_grid_measure_text (self->game, self->lines->str);
  self->is_spaced |= extent == TW_EXTENT_ROW;
  if (extent == TW_EXTENT_NOTHING || (self->is_spaced && self->n_blank_lines == 1))
    return TRUE;
  return end_board (self, error);
}

static int
count_open_brackets (const char *line)
{
  int count = 0;

  for (const char *next = line; *next != '\0'; next++)
    count += (strchr ("[({", *next) != NULL) - (strchr ("])}", *next) != NULL);
  return count;
}

static gboolean
take_line (Gatherer *self, const char *line, guint number, GError **error)
{
  const gboolean was_open = self->n_open_brackets > 0;
  const int n_opened = count_open_brackets (line);
  const TwExtent extent =
      was_open || n_opened > 0 ? TW_EXTENT_ROW : tw_grid_measure_text (self->game, line);

  self->n_blank_lines = 0;
  if (extent == TW_EXTENT_BOARD || (extent == TW_EXTENT_ROW_OR_BOARD && self->is_tentative))
    {
      /* The input may have a title. */
      if (!self->has_answered &&
          tw_grid_measure_text (self->game, self->lines->str) == TW_EXTENT_NOTHING)
        start_afresh (self);
      return end_board (self, error) && answer (self, line, number, error);
    }

  if (self->lines->len == 0)
    self->first_line = number;
  self->is_tentative = self->lines->len == 0 && extent == TW_EXTENT_ROW_OR_BOARD;
  self->n_open_brackets += n_opened;
  g_string_append_printf (self->lines, "%s\n", line);

  if (self->lines->len > TW_MAX_BOARD_TEXT)
    return answer (self, self->lines->str, self->first_line, error);
  return !was_open || self->n_open_brackets > 0 || end_board (self, error);
}

/* A line of tabs is not blank: it is a row of a spreadsheet. */
static gboolean
is_blank (const char *line)
{
  if (g_str_has_prefix (line, TW_BYTE_ORDER_MARK))
    line += strlen (TW_BYTE_ORDER_MARK);
  return line[strspn (line, " ")] == '\0';
}

gboolean
tw_cli_for_each_board (const TwInvocation *invocation, const TwGame *game, const char *text,
                       TwGridFunc func, gpointer user_data, GError **error)
{
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GDataInputStream) input =
      g_object_new (G_TYPE_DATA_INPUT_STREAM, "base-stream", stream, "buffer-size", BUFFER_SIZE,
                    "newline-type", G_DATA_STREAM_NEWLINE_TYPE_ANY, NULL);
  g_autoptr (GString) lines = g_string_new (NULL);
  Gatherer gatherer = { game, func, user_data, lines };
  if (!tw_cli_get_goal (invocation, game, &gatherer.goal, error))
    return FALSE;
  if (text != NULL)
    return pass_on (&gatherer, text, error);

  if (isatty (STDIN_FILENO))
    g_printerr ("%s\n", _ ("Type a board, with a slash between rows. Ctrl+D ends."));
  for (guint number = 1;; number++)
    {
      g_autofree char *line = NULL;

      /* Whoever has sent nothing more is waiting for an answer. */
      if (gatherer.is_tentative && !has_more (input) && !end_board (&gatherer, error))
        return FALSE;
      if (!read_line (input, &line, error) || (ferror (stdout) && !tw_cli_flush (error)))
        return FALSE;
      if (line == NULL)
        return end_board (&gatherer, error);
      if (is_blank (line) ? !take_blank_line (&gatherer, error)
                          : !take_line (&gatherer, line, number, error))
        return FALSE;
    }
}
