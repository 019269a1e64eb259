#include "coach/puzzle/tw-beam-stage.h"

#include "rules/tw-random.h"

#include <math.h>
#include <string.h>

/* The cost of a tile that is one step from home. */
#define UNIT 16

/* The largest width plus height that one stage takes whole. */
#define MAX_WHOLE_SPAN 13

#define NOT_ON_EDGE G_MAXUINT8

typedef struct
{
  /* Above 1, so that far tiles go first and none is left behind. */
  double exponent;
  /* The share of straight-line distance in a tile's distance. It favours diagonal ways, on which
   * a lone tile's step takes three moves instead of five. */
  double straightness;
  /* What a tile of the edge counts for. The others count 1, so they drift home on the way. */
  double edge_tile;
  /* For two tiles in their home line in the wrong order. */
  double conflict;
  double edge_conflict;
  /* For the blank's mean distance from the edge's stray tiles. */
  double pull;
} Weights;

/* Tuned on random boards, other than the benchmark's. */
static const Weights edge_weights = {
  .exponent = 1.65,
  .straightness = 0.7,
  .edge_tile = 1.5,
  .conflict = 2.5,
  .edge_conflict = 5.5,
  .pull = 1,
};

static const Weights whole_weights = {
  .exponent = 1.9,
  .straightness = 0.7,
  .edge_tile = 1,
  .conflict = 3.5,
  .edge_conflict = 3.5,
  .pull = 0,
};

typedef enum
{
  AXIS_ROWS,
  AXIS_COLUMNS,
  N_AXES
} Axis;

/* The rows or the columns of the board. */
typedef struct
{
  guint8 of_cell[TW_MAX_CELLS];
  guint8 of_home[TW_MAX_CELLS]; /* by tile; the blank has none */
  guint spacing;                /* between the first cells of two lines */
  guint step;
  guint length;
  gint32 conflict_cost[TW_MAX_SIDE];
} Lines;

struct _TwBeamStage
{
  TwGeometry geometry;
  TwEdge edge;
  Lines lines[N_AXES];
  gint32 pull_weight;
  /* By tile, then by cell. */
  gint32 cost[TW_MAX_CELLS][TW_MAX_CELLS];
  guint32 hash[TW_MAX_CELLS][TW_MAX_CELLS];
  guint8 distance[TW_MAX_CELLS][TW_MAX_CELLS]; /* between two cells */
  guint8 place_on_edge[TW_MAX_CELLS];
  gboolean must_go_home[TW_MAX_CELLS];
};

gsize
tw_beam_node_get_size (const TwGrid *grid)
{
  const gsize alignment = G_ALIGNOF (TwBeamNode);

  return (sizeof (TwBeamNode) + tw_grid_count_cells (grid) + alignment - 1) / alignment * alignment;
}

static void
init_lines (TwBeamStage *self, const TwGrid *grid, const Weights *weights)
{
  self->lines[AXIS_ROWS] = (Lines){ .spacing = grid->width, .step = 1, .length = grid->width };
  self->lines[AXIS_COLUMNS] = (Lines){ .spacing = 1, .step = grid->width, .length = grid->height };

  for (Axis axis = 0; axis < N_AXES; axis++)
    {
      const guint8 *of_cell = axis == AXIS_ROWS ? self->geometry.row : self->geometry.column;
      Lines *lines = &self->lines[axis];

      memcpy (lines->of_cell, of_cell, TW_MAX_CELLS);
      memcpy (lines->of_home + 1, of_cell, TW_MAX_CELLS - 1);
      lines->of_home[TW_BLANK] = G_MAXUINT8;

      for (guint line = 0; line < TW_MAX_SIDE; line++)
        {
          const gboolean is_edge = line == 0 && lines->step == self->edge.step;

          lines->conflict_cost[line] =
              (gint32) (UNIT * (is_edge ? weights->edge_conflict : weights->conflict));
        }
    }
}

static void
init_costs (TwBeamStage *self, const Weights *weights)
{
  const TwGeometry *geometry = &self->geometry;
  double by_offset[TW_MAX_SIDE][TW_MAX_SIDE];
  TwRandom random = { 0 };

  for (guint down = 0; down < TW_MAX_SIDE; down++)
    for (guint across = 0; across < TW_MAX_SIDE; across++)
      by_offset[down][across] = pow (weights->straightness * hypot (down, across) +
                                         (1 - weights->straightness) * (down + across),
                                     weights->exponent);

  for (guint home = 0; home < geometry->n_cells; home++)
    for (guint cell = 0; cell < geometry->n_cells; cell++)
      self->distance[home][cell] = (guint8) tw_geometry_get_distance (geometry, home, cell);

  for (guint tile = 1; tile < geometry->n_cells; tile++)
    {
      const double weight = self->place_on_edge[tile] != NOT_ON_EDGE ? weights->edge_tile : 1;

      for (guint cell = 0; cell < geometry->n_cells; cell++)
        {
          const guint down = ABS (geometry->row[cell] - geometry->row[tile - 1]);
          const guint across = ABS (geometry->column[cell] - geometry->column[tile - 1]);

          self->cost[tile][cell] = (gint32) (UNIT * weight * by_offset[down][across]);
          self->hash[tile][cell] = (guint32) tw_random_next (&random);
        }
    }
}

