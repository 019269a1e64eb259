#include "formats/tw-table.h"

#include "rules/tw-error.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIRST_BOX_CHARACTER 0x2500
#define LAST_BOX_CHARACTER 0x257f

#define DIGITS "0123456789"
/* The strongest first: a weaker one beside it is padding. */
#define DELIMITERS "|;,\t"
#define SEPARATORS DELIMITERS " "

gboolean
tw_table_word_is_empty (const char *word)
{
  static const char *const names[] = { "-1", "o", "blank", "empty", "nan", "nil", "none", "null" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (word, names[i]) == 0)
      return TRUE;
  return word[strspn (word, "0_-.*#xX")] == '\0';
}

gboolean
tw_table_refuse (const TwGame *game, const char *cause, GError **error)
{
  /* Translators: what is wrong with a board, and an example of one. */
  return tw_refuse (error, _ ("%s; write a board like “%s”"), cause, game->example);
}

gboolean
tw_table_refuse_word (const TwGame *game, const char *word, GError **error)
{
  g_autofree char *excerpt = tw_excerpt (word);
  g_autofree char *cause = g_strdup_printf (_ ("“%s” is not a tile"), excerpt);

  return tw_table_refuse (game, cause, error);
}

/* Gives characters that serve the same purpose one spelling. */
static gunichar
simplify_character (gunichar character)
{
  static const struct
  {
    const char *like;
    char plain;
  } kinds[] = {
    { "\n\r", '\n' }, { "\t", '\t' }, { "\"'`‘’“”„~>\ufeff\u200b", ' ' },
    { "[({", '[' },   { "])}", ']' }, { "│┃║¦", '|' },
    { "–—−", '-' },   { "·•□", '.' }, { "、", ',' },
    { "×", 'x' },
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_utf8_strchr (kinds[i].like, -1, character) != NULL)
      return (gunichar) kinds[i].plain;
  if (character >= FIRST_BOX_CHARACTER && character <= LAST_BOX_CHARACTER)
    return '+';
  return g_unichar_isspace (character) ? ' ' : character;
}

/* Returns the length of a tile at @text that is written like 2,048, or 0. Its last group is never
 * a tile itself, so this cannot join two cells. */
static gsize
measure_grouped_tile (const TwGame *game, const char *text)
{
  gsize length = strspn (text, DIGITS);
  guint64 number = g_ascii_strtoull (text, NULL, 10);
  guint8 cell;

  if (length == 0 || length > 3 || *text == '0')
    return 0;

  while (text[length] != '\0' && strchr (",. ", text[length]) != NULL &&
         strspn (text + length + 1, DIGITS) == 3 && number < G_MAXUINT64 / 2000)
    {
      number = 1000 * number + g_ascii_strtoull (text + length + 1, NULL, 10);
      length += 4;
      if (g_ascii_tolower (text[length]) != 'e' && game->number_to_cell (number, &cell, NULL))
        return length;
    }
  return 0;
}

static char *
simplify (const TwGame *game, const char *text)
{
  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  GString *plain = g_string_new (NULL);

  for (const char *next = normal; *next != '\0'; next = g_utf8_next_char (next))
    g_string_append_unichar (plain, simplify_character (g_utf8_get_char (next)));

  for (gsize i = 0; i < plain->len; i += MAX (1, strspn (plain->str + i, DIGITS)))
    for (gsize end = measure_grouped_tile (game, plain->str + i); end > 4; end -= 4)
      g_string_erase (plain, (gssize) (i + end - 4), 1);
  return g_string_free (plain, FALSE);
}

/* A line with no digit, and with a word that cannot be a cell. */
static gboolean
is_caption (const char *line)
{
  g_auto (GStrv) words = NULL;

  if (strpbrk (line, DIGITS) != NULL)
    return FALSE;

  words = g_strsplit_set (line, SEPARATORS "/[]", -1);
  for (guint i = 0; words[i] != NULL; i++)
    if (g_unichar_isalpha (g_utf8_get_char (words[i])) && !tw_table_word_is_empty (words[i]) &&
        strlen (words[i]) > 2 && words[i][strspn (words[i], "abcdefABCDEFxX_-.")] != '\0')
      return TRUE;
  return FALSE;
}

