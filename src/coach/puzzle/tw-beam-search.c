/* A breadth-first search that keeps only the most promising boards at each depth. It works in
 * stages: each solves an edge and cuts it off, until the rest is small enough to take whole. */

#include "coach/puzzle/tw-beam-search.h"

#include "coach/puzzle/tw-puzzle-geometry.h"
#include "coach/puzzle/tw-tile-placer.h"
#include "rules/tw-random.h"

#include <math.h>
#include <string.h>

#ifndef P
#define P(name, value) (value)
#endif

#define MIN_WIDTH 16
#define N_RANKS 1024
#define NODES_PER_CHECK 2048

typedef struct
{
  guint32 hash;
  gint32 cost;
  guint8 blank;
  guint8 last_move;
  guint8 n_unplaced;
  guint8 cells[];
} Node;

typedef struct
{
  guint32 parent;
  gint32 cost;
  guint32 hash;
  TwExit exit;
} Candidate;

typedef struct
{
  TwGeometry geometry;
  guint width;
  gint32 cost[TW_MAX_CELLS][TW_MAX_CELLS];
  guint32 hash[TW_MAX_CELLS][TW_MAX_CELLS];
  gint32 conflict[2][TW_MAX_SIDE];
  gboolean wanted[TW_MAX_CELLS];
  gsize node_size;
  guint8 *nodes;
  guint8 *next_nodes;
  guint n_nodes;
  Candidate *candidates;
  guint n_candidates;
  guint32 *seen;
  guint seen_mask;
  GArray *trail;
  guint layer_start;

  const TwBudget *budget;
  guint max_width;
  guint expected_length;
  gint64 start_time;
  guint64 n_expanded;
  guint64 next_check;
  guint beam_width;
} Beam;

static inline Node *
get_node (const Beam *self, guint8 *nodes, guint i)
{
  return (Node *) (nodes + i * self->node_size);
}

static inline gint32
line_conflicts (const Beam *self, const guint8 *cells, guint tile, guint cell, gboolean in_row)
{
  const guint8 *line_of = in_row ? self->geometry.row : self->geometry.column;
  const guint line = line_of[cell];
  guint step, end;
  gint32 count = 0;

  if (line_of[tile - 1] != line)
    return 0;
  step = in_row ? 1 : self->width;
  end = in_row ? (line + 1) * self->width : self->geometry.n_cells;
  for (guint c = in_row ? line * self->width : line; c < end; c += step)
    {
      const guint other = cells[c];

      if (other != TW_BLANK && line_of[other - 1] == line && other != tile)
        count += (other < tile) != (c < cell);
    }
  return count * self->conflict[in_row][line];
}

static void
begin_stage (Beam *self, const TwGrid *grid, gboolean whole)
{
  const TwEdge edge = tw_puzzle_get_edge (grid);
  const TwGeometry *geometry = &self->geometry;
  TwRandom random = { 0 };
  Node *root = (Node *) self->nodes;
  const double power = whole ? P (WP, 1.0) : P (EP, 1.3), ew = P (EW, 2), slope = P (SL, 0),
               eu = P (EU, 0), base = P (BASE, 0), bl = P (BL, 0);

  tw_geometry_init (&self->geometry, tw_grid_get_size (grid));
  self->width = grid->width;
  self->node_size = (sizeof (Node) + geometry->n_cells + 3) / 4 * 4;
  for (guint tile = 1; tile < geometry->n_cells; tile++)
    {
      const guint depth = edge.step == 1 ? geometry->row[tile - 1] : geometry->column[tile - 1];
      const guint ring = MIN (geometry->row[tile - 1], geometry->column[tile - 1]);
      const double weight =
          whole ? 1 + P (WS, 0) * (ring == 0) : (depth == 0 ? ew : 1) * (1 + slope / (1 + ring));

      self->wanted[tile] = whole || depth == 0;
      for (guint cell = 0; cell < geometry->n_cells; cell++)
        {
          const double dr = ABS (geometry->row[cell] - geometry->row[tile - 1]),
                       dc = ABS (geometry->column[cell] - geometry->column[tile - 1]);
          const double d = (1 - eu) * (dr + dc) + eu * sqrt (dr * dr + dc * dc);
          self->cost[tile][cell] =
              (gint32) (16 * weight * (pow (d, power) + (d > 0 && !whole ? base : 0)));
          self->hash[tile][cell] = (guint32) tw_random_next (&random);
        }
    }
  for (guint cell = 0; cell < geometry->n_cells; cell++)
    self->cost[0][cell] =
        whole
            ? 0
            : (gint32) (16 * bl * (edge.step == 1 ? geometry->row[cell] : geometry->column[cell]));
  for (guint line = 0; line < TW_MAX_SIDE; line++)
    self->conflict[0][line] = self->conflict[1][line] =
        (gint32) (16 * (whole ? P (WC, 2) : P (OC, 1)));
  if (!whole)
    self->conflict[edge.step == 1][0] = (gint32) (16 * P (EC, 6));

  *root =
      (Node){ .hash = 1, .blank = (guint8) tw_grid_find (grid, TW_BLANK), .last_move = TW_NO_MOVE };
  memcpy (root->cells, grid->cells, geometry->n_cells);
  for (guint tile = 1; tile < geometry->n_cells; tile++)
    if (self->wanted[tile] && grid->cells[tile - 1] != tile)
      root->n_unplaced++;
  self->n_nodes = 1;
  self->layer_start = 0;
  g_array_set_size (self->trail, 1);
  memset (self->seen, 0, (self->seen_mask + 1) * sizeof *self->seen);
}

