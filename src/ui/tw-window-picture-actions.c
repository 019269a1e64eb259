#include "ui/tw-picture-actions.h"

#include "ui/compat/tw-compat.h"
#include "ui/picture/tw-picture.h"

#include <glib/gi18n.h>

#define CANCELLABLE_KEY "tw-picture-import"

static void
set_picture (TwWindow *window, GBytes *picture)
{
  tw_controller_show_game (tw_window_get_controller (window), tw_game_get (TW_GAME_PUZZLE));
  tw_board_set_picture (tw_window_get_board (window), picture);
  tw_window_show_game_page (window);
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = tw_picture_import_finish (result, &error);

  if (picture != NULL)
    set_picture (window, picture);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tw_window_tell (window, error->message);
}

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

static void
cancel_import (TwWindow *window)
{
  g_object_set_data (G_OBJECT (window), CANCELLABLE_KEY, NULL);
}

void
tw_picture_actions_use_file (TwWindow *window, GFile *file)
{
  GCancellable *cancellable = g_cancellable_new ();

  /* The later choice wins, however long the earlier one takes to decode. */
  g_object_set_data_full (G_OBJECT (window), CANCELLABLE_KEY, cancellable, cancel_and_unref);
  tw_picture_import_async (file, cancellable, on_imported, window);
}

gboolean
tw_picture_actions_is_picture (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE,
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *type = info != NULL ? g_file_info_get_content_type (info) : NULL;

  return type != NULL && g_str_has_prefix (type, "image/");
}

/* The name of a built-in picture, or none for numbers. */
static void
use_built_in (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *name = g_variant_get_string (parameter, NULL);
  g_autoptr (GFile) file = tw_picture_get_built_in (name);

  if (*name != '\0')
    tw_picture_actions_use_file (window, file);
  else
    {
      cancel_import (window);
      set_picture (window, NULL);
    }
}

static void
on_chosen (GtkWidget *window, GFile *file, const char *data)
{
  tw_picture_actions_use_file (TW_WINDOW (window), file);
}

static void
choose (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tw_compat_choose_file (window, TW_CHOOSE_IMAGE, _ ("Choose a Picture"), NULL, on_chosen, NULL);
}

void
tw_picture_actions_add (TwWindow *window)
{
  static const GActionEntry actions[] = {
    { "picture", use_built_in, "s" },
    { "choose-picture", choose },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "unrealize", G_CALLBACK (cancel_import), NULL);
}
