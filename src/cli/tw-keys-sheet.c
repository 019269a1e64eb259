/* Lists the keys, a screenful at a time. */

#include "cli/tw-sheet.h"

#include <glib/gi18n.h>

typedef struct
{
  TwSheet parent;
  TwLetters letters;
  guint first; /* of the lines on screen */
} KeysSheet;

/* The last row says how to go on. */
static guint
count_rows (TwRoom room)
{
  return MAX (room.rows, 2) - 1;
}

static GPtrArray *
render (TwSheet *sheet, TwRoom room)
{
  const KeysSheet *self = (KeysSheet *) sheet;
  GPtrArray *lines = tw_key_map_list (self->letters, room.columns);

  g_ptr_array_remove_range (lines, 0, MIN (self->first, lines->len - 1));
  if (lines->len < count_rows (room))
    tw_lines_add_blank (lines);
  else
    g_ptr_array_set_size (lines, (int) count_rows (room));
  tw_lines_add_shortened (lines, _ ("Press any key to go on"), room.columns);
  return lines;
}

static gboolean
take_key (TwSheet *sheet, guint key, TwRoom room)
{
  KeysSheet *self = (KeysSheet *) sheet;
  g_autoptr (GPtrArray) lines = tw_key_map_list (self->letters, room.columns);

  self->first += MIN (count_rows (room), lines->len);
  return self->first < lines->len;
}

static void
free_sheet (TwSheet *sheet)
{
  g_free (sheet);
}

TwSheet *
tw_keys_sheet_new (TwLetters letters)
{
  KeysSheet *self = g_new (KeysSheet, 1);

  *self = (KeysSheet){ { render, take_key, free_sheet }, letters };
  return &self->parent;
}