static gint32
generate (Beam *self)
{
  Candidate *out = self->candidates;
  gint32 lowest = G_MAXINT32;

  for (guint n = 0; n < self->n_nodes; n++)
    {
      const Node *node = get_node (self, self->nodes, n);
      const TwExits *exits = &self->geometry.exits[node->blank][node->last_move];
      const guint to = node->blank;

      for (guint i = 0; i < exits->count; i++)
        {
          const TwExit exit = exits->items[i];
          const guint from = exit.cell;
          const guint tile = node->cells[from];
          const gboolean vertical = exit.direction % 2 == 0;
          const gint32 cost = node->cost + self->cost[tile][to] - self->cost[tile][from] +
                              self->cost[0][from] - self->cost[0][to] +
                              line_conflicts (self, node->cells, tile, to, vertical) -
                              line_conflicts (self, node->cells, tile, from, vertical);

          *out++ = (Candidate){ n, cost, node->hash ^ self->hash[tile][to] ^ self->hash[tile][from],
                                exit };
          lowest = MIN (lowest, cost);
        }
    }
  self->n_candidates = (guint) (out - self->candidates);
  return lowest;
}

static void
select_next (Beam *self, gint32 lowest)
{
  guint histogram[N_RANKS] = { 0 };
  guint n_fresh = 0, cutoff = 0, room = self->beam_width, n_next = 0;
  const guint first = self->trail->len;
  guint32 *trail;
  guint8 *swap;

  for (guint i = 0; i < self->n_candidates; i++)
    {
      const Candidate c = self->candidates[i];
      guint32 *seen = &self->seen[c.hash & self->seen_mask];
      const guint rank = MIN (c.cost - lowest, N_RANKS - 1);
      const gboolean fresh = *seen != c.hash;

      *seen = c.hash;
      histogram[rank] += fresh;
      self->candidates[n_fresh] = c;
      n_fresh += fresh;
    }
  while (cutoff < N_RANKS - 1 && histogram[cutoff] < room)
    room -= histogram[cutoff++];

  g_array_set_size (self->trail, first + self->beam_width);
  trail = &g_array_index (self->trail, guint32, first);
  for (guint i = 0; i < n_fresh; i++)
    {
      const Candidate *c = &self->candidates[i];
      const guint rank = MIN (c->cost - lowest, N_RANKS - 1);
      const Node *parent;
      Node *node;
      guint8 tile;

      if (rank > cutoff || (rank == cutoff && room == 0))
        continue;
      room -= rank == cutoff;
      parent = get_node (self, self->nodes, c->parent);
      node = get_node (self, self->next_nodes, n_next);
      memcpy (node, parent, self->node_size);
      tile = parent->cells[c->exit.cell];
      node->cells[parent->blank] = tile;
      node->cells[c->exit.cell] = TW_BLANK;
      node->hash = c->hash;
      node->cost = c->cost;
      node->blank = c->exit.cell;
      node->last_move = c->exit.direction;
      node->n_unplaced =
          (guint8) (node->n_unplaced + self->wanted[tile] * ((c->exit.cell == tile - 1) -
                                                             (parent->blank == tile - 1)));
      trail[n_next++] = (self->layer_start + c->parent) * TW_N_DIRECTIONS + c->exit.direction;
    }
  g_array_set_size (self->trail, first + n_next);
  self->layer_start = first;
  self->n_nodes = n_next;
  swap = self->nodes;
  self->nodes = self->next_nodes;
  self->next_nodes = swap;
}

