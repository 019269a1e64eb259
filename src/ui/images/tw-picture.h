#pragma once

#include "model/tw-crop.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Pictures for the puzzle. A game holds one as a small encoded image of its own. Decoding happens
 * on another thread, and at reduced size where the format allows. */

#define TW_PICTURE_MAX_MEGAPIXELS 120
#define TW_PICTURE_MAX_FILE_SIZE ((gsize) 256 * 1024 * 1024)

typedef struct
{
  const char *name;
  const char *title; /* to be translated */
} TwBuiltInPicture;

#define TW_N_BUILT_IN_PICTURES 3
extern const TwBuiltInPicture tw_built_in_pictures[TW_N_BUILT_IN_PICTURES];

GFile *tw_picture_get_built_in (const char *name);

/* By its content type, without decoding it. */
gboolean tw_picture_is_in_file (GFile *file);

/* These make a game's copy of an image: upright, scaled down and encoded again. */
void tw_picture_import_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);
void tw_picture_import_stream_async (GInputStream *stream, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);
GBytes *tw_picture_import_finish (GAsyncResult *result, GError **error);

void tw_picture_decode_async (GBytes *picture, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
/* Enough for a miniature on a dense screen. */
void tw_picture_decode_thumbnail_async (GBytes *picture, GCancellable *cancellable,
                                        GAsyncReadyCallback callback, gpointer user_data);
GdkPixbuf *tw_picture_decode_finish (GAsyncResult *result, GError **error);

/* Returns an image of no more than what a board of @size shows of a game's @picture. Blocks. */
GBytes *tw_picture_trim (GBytes *picture, TwSize size, GError **error);

/* The crop that came with a decoded @picture. */
TwCrop tw_picture_get_crop (GdkPixbuf *picture);

G_END_DECLS
