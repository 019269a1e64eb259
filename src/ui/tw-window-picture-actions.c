#include "ui/tw-window-private.h"

#include "ui/compat/tw-file-chooser.h"
#include "ui/picture/tw-picture.h"

#include <glib/gi18n.h>

static TwBoard *
show_puzzle (TwWindow *window)
{
  while (!tw_board_get_game (tw_controller_get_board (window->controller))->takes_pictures)
    tw_controller_show_next_game (window->controller);
  tw_window_show_game_page (window);
  return tw_controller_get_board (window->controller);
}

/* Returns NULL if the import failed, or was cancelled because the window may be gone. */
static GBytes *
finish_import (gpointer window, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  GBytes *picture = tw_picture_import_finish (result, &error);

  if (picture != NULL)
    tw_toasts_withdraw_failure (TW_WINDOW (window)->toasts);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tw_toasts_tell_failure (TW_WINDOW (window)->toasts, error->message);
  return picture;
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GBytes) picture = finish_import (window, result);

  if (picture != NULL)
    tw_board_set_picture (show_puzzle (window), picture);
}

/* Whoever brings a picture wants to solve it, not to see it on a puzzle that is done. */
static void
on_brought (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GBytes) picture = finish_import (window, result);

  if (picture == NULL)
    return;

  if (tw_board_has_ended (show_puzzle (window)))
    g_free (tw_controller_new_game (TW_WINDOW (window)->controller));
  tw_board_set_picture (show_puzzle (window), picture);
}

static void
cancel_import (TwWindow *window)
{
  g_cancellable_cancel (window->picture_import);
  g_clear_object (&window->picture_import);
}

/* The later choice wins, however long the earlier one takes to decode. */
static GCancellable *
begin_import (TwWindow *window)
{
  cancel_import (window);
  window->picture_import = g_cancellable_new ();
  return window->picture_import;
}

static void
use_file (TwWindow *window, GFile *file)
{
  tw_picture_import_async (file, begin_import (window), on_imported, window);
}

void
tw_window_open_picture (TwWindow *self, GFile *file)
{
  tw_picture_import_async (file, begin_import (self), on_brought, self);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwWindow) window = user_data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (window->controller == NULL)
    return;

  if (stream != NULL)
    tw_picture_import_stream_async (stream, begin_import (window), on_brought, window);
  else
    tw_toasts_tell_failure (window->toasts, _ ("The clipboard holds no board, game or picture"));
}

void
tw_window_paste_picture (TwWindow *self)
{
  /* Not as a GdkTexture, which would be decoded in full whatever its size. */
  static const char *types[] = { "image/png", "image/jpeg", "image/webp",    "image/tiff",
                                 "image/bmp", "image/gif",  "image/svg+xml", NULL };

  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), types, G_PRIORITY_DEFAULT,
                            NULL, on_clipboard_read, g_object_ref (self));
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
      tw_board_set_picture (show_puzzle (window), NULL);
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
tw_window_add_picture_actions (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "picture", use_built_in, "s" },
    { "choose-picture", choose },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