static gboolean
keep_pace (Beam *self, guint depth)
{
  self->n_expanded += self->n_nodes;
  if (self->n_expanded >= self->next_check)
    {
      const double rate =
          (double) self->n_expanded / (double) MAX (self->budget->clock () - self->start_time, 1);
      const double moves_left = MAX ((double) self->expected_length - depth, 0) + 30;
      const double affordable = rate * (double) tw_budget_get_time_left (self->budget) / moves_left;

      self->beam_width = (guint) CLAMP (affordable, MIN_WIDTH, self->max_width);
      self->next_check = self->n_expanded + NODES_PER_CHECK;
      return !tw_budget_is_spent (self->budget);
    }
  return TRUE;
}

int n_stalls;

static gboolean
run_stage (Beam *self, TwGrid *grid, gboolean whole, GByteArray *plan)
{
  g_autoptr (GByteArray) backwards = g_byte_array_new ();
  gint32 best_cost = 0;
  guint best = 0;
  gboolean done;
  const guint patience = (guint) P (PAT, 40);

  begin_stage (self, grid, whole);
  done = ((Node *) self->nodes)->n_unplaced == 0;
  for (guint depth = plan->len, stalled = 0; !done && stalled < patience && self->n_nodes > 0;
       depth++, stalled++)
    {
      if (!keep_pace (self, depth))
        return FALSE;
      select_next (self, generate (self));
      for (guint n = 0; n < self->n_nodes; n++)
        {
          const Node *node = get_node (self, self->nodes, n);
          const gboolean solved = node->n_unplaced == 0;

          if (solved != done ? solved : node->cost < best_cost)
            {
              best = self->layer_start + n;
              best_cost = node->cost;
              done = solved;
              stalled = 0;
            }
        }
    }
  n_stalls += !done;

  while (best != 0)
    {
      const guint32 step = g_array_index (self->trail, guint32, best);
      const guint8 move = step % TW_N_DIRECTIONS;

      g_byte_array_append (backwards, &move, 1);
      best = step / TW_N_DIRECTIONS;
    }
  tw_puzzle_play_retraced (grid, backwards, plan);
  return TRUE;
}

GByteArray *
tw_search_beam (const TwGrid *start, guint max_width, guint expected_length, const TwBudget *budget)
{
  g_autofree Beam *self = g_new0 (Beam, 1);
  const gsize node_size = sizeof (Node) + tw_grid_count_cells (start) + 4;
  g_autofree guint8 *nodes = g_malloc (node_size * max_width);
  g_autofree guint8 *next_nodes = g_malloc (node_size * max_width);
  g_autofree Candidate *candidates = g_new (Candidate, (gsize) max_width * TW_N_DIRECTIONS);
  const guint n_seen = 1U << g_bit_storage ((gulong) max_width * 4);
  g_autofree guint32 *seen = g_new (guint32, n_seen);
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GByteArray) plan = g_byte_array_new ();
  g_autoptr (GByteArray) rest = NULL;
  TwGrid grid = *start;

  self->nodes = nodes;
  self->next_nodes = next_nodes;
  self->candidates = candidates;
  self->seen = seen;
  self->seen_mask = n_seen - 1;
  self->trail = trail;
  self->budget = budget;
  self->max_width = self->beam_width = max_width;
  self->next_check = NODES_PER_CHECK;
  self->expected_length = expected_length;
  self->start_time = budget->clock ();

  for (; tw_grid_count_cells (&grid) > 4; tw_puzzle_cut_edge (&grid))
    {
      if (!run_stage (self, &grid, tw_grid_count_cells (&grid) <= P (WH, 20), plan))
        return NULL;
      if (!tw_puzzle_edge_is_solved (&grid))
        tw_place_edge (&grid, plan);
    }
  rest = tw_place_all (&grid);
  g_byte_array_append (plan, rest->data, rest->len);
  return g_steal_pointer (&plan);
}
