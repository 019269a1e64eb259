/* Asks for a size, and shows the game of that size. */

#include "cli/tw-sheet.h"

#include "cli/tw-terminal.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>

#define MAX_LENGTH (sizeof "10x10" - 1)

typedef struct
{
  TwSheet parent;
  TwLibrary *library;
  GString *typed;
  GError *error;
} SizeSheet;

static GPtrArray *
render (TwSheet *sheet, TwRoom room)
{
  const SizeSheet *self = (SizeSheet *) sheet;
  g_autofree char *entry = g_strdup_printf ("%s: %s_", _ ("Board Size"), self->typed->str);
  GPtrArray *lines = tw_lines_new ();

  tw_lines_add_wrapped (lines, entry, room.columns);
  if (self->error != NULL)
    tw_lines_add_wrapped (lines, self->error->message, room.columns);
  tw_lines_add_blank (lines);
  tw_lines_add_wrapped (lines, _ ("Type a size such as 5 or 4x3, then Enter. Escape goes back."),
                        room.columns);
  return lines;
}

static gboolean
show_size (SizeSheet *self)
{
  const TwGame *game = tw_board_get_game (tw_library_get_board (self->library));
  TwSize size;

  if (!tw_size_parse (game, self->typed->str, &size, &self->error))
    {
      g_string_truncate (self->typed, 0);
      return FALSE;
    }

  tw_library_show_size (self->library, game, size);
  return TRUE;
}

static gboolean
take_key (TwSheet *sheet, guint key, TwRoom room)
{
  SizeSheet *self = (SizeSheet *) sheet;

  g_clear_error (&self->error);
  if (key == TW_KEY_ENTER)
    return self->typed->len > 0 && !show_size (self);

  if (key == TW_KEY_BACKSPACE && self->typed->len > 0)
    g_string_truncate (self->typed, self->typed->len - 1);
  else if ((key == 'x' || (key >= '0' && key <= '9')) && self->typed->len < MAX_LENGTH)
    g_string_append_c (self->typed, (char) key);
  return TRUE;
}

static void
free_sheet (TwSheet *sheet)
{
  SizeSheet *self = (SizeSheet *) sheet;

  g_string_free (self->typed, TRUE);
  g_clear_error (&self->error);
  g_free (self);
}

TwSheet *
tw_size_sheet_new (TwLibrary *library)
{
  SizeSheet *self = g_new (SizeSheet, 1);

  *self = (SizeSheet){ { render, take_key, free_sheet }, library, g_string_new (NULL) };
  return &self->parent;
}
