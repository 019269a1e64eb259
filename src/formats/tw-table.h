#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* The first step of tw-board-reader.h: text cut into rows of words, whatever drew or parted them.
 */

typedef struct
{
  const char *word; /* "" where nothing stands between two delimiters */
  guint start;      /* within its line, in bytes */
} TwTableCell;

typedef struct
{
  GPtrArray *rows;    /* each a GArray of TwTableCell, of none for a drawn line */
  char delimiter;     /* that stands between any two words of a row; otherwise a space */
  gboolean is_padded; /* with runs of spaces, so where a word stands can tell its column */
  gboolean has_title; /* which is not among the rows */
  TwSize size;        /* as the text states it, or 0×0 */
  GStringChunk *words;
} TwTable;

TwTable *tw_table_cut (const TwGame *game, const char *text, GError **error);
void tw_table_free (TwTable *self);

/* The length of the longest row. */
guint tw_table_get_width (const TwTable *self);

/* Takes out what only frames the board and puts in the blanks that were left out, so that the rows
 * are equally long. */
gboolean tw_table_square_up (TwTable *self, const TwGame *game, GError **error);

/* Whether @word is one of the ways to write an empty cell, such as 0, _ or null. */
gboolean tw_table_word_is_empty (const char *word);

/* Refuses with @cause, followed by a board of @game in a form that is accepted. */
gboolean tw_table_refuse (const TwGame *game, const char *cause, GError **error);
/* Likewise, because @word is no tile. */
gboolean tw_table_refuse_word (const TwGame *game, const char *word, GError **error);

static inline GArray *
tw_table_get_row (const TwTable *self, guint index)
{
  return g_ptr_array_index (self->rows, index);
}

static inline const char *
tw_table_row_get_word (const GArray *row, guint index)
{
  return g_array_index (row, TwTableCell, index).word;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTable, tw_table_free)

G_END_DECLS
