/* Lists the saved games, and resumes one. */

#include "cli/tw-sheet.h"

#include "cli/tw-terminal.h"
#include "library/tw-game-list.h"
#include "library/tw-saved-games.h"
#include "library/tw-summary-text.h"

#include <glib/gi18n.h>

/* A heading and a last line, each set off by a blank one. */
#define LINES_BESIDE_LIST 4
#define MAX_SHOWN 20

typedef struct
{
  TwSheet parent;
  TwLibrary *library;
  GListModel *games;
  guint selected;
} SavedGamesSheet;

static char *
describe (const SavedGamesSheet *self, const TwSummary *summary)
{
  g_autofree char *title = tw_summary_format_title (summary);
  g_autofree char *game = tw_summary_format_game (summary);
  g_autofree char *circumstances = NULL;
  g_autofree char *labelled = NULL;
  const char *label = summary->checkpoint ? _ ("Checkpoint") : NULL;

  if (summary->problem != NULL)
    return g_strjoin (" · ", title, game, NULL);

  if (g_str_equal (summary->id, tw_library_get_game_id (self->library)))
    label = _ ("Current game");
  labelled = label != NULL ? g_strdup_printf ("%s (%s)", title, label) : g_strdup (title);
  circumstances = tw_summary_format_circumstances (summary);
  return g_strjoin (" · ", labelled, game, circumstances, NULL);
}

static GPtrArray *
render (TwSheet *sheet, TwRoom room)
{
  const SavedGamesSheet *self = (SavedGamesSheet *) sheet;
  const guint count = g_list_model_get_n_items (self->games);
  const guint n_shown = MIN (MAX (room.rows, LINES_BESIDE_LIST + 1) - LINES_BESIDE_LIST, MAX_SHOWN);
  const guint first = self->selected / n_shown * n_shown;
  g_autofree char *heading =
      g_strdup_printf ("%s (%u/%u)", _ ("Saved Games"), self->selected + 1, count);
  GPtrArray *lines = tw_lines_new ();

  if (!tw_game_list_is_loaded (TW_GAME_LIST (self->games)))
    return lines;

  tw_lines_add_shortened (lines, heading, room.columns);
  tw_lines_add_blank (lines);
  for (guint i = first; i < MIN (first + n_shown, count); i++)
    {
      g_autoptr (TwSummary) summary = g_list_model_get_item (self->games, i);
      g_autofree char *description = describe (self, summary);
      g_autofree char *row = g_strconcat (i == self->selected ? "> " : "  ", description, NULL);

      tw_lines_add_shortened (lines, row, room.columns);
    }
  tw_lines_add_blank (lines);
  tw_lines_add_wrapped (lines, _ ("Up and Down choose, Enter resumes, Escape goes back"),
                        room.columns);
  return lines;
}

static gboolean
take_key (TwSheet *sheet, guint key, TwRoom room)
{
  SavedGamesSheet *self = (SavedGamesSheet *) sheet;
  const guint count = g_list_model_get_n_items (self->games);
  g_autoptr (TwSummary) summary = g_list_model_get_item (self->games, self->selected);
  g_autoptr (GError) error = NULL;
  TwDirection direction;

  if (key == TW_KEY_ENTER && summary != NULL)
    {
      if (!tw_saved_games_resume (self->library, summary->id, &error))
        tw_library_tell (self->library, error->message);
      return FALSE;
    }

  /* There is no hint here for H to clash with. */
  if (count > 0 && tw_key_map_find_direction (TW_LETTERS_HJKL, key, &direction))
    {
      if (direction == TW_DIRECTION_DOWN)
        self->selected = (self->selected + 1) % count;
      else if (direction == TW_DIRECTION_UP)
        self->selected = (self->selected + count - 1) % count;
    }
  return TRUE;
}

static void
keep_selection_in_list (SavedGamesSheet *self)
{
  self->selected = MIN (self->selected, MAX (g_list_model_get_n_items (self->games), 1) - 1);
}

static void
free_sheet (TwSheet *sheet)
{
  g_object_unref (((SavedGamesSheet *) sheet)->games);
  g_free (sheet);
}

TwSheet *
tw_saved_games_sheet_new (TwLibrary *library, GSourceOnceFunc redraw, gpointer user_data)
{
  SavedGamesSheet *self = g_new (SavedGamesSheet, 1);
  TwGameList *games = tw_game_list_new (tw_library_get_open_games (library));

  *self = (SavedGamesSheet){ { render, take_key, free_sheet }, library, G_LIST_MODEL (games) };
  g_signal_connect_swapped (games, "items-changed", G_CALLBACK (keep_selection_in_list), self);
  g_signal_connect_swapped (games, "items-changed", G_CALLBACK (redraw), user_data);
  g_signal_connect_swapped (games, "notify::loaded", G_CALLBACK (redraw), user_data);
  return &self->parent;
}
