#pragma once

#include "model/tw-tile-set.h"
#include "rules/tw-arrangement.h"
#include "rules/tw-puzzle-lines.h"

G_BEGIN_DECLS

/* A way through the puzzle: line by line, and each line in stages. */
typedef struct
{
  TwSize size;
  TwSolveOrder order;
  TwArrangement arrangement;
} TwScheme;

/* Some stages of it in a row: from @first up to, but without, @end. */
typedef struct
{
  TwSolveOrder order;
  guint first;
  guint end;
} TwSpan;

typedef enum
{
  TW_STAGE_TILE,
  TW_STAGE_PAIR,   /* the last two of a line */
  TW_STAGE_CORNER, /* the last three of all */
} TwStageKind;

typedef struct
{
  TwStageKind kind;
  guint n_tiles;
  guint8 tiles[3]; /* along the line */
  guint8 cells[3]; /* their homes */
  TwPuzzleLine line;
  TwDirection away; /* from the line, into what is left */
} TwStage;

static inline TwScheme
tw_scheme_for_grid (const TwGrid *grid, TwSolveOrder order)
{
  return (TwScheme){ tw_grid_get_size (grid), order, grid->arrangement };
}

static inline guint
tw_scheme_count_stages (const TwScheme *self)
{
  return (self->size.width - 1U) * (self->size.height - 1U);
}

/* Fills in as many as there are. */
void tw_scheme_list_stages (const TwScheme *self, TwStage stages[TW_MAX_CELLS]);
TwStage tw_scheme_get_stage (const TwScheme *self, guint index);

/* How many of the first stages have their tiles home on @grid. */
guint tw_scheme_count_finished (const TwScheme *self, const TwGrid *grid);

/* The tiles of the stages from @first up to, but without, @end. */
TwTileSet tw_scheme_list_tiles (const TwScheme *self, guint first, guint end);

/* Those of its own stages, on a board like @grid. */
TwTileSet tw_span_list_tiles (TwSpan self, const TwGrid *grid);

G_END_DECLS
