#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* What a person can see of a move in 2048, as numbers. The board is turned so that the player's
 * edge is its first row. Tiles count by their exponents. Most facts add up over rows and columns,
 * so they hold on a board of any size, and a play-out can look each line up. */

typedef enum
{
  /* Of the move. */
  TW_FACT_KEY_TOWARDS, /* the edge */
  TW_FACT_KEY_AWAY,    /* from it: the fourth key */
  TW_FACT_MERGES,
  TW_FACT_MERGED_SIZE,
  TW_FACT_MERGED_BIG,
  /* Of the board after it, before the new tile. */
  TW_FACT_EMPTY,
  TW_FACT_ROW_PAIRS, /* equal tiles that are lined up to merge */
  TW_FACT_COLUMN_PAIRS,
  TW_FACT_PAIR_SIZE,
  TW_FACT_BIG_PAIRS,
  TW_FACT_ROW_STEPS, /* neighbours of which one is twice the other */
  TW_FACT_COLUMN_STEPS,
  TW_FACT_ROUGHNESS,
  TW_FACT_SQUEEZED, /* small tiles between larger ones */
  TW_FACT_EDGE_DISORDER,
  TW_FACT_ROW_DISORDER,
  TW_FACT_COVERED, /* a tile lies between a larger one and the edge */
  TW_FACT_HOLES,   /* or an empty cell does */
  TW_FACT_LIFTED,  /* big tiles far from the edge */
  TW_FACT_EDGE_LOCKED,
  TW_FACT_EDGE_EMPTY,
  TW_FACT_ON_EDGE, /* the largest tile */
  TW_FACT_IN_CORNER,
  TW_FACT_FORCED, /* the chance that the new tile leaves only the fourth key */
  TW_FACT_ENDS,   /* or no move at all */
} TwFact;

#define TW_N_FACTS (TW_FACT_ENDS + 1)

typedef struct
{
  float of[TW_N_FACTS];
} TwFacts;

/* A row from the left or a column from the edge, with a byte for each cell, the lowest first. */
typedef guint64 TwCells;

static inline guint
tw_cells_get (TwCells cells, guint index)
{
  return (guint) (cells >> 8 * index) & 0xff;
}

const char *tw_fact_get_name (TwFact fact);

/* These add to @facts. The last returns the slid line, and raises *@made to its highest merge. */
void tw_facts_add_row (TwFacts *facts, TwCells row, guint length, gboolean is_edge);
void tw_facts_add_column (TwFacts *facts, TwCells column, guint length);
TwCells tw_facts_add_slide (TwFacts *facts, TwCells line, guint length, gboolean to_end,
                            guint8 *made);

/* The chance that a new tile fills the last gap among the tiles and matches no neighbour, on a
 * board of @rows without equal neighbours. */
float tw_facts_measure_jam (const TwCells *rows, TwSize size, guint n_empty, guint four_percent);

/* The edge on which the weight of @grid lies. Calls add up in @weights, for several positions. */
TwDirection tw_edge_find (const TwGrid *grid, double weights[TW_N_DIRECTIONS]);

/* Turn a board so that @edge is its first row, and a move with it. */
TwGrid tw_edge_turn_grid (TwDirection edge, const TwGrid *grid);
TwDirection tw_edge_turn_move (TwDirection edge, TwDirection move);

/* All of them, for a player who keeps @edge. Returns FALSE if @move moves nothing. */
gboolean tw_facts_measure (const TwGrid *grid, TwDirection edge, guint four_percent,
                           TwDirection move, TwFacts *facts);

static inline float
tw_facts_weigh (const TwFacts *facts, const TwFacts *weights)
{
  float sum = 0;

  for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
    sum += facts->of[fact] * weights->of[fact];
  return sum;
}

G_END_DECLS