/* Without this, the blank would tidy up nearby for ever and never fetch the last few tiles. */
static gint16
measure_pull (const TwBeamStage *self, const TwBeamNode *node)
{
  int sum = 0;

  if (self->pull_weight == 0 || node->n_astray == 0)
    return 0;

  for (guint i = 0; i < self->edge.length; i++)
    {
      const guint cell = node->edge_tiles[i];

      sum += (cell != i * self->edge.step) * self->distance[node->blank][cell];
    }
  return (gint16) (self->pull_weight * sum / node->n_astray);
}

TwBeamStage *
tw_beam_stage_new (const TwGrid *grid, TwBeamNode *root)
{
  const gboolean whole = grid->width + grid->height <= MAX_WHOLE_SPAN;
  const Weights *weights = whole ? &whole_weights : &edge_weights;
  TwBeamStage *self = g_new0 (TwBeamStage, 1);

  tw_geometry_init (&self->geometry, tw_grid_get_size (grid));
  self->edge = tw_puzzle_get_edge (grid);
  self->pull_weight = (gint32) (UNIT * weights->pull);

  *root = (TwBeamNode){ .blank = (guint8) tw_grid_find (grid, TW_BLANK), .last_move = TW_NO_MOVE };
  memcpy (root->cells, grid->cells, self->geometry.n_cells);

  memset (self->place_on_edge, NOT_ON_EDGE, sizeof self->place_on_edge);
  for (guint i = 0; i < self->edge.length; i++)
    {
      const guint8 tile = (guint8) (i * self->edge.step + 1);

      self->place_on_edge[tile] = (guint8) i;
      root->edge_tiles[i] = (guint8) tw_grid_find (grid, tile);
    }

  for (guint tile = 1; tile < self->geometry.n_cells; tile++)
    {
      self->must_go_home[tile] = whole || self->place_on_edge[tile] != NOT_ON_EDGE;
      if (self->must_go_home[tile] && grid->cells[tile - 1] != tile)
        root->n_astray++;
    }

  init_lines (self, grid, weights);
  init_costs (self, weights);
  root->pull = measure_pull (self, root);
  return self;
}

void
tw_beam_stage_free (TwBeamStage *self)
{
  g_free (self);
}

/* What the conflicts gain when @tile moves across @lines. Only its home line can have any. */
static inline gint32
rate_conflicts (const Lines *lines, const guint8 *cells, guint tile, guint from, guint to)
{
  const guint line = lines->of_home[tile];
  const gboolean enters = lines->of_cell[to] == line;
  const guint at = enters ? to : from;
  gint32 count = 0;

  if (lines->of_cell[at] != line)
    return 0;

  for (guint i = 0, cell = line * lines->spacing; i < lines->length; i++, cell += lines->step)
    count += (lines->of_home[cells[cell]] == line) & ((cells[cell] < tile) != (cell < at));
  return (enters ? count : -count) * lines->conflict_cost[line];
}

guint
tw_beam_stage_list_moves (const TwBeamStage *self, const TwBeamNode *node, guint number,
                          TwBeamMove *moves)
{
  const TwExits *exits = &self->geometry.exits[node->blank][node->last_move];
  const guint to = node->blank;

  for (guint i = 0; i < exits->count; i++)
    {
      const TwExit way = exits->items[i];
      const guint from = way.cell;
      const guint tile = node->cells[from];
      const gboolean vertical =
          way.direction == TW_DIRECTION_UP || way.direction == TW_DIRECTION_DOWN;
      const Lines *crossed = &self->lines[vertical ? AXIS_ROWS : AXIS_COLUMNS];

      moves[i] = (TwBeamMove){
        .parent = number,
        .hash = node->hash ^ self->hash[tile][from] ^ self->hash[tile][to],
        .cost = node->cost + self->cost[tile][to] - self->cost[tile][from] +
                rate_conflicts (crossed, node->cells, tile, from, to),
        .exit = way,
      };
    }
  return exits->count;
}

void
tw_beam_stage_make_move (const TwBeamStage *self, TwBeamNode *node, const TwBeamMove *move)
{
  const guint8 from = move->exit.cell;
  const guint8 to = node->blank;
  const guint8 tile = node->cells[from];
  const gint16 old_pull = node->pull;

  node->cells[to] = tile;
  node->cells[from] = TW_BLANK;
  node->blank = from;
  node->last_move = move->exit.direction;
  node->hash = move->hash;
  node->n_astray = (guint8) (node->n_astray +
                             self->must_go_home[tile] * ((from == tile - 1) - (to == tile - 1)));
  if (self->place_on_edge[tile] != NOT_ON_EDGE)
    node->edge_tiles[self->place_on_edge[tile]] = to;

  /* Measuring only the moves that are kept delays the pull by one move, but halves the work. */
  node->pull = measure_pull (self, node);
  node->cost = move->cost + node->pull - old_pull;
}
