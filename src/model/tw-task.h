#pragma once

#include "model/tw-theme.h"
#include "model/tw-tile-set.h"
#include "tw-scheme.h"

G_BEGIN_DECLS

/* The goal of an exercise. */
typedef struct
{
  TwTheme theme;
  guint n_moves; /* that it may take, or that are to be survived; 0 for any number */

  /* In 2048: the tile to make; the one to bring into a corner; or the one to merge at @cell,
   * while the @largest stays at @anchor. */
  guint8 tile;
  guint8 cell;
  guint8 largest;
  guint8 anchor;

  TwTileSet home; /* in the puzzle: all that are to be home in the end */
  TwSpan span;    /* for TW_THEME_STAGE */
} TwTask;

G_END_DECLS
