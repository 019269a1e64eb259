#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_SHRINK_BIN (tw_shrink_bin_get_type ())

/* Draws its child smaller where it would not fit, so that a short text is never cut. */
G_DECLARE_FINAL_TYPE (TwShrinkBin, tw_shrink_bin, TW, SHRINK_BIN, AdwBin)

G_END_DECLS
