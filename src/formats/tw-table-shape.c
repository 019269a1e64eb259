/* Which rows and cells of a TwTable belong to the board. Where a text can be taken two ways, the
 * way that gives a square wins, and if neither does it is refused. */

#include "formats/tw-table.h"

#include <glib/gi18n.h>
#include <string.h>

static const TwTableCell blank = { "", 0 };

static gboolean
is_blank (const GArray *row, guint index)
{
  return index >= row->len || *tw_table_row_get_word (row, index) == '\0';
}

static guint
count_words (const GArray *row)
{
  guint count = 0;

  for (guint i = 0; i < row->len; i++)
    count += !is_blank (row, i);
  return count;
}

static gboolean
is_column_blank (const TwTable *self, guint x)
{
  for (guint y = 0; y < self->rows->len; y++)
    if (!is_blank (tw_table_get_row (self, y), x))
      return FALSE;
  return TRUE;
}

static void
remove_column (TwTable *self, guint x)
{
  for (guint y = 0; y < self->rows->len; y++)
    if (x < tw_table_get_row (self, y)->len)
      g_array_remove_index (tw_table_get_row (self, y), x);
}

/* The bars to the left and right of a drawn table. */
static void
remove_frame (TwTable *self)
{
  for (guint y = 0; y < self->rows->len; y++)
    {
      const GArray *row = tw_table_get_row (self, y);

      if (row->len > 0 && (row->len < 3 || !is_blank (row, 0) || !is_blank (row, row->len - 1)))
        return;
    }

  remove_column (self, 0);
  for (guint y = 0; y < self->rows->len; y++)
    if (tw_table_get_row (self, y)->len > 0)
      g_array_set_size (tw_table_get_row (self, y), tw_table_get_row (self, y)->len - 1);
}

/* Such a row is either a drawn line or a row of empty cells. */
static gboolean
is_stroke (const GArray *row)
{
  for (guint x = 0; x < row->len; x++)
    {
      const char *word = tw_table_row_get_word (row, x);

      if (word[strspn (word, "-_")] != '\0')
        return FALSE;
    }
  return count_words (row) == row->len;
}

/* Whether a row with tiles has an empty cell written as @word, or in any way if that is NULL. */
static gboolean
stands_beside_tiles (const TwTable *self, const char *word)
{
  for (guint y = 0; y < self->rows->len; y++)
    {
      const GArray *row = tw_table_get_row (self, y);

      if (is_stroke (row))
        continue;
      for (guint x = 0; x < row->len; x++)
        if (word != NULL ? g_str_equal (tw_table_row_get_word (row, x), word)
                         : tw_table_word_is_empty (tw_table_row_get_word (row, x)))
          return TRUE;
    }
  return FALSE;
}

/* Empties the rows that are plainly drawn lines, and adds those that may be to @doubtful. */
static void
find_lines (TwTable *self, GPtrArray *doubtful)
{
  const gboolean has_bars = self->delimiter == '|';

  for (guint y = 0; y < self->rows->len; y++)
    {
      GArray *row = tw_table_get_row (self, y);
      gboolean is_cell;

      if (row->len < 2 || !is_stroke (row))
        continue;

      is_cell = stands_beside_tiles (self, tw_table_row_get_word (row, 0));
      if (has_bars && !is_cell && strlen (tw_table_row_get_word (row, 0)) > 1)
        g_array_set_size (row, 0);
      else if (!is_cell || (has_bars && y == 1))
        g_ptr_array_add (doubtful, row);
    }

  /* Markdown demands a heading, which is often left blank. A title may have a blank row below it.
   */
  if (self->rows->len > 2 && tw_table_get_row (self, 0)->len > 0 &&
      count_words (tw_table_get_row (self, 0)) == 0 &&
      (self->has_title || (self->rows->len > 3 && tw_table_get_row (self, 1)->len == 0 &&
                           tw_table_get_row (self, 3)->len > 0)))
    g_ptr_array_add (doubtful, tw_table_get_row (self, 0));
}

/* Where cells are drawn several lines high, keeps one line from between each two drawn ones. */
static void
remove_padding (TwTable *self)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  guint band_height = 0;

  for (guint y = 0, end = 0; y < self->rows->len; y = ++end)
    {
      GArray *filled = NULL;

      for (; end < self->rows->len && tw_table_get_row (self, end)->len > 0; end++)
        if (count_words (tw_table_get_row (self, end)) > 0)
          {
            if (filled != NULL)
              return;
            filled = tw_table_get_row (self, end);
          }
      if (end == y)
        continue;
      if (band_height != 0 && band_height != end - y)
        return;
      band_height = end - y;
      g_ptr_array_add (kept, filled != NULL ? filled : tw_table_get_row (self, y));
    }

  for (guint y = self->rows->len; kept->len > 1 && y-- > 0;)
    if (!g_ptr_array_find (kept, tw_table_get_row (self, y), NULL))
      g_array_set_size (tw_table_get_row (self, y), 0);
}

