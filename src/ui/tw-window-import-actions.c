#include "ui/tw-window-private.h"

#include "controller/tw-importing.h"
#include "store/tw-import.h"
#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-file-chooser.h"
#include "ui/picture/tw-picture.h"

#include <glib/gi18n.h>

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

static void
paste_text (TwWindow *window, const char *text)
{
  g_autofree char *previous = tw_controller_dup_id_to_resume (window->controller);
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
  g_auto (GStrv) folders = tw_import_find_folders ();
  const TwQuestion question = {
    _ ("Import from GNOME 2048"),
    _ ("Choose the folder “gnome-2048”. It is in .local/share in your home folder, or for a "
       "Flatpak in that app’s own folder in .var/app."),
    _ ("C_hoose…"),
  };

  for (guint i = 0; folders[i] != NULL; i++)
    import_folder (window, folders[i]);
  /* In a sandbox the folder is only ever seen through the chooser. */
  if (folders[0] == NULL)
    tw_dialog_ask (window, &question, choose_folder, NULL);
}

static void
offer_import_once (TwWindow *window)
{
  TwSettings *settings = tw_controller_get_settings (window->controller);
  g_auto (GStrv) folders =
      tw_settings_get_flag (settings, TW_FLAG_IMPORT_OFFERED) ? NULL : tw_import_find_folders ();

  if (folders == NULL || folders[0] == NULL)
    return;

  tw_settings_set_flag (settings, TW_FLAG_IMPORT_OFFERED, TRUE);
  adw_toast_set_action_name (tw_toasts_offer (window->toasts,
                                              _ ("Bring your game and scores from GNOME 2048?"),
                                              _ ("_Import")),
                             "win.import-gnome");
}

void
tw_window_add_import_actions (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", choose_and_open },
    { "paste", paste },
    { "import-gnome", import_gnome },
  };
  GtkDropTarget *drop_target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (drop_target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop_target));
  offer_import_once (self);
}
