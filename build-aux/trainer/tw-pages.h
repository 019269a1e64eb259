#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns zeroed memory for a big table that is read at random. It lies on huge pages where the
 * system has them, because with small ones most reads would miss the TLB. */
gpointer tw_pages_new (gsize size);
void tw_pages_free (gpointer pages, gsize size);

G_END_DECLS
