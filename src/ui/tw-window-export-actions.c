#include "ui/tw-window-private.h"

#include "rules/tw-notation.h"
#include "store/tw-records-csv.h"
#include "ui/compat/tw-file-chooser.h"

#include <glib/gi18n.h>

/* Takes @exporter, a window. */
static void
finish_export (GObject *file, GAsyncResult *result, gpointer exporter, const char *success)
{
  g_autoptr (TwWindow) window = exporter;
  g_autoptr (GError) error = NULL;

  g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);
  if (window->controller == NULL)
    return;

  if (error != NULL)
    tw_toasts_tell_failure (window->toasts, error->message);
  else
    tw_toasts_tell (window->toasts, success);
}

static void
on_game_exported (GObject *file, GAsyncResult *result, gpointer window)
{
  finish_export (file, result, window, _ ("Game exported"));
}

static void
on_records_exported (GObject *file, GAsyncResult *result, gpointer window)
{
  finish_export (file, result, window, _ ("Results exported"));
}

/* Takes @text. */
static void
write_export (TwWindow *window, GFile *file, char *text, GAsyncReadyCallback on_exported)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_exported, g_object_ref (window));
}

static void
export_to (GtkWidget *widget, GFile *file, const char *id)
{
  TwWindow *window = TW_WINDOW (widget);
  TwBoard *board = tw_window_find_game (window, id);
  g_autoptr (TwSave) save = NULL;

  if (board == NULL)
    return;

  save = tw_save_new_for_board (board);
  write_export (window, file, tw_save_to_text (save), on_game_exported);
}

/* The suggestion leaves out the game's name, which may hold anything. */
static void
choose_export_file (TwWindow *window, const char *id)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "tilewise-%F-%H%M.tilewise");

  tw_file_chooser_show (GTK_WIDGET (window), TW_CHOOSE_NEW_FILE, _ ("Export Game"), name, export_to,
                        id);
}

static void
export_current (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *window = user_data;

  choose_export_file (window, tw_controller_get_game_id (window->controller));
}

static void
export_game (GSimpleAction *action, GVariant *id, gpointer window)
{
  choose_export_file (window, g_variant_get_string (id, NULL));
}

static const TwRecords *
find_records (TwWindow *window, const char *key)
{
  TwKind kind;

  return tw_kind_parse (key, &kind)
             ? tw_recorder_get_records (tw_controller_get_recorder (window->controller), &kind)
             : NULL;
}

static void
export_records_to (GtkWidget *window, GFile *file, const char *key)
{
  const TwRecords *records = find_records (TW_WINDOW (window), key);
  GString *table = g_string_new (TW_CSV_HEADER);

  for (guint i = 0; i < records->results->len; i++)
    tw_csv_append_result (table, &records->kind, &g_array_index (records->results, TwResult, i));
  write_export (TW_WINDOW (window), file, g_string_free (table, FALSE), on_records_exported);
}

/* The parameter is a kind whose records have been read. */
static void
export_records (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *key = g_variant_get_string (parameter, NULL);
  g_autofree char *name = g_strdup_printf ("tilewise-%s.csv", key);

  if (find_records (window, key) != NULL)
    tw_file_chooser_show (window, TW_CHOOSE_NEW_FILE, _ ("Export Results"), name, export_records_to,
                          key);
}

void
tw_window_add_export_actions (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", export_current },
    { "export-game", export_game, "s" },
    { "export-records", export_records, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
