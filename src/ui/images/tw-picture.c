#include "config.h"

#include "ui/images/tw-picture.h"

#include "rules/tw-error.h"
#include "store/tw-text.h"
#include "ui/images/tw-color-profile.h"
#include "ui/images/tw-image-check.h"

#include <glib/gi18n.h>

/* Even as an incompressible PNG, this much stays under TW_MAX_PICTURE_SIZE. */
#define MAX_SHORT_SIDE 960
#define MAX_LONG_SIDE 2000
#define THUMBNAIL_SHARE (1.0 / 6)
#define JPEG_QUALITY "88"

/* Small enough to stop soon after a header that is over the limit. */
#define CHUNK_SIZE 65536

#define MAX_PIXELS ((guint64) TW_PICTURE_MAX_MEGAPIXELS * 1000000)

#define CROP_KEY "tw-crop"

const TwBuiltInPicture tw_built_in_pictures[] = {
  { "cat", N_ ("Cat") },
  { "harbor", N_ ("Harbor") },
  { "balloons", N_ ("Balloons") },
};

GFile *
tw_picture_get_built_in (const char *name)
{
  g_autofree char *uri = g_strdup_printf ("resource://" RESOURCE_PATH "/pictures/%s.svg", name);

  return g_file_new_for_uri (uri);
}

typedef struct
{
  double share; /* of the largest size that a game's picture has */
  gboolean too_large;
} Sizing;

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, gpointer user_data)
{
  Sizing *sizing = user_data;
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  const gboolean is_drawing = format != NULL && gdk_pixbuf_format_is_scalable (format);
  const double scale = sizing->share * MIN ((double) MAX_SHORT_SIDE / MAX (MIN (width, height), 1),
                                            (double) MAX_LONG_SIDE / MAX (MAX (width, height), 1));

  sizing->too_large = !is_drawing && (guint64) width * height > MAX_PIXELS;
  if (sizing->too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1 || is_drawing)
    gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale + 0.5), 1),
                                MAX ((int) (height * scale + 0.5), 1));
}

static gboolean
has_loader (const char *type)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (const GSList *format = formats; format != NULL; format = format->next)
    {
      g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (format->data);

      for (guint i = 0; types[i] != NULL; i++)
        if (g_content_type_equals (type, types[i]))
          return TRUE;
    }
  return FALSE;
}

static void
refuse_unreadable (const guint8 *data, gsize size, GError **error)
{
  g_autofree char *type = g_content_type_guess (NULL, data, size, NULL);
  g_autofree char *description = g_content_type_get_description (type);

  if (g_str_has_prefix (type, "image/") && !has_loader (type))
    /* Translators: the name of a format, such as “WebP image”. */
    tw_refuse (error,
               _ ("This system cannot read the format “%s”. Install a GdkPixbuf loader for it, or "
                  "save the picture as JPEG or PNG."),
               description);
  else
    tw_refuse (error, _ ("The picture is damaged, or of a kind that cannot be read"));
}

static GdkPixbuf *
decode (GBytes *bytes, double share, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Sizing sizing = { share, FALSE };
  gboolean sound = size > 0 && !tw_image_is_truncated (data, size);
  GdkPixbuf *pixbuf = NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &sizing);
  for (gsize done = 0; sound && !sizing.too_large && done < size; done += CHUNK_SIZE)
    sound = !g_cancellable_is_cancelled (cancellable) &&
            gdk_pixbuf_loader_write (loader, data + done, MIN (CHUNK_SIZE, size - done), NULL);
  /* The loader reduces the image anew each time that it is asked for it. */
  sound = gdk_pixbuf_loader_close (loader, NULL) && sound &&
          (pixbuf = gdk_pixbuf_loader_get_pixbuf (loader)) != NULL;

  if (sizing.too_large)
    tw_refuse (error, _ ("The picture has more than %d megapixels"), TW_PICTURE_MAX_MEGAPIXELS);
  else if (!sound)
    refuse_unreadable (data, size, error);
  else
    {
      tw_color_profile_apply (pixbuf);
      return gdk_pixbuf_apply_embedded_orientation (pixbuf);
    }
  return NULL;
}

static gboolean
has_transparency (GdkPixbuf *pixbuf)
{
  for (int y = 0; gdk_pixbuf_get_has_alpha (pixbuf) && y < gdk_pixbuf_get_height (pixbuf); y++)
    {
      const guint8 *row =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < gdk_pixbuf_get_width (pixbuf); x++)
        if (row[4 * x + 3] != G_MAXUINT8)
          return TRUE;
    }
  return FALSE;
}

static GBytes *
encode (GdkPixbuf *pixbuf, GError **error)
{
  const int width = gdk_pixbuf_get_width (pixbuf);
  const int height = gdk_pixbuf_get_height (pixbuf);
  char *data = NULL;
  gsize size = 0;
  gboolean saved;

  if (has_transparency (pixbuf))
    saved = gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", error, NULL);
  else
    {
      /* Not every JPEG writer takes an alpha channel, even an idle one. */
      g_autoptr (GdkPixbuf) opaque = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

      gdk_pixbuf_composite (pixbuf, opaque, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST,
                            G_MAXUINT8);
      saved = gdk_pixbuf_save_to_buffer (opaque, &data, &size, "jpeg", error, "quality",
                                         JPEG_QUALITY, NULL);
    }
  return saved ? g_bytes_new_take (data, size) : NULL;
}

