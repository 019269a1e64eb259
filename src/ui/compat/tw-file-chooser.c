#include "ui/compat/tw-file-chooser.h"

#include <glib/gi18n.h>

/* A chooser that awaits its answer. */
typedef struct
{
  GtkWidget *parent; /* weak */
  TwFileFunc on_chosen;
  char *data;
} Pending;

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

/* Takes both. */
static void
finish_choice (Pending *pending, GFile *file)
{
  if (file != NULL && pending->parent != NULL)
    pending->on_chosen (pending->parent, file, pending->data);
  g_clear_object (&file);
  g_clear_weak_pointer (&pending->parent);
  g_free (pending->data);
  g_free (pending);
}

/* Also those that cannot be read: a message helps more than a folder that looks empty. */
static GtkFileFilter *
new_image_filter (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  return filter;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_opened (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  finish_choice (pending, gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_saved (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  finish_choice (pending, gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_folder_selected (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  finish_choice (pending,
                 gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
show_chooser (Pending *pending, TwChoice choice, const char *title, const char *name,
              GtkFileFilter *filter)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (
      GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, "default-filter", filter, NULL);
  GtkWindow *window = get_window (pending->parent);

  if (choice == TW_CHOOSE_NEW_FILE)
    gtk_file_dialog_save (dialog, window, NULL, on_saved, pending);
  else if (choice == TW_CHOOSE_FOLDER)
    gtk_file_dialog_select_folder (dialog, window, NULL, on_folder_selected, pending);
  else
    gtk_file_dialog_open (dialog, window, NULL, on_opened, pending);
}

#else

static void
on_response (GtkFileChooser *chooser, int response, Pending *pending)
{
  finish_choice (pending,
                 response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL);
  g_object_unref (chooser);
}

static void
show_chooser (Pending *pending, TwChoice choice, const char *title, const char *name,
              GtkFileFilter *filter)
{
  static const GtkFileChooserAction actions[] = {
    [TW_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [TW_CHOOSE_IMAGE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [TW_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [TW_CHOOSE_NEW_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, get_window (pending->parent),
                                                               actions[choice], NULL, NULL);

  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  if (filter != NULL)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), pending);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
tw_file_chooser_show (GtkWidget *parent, TwChoice choice, const char *title,
                      const char *suggested_name, TwFileFunc on_chosen, const char *data)
{
  g_autoptr (GtkFileFilter) filter = choice == TW_CHOOSE_IMAGE ? new_image_filter () : NULL;
  Pending *pending = g_new0 (Pending, 1);

  g_set_weak_pointer (&pending->parent, parent);
  pending->on_chosen = on_chosen;
  pending->data = g_strdup (data);
  show_chooser (pending, choice, title, suggested_name, filter);
}
