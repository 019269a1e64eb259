#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* One of the eight ways to mirror and turn a board, as a set of steps taken in this order. */
typedef enum
{
  TW_SYMMETRY_NONE = 0,
  TW_SYMMETRY_MIRROR = 1 << 0,    /* left and right change places */
  TW_SYMMETRY_FLIP = 1 << 1,      /* top and bottom do */
  TW_SYMMETRY_TRANSPOSE = 1 << 2, /* rows become columns */
} TwSymmetry;

#define TW_N_BOARD_SYMMETRIES 8

TwGrid tw_symmetry_map_grid (TwSymmetry symmetry, const TwGrid *grid);
TwDirection tw_symmetry_map_direction (TwSymmetry symmetry, TwDirection direction);

/* The one that brings @edge to the top. */
static inline TwSymmetry
tw_symmetry_raise_edge (TwDirection edge)
{
  return (TwSymmetry[]){ TW_SYMMETRY_NONE, TW_SYMMETRY_MIRROR | TW_SYMMETRY_TRANSPOSE,
                         TW_SYMMETRY_FLIP, TW_SYMMETRY_TRANSPOSE }[edge];
}

G_END_DECLS