static GBytes *
read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  guint8 chunk[CHUNK_SIZE];
  gssize count;

  while ((count = g_input_stream_read (stream, chunk, sizeof chunk, cancellable, error)) > 0)
    if (g_byte_array_append (data, chunk, (guint) count)->len > TW_PICTURE_MAX_FILE_SIZE)
      {
        tw_refuse (error, _ ("The file is larger than the limit of %u MB"),
                   (guint) (TW_PICTURE_MAX_FILE_SIZE >> 20));
        return NULL;
      }
  return count == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&data)) : NULL;
}

/* GdkPixbuf knows a compressed drawing (.svgz) only by its name. */
static GBytes *
unpack (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (packed, G_CONVERTER (gzip));

  if (g_bytes_get_size (bytes) < 2 || memcmp (g_bytes_get_data (bytes, NULL), "\x1f\x8b", 2) != 0)
    return g_bytes_ref (bytes);
  return read_stream (stream, cancellable, error);
}

/* Takes @original, which is NULL after an error. */
static GBytes *
make_copy (GBytes *original, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = original;
  g_autoptr (GBytes) image = bytes != NULL ? unpack (bytes, cancellable, error) : NULL;
  g_autoptr (GdkPixbuf) pixbuf = image != NULL ? decode (image, 1, cancellable, error) : NULL;

  return pixbuf != NULL ? encode (pixbuf, error) : NULL;
}

static GBytes *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;

  if (g_file_peek_path (file) != NULL)
    return tw_file_read (g_file_peek_path (file), TW_PICTURE_MAX_FILE_SIZE, error);

  stream = g_file_read (file, cancellable, error);
  return stream != NULL ? read_stream (G_INPUT_STREAM (stream), cancellable, error) : NULL;
}

static void
import_in_thread (GTask *task, gpointer source, gpointer image, GCancellable *cancellable)
{
  const char *path = G_IS_FILE (image) ? g_file_peek_path (image) : NULL;
  GError *error = NULL;
  GBytes *original = G_IS_FILE (image) ? read_file (image, cancellable, &error)
                                       : read_stream (image, cancellable, &error);
  GBytes *copy = make_copy (original, cancellable, &error);

  if (copy != NULL)
    g_task_return_pointer (task, copy, (GDestroyNotify) g_bytes_unref);
  else
    {
      if (path != NULL)
        tw_prefix_error_with_file (&error, path);
      g_task_return_error (task, error);
    }
}

gboolean
tw_picture_is_in_file (GFile *file)
{
  g_autoptr (GFileInfo) info = NULL;
  const char *type;

  /* A server could keep the window waiting, so its files go by their name. */
  if (!g_file_is_native (file))
    {
      g_autofree char *name = g_file_get_basename (file);
      g_autofree char *guess = g_content_type_guess (name, NULL, 0, NULL);

      return g_str_has_prefix (guess, "image/");
    }

  info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE, G_FILE_QUERY_INFO_NONE,
                            NULL, NULL);
  type = info != NULL ? g_file_info_get_content_type (info) : NULL;
  return type != NULL && g_str_has_prefix (type, "image/");
}

static void
import_async (gpointer image, GCancellable *cancellable, GAsyncReadyCallback callback,
              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_object_ref (image), g_object_unref);
  g_task_run_in_thread (task, import_in_thread);
}

void
tw_picture_import_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  import_async (file, cancellable, callback, user_data);
}

void
tw_picture_import_stream_async (GInputStream *stream, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  import_async (stream, cancellable, callback, user_data);
}

GBytes *
tw_picture_import_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
return_decoded (GTask *task, GBytes *picture, double share)
{
  GError *error = NULL;
  TwCrop crop;
  g_autoptr (GBytes) image = tw_crop_detach (picture, &crop);
  GdkPixbuf *pixbuf =
      decode (image, MIN (share * crop.zoom, 1), g_task_get_cancellable (task), &error);

  if (pixbuf == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  g_object_set_data_full (G_OBJECT (pixbuf), CROP_KEY, g_memdup2 (&crop, sizeof crop), g_free);
  g_task_return_pointer (task, pixbuf, g_object_unref);
}

static void
decode_in_thread (GTask *task, gpointer source, gpointer picture, GCancellable *cancellable)
{
  return_decoded (task, picture, 1);
}

static void
decode_thumbnail_in_thread (GTask *task, gpointer source, gpointer picture,
                            GCancellable *cancellable)
{
  return_decoded (task, picture, THUMBNAIL_SHARE);
}

void
tw_picture_decode_thumbnail_async (GBytes *picture, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_bytes_ref (picture), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, decode_thumbnail_in_thread);
}

void
tw_picture_decode_async (GBytes *picture, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_bytes_ref (picture), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, decode_in_thread);
}

GdkPixbuf *
tw_picture_decode_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

GBytes *
tw_picture_trim (GBytes *picture, TwSize size, GError **error)
{
  TwCrop crop;
  g_autoptr (GBytes) image = tw_crop_detach (picture, &crop);
  g_autoptr (GdkPixbuf) whole = decode (image, 1, NULL, error);
  g_autoptr (GdkPixbuf) shown = NULL;
  TwFrame frame;

  if (whole == NULL)
    return NULL;

  frame =
      tw_crop_get_frame (crop, size, gdk_pixbuf_get_width (whole), gdk_pixbuf_get_height (whole));
  shown = gdk_pixbuf_new_subpixbuf (whole, (int) frame.x, (int) frame.y, MAX ((int) frame.width, 1),
                                    MAX ((int) frame.height, 1));
  return encode (shown, error);
}

TwCrop
tw_picture_get_crop (GdkPixbuf *picture)
{
  const TwCrop *crop = g_object_get_data (G_OBJECT (picture), CROP_KEY);

  return crop != NULL ? *crop : TW_CROP_MIDDLE;
}
