#pragma once

#include "coach/2048/tw-search.h"
#include "coach/2048/tw-wide-board.h"

G_BEGIN_DECLS

#define TW_LINE_CACHE_BITS 13

/* There are too many lines for a table of all, but a search meets the same few again and again. */
typedef struct
{
  TwLine line;
  TwLine slid[2]; /* towards the first cell, and towards the last */
  float cost;     /* by the heuristic */
  guint8 length;
  guint8 n_empty;
} TwLineFacts;

/* Makes moves on boards of any size, for the searches that have no bitboard. Starts out zeroed. */
typedef struct
{
  guint width;
  guint height;
  TwLineFacts lines[1 << TW_LINE_CACHE_BITS];
} TwMover;

/* A board both ways round, because each move and each estimate needs the columns too. */
typedef struct
{
  TwWideBoard rows;
  TwWideBoard columns;
} TwTwinBoard;

/* What such a search works with. */
typedef struct
{
  TwSearch *search;
  TwMover *mover;
} TwWideSearch;

/* Also sets the size for the calls that follow. */
TwTwinBoard tw_mover_load (TwMover *self, const TwGrid *grid);

/* Returns whether anything moved. */
gboolean tw_mover_slide (TwMover *self, const TwTwinBoard *board, TwDirection direction,
                         TwTwinBoard *after);

/* Returns the heuristic's rating. */
double tw_mover_rate (TwMover *self, const TwTwinBoard *board);

guint64 tw_mover_hash (const TwMover *self, const TwTwinBoard *board);

/* Fills @cells with 8 × row + column for each empty cell, and returns their number. */
guint tw_mover_list_empty (const TwMover *self, const TwTwinBoard *board,
                           guint8 cells[TW_WIDE_BOARD_CELLS]);

static inline TwTwinBoard
tw_twin_board_add_tile (const TwTwinBoard *board, guint cell, TwLine tile)
{
  const guint row = cell / TW_LINE_MAX_CELLS;
  const guint column = cell % TW_LINE_MAX_CELLS;
  TwTwinBoard result = *board;

  result.rows.lines[row] |= tile << (8 * column);
  result.columns.lines[column] |= tile << (8 * row);
  return result;
}

G_END_DECLS
