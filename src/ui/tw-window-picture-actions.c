#include "ui/tw-window-private.h"

#include "ui/compat/tw-dialog.h"
#include "ui/compat/tw-file-chooser.h"
#include "ui/picture/tw-crop-page.h"
#include "ui/picture/tw-picture.h"
#include "ui/widgets/tw-page.h"

#include <glib/gi18n.h>

/* A picture that is being decoded for the crop page. */
typedef struct
{
  TwWindow *window;
  GBytes *picture;
  gboolean is_new;
} Cropping;

static TwBoard *
show_puzzle (TwWindow *window)
{
  while (!tw_board_get_game (tw_controller_get_board (window->controller))->takes_pictures)
    tw_controller_show_next_game (window->controller);
  tw_window_show_game_page (window);
  return tw_controller_get_board (window->controller);
}

/* A cancelled import may have outlived the window. */
static void
tell_failure (gpointer window, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tw_toasts_tell_failure (TW_WINDOW (window)->toasts, error->message);
}

/* Whoever brings a photo wants to solve it, not to see it on a puzzle that is done. A puzzle under
 * way gives up a picture of its own only if the player was @looking at it. */
static void
use_photo (TwWindow *window, GBytes *picture, gboolean looking)
{
  TwBoard *board = show_puzzle (window);
  const TwDetails *details = tw_board_get_details (board);

  if (tw_board_has_ended (board) || (!looking && !details->untouched && details->picture != NULL))
    tw_controller_new_game (window->controller);
  tw_board_set_picture (show_puzzle (window), picture);
}

static void
on_cropped (TwWindow *window, TwCropPage *page)
{
  g_autoptr (GBytes) picture = tw_crop_page_dup_picture (page);
  const TwSize size = tw_crop_page_get_size (page);
  const gboolean looking =
      g_object_get_data (G_OBJECT (page), "looking") != NULL &&
      tw_size_equal (size,
                     tw_board_get_options (tw_controller_get_board (window->controller))->size);

  tw_controller_show_size (window->controller, tw_board_get_game (show_puzzle (window)), size);
  tw_recent_photos_add (tw_controller_get_recent_photos (window->controller), picture);
  use_photo (window, picture, looking);
}

/* Another shape is another game, so one that is under way keeps its own unless the player asks. */
static void
show_crop_page (const Cropping *cropping, GdkPixbuf *photo)
{
  TwWindow *window = cropping->window;
  const gboolean looking =
      tw_board_get_game (tw_controller_get_board (window->controller))->takes_pictures;
  TwBoard *board = show_puzzle (window);
  const gboolean under_way = tw_board_can_undo (board) && !tw_board_has_ended (board);
  GtkWidget *page = tw_crop_page_new (cropping->picture, photo, tw_board_get_options (board)->size,
                                      under_way || !cropping->is_new);

  g_object_set_data (G_OBJECT (page), "looking", GINT_TO_POINTER (looking));
  g_signal_connect_swapped (page, "done", G_CALLBACK (on_cropped), window);
  tw_dialog_close_preferences (GTK_WINDOW (window));
  tw_window_push_page (window, tw_page_new (_ ("Crop"), page, window->toasts));
}

static void
on_decoded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Cropping *cropping = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) photo = tw_picture_decode_finish (result, &error);

  if (photo != NULL)
    show_crop_page (cropping, photo);
  else
    tell_failure (cropping->window, error);
  g_bytes_unref (cropping->picture);
}

static void
crop (TwWindow *window, GBytes *picture, gboolean is_new, GCancellable *cancellable)
{
  const Cropping cropping = { window, g_bytes_ref (picture), is_new };

  tw_picture_decode_async (picture, cancellable, on_decoded,
                           g_memdup2 (&cropping, sizeof cropping));
}

/* Returns NULL if the import failed, or was cancelled because the window may be gone. */
static GBytes *
finish_import (gpointer window, GAsyncResult *result, TwCrop crop)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) image = tw_picture_import_finish (result, &error);

  if (image == NULL)
    tell_failure (window, error);
  return image != NULL ? tw_crop_attach (image, crop) : NULL;
}

static void
on_built_in_imported (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GBytes) picture = finish_import (window, result, TW_CROP_MIDDLE);

  if (picture != NULL)
    tw_board_set_picture (show_puzzle (window), picture);
}

static void
on_photo_imported (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GBytes) picture = finish_import (window, result, TW_CROP_HIGH);

  if (picture != NULL)
    crop (window, picture, TRUE, TW_WINDOW (window)->picture_import);
}

static void
on_launched_with_photo (GObject *source, GAsyncResult *result, gpointer user_data)
{
  TwWindow *window = user_data;
  g_autoptr (GBytes) picture = finish_import (window, result, TW_CROP_HIGH);

  if (picture == NULL)
    return;

  tw_recent_photos_add (tw_controller_get_recent_photos (window->controller), picture);
  use_photo (window, picture, FALSE);
  adw_toast_set_action_name (
      tw_toasts_offer (window->toasts, _ ("Is something cut off?"), _ ("_Crop")), "win.crop");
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

void
tw_window_open_picture (TwWindow *self, GFile *file)
{
  tw_picture_import_async (file, begin_import (self), on_launched_with_photo, self);
}

void
tw_window_crop_picture (TwWindow *self, GFile *file)
{
  tw_picture_import_async (file, begin_import (self), on_photo_imported, self);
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
    tw_picture_import_stream_async (stream, begin_import (window), on_photo_imported, window);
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
    tw_picture_import_async (file, begin_import (window), on_built_in_imported, window);
  else
    {
      cancel_import (window);
      tw_board_set_picture (show_puzzle (window), NULL);
    }
}

/* The parameter counts from the newest, which is 0. */
static void
use_recent (GSimpleAction *action, GVariant *index, gpointer window)
{
  const GPtrArray *pictures =
      tw_recent_photos_get (tw_controller_get_recent_photos (TW_WINDOW (window)->controller));

  cancel_import (window);
  if (g_variant_get_uint32 (index) < pictures->len)
    use_photo (window, g_ptr_array_index (pictures, g_variant_get_uint32 (index)), TRUE);
}

static void
crop_again (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GBytes *picture = tw_board_get_details (show_puzzle (window))->picture;

  if (picture != NULL)
    crop (window, picture, FALSE, begin_import (window));
}

static void
on_chosen (GtkWidget *window, GFile *file, const char *data)
{
  tw_window_crop_picture (TW_WINDOW (window), file);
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
    { "recent-photo", use_recent, "u" },
    { "crop", crop_again },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
