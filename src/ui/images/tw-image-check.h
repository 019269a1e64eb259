#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Some loaders show an image whose end is missing, and report nothing. */
gboolean tw_image_is_truncated (const guint8 *data, gsize size);

G_END_DECLS
