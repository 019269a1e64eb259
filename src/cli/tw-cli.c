#include "cli/tw-cli.h"

#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-json.h"
#include "store/tw-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define CHUNK_SIZE 65536

const char *
tw_cli_get_string (const TwInvocation *invocation, const char *name)
{
  const char *value = NULL;

  g_variant_dict_lookup (invocation->options, name, "&s", &value);
  return value;
}

gboolean
tw_cli_get_number (const TwInvocation *invocation, const char *name, guint64 min, guint64 max,
                   guint64 *number, GError **error)
{
  const char *text = tw_cli_get_string (invocation, name);

  if (text == NULL || (tw_number_parse (text, max, number, error) &&
                       (*number >= min || tw_refuse (error, _ ("%s is too small"), text))))
    return TRUE;

  g_prefix_error (error, "--%s: ", name);
  return FALSE;
}

gboolean
tw_cli_get_size (const TwInvocation *invocation, const TwGame *game, TwSize *size, GError **error)
{
  const char *text = tw_cli_get_string (invocation, "size");

  return text == NULL || tw_size_parse (game, text, size, error);
}

const TwGame *
tw_cli_get_game (const TwInvocation *invocation, GError **error)
{
  const char *name = tw_cli_get_string (invocation, "game");

  return name != NULL ? tw_game_find (name, error) : tw_game_get (TW_GAME_2048);
}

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

/* Where SIGPIPE is ignored, a failed write is the only sign that the reader has gone. */
static gboolean
check_output (GError **error)
{
  return (fflush (stdout) == 0 && !ferror (stdout)) || tw_set_error_from_errno (error);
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
      if (!check_output (error) || !read_more (input, error) || !decode_if_wide (input, error))
        return FALSE;
    }
}

static gboolean
is_blank (const char *line)
{
  if (g_str_has_prefix (line, TW_BYTE_ORDER_MARK))
    line += strlen (TW_BYTE_ORDER_MARK);
  return line[strspn (line, " \t")] == '\0';
}

gboolean
tw_cli_for_each_board (const TwGame *game, const char *text, TwGridFunc func, gpointer user_data,
                       GError **error)
{
  g_autoptr (GString) pending = g_string_new (NULL);
  Input input = { pending, 0, FALSE };
  TwGrid grid;

  if (text != NULL)
    return tw_grid_parse (game, text, &grid, error) && func (&grid, user_data, error);

  for (guint number = 1;; number++)
    {
      g_autofree char *line = NULL;

      if (!read_line (&input, &line, error) || (ferror (stdout) && !check_output (error)))
        return FALSE;
      if (line == NULL)
        return TRUE;
      if (!is_blank (line) &&
          (!tw_grid_parse (game, line, &grid, error) || !func (&grid, user_data, error)))
        {
          g_prefix_error (error, _ ("Line %u: "), number);
          return FALSE;
        }
    }
}

void
tw_cli_set_board (JsonObject *object, const TwGame *game, const TwGrid *grid)
{
  g_autofree char *board = tw_grid_to_string (game, grid);

  json_object_set_string_member (object, "board", board);
}

/* Not g_print(): JSON is UTF-8 whatever the locale. */
void
tw_cli_print_json (JsonObject *object)
{
  g_autofree char *text = tw_json_to_text (object, FALSE);

  (void) fputs (text, stdout);
}

void
tw_cli_print_board (const TwGame *game, const TwGrid *grid)
{
  g_autofree char *table = tw_grid_to_table (game, grid);

  g_print ("%s", table);
}

static void
print_notice (TwFolder *folder, const char *notice)
{
  g_printerr ("tilewise-cli: %s\n", notice);
}

void
tw_cli_print_notices (TwFolder *folder)
{
  gulong handler = g_signal_connect (folder, "notice", G_CALLBACK (print_notice), NULL);

  tw_folder_deliver_notices (folder);
  g_clear_signal_handler (&handler, folder);
}
