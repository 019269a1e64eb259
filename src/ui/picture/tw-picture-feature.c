#include "ui/picture/tw-picture-feature.h"

#include "ui/compat/tw-file-chooser.h"
#include "ui/images/tw-picture.h"
#include "ui/picture/tw-crop-page.h"

#include <glib/gi18n.h>

#define IMPORT_KEY "tw-picture-import"

typedef enum
{
  USE_AS_IT_IS,
  USE_AND_OFFER_CROP,
  CROP_FIRST,
  CROP_AGAIN, /* the puzzle's own picture */
} Purpose;

/* The one picture that is on its way to the puzzle. A later choice cancels it, and so does the end
 * of the window. */
typedef struct
{
  TwNavigator *navigator; /* which owns this */
  GCancellable *cancellable;
  Purpose purpose;
  TwBoard *shown; /* when the player chose; only to be compared */
  GBytes *picture;
} Import;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_cancellable_cancel (import->cancellable);
  g_object_unref (import->cancellable);
  g_object_unref (import->shown);
  g_clear_pointer (&import->picture, g_bytes_unref);
  g_free (import);
}

static Import *
begin_import (TwContext *context, Purpose purpose)
{
  Import *import = g_new (Import, 1);

  *import = (Import){ context->navigator, g_cancellable_new (), purpose,
                      g_object_ref (tw_library_get_board (context->library)) };
  g_object_set_data_full (G_OBJECT (context->navigator), IMPORT_KEY, import, import_free);
  return import;
}

/* Returns NULL after an @error, which it tells of. A cancelled @import has been freed. */
static TwContext *
go_on_with (const Import *import, const GError *error)
{
  TwContext *context = !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                           ? tw_context_find (import->navigator)
                           : NULL;

  if (context != NULL && error != NULL)
    tw_toasts_tell_failure (context->toasts, error->message);
  return error == NULL ? context : NULL;
}

static TwBoard *
show_puzzle (const TwContext *context)
{
  while (!tw_board_get_game (tw_library_get_board (context->library))->takes_pictures)
    tw_library_show_next_game (context->library);
  tw_navigator_go_home (context->navigator);
  return tw_library_get_board (context->library);
}

/* Whoever brings a photo wants to solve it, not to see it on a puzzle that is done. A puzzle under
 * way gives up a picture of its own only if it is the one that the player @meant. */
static void
use_photo (const TwContext *context, GBytes *picture, const TwBoard *meant)
{
  TwBoard *board = show_puzzle (context);
  const TwDetails *details = tw_board_get_details (board);

  if (tw_board_has_ended (board) ||
      (board != meant && !details->untouched && details->picture != NULL))
    tw_library_new_game (context->library);
  tw_board_set_picture (show_puzzle (context), picture);
}

static void
on_cropped (TwCropPage *page, TwBoard *meant)
{
  const TwContext *context = tw_context_find (page);
  g_autoptr (GBytes) picture = tw_crop_page_dup_picture (page);
  const TwSize size = tw_crop_page_get_size (page);

  tw_library_show_size (context->library, tw_board_get_game (show_puzzle (context)), size);
  tw_recent_photos_add (tw_library_get_recent_photos (context->library), picture);
  use_photo (context, picture, meant);
}

/* An oblong size may only be left over from an earlier photo. */
static gboolean
has_chosen_square (const TwContext *context, TwBoard *board)
{
  const TwSize size = tw_board_get_options (board)->size;

  return size.width == size.height &&
         tw_settings_has_chosen_size (context->settings, tw_board_get_game (board));
}