static const char *
skip_captions (const char *text)
{
  for (;;)
    {
      g_autofree char *line = g_strndup (text, strcspn (text, "\n"));

      if (text[strlen (line)] == '\0' || (line[strspn (line, " ")] != '\0' && !is_caption (line)))
        return text;
      text += strlen (line) + 1;
    }
}

/* Advances *@text past a name, as in “board = array(”, and past a size, as in “4x4:”. */
static gboolean
read_heading (TwTable *self, const TwGame *game, const char **text, GError **error)
{
  g_autoptr (GRegex) heading =
      g_regex_new ("(?: *\\[? *\\pL[^:=\\n]*+[:=])? *(?:[a-z.]{3,}+(?=\\[))?(?:(\\d+x\\d+) *:)?"
                   "(?:(?<=[:=])[ ,;\\t]*\\n)?",
                   G_REGEX_ANCHORED | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *size = NULL;
  int end = 0;

  if (!g_regex_match (heading, *text, 0, &match))
    return TRUE;

  size = g_match_info_fetch (match, 1);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  if ((gsize) end > strspn (*text, " "))
    *text += end;
  return size == NULL || *size == '\0' || tw_size_parse (game, size, &self->size, error);
}

/* Turns “1-2-3” into “1 2 3”. A lone hyphen is left, as the blank in “1234-5678”. */
static void
drop_hyphens (char *text)
{
  char *first = NULL;

  for (char *next = text; *next != '\0' && next[1] != '\0'; next++)
    if (next[1] == '-' && (g_ascii_isalnum (next[0]) || next[0] == '_') &&
        (g_ascii_isalnum (next[2]) || next[2] == '_'))
      {
        if (first == NULL)
          first = next + 1;
        else
          *first = next[1] = ' ';
      }
}

/* Brackets around a single word or none, as in “[2][ ]”, hold a cell and not a row. */
static void
drop_cell_brackets (char *text)
{
  for (char *open = strchr (text, '['); open != NULL; open = strchr (open + 1, '['))
    {
      char *word = open + 1 + strspn (open + 1, " ");
      char *end = word + strcspn (word, SEPARATORS "/[]\n");
      char *close = end + strspn (end, " ");

      if (*close == ']')
        {
          *open = word == end ? '_' : ' ';
          *close = ' ';
        }
    }
}

static gboolean
has_word (const char *text)
{
  return text[strspn (text, SEPARATORS)] != '\0';
}

/* A row ends at a slash, a bracket or a line break, unless that wraps a list within a list. */
static GPtrArray *
split_lines (const char *text)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  char before = '\n';
  int depth = 0;

  while (before != '\0')
    {
      const gsize length = strcspn (text, depth > 1 ? "/[]" : "/[]\n");
      g_autofree char *line = g_strdelimit (g_strndup (text, length), "\n", ' ');
      const gboolean is_between_rows = before == ']' || text[length] == '[';

      if (has_word (line) || (!is_between_rows && strpbrk (line, DELIMITERS) != NULL))
        g_ptr_array_add (lines, g_steal_pointer (&line));
      before = text[length];
      depth += (before == '[') - (before == ']');
      text += length + 1;
    }
  return lines;
}

/* Counts the parts of @line between each @delimiter that hold more than one word. */
static guint
count_crowded_fields (const char *line, char delimiter)
{
  guint n_crowded = 0;
  guint n_words = 0;

  for (const char *next = line; *next != '\0'; next++)
    if (*next == delimiter)
      n_words = 0;
    else if (strchr (SEPARATORS, *next) == NULL &&
             (next == line || strchr (SEPARATORS, next[-1]) != NULL))
      n_crowded += ++n_words == 2;
  return n_crowded;
}

/* In a text of one line, such as “2 4; 0 8”, a delimiter between groups of words ends a row. */
static void
split_only_line (GPtrArray *lines)
{
  const char *line = g_ptr_array_index (lines, 0);

  for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++)
    if (count_crowded_fields (line, *delimiter) > 1)
      {
        g_auto (GStrv) fields = g_strsplit (line, (const char[]){ *delimiter, '\0' }, -1);

        g_ptr_array_set_size (lines, 0);
        for (guint i = 0; fields[i] != NULL; i++)
          if (has_word (fields[i]))
            g_ptr_array_add (lines, g_strdup (fields[i]));
        return;
      }
}

