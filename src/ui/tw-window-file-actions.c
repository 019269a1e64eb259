#include "ui/tw-window-private.h"

#include "controller/tw-importing.h"
#include "controller/tw-saved-games.h"
#include "rules/tw-notation.h"
#include "store/tw-import.h"
#include "store/tw-records-csv.h"
#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-file-chooser.h"
#include "ui/picture/tw-picture.h"

#include <glib/gi18n.h>

static void
on_checkpoint_named (GtkWidget *window, const char *name, const char *suggestion)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));

  tw_saved_games_add_checkpoint (TW_WINDOW (window)->controller,
                                 *trimmed != '\0' ? name : suggestion);
  tw_toasts_tell (TW_WINDOW (window)->toasts, _ ("Checkpoint saved"));
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *window = user_data;
  g_autofree char *name =
      tw_saved_games_suggest_name (tw_controller_get_board (window->controller));
  const TwQuestion question = { _ ("Save Checkpoint"),
                                _ ("You can return to this moment from Saved Games."), _ ("_Save"),
                                FALSE, name };

  /* The moment must not pass while the player thinks of a name. */
  tw_play_set_autoplaying (tw_controller_get_play (window->controller), FALSE);
  tw_dialog_ask (GTK_WIDGET (window), &question, on_checkpoint_named, name);
}

static void
open_file (GtkWidget *widget, GFile *file, const char *data)
{
  TwWindow *window = TW_WINDOW (widget);
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;

  if (tw_picture_is_in_file (file))
    tw_window_crop_picture (window, file);
  else if (path == NULL)
    tw_toasts_tell_failure (window->toasts, _ ("Only local files can be opened"));
  else if (tw_controller_open_file (window->controller, path, &error))
    tw_window_show_game_page (window);
  else
    tw_toasts_tell_failure (window->toasts, error->message);
}

static void
choose_and_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tw_file_chooser_show (window, TW_CHOOSE_FILE, _ ("Open Game"), NULL, open_file, NULL);
}

static gboolean
on_drop (TwWindow *window, const GValue *value)
{
  open_file (GTK_WIDGET (window), g_value_get_object (value), NULL);
  return TRUE;
}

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

  choose_export_file (window,
                      tw_open_games_get_id (tw_controller_get_open_games (window->controller),
                                            tw_controller_get_board (window->controller)));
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

static void
paste_text (TwWindow *window, const char *text)
{
  g_autofree char *previous = tw_window_note_game (window);
  g_autoptr (GError) error = NULL;

  if (tw_importing_paste (window->controller, text, &error))
    tw_window_offer_game (window, previous);
  else
    {
      g_prefix_error (&error, "%s", _ ("Cannot paste: "));
      tw_toasts_tell_failure (window->toasts, error->message);
    }
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwWindow) window = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (window->controller == NULL)
    return;

  if (text != NULL)
    paste_text (window, text);
  else
    tw_window_paste_picture (window);
}

/* Text comes before a picture, because a spreadsheet offers its cells as both. */
static void
paste_content (TwWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, on_text_read, g_object_ref (window));
  else
    tw_window_paste_picture (window);
}

static void
on_file_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwWindow) window = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  GFile *file = value != NULL ? g_value_get_object (value) : NULL;

  if (window->controller == NULL)
    return;

  if (file != NULL && g_file_is_native (file))
    open_file (GTK_WIDGET (window), file, NULL);
  else
    paste_content (window);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);

  if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                             "text/uri-list"))
    gdk_clipboard_read_value_async (clipboard, G_TYPE_FILE, G_PRIORITY_DEFAULT, NULL, on_file_read,
                                    g_object_ref (window));
  else
    paste_content (window);
}

static void
import_folder (TwWindow *window, const char *folder)
{
  if (folder == NULL || !tw_import_has_data (folder))
    tw_toasts_tell_failure (window->toasts,
                            _ ("That folder holds no game or scores of GNOME 2048"));
  else if (tw_importing_take_gnome_2048 (window->controller, folder))
    {
      tw_window_show_game_page (window);
      tw_toasts_tell (window->toasts, _ ("Imported from GNOME 2048"));
    }
}

static void
on_folder_chosen (GtkWidget *window, GFile *folder, const char *data)
{
  import_folder (TW_WINDOW (window), g_file_peek_path (folder));
}

static void
choose_folder (GtkWidget *window, const char *text, const char *data)
{
  tw_file_chooser_show (window, TW_CHOOSE_FOLDER, _ ("Import from GNOME 2048"), NULL,
                        on_folder_chosen, NULL);
}

static void
import_gnome (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *folder = tw_import_find_folder ();
  const TwQuestion question = {
    _ ("Import from GNOME 2048"),
    _ ("Choose the folder “gnome-2048”. It is in .local/share in your home folder, or for a "
       "Flatpak in that app’s own folder in .var/app."),
    _ ("C_hoose…"),
  };

  /* In a sandbox the folder is only ever seen through the chooser. */
  if (folder != NULL)
    import_folder (window, folder);
  else
    tw_dialog_ask (window, &question, choose_folder, NULL);
}

static void
offer_import_once (TwWindow *window)
{
  TwSettings *settings = tw_controller_get_settings (window->controller);
  g_autofree char *folder =
      tw_settings_get_flag (settings, TW_FLAG_IMPORT_OFFERED) ? NULL : tw_import_find_folder ();

  if (folder == NULL)
    return;

  tw_settings_set_flag (settings, TW_FLAG_IMPORT_OFFERED, TRUE);
  adw_toast_set_action_name (tw_toasts_offer (window->toasts,
                                              _ ("Bring your game and scores from GNOME 2048?"),
                                              _ ("_Import")),
                             "win.import-gnome");
}

void
tw_window_add_file_actions (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "save", save },
    { "open", choose_and_open },
    { "export", export_current },
    { "export-game", export_game, "s" },
    { "export-records", export_records, "s" },
    { "paste", paste },
    { "import-gnome", import_gnome },
  };
  GtkDropTarget *drop_target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (drop_target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop_target));
  offer_import_once (self);
}
