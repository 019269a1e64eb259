/* The boards that a command is given, as an argument or on standard input. */

#include "cli/tw-cli.h"

#include "rules/tw-board-reader.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define CHUNK_SIZE 65536

/* Standard input, handed on as it comes so that a script can hold a dialogue. */
typedef struct
{
  GString *pending;
  gsize start; /* of the next line in pending */
  gboolean ended;
} Input;

static gboolean
read_more (Input *input, GError **error)
{
  char chunk[CHUNK_SIZE];
  const gssize count = read (STDIN_FILENO, chunk, sizeof chunk);

  if (count < 0)
    return errno == EINTR || tw_set_error_from_errno (error);

  g_string_erase (input->pending, 0, (gssize) input->start);
  g_string_append_len (input->pending, chunk, count);
  input->start = 0;
  input->ended = count == 0;
  return input->pending->len <= TW_MAX_FILE_SIZE ||
         tw_refuse (error, _ ("The text is too long to be a board"));
}

/* Zero bytes mean UTF-16, which cannot be split into lines before it is decoded as a whole. */
static gboolean
decode_if_wide (Input *input, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  if (strlen (input->pending->str) == input->pending->len)
    return TRUE;

  while (!input->ended)
    if (!read_more (input, error))
      return FALSE;

  bytes = g_bytes_new (input->pending->str, input->pending->len);
  text = tw_text_decode (bytes, TW_TEXT_EXACT, error);
  if (text != NULL)
    g_string_assign (input->pending, text);
  return text != NULL;
}

/* Sets *@line to NULL at the end. */
static gboolean
read_line (Input *input, char **line, GError **error)
{
  for (;;)
    {
      const char *text = input->pending->str + input->start;
      const gsize length = strcspn (text, "\r\n");

      if (text[length] != '\0' || input->ended)
        {
          *line = *text != '\0' ? g_strndup (text, length) : NULL;
          input->start +=
              length + (text[length] != '\0') + g_str_has_prefix (text + length, "\r\n");
          return TRUE;
        }
      if (length > TW_MAX_BOARD_TEXT)
        return tw_refuse (error, _ ("The text is too long to be a board"));
      if (!tw_cli_flush (error) || !read_more (input, error) || !decode_if_wide (input, error))
        return FALSE;
    }
}

/* Gathers lines until they are a whole board. */
typedef struct
{
  const TwGame *game;
  TwGridFunc func;
  gpointer user_data;

  GString *lines;
  guint first_line;
  guint n_blank_lines; /* since the last one that was not */
  int n_open_brackets;
  gboolean is_spaced;    /* a blank line followed its first row, so it takes two to end it */
  gboolean is_tentative; /* a board, unless the next line makes it a first row */
  gboolean has_answered;
} Gatherer;

static gboolean
answer (Gatherer *self, const char *text, guint line_number, GError **error)
{
  TwGrid grid;

  self->has_answered = TRUE;
  if (tw_grid_read (self->game, text, &grid, error) && self->func (&grid, self->user_data, error))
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
tw_cli_for_each_board (const TwGame *game, const char *text, TwGridFunc func, gpointer user_data,
                       GError **error)
{
  g_autoptr (GString) pending = g_string_new (NULL);
  g_autoptr (GString) lines = g_string_new (NULL);
  Input input = { pending, 0, FALSE };
  Gatherer gatherer = { game, func, user_data, lines };
  TwGrid grid;

  if (text != NULL)
    return tw_grid_read (game, text, &grid, error) && func (&grid, user_data, error);

  if (isatty (STDIN_FILENO))
    g_printerr ("%s\n", _ ("Type a board, with a slash between rows. Ctrl+D ends."));
  for (guint number = 1;; number++)
    {
      g_autofree char *line = NULL;

      /* Whoever has sent nothing more is waiting for an answer. */
      if (gatherer.is_tentative && input.start == pending->len && !end_board (&gatherer, error))
        return FALSE;
      if (!read_line (&input, &line, error) || (ferror (stdout) && !tw_cli_flush (error)))
        return FALSE;
      if (line == NULL)
        return end_board (&gatherer, error);
      if (is_blank (line) ? !take_blank_line (&gatherer, error)
                          : !take_line (&gatherer, line, number, error))
        return FALSE;
    }
}
