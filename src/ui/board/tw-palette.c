#include "ui/board/tw-palette.h"

#include <math.h>

#define DARK_INK 0x2b2118
#define MIN_CONTRAST 4.5

/* Tiles past the last colour go round the last ones again. */
#define N_REPEATED_COLORS 10

struct _TwPalette
{
  guint32 board;
  guint32 well;
  guint32 tiles[TW_N_TILE_COLORS];
};

/* Light, then dark. For colour-blind players, neighbours differ in lightness as well as hue. */
static const TwPalette palettes[TW_N_PALETTES][2] = {
  [TW_PALETTE_CLASSIC] = {
    { 0xb3a595, 0xc7bbac, { 0xfaf4e8, 0xf2dca9, 0xf9b566, 0xf58a4b, 0xc9452a, 0x9e1f33, 0xf9e26b, 0xb5d65a, 0x5dbb7a, 0x177a82, 0xffc21a, 0x3568d0, 0x6d3bb8, 0xb5379b, 0xf7a1c4, 0x8fd3f4, 0x1f3a6e, 0x4ee0c1, 0x5b1e4a, 0x17191e } },
    { 0x181615, 0x302c29, { 0xe6e3de, 0xe2d09f, 0xeeab5e, 0xe87f42, 0xc44227, 0x991e32, 0xecd562, 0xa8c952, 0x52af70, 0x177a82, 0xffc21a, 0x3568d0, 0x6d3bb8, 0xb5379b, 0xea97b9, 0x84c7e8, 0x2c4f94, 0x45d2b4, 0x7d2a66, 0xf2f2f5 } },
  },
  [TW_PALETTE_MUTED] = {
    { 0xbfc0c2, 0xcecfd1, { 0xf7f5ef, 0xe6d9c6, 0xd2bda4, 0xbea090, 0x7f6159, 0x68494b, 0xcbdbba, 0xacbea3, 0x86a696, 0x45696c, 0xdccca4, 0x485970, 0xafa9c6, 0x554053, 0xddb9c0, 0x556f81, 0x31364e, 0x8cb2ae, 0x614b33, 0x152236 } },
    { 0x171719, 0x2d2d30, { 0xf0eee8, 0xdcd2c2, 0xab9780, 0xcaad9e, 0x7e6159, 0x67494b, 0xc4c7ad, 0x9fb198, 0x7c9a8c, 0x44696b, 0xe0c9a1, 0x3e4e63, 0xaea2bd, 0x655166, 0xd2adba, 0x546f80, 0x949cb8, 0xa3c7bf, 0x655139, 0xd5e6ff } },
  },
  [TW_PALETTE_COLOR_BLIND] = {
    { 0x9fa5ad, 0xb7bcc3, { 0xfafafa, 0xb5d9f4, 0xf5e85b, 0x57a7e5, 0xe69500, 0x0061a8, 0xf9d0b2, 0xa84300, 0x92e1d3, 0x4a2f8f, 0xffcb2f, 0x065633, 0xdda5e1, 0x14284f, 0xd3c27e, 0x791f52, 0xc1c5ff, 0x5c4500, 0x77b4b5, 0x111111 } },
    { 0x141619, 0x2b2e33, { 0xe6e6e8, 0x9cc6e7, 0xe3de5f, 0x4a9ddb, 0xe69500, 0x0063a9, 0xf2c9a7, 0xb03700, 0x8bdbcb, 0x583ca5, 0xffc416, 0x036b4c, 0xe09ec8, 0x28488a, 0xcab975, 0x912d6b, 0xb5b5ff, 0x6c5e12, 0x5abdbe, 0xffffff } },
  },
};

static GdkRGBA
unpack (guint32 rgb)
{
  return (GdkRGBA){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255,
                    (float) (rgb & 0xff) / 255, 1 };
}

const TwPalette *
tw_palette_get (TwPaletteId id, gboolean dark)
{
  return &palettes[id][dark ? 1 : 0];
}

GdkRGBA
tw_palette_get_board (const TwPalette *self)
{
  return unpack (self->board);
}

GdkRGBA
tw_palette_get_well (const TwPalette *self)
{
  return unpack (self->well);
}

GdkRGBA
tw_palette_get_tile (const TwPalette *self, guint index)
{
  while (index >= TW_N_TILE_COLORS)
    index -= N_REPEATED_COLORS;
  return unpack (self->tiles[index]);
}

static double
to_linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

/* The relative luminance of WCAG 2, plus the flare that its contrast ratio assumes. */
static double
get_brightness (const GdkRGBA *color)
{
  return 0.2126 * to_linear (color->red) + 0.7152 * to_linear (color->green) +
         0.0722 * to_linear (color->blue) + 0.05;
}

GdkRGBA
tw_palette_choose_ink (const GdkRGBA *fill)
{
  const GdkRGBA white = unpack (0xffffff);
  const GdkRGBA dark = unpack (DARK_INK);

  if (get_brightness (&white) / get_brightness (fill) >= MIN_CONTRAST)
    return white;
  return get_brightness (fill) / get_brightness (&dark) >= MIN_CONTRAST ? dark : unpack (0);
}
