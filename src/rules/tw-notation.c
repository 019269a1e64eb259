#include "rules/tw-notation.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* Far more than the largest board needs, however it is padded. */
#define MAX_BOARD_TEXT 65536
#define BYTE_ORDER_MARK 0xfeff
#define UNKNOWN_VARIANT "unknown"

static const char direction_letters[] = "URDL";
static const char *const direction_names[TW_N_DIRECTIONS] = { "up", "right", "down", "left" };

gboolean
tw_number_parse (const char *text, guint64 max, guint64 *number, GError **error)
{
  g_autofree char *excerpt = NULL;

  if (g_ascii_string_to_unsigned (text, 10, 0, max, number, NULL))
    return TRUE;

  excerpt = tw_excerpt (text);
  if (*text != '\0' && text[strspn (text, "0123456789")] == '\0')
    return tw_refuse (error, _ ("%s is too large"), excerpt);
  return tw_refuse (error, _ ("“%s” is not a whole number of 0 or more"), excerpt);
}

static gboolean
is_comma (gunichar character)
{
  return character == ',' || character == ';';
}

static gboolean
is_separator (gunichar character)
{
  /* Quotation marks come with text from a spreadsheet or from JSON. */
  return is_comma (character) || g_unichar_isspace (character) || character == '"' ||
         character == BYTE_ORDER_MARK;
}

/* Advances *@row to its next word. Returns FALSE where a cell was left blank, as spreadsheets do:
 * skipping it would shift the later cells, and taking it as empty would be a guess. */
static gboolean
skip_separators (const char **row, gboolean at_start)
{
  guint n_commas = 0;
  guint n_tabs = 0;

  for (; is_separator (g_utf8_get_char (*row)); *row = g_utf8_next_char (*row))
    {
      n_commas += is_comma (g_utf8_get_char (*row));
      n_tabs += **row == '\t';
    }

  if (at_start)
    return n_commas == 0;
  return **row == '\0' || (n_commas > 0 ? n_commas : n_tabs) <= 1;
}

/* Appends the cells of @row to @cells. */
static gboolean
parse_row (const TwGame *game, const char *row, GByteArray *cells, GError **error)
{
  const guint first = cells->len;

  while (*row != '\0')
    {
      g_autofree char *word = NULL;
      const char *start;
      guint64 number = 0;
      guint8 cell = 0;

      if (!skip_separators (&row, cells->len == first))
        return tw_refuse (error, _ ("A cell is missing; write 0 or . for an empty one"));
      if (*row == '\0')
        break;

      for (start = row; *row != '\0' && !is_separator (g_utf8_get_char (row));)
        row = g_utf8_next_char (row);
      word = g_strndup (start, (gsize) (row - start));
      if (!g_str_equal (word, ".") && !tw_number_parse (word, G_MAXUINT64, &number, error))
        return FALSE;
      if (!game->number_to_cell (number, &cell, error))
        return FALSE;
      g_byte_array_append (cells, &cell, 1);
    }
  return TRUE;
}

gboolean
tw_grid_parse_cells (const TwGame *game, const char *text, TwGrid *grid, GError **error)
{
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  g_auto (GStrv) rows = NULL;
  guint width = 0;
  guint height = 0;

  if (strlen (text) > MAX_BOARD_TEXT)
    return tw_refuse (error, _ ("The text is too long to be a board"));
  if (!g_utf8_validate (text, -1, NULL))
    return tw_refuse (error, _ ("The text is not valid UTF-8"));

  rows = g_strsplit_set (text, "/\r\n", -1);
  for (guint i = 0; rows[i] != NULL; i++)
    {
      guint length;

      if (!parse_row (game, rows[i], cells, error))
        return FALSE;

      length = cells->len - width * height;
      if (length == 0)
        continue;
      if (height > 0 && length != width)
        return tw_refuse (error, _ ("The rows differ in length: %u in row 1, but %u in row %u"),
                          width, length, height + 1);
      width = length;
      height++;
    }

  if (height == 0)
    return tw_refuse (error, _ ("The board is empty"));
  if (!tw_game_check_size (game, width, height, error))
    return FALSE;

  *grid = (TwGrid){ .width = (guint8) width, .height = (guint8) height };
  memcpy (grid->cells, cells->data, cells->len);
  return TRUE;
}

gboolean
tw_grid_parse (const TwGame *game, const char *text, TwGrid *grid, GError **error)
{
  return tw_grid_parse_cells (game, text, grid, error) && game->validate (grid, error);
}

gboolean
tw_grid_parse_start (const TwGame *game, const char *text, TwGrid *grid, GError **error)
{
  return tw_grid_parse_cells (game, text, grid, error) && tw_game_check_start (game, grid, error);
}

static GString *
format_grid (const TwGame *game, const TwGrid *grid, char row_separator, int cell_width)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < tw_grid_count_cells (grid); i++)
    {
      if (i > 0)
        g_string_append_c (text, i % grid->width == 0 ? row_separator : (char) ' ');
      g_string_append_printf (text, "%*" G_GUINT64_FORMAT, cell_width,
                              game->cell_to_number (grid->cells[i]));
    }
  return text;
}

