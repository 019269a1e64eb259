#include "rules/tw-notation.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>
#include <string.h>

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

/* Reads the numbers of one row, and advances *@text to the slash or the end that follows them. */
static gboolean
parse_row (const TwGame *game, const char **text, TwGrid *grid, guint *n_cells, GError **error)
{
  while (*(*text += strspn (*text, " ")) != '\0' && **text != '/')
    {
      const gsize length = strcspn (*text, " /");
      char word[32];
      guint64 number = 0;

      if (*n_cells == TW_MAX_CELLS || length >= sizeof word)
        return tw_refuse (error, _ ("The text is too long to be a board"));

      memcpy (word, *text, length);
      word[length] = '\0';
      if (!tw_number_parse (word, G_MAXUINT64, &number, error) ||
          !game->number_to_cell (number, &grid->cells[(*n_cells)++], error))
        return FALSE;
      *text += length;
    }
  return TRUE;
}

gboolean
tw_grid_parse_cells (const TwGame *game, const char *text, TwGrid *grid, GError **error)
{
  guint n_cells = 0;
  guint width = 0;
  guint height = 0;

  *grid = (TwGrid){ 0 };
  do
    {
      if (!parse_row (game, &text, grid, &n_cells, error))
        return FALSE;
      if (height == 0)
        width = n_cells;
      if (n_cells != width * (height + 1))
        return tw_refuse (error, _ ("The rows differ in length: %u in row 1, but %u in row %u"),
                          width, n_cells - width * height, height + 1);
      height++;
    }
  while (*text++ != '\0');

  if (n_cells == 0)
    return tw_refuse (error, _ ("The board is empty"));
  if (!tw_game_check_size (game, width, height, error))
    return FALSE;

  grid->width = (guint8) width;
  grid->height = (guint8) height;
  return TRUE;
}

gboolean
tw_grid_parse (const TwGame *game, const char *text, TwGrid *grid, GError **error)
{
  return tw_grid_parse_cells (game, text, grid, error) && game->validate (grid, error);
}

gboolean
tw_grid_parse_start (const TwGame *game, guint8 variant, const char *text, TwGrid *grid,
                     GError **error)
{
  if (!tw_grid_parse_cells (game, text, grid, error))
    return FALSE;

  grid->arrangement = tw_game_get_arrangement (game, variant);
  return tw_game_check_start (game, grid, error);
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
  g_autofree char *widest = tw_format_tile (game, tw_grid_get_highest (grid));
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
