#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the bytes of an image file tell without a loader. Loaders cannot be relied on for this:
 * some report nothing of a missing end, and glycin decodes all before it gives the size. */

gboolean tw_image_is_truncated (const guint8 *data, gsize size);

/* As the header states them; 0 for a format that is not known here. */
guint64 tw_image_count_pixels (const guint8 *data, gsize size);

G_END_DECLS
