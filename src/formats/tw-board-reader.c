#include "formats/tw-board-reader.h"

#include "formats/tw-table.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>
#include <string.h>

/* Of rows or columns, with room for a list of all cells and as many drawn lines. */
#define MAX_TABLE_SIDE (2 * TW_MAX_CELLS)
/* Anything shorter is more likely a number or a row than a board. */
#define MIN_LIST_LENGTH 9

/* For programs that count in floating point, and write 2. or 1.024e+03. */
static gboolean
read_real (const char *word, guint64 *number)
{
  char *end;
  const double real = g_ascii_strtod (word, &end);

  if (!g_ascii_isdigit (*word) || strpbrk (word, ".+") == NULL || *end != '\0' ||
      real > G_MAXUINT32)
    return FALSE;

  *number = (guint64) real;
  return (double) *number >= real;
}

static gboolean
read_cell (const TwGame *game, const char *word, guint8 *cell, GError **error)
{
  /* Markdown's emphasis may surround a number. */
  const char *start = word + strspn (word, "*_");
  g_autofree char *digits = g_strndup (start, strspn (start, "0123456789"));
  const char *rest = start + strlen (digits);
  guint64 number = 0;

  if (tw_table_word_is_empty (word) || read_real (word, &number))
    return game->number_to_cell (number, cell, error);
  if (*digits != '\0' && rest[strspn (rest, "*_")] == '\0')
    return tw_number_parse (digits, G_MAXUINT64, &number, error) &&
           game->number_to_cell (number, cell, error);
  /* A letter that is no tile shows up as one too many, where each tile must be there once. */
  if (game->has_one_blank && g_ascii_isxdigit (word[0]) && word[1] == '\0')
    return game->number_to_cell ((guint64) g_ascii_xdigit_value (word[0]), cell, error);

  return tw_table_refuse_word (game, word, error);
}

/* Returns the words of @table row by row, borrowed. */
static GPtrArray *
list_words (const TwTable *table)
{
  GPtrArray *words = g_ptr_array_new ();

  for (guint y = 0; y < table->rows->len; y++)
    for (guint x = 0; x < tw_table_get_row (table, y)->len; x++)
      g_ptr_array_add (words, (gpointer) tw_table_row_get_word (tw_table_get_row (table, y), x));
  return words;
}

static guint
find_square_side (guint n_cells)
{
  for (guint side = TW_MIN_SIDE; side * side <= n_cells; side++)
    if (side * side == n_cells)
      return side;
  return 0;
}

/* Gives @grid the size for @n_cells in rows of @width, or of no known length if that is 0. */
static gboolean
set_size (const TwGame *game, const TwTable *table, guint n_cells, guint width, TwGrid *grid,
          GError **error)
{
  const TwSize stated = table->size;
  g_autofree char *cause = NULL;

  if (width == 0)
    width = stated.width > 0 ? stated.width : find_square_side (n_cells);
  if (width == 0)
    cause = g_strdup_printf (ngettext ("A list of %u cell does not make a square",
                                       "A list of %u cells does not make a square", n_cells),
                             n_cells);
  else if (stated.width > 0 && (width != stated.width || n_cells != width * stated.height))
    cause = g_strdup_printf (_ ("The cells do not make a board of %u×%u"), (guint) stated.width,
                             (guint) stated.height);
  if (cause != NULL || width == 0)
    return tw_table_refuse (game, cause, error);
  if (!tw_game_check_size (game, width, n_cells / width, error))
    return FALSE;

  *grid = (TwGrid){ .width = (guint8) width, .height = (guint8) (n_cells / width) };
  return TRUE;
}

/* A list in which each character is a cell, and each word a row or the whole board. */
typedef struct
{
  GString *characters;
  guint width;         /* or 0 for a single word */
  gboolean is_hex;     /* by its prefix */
  gboolean is_numbers; /* each word could also be a tile */
  gboolean is_padded;  /* a word begins as no number does */
} Digits;

