#include "tw-scheme.h"

/* Takes a stage as it is with the usual goal. */
static TwStage
arrange (const TwScheme *self, const TwGrid *goal, TwStage stage)
{
  const TwSize size = self->size;

  g_assert (size.width >= TW_MIN_SIDE);
  for (guint i = 0; i < stage.n_tiles; i++)
    {
      stage.cells[i] = (guint8) tw_arrangement_turn_cell (self->arrangement, size, stage.cells[i]);
      stage.tiles[i] = goal->cells[stage.cells[i]];
    }
  stage.line.number =
      1 + (stage.line.is_row ? stage.cells[0] / size.width : stage.cells[0] % size.width);
  stage.away = tw_arrangement_turn_move (
      self->arrangement, size, stage.line.is_row ? TW_DIRECTION_DOWN : TW_DIRECTION_RIGHT);
  return stage;
}

void
tw_scheme_list_stages (const TwScheme *self, TwStage stages[TW_MAX_CELLS])
{
  const TwGrid goal = tw_arrangement_get_goal (self->arrangement, self->size);
  const guint8 width = self->size.width;
  TwSize rest = self->size;
  guint8 corner = 0;
  guint8 index = 0;

  for (; rest.width > 2 || rest.height > 2; index++)
    {
      const gboolean is_row =
          rest.width == 2 || (rest.height > 2 && tw_solve_order_takes_row (self->order, rest));
      const guint length = is_row ? rest.width : rest.height;
      const guint8 step = is_row ? 1 : width;

      for (guint i = 0; i + 1 < length; i++)
        {
          const guint8 cell = (guint8) (corner + i * step);
          const gboolean is_pair = i + 2 == length;

          *stages++ = arrange (self, &goal,
                               (TwStage){ is_pair ? TW_STAGE_PAIR : TW_STAGE_TILE,
                                          is_pair ? 2 : 1,
                                          .cells = { cell, cell + step },
                                          { index, is_row } });
        }
      corner = (guint8) (corner + (is_row ? width : 1));
      if (is_row)
        rest.height--;
      else
        rest.width--;
    }

  *stages = arrange (
      self, &goal,
      (TwStage){ TW_STAGE_CORNER, 3, .cells = { corner, corner + 1, corner + width }, { index } });
}

TwStage
tw_scheme_get_stage (const TwScheme *self, guint index)
{
  TwStage stages[TW_MAX_CELLS];

  tw_scheme_list_stages (self, stages);
  return stages[MIN (index, tw_scheme_count_stages (self) - 1)];
}

guint
tw_scheme_count_finished (const TwScheme *self, const TwGrid *grid)
{
  TwStage stages[TW_MAX_CELLS];

  tw_scheme_list_stages (self, stages);
  for (guint count = 0; count < tw_scheme_count_stages (self); count++)
    for (guint i = 0; i < stages[count].n_tiles; i++)
      if (grid->cells[stages[count].cells[i]] != stages[count].tiles[i])
        return count;

  return tw_scheme_count_stages (self);
}

TwTileSet
tw_scheme_list_tiles (const TwScheme *self, guint first, guint end)
{
  TwStage stages[TW_MAX_CELLS];
  TwTileSet tiles = { 0 };

  tw_scheme_list_stages (self, stages);
  for (const TwStage *stage = stages + first; stage < stages + end; stage++)
    for (guint i = 0; i < stage->n_tiles; i++)
      tw_tile_set_add (&tiles, stage->tiles[i]);

  return tiles;
}

TwTileSet
tw_span_list_tiles (TwSpan self, const TwGrid *grid)
{
  const TwScheme scheme = tw_scheme_for_grid (grid, self.order);

  return tw_scheme_list_tiles (&scheme, self.first, self.end);
}
