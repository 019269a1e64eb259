#pragma once

#include "settings/tw-settings.h"

#include <gdk/gdk.h>

G_BEGIN_DECLS

#define TW_N_TILE_COLORS 20

typedef struct _TwPalette TwPalette;

const TwPalette *tw_palette_get (TwPaletteId id, gboolean dark);

GdkRGBA tw_palette_get_board (const TwPalette *self);
GdkRGBA tw_palette_get_well (const TwPalette *self);
/* Any index will do; the first TW_N_TILE_COLORS all differ. */
GdkRGBA tw_palette_get_tile (const TwPalette *self, guint index);

/* Returns a colour for text with a contrast of at least 4.5:1 on @fill. */
GdkRGBA tw_palette_choose_ink (const GdkRGBA *fill);

G_END_DECLS
