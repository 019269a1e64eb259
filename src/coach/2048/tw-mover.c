#include "coach/2048/tw-mover.h"

#include "coach/2048/tw-heuristic.h"

#define HASH_FACTOR 0x9e3779b97f4a7c15

static void
study_line (TwLineFacts *facts, TwLine line, guint length)
{
  guint64 gain = 0;

  *facts = (TwLineFacts){
    .line = line,
    .slid = { tw_line_slide (line, &gain),
              tw_line_reverse (tw_line_slide (tw_line_reverse (line, length), &gain), length) },
    .cost = tw_heuristic_get_line_cost (line, length),
    .length = (guint8) length,
  };

  for (guint cell = 0; cell < length; cell++)
    if (tw_line_get (line, cell) == 0)
      facts->n_empty++;
}

/* The result is valid until the next call. */
static inline const TwLineFacts *
look_up_line (TwMover *self, TwLine line, guint length)
{
  TwLineFacts *facts = &self->lines[(line * HASH_FACTOR) >> (64 - TW_LINE_CACHE_BITS)];

  if (G_UNLIKELY (facts->line != line || facts->length != length))
    study_line (facts, line, length);

  return facts;
}

TwTwinBoard
tw_mover_load (TwMover *self, const TwGrid *grid)
{
  const TwWideBoard rows = tw_wide_board_from_grid (grid);

  self->width = grid->width;
  self->height = grid->height;
  return (TwTwinBoard){ rows, tw_wide_board_transpose (&rows) };
}

gboolean
tw_mover_slide (TwMover *self, const TwTwinBoard *board, TwDirection direction, TwTwinBoard *after)
{
  const gboolean sideways = direction == TW_DIRECTION_LEFT || direction == TW_DIRECTION_RIGHT;
  const gboolean to_last = direction == TW_DIRECTION_RIGHT || direction == TW_DIRECTION_DOWN;
  const guint n_lines = sideways ? self->height : self->width;
  const guint length = sideways ? self->width : self->height;
  const TwWideBoard *before = sideways ? &board->rows : &board->columns;
  TwWideBoard *along = sideways ? &after->rows : &after->columns;
  TwWideBoard *across = sideways ? &after->columns : &after->rows;
  TwLine changes = 0;

  *along = (TwWideBoard){ 0 };
  for (guint i = 0; i < n_lines; i++)
    {
      along->lines[i] = look_up_line (self, before->lines[i], length)->slid[to_last];
      changes |= along->lines[i] ^ before->lines[i];
    }

  if (changes != 0)
    *across = tw_wide_board_transpose (along);

  return changes != 0;
}

double
tw_mover_rate (TwMover *self, const TwTwinBoard *board)
{
  double cost = 0;
  guint n_empty = 0;

  for (guint row = 0; row < self->height; row++)
    {
      const TwLineFacts *facts = look_up_line (self, board->rows.lines[row], self->width);

      cost += facts->cost;
      n_empty += facts->n_empty;
    }

  for (guint column = 0; column < self->width; column++)
    cost += look_up_line (self, board->columns.lines[column], self->height)->cost;

  return tw_heuristic_rate (cost, self->width * self->height, n_empty);
}

guint64
tw_mover_hash (const TwMover *self, const TwTwinBoard *board)
{
  guint64 hash = 0;

  for (guint row = 0; row < self->height; row++)
    {
      hash = (hash ^ board->rows.lines[row]) * HASH_FACTOR;
      hash = (hash ^ (hash >> 32)) * HASH_FACTOR;
      hash ^= hash >> 32;
    }

  return hash;
}

guint
tw_mover_list_empty (const TwMover *self, const TwTwinBoard *board,
                     guint8 cells[TW_WIDE_BOARD_CELLS])
{
  guint count = 0;

  for (guint row = 0; row < self->height; row++)
    for (guint column = 0; column < self->width; column++)
      {
        cells[count] = (guint8) (TW_LINE_MAX_CELLS * row + column);
        count += tw_line_get (board->rows.lines[row], column) == 0;
      }

  return count;
}