static gboolean
remove_lines (TwTable *self, const TwGame *game, GError **error)
{
  g_autoptr (GPtrArray) doubtful = g_ptr_array_new ();
  const gboolean is_markdown =
      self->delimiter == '|' && self->rows->len > 1 && is_stroke (tw_table_get_row (self, 1));

  find_lines (self, doubtful);
  if (doubtful->len == 0)
    remove_padding (self);
  for (guint y = self->rows->len; y-- > 0;)
    if (tw_table_get_row (self, y)->len == 0)
      g_ptr_array_remove_index (self->rows, y);

  if (doubtful->len == 0 || (!game->has_one_blank && self->rows->len == tw_table_get_width (self)))
    return TRUE;
  /* Beside full rows only, nothing shows that this is not how the text writes empty cells. */
  if (!game->has_one_blank && (self->rows->len - doubtful->len != tw_table_get_width (self) ||
                               !(is_markdown || stands_beside_tiles (self, NULL))))
    return tw_table_refuse (game, _ ("A row without tiles may or may not be part of the board"),
                            error);

  for (guint i = 0; i < doubtful->len; i++)
    g_ptr_array_remove (self->rows, g_ptr_array_index (doubtful, i));
  return TRUE;
}

/* How a table uses cells with nothing in them. */
typedef struct
{
  guint width;
  guint n_blank_rows;
  guint n_blank_columns;
  gboolean is_ragged;
  gboolean names_empty_cells; /* by 0 or another word, so that it has no need of blanks */
  gboolean has_margin;        /* the blanks only surround a block of words */
  gboolean has_end_commas;    /* and that margin is a comma at the end of rows */
} Blanks;

static Blanks
survey_blanks (const TwTable *self)
{
  Blanks blanks = { .width = tw_table_get_width (self), .has_margin = TRUE };
  gboolean ends_only = self->delimiter == ',' || self->delimiter == ';';
  gboolean is_staggered = FALSE;
  guint block_start = 0;
  guint block_width = 0;

  for (guint y = 0; y < self->rows->len; y++)
    {
      const GArray *row = tw_table_get_row (self, y);
      const guint n_words = count_words (row);
      guint start = 0;

      while (start < row->len && is_blank (row, start))
        start++;
      for (guint x = start; x < row->len; x++)
        if (is_blank (row, x))
          blanks.has_margin &= x >= start + n_words;
        else
          blanks.names_empty_cells |= tw_table_word_is_empty (tw_table_row_get_word (row, x));

      blanks.is_ragged |= row->len != blanks.width;
      blanks.n_blank_rows += n_words == 0;
      ends_only &= start == 0 && row->len <= n_words + 1;
      if (block_width == 0)
        {
          block_start = start;
          block_width = n_words;
        }
      blanks.has_margin &= n_words == 0 || n_words == block_width;
      is_staggered |= n_words > 0 && start != block_start;
    }

  for (guint x = 0; x < blanks.width; x++)
    blanks.n_blank_columns += is_column_blank (self, x);
  blanks.has_margin &= blanks.is_ragged || !is_staggered;
  blanks.has_end_commas = blanks.has_margin && ends_only;
  return blanks;
}

static void
remove_blank_rows (TwTable *self)
{
  for (guint y = self->rows->len; y-- > 0;)
    if (count_words (tw_table_get_row (self, y)) == 0)
      g_ptr_array_remove_index (self->rows, y);
}

static void
remove_blanks (TwTable *self)
{
  remove_blank_rows (self);
  for (guint y = 0; y < self->rows->len; y++)
    for (guint x = tw_table_get_row (self, y)->len; x-- > 0;)
      if (is_blank (tw_table_get_row (self, y), x))
        g_array_remove_index (tw_table_get_row (self, y), x);
}

/* Whether a square would be left without some blank edges, as in a range that was drawn too far. */
static gboolean
overshoots_square (const TwTable *self, guint width)
{
  const gboolean is_wide = width > self->rows->len;
  guint first = G_MAXUINT;
  guint last = 0;

  for (guint y = 0; y < self->rows->len; y++)
    for (guint x = 0; x < width; x++)
      if (!is_blank (tw_table_get_row (self, y), x))
        {
          first = MIN (first, is_wide ? x : y);
          last = MAX (last, is_wide ? x : y);
        }
  return first <= last && last - first < MIN (width, self->rows->len);
}

/* A spreadsheet leaves empty cells blank, but a program indents rows or ends them in a delimiter.
 */