static gboolean
join_digits (const TwGame *game, const GPtrArray *words, Digits *digits)
{
  gsize length = 0;

  for (guint i = 0; i < words->len; i++)
    {
      const char *word = g_ptr_array_index (words, i);
      const gboolean is_hex =
          g_ascii_strncasecmp (word, "0x", 2) == 0 && strlen (word) > 4 &&
          (!game->has_one_blank || find_square_side ((guint) strlen (word) - 2));
      guint8 cell;

      digits->is_numbers &= read_cell (game, word, &cell, NULL);
      digits->is_hex |= is_hex;
      word += is_hex ? 2 : 0;
      if ((i > 0 && strlen (word) != length) ||
          word[strspn (word, "0123456789abcdefABCDEF_-.*#xX")] != '\0')
        return FALSE;

      length = strlen (word);
      digits->is_padded |= *word == '0' || word[strspn (word, "0123456789")] != '\0';
      g_string_append (digits->characters, word);
    }

  digits->width = words->len > 1 ? (guint) length : 0;
  if (game->has_one_blank)
    return length > 1 && (words->len < 4 || !digits->is_numbers);
  if (words->len == 1)
    return length >= MIN_LIST_LENGTH || digits->is_hex;
  return length == words->len && length > 2 && (digits->is_padded || digits->is_hex);
}

/* A character is what a cell holds, so in 2048 an exponent. */
static gboolean
read_digits (const TwGame *game, const TwTable *table, const Digits *digits, TwGrid *grid,
             GError **error)
{
  const GString *characters = digits->characters;
  gboolean could_be_tiles = !digits->is_hex;

  if (!set_size (game, table, (guint) characters->len, digits->width, grid, error))
    return FALSE;

  for (guint i = 0; i < characters->len; i++)
    {
      guint8 cell;

      grid->cells[i] = (guint8) MAX (0, g_ascii_xdigit_value (characters->str[i]));
      could_be_tiles &= grid->cells[i] < 10 && game->number_to_cell (grid->cells[i], &cell, NULL);
    }
  if (!game->has_one_blank && (could_be_tiles || digits->is_numbers))
    return tw_table_refuse (game, _ ("The digits could be tiles or exponents"), error);
  return TRUE;
}

static gboolean
read_table (const TwGame *game, const TwTable *table, TwGrid *grid, GError **error)
{
  g_autoptr (GPtrArray) words = list_words (table);
  g_autoptr (GString) characters = g_string_new (NULL);
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  Digits digits = { characters, .is_numbers = TRUE };
  const gboolean is_list = table->rows->len == 1 || table->rows->len == words->len;
  const guint n_stated = (guint) table->size.width * table->size.height;

  if (words->len == 0)
    return tw_refuse (error, _ ("The board is empty"));

  /* A list may end in a comma. */
  if (is_list && words->len > 1 &&
      *(const char *) g_ptr_array_index (words, words->len - 1) == '\0' &&
      (n_stated > 0 ? words->len != n_stated : find_square_side (words->len) == 0))
    g_ptr_array_remove_index (words, words->len - 1);
  if (is_list && join_digits (game, words, &digits))
    return read_digits (game, table, &digits, grid, error);

  g_byte_array_set_size (cells, words->len);
  for (guint i = 0; i < words->len; i++)
    if (!read_cell (game, g_ptr_array_index (words, i), &cells->data[i], error))
      return FALSE;
  if (!set_size (game, table, cells->len, is_list ? 0 : cells->len / table->rows->len, grid, error))
    return FALSE;

  memcpy (grid->cells, cells->data, cells->len);
  return TRUE;
}

