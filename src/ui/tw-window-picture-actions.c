#include "ui/tw-window-private.h"

#include "ui/compat/tw-file-chooser.h"
#include "ui/picture/tw-picture.h"

#include <glib/gi18n.h>

static void
set_picture (TwWindow *window, GBytes *picture)
{
  while (!tw_board_get_game (tw_controller_get_board (window->controller))->takes_pictures)
    tw_controller_show_next_game (window->controller);
  tw_board_set_picture (tw_controller_get_board (window->controller), picture);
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
    tw_toasts_tell_failure (TW_WINDOW (window)->toasts, error->message);
}

static void
cancel_import (TwWindow *window)
{
  g_cancellable_cancel (window->picture_import);
  g_clear_object (&window->picture_import);
}

/* The later choice wins, however long the earlier one takes to decode. */
static void
use_file (TwWindow *window, GFile *file)
{
  cancel_import (window);
  window->picture_import = g_cancellable_new ();
  tw_picture_import_async (file, window->picture_import, on_imported, window);
}

gboolean
tw_window_try_picture (TwWindow *self, GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE,
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *type = info != NULL ? g_file_info_get_content_type (info) : NULL;

  if (type == NULL || !g_str_has_prefix (type, "image/"))
    return FALSE;

  use_file (self, file);
  return TRUE;
}

/* The name of a built-in picture, or none for numbers. */
static void
use_built_in (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *name = g_variant_get_string (parameter, NULL);
  g_autoptr (GFile) file = tw_picture_get_built_in (name);

  if (*name != '\0')
    use_file (window, file);
  else
    {
      cancel_import (window);
      set_picture (window, NULL);
    }
}

static void
on_chosen (GtkWidget *window, GFile *file, const char *data)
{
  use_file (TW_WINDOW (window), file);
}

static void
choose (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tw_file_chooser_show (window, TW_CHOOSE_IMAGE, _ ("Choose a Picture"), NULL, on_chosen, NULL);
}

void
tw_window_add_picture_actions (TwWindow *window)
{
  static const GActionEntry actions[] = {
    { "picture", use_built_in, "s" },
    { "choose-picture", choose },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