static gboolean
settle_blanks (TwTable *self, const TwGame *game, GError **error)
{
  const Blanks blanks = survey_blanks (self);
  const guint n_blank_lines = blanks.n_blank_rows + blanks.n_blank_columns;
  const gboolean is_square =
      !game->has_one_blank && !blanks.is_ragged && blanks.width == self->rows->len;
  gboolean is_doubtful = FALSE;

  if (blanks.has_margin && blanks.names_empty_cells)
    {
      remove_blanks (self);
      is_doubtful = is_square && n_blank_lines > 0;
    }
  else if (blanks.has_end_commas && !(is_square && blanks.width == TW_MIN_SIDE))
    {
      remove_blanks (self);
      is_doubtful = !game->has_one_blank && !blanks.is_ragged && n_blank_lines > 0 &&
                    tw_table_get_width (self) != self->rows->len;
    }
  else if (game->has_one_blank)
    {
      remove_blank_rows (self);
      for (guint x = blanks.width; x-- > 0;)
        if (is_column_blank (self, x))
          remove_column (self, x);
    }
  else if (!is_square && !blanks.is_ragged)
    is_doubtful = blanks.names_empty_cells ? n_blank_lines > 0
                                           : (blanks.has_margin && n_blank_lines == 1) ||
                                                 overshoots_square (self, blanks.width);

  return !is_doubtful ||
         tw_table_refuse (game, _ ("A blank row or column may or may not be part of the board"),
                          error);
}

/* Whether the two words share a place in their lines. */
static gboolean
overlap (const GArray *row, guint x, const GArray *other_row, guint other_x)
{
  const TwTableCell *cell = &g_array_index (row, TwTableCell, x);
  const TwTableCell *other = &g_array_index (other_row, TwTableCell, other_x);

  return cell->start < other->start + strlen (other->word) &&
         other->start < cell->start + strlen (cell->word);
}

/* Whether, with a blank put in at @gap, each word of @row stands in its own column and no other. */
static gboolean
lines_up (const TwTable *self, const GArray *row, guint gap)
{
  for (guint x = 0; x < row->len; x++)
    {
      const guint column = x + (x >= gap);
      gboolean found = FALSE;

      for (guint y = 0; y < self->rows->len; y++)
        {
          const GArray *other = tw_table_get_row (self, y);

          for (guint other_x = 0; other != row && other_x < other->len; other_x++)
            if (overlap (row, x, other, other_x))
              {
                if (other_x != column)
                  return FALSE;
                found = TRUE;
              }
        }
      if (!found)
        return FALSE;
    }
  return TRUE;
}

/* Whether no more than a space stands before and between the words of @row. */
static gboolean
is_close_set (const GArray *row)
{
  guint end = 0;

  for (guint x = 0; x < row->len; x++)
    {
      const TwTableCell *cell = &g_array_index (row, TwTableCell, x);

      if (cell->start > end + 1)
        return FALSE;
      end = cell->start + (guint) strlen (cell->word);
    }
  return TRUE;
}

/* The one blank may be a gap in aligned columns, or be left off the end of the board. */
static void
insert_blank (TwTable *self, GArray *row)
{
  const gboolean is_spaced = self->delimiter == ' ';

  for (guint gap = 0; is_spaced && self->is_padded && gap <= row->len; gap++)
    if (lines_up (self, row, gap))
      {
        g_array_insert_val (row, gap, blank);
        return;
      }
  if (row == tw_table_get_row (self, self->rows->len - 1) && (!is_spaced || is_close_set (row)))
    g_array_append_val (row, blank);
}

/* Returns a word that no game could take for a cell, or NULL. */
static const char *
find_stray_word (const TwTable *self)
{
  for (guint y = 0; y < self->rows->len; y++)
    for (guint x = 0; x < tw_table_get_row (self, y)->len; x++)
      {
        const char *word = tw_table_row_get_word (tw_table_get_row (self, y), x);

        for (const char *c = word; *c != '\0' && !tw_table_word_is_empty (word); c++)
          if (g_ascii_isalpha (*c) && !g_ascii_isxdigit (*c))
            return word;
      }
  return NULL;
}

/* A stray word, such as N/A, is the likelier cause of rows that differ. */
static gboolean
check_lengths (const TwTable *self, const TwGame *game, GError **error)
{
  for (guint y = 1; y < self->rows->len; y++)
    if (tw_table_get_row (self, y)->len != tw_table_get_row (self, 0)->len)
      {
        const char *stray = find_stray_word (self);
        g_autofree char *cause = NULL;

        if (stray != NULL)
          return tw_table_refuse_word (game, stray, error);

        cause = g_strdup_printf (_ ("The rows differ in length: %u in row 1, but %u in row %u"),
                                 tw_table_get_row (self, 0)->len, tw_table_get_row (self, y)->len,
                                 y + 1);
        return tw_table_refuse (game, cause, error);
      }
  return TRUE;
}

gboolean
tw_table_square_up (TwTable *self, const TwGame *game, GError **error)
{
  GArray *short_row = NULL;
  guint n_missing = 0;
  guint width;

  if (self->delimiter == '|')
    remove_frame (self);
  if (!remove_lines (self, game, error) ||
      (self->rows->len > 1 && !settle_blanks (self, game, error)))
    return FALSE;

  width = tw_table_get_width (self);
  for (guint y = 0; y < self->rows->len; y++)
    if (tw_table_get_row (self, y)->len < width)
      {
        short_row = tw_table_get_row (self, y);
        n_missing += width - short_row->len;
      }
  if (game->has_one_blank && n_missing == 1 && width <= game->max_side &&
      !survey_blanks (self).names_empty_cells)
    insert_blank (self, short_row);
  return check_lengths (self, game, error);
}