static TwTable *
cut_table (const TwGame *game, const char *text, GError **error)
{
  g_autoptr (TwTable) table = NULL;

  if (strlen (text) <= TW_MAX_BOARD_TEXT)
    {
      if (!g_utf8_validate (text, -1, NULL))
        {
          tw_refuse (error, _ ("The text is not valid UTF-8"));
          return NULL;
        }
      table = tw_table_cut (game, text, error);
      if (table == NULL || MAX (table->rows->len, tw_table_get_width (table)) <= MAX_TABLE_SIDE)
        return g_steal_pointer (&table);
    }
  tw_refuse (error, _ ("The text is too long to be a board"));
  return NULL;
}

/* A short cut for the form that Tilewise writes, which scripts send by the million. */
static gboolean
is_plain (const TwGame *game, const char *text, TwGrid *grid)
{
  return strlen (text) <= TW_MAX_BOARD_TEXT && tw_grid_parse_cells (game, text, grid, NULL);
}

gboolean
tw_grid_read_cells (const TwGame *game, const char *text, TwGrid *grid, GError **error)
{
  int last;

  if (!is_plain (game, text, grid))
    {
      g_autoptr (TwTable) table = cut_table (game, text, error);

      if (table == NULL || !tw_table_square_up (table, game, error) ||
          !read_table (game, table, grid, error))
        return FALSE;
    }

  /* Many programs number the blank as the last tile. */
  last = tw_grid_find (grid, (guint8) tw_grid_count_cells (grid));
  if (game->has_one_blank && last >= 0 && tw_grid_find (grid, 0) < 0)
    grid->cells[last] = 0;
  return TRUE;
}

gboolean
tw_grid_read (const TwGame *game, const char *text, TwGrid *grid, GError **error)
{
  return tw_grid_read_cells (game, text, grid, error) && game->validate (grid, error);
}

const TwGame *
tw_grid_read_any (const TwGame *likely, const char *text, TwGrid *grid, GError **error)
{
  const TwGame *chosen = likely;

  for (guint i = 0, best = 0; i < TW_N_GAMES; i++)
    {
      const TwGame *game = tw_game_get ((likely->id + i) % TW_N_GAMES);
      guint sense;

      if (!tw_grid_read_cells (game, text, grid, NULL))
        continue;

      sense = game->recognise != NULL && game->recognise (grid) ? 3
              : game->validate (grid, NULL)                     ? 2
                                                                : 1;
      if (sense > best && (sense > 1 || game == likely))
        {
          chosen = game;
          best = sense;
        }
    }
  return tw_grid_read_cells (chosen, text, grid, error) ? chosen : NULL;
}

TwExtent
tw_grid_measure_text (const TwGame *game, const char *text)
{
  g_autoptr (TwTable) table = NULL;
  guint n_rows = 0;
  guint width;
  guint n_words = 0;
  TwGrid grid = { 0 };

  table = is_plain (game, text, &grid) ? NULL : cut_table (game, text, NULL);
  if (table == NULL)
    return TW_EXTENT_BOARD;

  for (guint y = 0; y < table->rows->len; y++)
    {
      const GArray *row = tw_table_get_row (table, y);

      n_rows += row->len > 0;

      for (guint x = 0; x < row->len; x++)
        n_words += *tw_table_row_get_word (row, x) != '\0';
    }
  width = tw_table_get_width (table);
  if (n_words == 0)
    return TW_EXTENT_NOTHING;
  /* A frame or a margin adds a cell on either side. */
  if (n_rows > 1 || table->size.width > 0 || width > game->max_side + 2U)
    return TW_EXTENT_BOARD;

  if (!tw_grid_read_cells (game, text, &grid, NULL) ||
      tw_grid_count_cells (&grid) < MIN_LIST_LENGTH ||
      (game->recognise != NULL && !game->recognise (&grid)))
    return TW_EXTENT_ROW;
  if (width < MIN_LIST_LENGTH)
    return TW_EXTENT_BOARD;
  if (tw_grid_count_cells (&grid) <= game->max_side)
    return TW_EXTENT_ROW_OR_BOARD;
  return n_words > game->max_side ? TW_EXTENT_BOARD : TW_EXTENT_ROW;
}
