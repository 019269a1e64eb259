/* Bringing games in, from files, drops and the clipboard. */

#include "ui/exchange/tw-import-feature.h"
#include "formats/tw-import.h"
#include "library/tw-saved-games.h"
#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-file-chooser.h"
#include "ui/images/tw-picture.h"
#include "ui/input/tw-paste.h"
#include "ui/picture/tw-picture-feature.h"

#include <glib/gi18n.h>

void
tw_import_feature_review_replay (const TwContext *context)
{
  TwBoard *board = tw_library_get_board (context->library);

  if (tw_origin_is_replay (tw_board_get_details (board)->origin) && tw_board_has_ended (board))
    gtk_widget_activate_action (GTK_WIDGET (context->window), "win.review", NULL);
}

static void
open_file (GtkWidget *navigator, GFile *file, const char *data)
{
  TwContext *context = tw_context_find (navigator);
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;

  if (tw_picture_is_in_file (file))
    tw_picture_feature_crop (context, file);
  else if (path == NULL)
    tw_toasts_tell_failure (context->toasts, _ ("Only local files can be opened"));
  else if (tw_saved_games_open_file (context->library, path, &error))
    {
      tw_navigator_go_home (context->navigator);
      tw_import_feature_review_replay (context);
    }
  else
    tw_toasts_tell_failure (context->toasts, error->message);
}

static void
choose_and_open (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_file_chooser_show (GTK_WIDGET (context->navigator), TW_CHOOSE_FILE, _ ("Open Game"), NULL,
                        open_file, NULL);
}

static gboolean
on_drop (GtkWidget *navigator, const GValue *value)
{
  open_file (navigator, g_value_get_object (value), NULL);
  return TRUE;
}

static void
paste_text (TwContext *context, const char *text)
{
  g_autofree char *previous = tw_library_dup_id_to_resume (context->library);
  g_autoptr (GError) error = NULL;

  if (tw_saved_games_paste (context->library, text, &error))
    {
      tw_context_offer_game (context, previous);
      tw_import_feature_review_replay (context);
    }
  else
    {
      g_prefix_error (&error, "%s", _ ("Cannot paste: "));
      tw_toasts_tell_failure (context->toasts, error->message);
    }
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwNavigator) navigator = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  TwContext *context = tw_context_find (navigator);

  if (context == NULL)
    return;
  if (text != NULL)
    paste_text (context, text);
  else
    tw_picture_feature_paste (context);
}

/* Text comes before a picture, because a spreadsheet offers its cells as both. */
static void
paste_content (TwContext *context)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (context->window));

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, on_text_read,
                                   g_object_ref (context->navigator));
  else
    tw_picture_feature_paste (context);
}

static void
on_file_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) navigator = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  GFile *file = value != NULL ? g_value_get_object (value) : NULL;
  TwContext *context = tw_context_find (navigator);

  if (context == NULL)
    return;
  if (file != NULL && g_file_is_native (file))
    open_file (navigator, file, NULL);
  else
    paste_content (context);
}

static void
read_clipboard (GtkWidget *navigator, GdkClipboard *clipboard)
{
  if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                             "text/uri-list"))
    gdk_clipboard_read_value_async (clipboard, G_TYPE_FILE, G_PRIORITY_DEFAULT, NULL, on_file_read,
                                    g_object_ref (navigator));
  else
    paste_content (tw_context_find (navigator));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_paste_when_ready (GTK_WIDGET (context->navigator), read_clipboard);
}

static void
import_folder (const TwContext *context, const char *folder)
{
  if (folder == NULL || !tw_import_has_data (folder))
    tw_toasts_tell_failure (context->toasts,
                            _ ("That folder holds no game or scores of GNOME 2048"));
  else if (tw_recorder_import_gnome_2048 (context->recorder, folder))
    {
      tw_navigator_go_home (context->navigator);
      tw_toasts_tell (context->toasts, _ ("Imported from GNOME 2048"));
    }
}

static void
on_folder_chosen (GtkWidget *navigator, GFile *folder, const char *data)
{
  import_folder (tw_context_find (navigator), g_file_peek_path (folder));
}

static void
choose_folder (GtkWidget *navigator, const char *text, const char *data)
{
  tw_file_chooser_show (navigator, TW_CHOOSE_FOLDER, _ ("Import from GNOME 2048"), NULL,
                        on_folder_chosen, NULL);
}

static void
import_gnome (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;
  g_auto (GStrv) folders = tw_import_find_folders ();
  const TwQuestion question = {
    _ ("Import from GNOME 2048"),
    _ ("Choose the folder “gnome-2048”. It is in .local/share in your home folder, or for a "
       "Flatpak in that app’s own folder in .var/app."),
    _ ("C_hoose…"),
  };

  for (guint i = 0; folders[i] != NULL; i++)
    import_folder (context, folders[i]);
  /* In a sandbox the folder is only ever seen through the chooser. */
  if (folders[0] == NULL)
    tw_dialog_ask (GTK_WIDGET (context->navigator), &question, choose_folder, NULL);
}

static void
offer_import_once (const TwContext *context)
{
  g_auto (GStrv) folders = tw_settings_get_flag (context->settings, TW_FLAG_IMPORT_OFFERED)
                               ? NULL
                               : tw_import_find_folders ();

  if (folders == NULL || folders[0] == NULL)
    return;
  tw_settings_set_flag (context->settings, TW_FLAG_IMPORT_OFFERED, TRUE);
  adw_toast_set_action_name (
      tw_toasts_offer_lasting (context->toasts, _ ("Bring your game and scores from GNOME 2048?"),
                               _ ("_Import")),
      "win.import-gnome");
}

static void
attach (TwContext *context)
{
  GtkDropTarget *drop_target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop_target, "drop", G_CALLBACK (on_drop), context->navigator);
  gtk_widget_add_controller (GTK_WIDGET (context->window), GTK_EVENT_CONTROLLER (drop_target));
  offer_import_once (context);
}

static const GActionEntry actions[] = {
  { "open", choose_and_open },
  { "paste", paste },
  { "import-gnome", import_gnome },
  { NULL },
};

static const TwCommand commands[] = {
  { TW_SECTION_SAVED_GAMES, N_ ("Open File"), "<Control><Shift>o", "win.open", TW_SCOPE_ANY_PAGE, 0,
    TW_MENU_BOARDS, N_ ("_Open File…") },
  { TW_SECTION_GAME, N_ ("Paste Board or Game"), "<Control>v", "win.paste", TW_SCOPE_OWN_GAME, 0,
    TW_MENU_BOARDS, N_ ("_Paste Board or Game") },
  { TW_SECTION_SAVED_GAMES, N_ ("Import from GNOME 2048"), NULL, "win.import-gnome",
    TW_SCOPE_ANY_PAGE, TW_COMMAND_SHOWS, TW_MENU_BOARDS, N_ ("Import from _GNOME 2048") },
  { 0 },
};

const TwFeature tw_import_feature = { actions, commands, attach };
