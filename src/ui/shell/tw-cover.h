#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_COVER (tw_cover_get_type ())

/* A blank sheet over a window that was to be minimised. A click on it activates “win.show”. */
G_DECLARE_FINAL_TYPE (TwCover, tw_cover, TW, COVER, AdwBin)

G_END_DECLS
