#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TW_LINE_MAX_CELLS 8

/* A row or a column of exponents, a byte each, with the first cell in the lowest byte. */
typedef guint64 TwLine;

static inline guint
tw_line_get (TwLine line, guint cell)
{
  return (line >> (8 * cell)) & 0xff;
}

static inline TwLine
tw_line_reverse (TwLine line, guint length)
{
  return GUINT64_SWAP_LE_BE (line) >> (8 * (TW_LINE_MAX_CELLS - length) % 64);
}

/* Slides the tiles towards the first cell and adds the points for their merges to @gain. */
static inline TwLine
tw_line_slide (TwLine line, guint64 *gain)
{
  TwLine result = 0;
  guint shift = 0;
  guint mergeable = 0;

  for (; line != 0; line >>= 8)
    {
      const guint tile = line & 0xff;

      if (tile == 0)
        continue;

      if (tile == mergeable)
        {
          result += (TwLine) 1 << (shift - 8);
          *gain += (guint64) 2 << MIN (tile, 62);
          mergeable = 0;
        }
      else
        {
          result |= (TwLine) tile << shift;
          shift += 8;
          mergeable = tile;
        }
    }

  return result;
}

G_END_DECLS