char *
tw_grid_to_string (const TwGame *game, const TwGrid *grid)
{
  return g_string_free (format_grid (game, grid, '/', 1), FALSE);
}

char *
tw_grid_to_table (const TwGame *game, const TwGrid *grid)
{
  g_autofree char *widest =
      g_strdup_printf ("%" G_GUINT64_FORMAT, game->cell_to_number (tw_grid_get_highest (grid)));
  GString *text = format_grid (game, grid, '\n', (int) strlen (widest));

  g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}

gboolean
tw_size_parse (const TwGame *game, const char *text, TwSize *size, GError **error)
{
  g_autoptr (GString) plain = g_string_new (text);
  g_auto (GStrv) sides = NULL;
  guint64 width;
  guint64 height;

  g_string_replace (plain, "×", "x", 0);
  sides = g_strsplit_set (plain->str, "xX", 2);
  if (sides[0] == NULL || !tw_number_parse (sides[0], G_MAXUINT, &width, NULL) ||
      !tw_number_parse (sides[sides[1] != NULL], G_MAXUINT, &height, NULL))
    {
      g_autofree char *excerpt = tw_excerpt (text);

      return tw_refuse (error, _ ("“%s” is not a size; use a form such as 4 or 5x3"), excerpt);
    }
  if (!tw_game_check_size (game, width, height, error))
    return FALSE;

  *size = (TwSize){ (guint8) width, (guint8) height };
  return TRUE;
}

gboolean
tw_target_parse (const char *text, guint8 *target, GError **error)
{
  g_autofree char *excerpt = tw_excerpt (text);
  guint64 number = 0;

  if ((g_ascii_strcasecmp (text, "endless") == 0 ||
       tw_number_parse (text, G_MAXUINT64, &number, NULL)) &&
      tw_2048_game.number_to_cell (number, target, NULL) &&
      (*target == 0 || (*target >= TW_2048_MIN_TARGET && *target <= TW_2048_MAX_TARGET)))
    return TRUE;

  return tw_refuse (
      error, _ ("“%s” is not a target; use a power of two from 32 to 2^30, or endless"), excerpt);
}

gboolean
tw_direction_parse (const char *text, TwDirection *direction, GError **error)
{
  g_autofree char *excerpt = tw_excerpt (text);

  for (*direction = 0; *direction < TW_N_DIRECTIONS; (*direction)++)
    if (g_ascii_strcasecmp (text, direction_names[*direction]) == 0)
      return TRUE;

  return tw_refuse (error, _ ("“%s” is not a direction; use up, down, left or right"), excerpt);
}

const char *
tw_direction_to_string (TwDirection direction)
{
  return direction_names[direction];
}

char
tw_direction_to_letter (TwDirection direction)
{
  return direction_letters[direction];
}

void
tw_move_append (GString *text, TwMove move)
{
  g_string_append_c (text, direction_letters[move.direction]);
  if (move.count > 1)
    g_string_append_c (text, (char) ('0' + move.count));
}

gboolean
tw_move_read (const char **text, TwMove *move)
{
  const char *letter = **text != '\0' ? strchr (direction_letters, **text) : NULL;

  if (letter == NULL)
    return FALSE;

  *move = (TwMove){ (TwDirection) (letter - direction_letters), 1 };
  (*text)++;
  if (**text >= '2' && **text <= '9')
    move->count = (guint8) (*(*text)++ - '0');
  return TRUE;
}

char *
tw_kind_to_string (const TwKind *kind)
{
  g_autofree char *variant = kind->options.variant == TW_VARIANT_UNKNOWN
                                 ? g_strdup (UNKNOWN_VARIANT)
                                 : g_strdup_printf ("%d", kind->options.variant);

  return g_strdup_printf ("%s-%dx%d-%s", kind->game->name, kind->options.size.width,
                          kind->options.size.height, variant);
}

gboolean
tw_kind_parse (const char *text, TwKind *kind)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", 3);
  guint64 variant = TW_VARIANT_UNKNOWN;

  kind->game = g_strv_length (parts) == 3 ? tw_game_find (parts[0], NULL) : NULL;
  if (kind->game == NULL || !tw_size_parse (kind->game, parts[1], &kind->options.size, NULL) ||
      !(g_str_equal (parts[2], UNKNOWN_VARIANT) ||
        tw_number_parse (parts[2], kind->game->max_variant, &variant, NULL)))
    return FALSE;

  kind->options.variant = (guint8) variant;
  return TRUE;
}

const char *
tw_status_to_string (TwStatus status)
{
  static const char *const names[] = {
    [TW_STATUS_PLAYING] = "playing",
    [TW_STATUS_WON] = "won",
    [TW_STATUS_OVER] = "over",
    [TW_STATUS_SOLVED] = "solved",
  };

  return names[status];
}
