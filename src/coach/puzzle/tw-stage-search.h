#pragma once

#include "model/tw-scheme.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns a short way to bring the tiles of @span home that leaves those of earlier stages alone, a
 * TwDirection in each byte. It sets *@is_shortest if it could try all ways, which it can for any
 * line of 4×4. The result is the same every time, unless it is cancelled. */
GByteArray *tw_search_stages (const TwGrid *grid, TwSpan span, GCancellable *cancellable,
                              gboolean *is_shortest);

/* The most tiles that it looks for a way for. Beyond that it gives the tutor's. */
#define TW_MAX_STAGE_TILES 15

G_END_DECLS