/* Another shape is another game, so one that is under way keeps its own unless the player asks. */
static void
on_decoded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Import *import = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) photo = tw_picture_decode_finish (result, &error);
  const TwContext *context = go_on_with (import, error);
  TwBoard *board;
  GtkWidget *page;

  if (context == NULL)
    return;

  board = show_puzzle (context);
  page = tw_crop_page_new (import->picture, photo, tw_board_get_options (board)->size,
                           import->purpose == CROP_AGAIN || has_chosen_square (context, board) ||
                               (tw_board_can_undo (board) && !tw_board_has_ended (board)));
  g_object_set_data_full (G_OBJECT (page), "meant", g_object_ref (import->shown), g_object_unref);
  g_signal_connect (page, "done", G_CALLBACK (on_cropped), import->shown);
  tw_navigator_push (context->navigator, _ ("Crop"), page);
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Import *import = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) image = tw_picture_import_finish (result, &error);
  const TwContext *context = go_on_with (import, error);

  if (context == NULL)
    return;

  import->picture =
      tw_crop_attach (image, import->purpose == USE_AS_IT_IS ? TW_CROP_MIDDLE : TW_CROP_HIGH);
  if (import->purpose == USE_AS_IT_IS)
    tw_board_set_picture (show_puzzle (context), import->picture);
  else if (import->purpose == CROP_FIRST)
    tw_picture_decode_async (import->picture, import->cancellable, on_decoded, import);
  else
    {
      tw_recent_photos_add (tw_library_get_recent_photos (context->library), import->picture);
      use_photo (context, import->picture, NULL);
      adw_toast_set_action_name (
          tw_toasts_offer (context->toasts, _ ("Is something cut off?"), _ ("_Crop")), "win.crop");
    }
}

static void
import_file (TwContext *context, GFile *file, Purpose purpose)
{
  Import *import = begin_import (context, purpose);

  tw_picture_import_async (file, import->cancellable, on_imported, import);
}

void
tw_picture_feature_open (TwContext *context, GFile *file)
{
  import_file (context, file, USE_AND_OFFER_CROP);
}

void
tw_picture_feature_crop (TwContext *context, GFile *file)
{
  import_file (context, file, CROP_FIRST);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwNavigator) navigator = user_data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  TwContext *context = tw_context_find (navigator);
  Import *import = context != NULL && stream != NULL ? begin_import (context, CROP_FIRST) : NULL;

  if (import != NULL)
    tw_picture_import_stream_async (stream, import->cancellable, on_imported, import);
  else if (context != NULL)
    tw_toasts_tell_failure (context->toasts, _ ("The clipboard holds no board, game or picture"));
}

void
tw_picture_feature_paste (TwContext *context)
{
  /* Not as a GdkTexture, which would be decoded in full whatever its size. */
  static const char *types[] = { "image/png", "image/jpeg", "image/webp",    "image/tiff",
                                 "image/bmp", "image/gif",  "image/svg+xml", NULL };

  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (context->window)), types,
                            G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                            g_object_ref (context->navigator));
}

static void
cancel_import (const TwContext *context)
{
  g_object_set_data (G_OBJECT (context->navigator), IMPORT_KEY, NULL);
}

/* The name of a built-in picture, or none for numbers. */
static void
use_built_in (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  const char *name = g_variant_get_string (parameter, NULL);
  g_autoptr (GFile) file = tw_picture_get_built_in (name);

  cancel_import (context);
  if (*name != '\0')
    import_file (context, file, USE_AS_IT_IS);
  else
    tw_board_set_picture (show_puzzle (context), NULL);
}

/* The parameter counts from the newest, which is 0. */
static void
use_recent (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  const TwContext *context = user_data;
  const GPtrArray *pictures =
      tw_recent_photos_get (tw_library_get_recent_photos (context->library));

  cancel_import (context);
  if (pictures != NULL && g_variant_get_uint32 (index) < pictures->len)
    use_photo (context, g_ptr_array_index (pictures, g_variant_get_uint32 (index)),
               tw_library_get_board (context->library));
}

static void
crop_again (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  GBytes *picture = tw_board_get_details (show_puzzle (context))->picture;
  Import *import;

  if (picture == NULL)
    return;
  import = begin_import (context, CROP_AGAIN);
  import->picture = g_bytes_ref (picture);
  tw_picture_decode_async (picture, import->cancellable, on_decoded, import);
}

static void
on_chosen (GtkWidget *navigator, GFile *file, const char *data)
{
  tw_picture_feature_crop (tw_context_find (navigator), file);
}

static void
choose (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_file_chooser_show (GTK_WIDGET (context->navigator), TW_CHOOSE_IMAGE, _ ("Choose a Picture"),
                        NULL, on_chosen, NULL);
}

static const GActionEntry actions[] = {
  { "picture", use_built_in, "s" },
  { "choose-picture", choose },
  { "recent-photo", use_recent, "u" },
  { "crop", crop_again },
  { NULL },
};

const TwFeature tw_picture_feature = { actions };