static gboolean
is_drawn (const char *line)
{
  const char *start = line + strspn (line, " ");
  const gsize stroke = strspn (start, "-_");

  return (stroke > 2 && start[stroke + strspn (start + stroke, " ")] == '\0') ||
         (line[strspn (line, "+=:-_| \t")] == '\0' && strpbrk (line, "+=:") != NULL);
}

static char
choose_delimiter (const GPtrArray *lines)
{
  for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++)
    {
      gboolean occurs = FALSE;
      guint n_crowded = 0;

      for (guint i = 0; i < lines->len; i++)
        {
          const char *line = g_ptr_array_index (lines, i);

          occurs |= strchr (line, *delimiter) != NULL;
          n_crowded += is_drawn (line) ? 0 : count_crowded_fields (line, *delimiter);
        }
      if (occurs && n_crowded == 0)
        return *delimiter;
    }
  return ' ';
}

/* Adds the first word from @start on, or a blank if @end comes before one. Returns where it ends.
 */
static const char *
add_cell (TwTable *self, GArray *row, const char *line, const char *start, const char *end)
{
  const char *word = MIN (start + strspn (start, SEPARATORS), end);
  const gsize length = strcspn (word, SEPARATORS);
  const TwTableCell cell = { g_string_chunk_insert_len (self->words, word, (gssize) length),
                             (guint) (word - line) };

  g_array_append_val (row, cell);
  return word + length;
}

static void
add_fields (TwTable *self, GArray *row, const char *line)
{
  for (const char *start = line; start != NULL;)
    {
      const char *delimiter = strchr (start, self->delimiter);

      add_cell (self, row, line, start, delimiter != NULL ? delimiter : start + strlen (start));
      start = delimiter != NULL ? delimiter + 1 : NULL;
    }
}

/* Fails where a delimiter comes twice: with no single one in use, that may or may not be a cell. */
static gboolean
add_words (TwTable *self, GArray *row, const char *line)
{
  const char *end = line + strlen (line);

  for (const char *next = line; has_word (next); next = add_cell (self, row, line, next, end))
    {
      guint n_tabs = 0;
      guint n_others = 0;

      for (const char *gap = next; strchr (SEPARATORS, *gap) != NULL; gap++)
        {
          n_tabs += *gap == '\t';
          n_others += *gap != '\t' && *gap != ' ';
        }
      if (row->len > 0 && (n_others > 0 ? n_others : n_tabs) > 1)
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_rows (TwTable *self, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const char *line = g_ptr_array_index (lines, i);
      GArray *row;

      if (!has_word (line) && (self->delimiter == ' ' || strchr (line, self->delimiter) == NULL))
        continue;

      row = g_array_new (FALSE, FALSE, sizeof (TwTableCell));
      g_ptr_array_add (self->rows, row);
      if (is_drawn (line))
        continue;
      if (self->delimiter != ' ')
        add_fields (self, row, line);
      else if (!add_words (self, row, line))
        return FALSE;
      self->is_padded |= strstr (line, "  ") != NULL;
    }
  return TRUE;
}

TwTable *
tw_table_cut (const TwGame *game, const char *text, GError **error)
{
  g_autoptr (TwTable) self = g_new0 (TwTable, 1);
  g_autofree char *plain = simplify (game, text);
  const char *start = skip_captions (plain);
  g_autofree char *body = NULL;
  g_autoptr (GPtrArray) lines = NULL;

  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->words = g_string_chunk_new (TW_MAX_CELLS);
  if (strpbrk (start, ":=[") != NULL && !read_heading (self, game, &start, error))
    return NULL;

  self->has_title = start > plain + strspn (plain, " \n");
  body = g_strdup (start);
  drop_hyphens (body);
  drop_cell_brackets (body);
  lines = split_lines (body);
  if (lines->len == 1)
    split_only_line (lines);

  self->delimiter = choose_delimiter (lines);
  if (add_rows (self, lines))
    return g_steal_pointer (&self);

  tw_table_refuse (game, _ ("A cell is missing"), error);
  return NULL;
}

void
tw_table_free (TwTable *self)
{
  g_ptr_array_unref (self->rows);
  g_string_chunk_free (self->words);
  g_free (self);
}

guint
tw_table_get_width (const TwTable *self)
{
  guint width = 0;

  for (guint y = 0; y < self->rows->len; y++)
    width = MAX (width, tw_table_get_row (self, y)->len);
  return width;
}
