/* IDA*: depth-first searches that allow ever more moves. A move either brings its tile a step
 * nearer home or is a detour, which takes a second move to make up for. So a plan is as long as the
 * Manhattan distance plus twice its detours, and the search need only count those. */

#include "coach/puzzle/tw-exact-search.h"

#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-puzzle-geometry.h"

#include <string.h>

#define NODES_PER_CHECK 8192
#define VISIT_BITS 15 /* a larger table costs more in cache misses than it saves */
#define KEY_BITS 64
#define BITS_PER_TILE 4

/* Mirroring a square board in its diagonal gives one that is just as far from the goal, and so a
 * second estimate from the same tables. */
enum
{
  VIEW_PLAIN,
  VIEW_MIRRORED,
  N_VIEWS
};

typedef struct
{
  guint8 cell[TW_MAX_CELLS];     /* where each real cell appears */
  guint8 group[TW_MAX_CELLS];    /* by tile */
  guint32 stride[TW_MAX_CELLS];  /* by tile */
  guint32 index[TW_MAX_GROUPS];  /* leaving out the blank */
  guint8 detours[TW_MAX_GROUPS]; /* the entries at those indexes */
} View;

/* One view's state for the group of a moving tile. */
typedef struct
{
  guint32 index;
  guint detours;
} Lookup;

typedef struct
{
  guint64 key;
  guint moves_left;
} Visit;

typedef struct
{
  TwGeometry geometry;
  guint8 distance[TW_MAX_CELLS][TW_MAX_CELLS]; /* by tile and cell */
  const guint8 *entries;
  View views[N_VIEWS];
  guint8 cells[TW_MAX_CELLS]; /* the blank's cell holds a stale tile */
  Visit *visits;              /* NULL if a board does not fit a key */
  const TwBudget *budget;
  guint64 n_nodes;
  gboolean stopped;
  guint8 *path_end; /* the plan is written while unwinding, so from its end */
} Search;

typedef struct
{
  guint64 key; /* how the board differs from the start, BITS_PER_TILE for each cell */
  guint16 moves_left;
  guint8 blank;
  guint8 last_move;
  gint16 spare[N_VIEWS]; /* the detours allowed, less those that the view knows to be needed */
} Node;

static inline Lookup
look_up (const Search *self, const View *view, guint tile, guint from, guint to)
{
  const guint32 index =
      view->index[view->group[tile]] + (view->cell[to] - view->cell[from]) * view->stride[tile];

  return (Lookup){ index, tw_patterns_read_entry (
                              self->entries, index + view->cell[from] * view->stride[TW_BLANK]) };
}

/* Puts @lookup in place, and returns what was there. */
static inline Lookup
exchange (View *view, guint tile, Lookup lookup)
{
  const guint group = view->group[tile];
  const Lookup old = { view->index[group], view->detours[group] };

  view->index[group] = lookup.index;
  view->detours[group] = (guint8) lookup.detours;
  return old;
}

/* Wraps around on a board that is too large for a key, which then goes unused. */
static inline guint64
get_key_part (guint64 tile, guint cell)
{
  return tile << (cell * BITS_PER_TILE % KEY_BITS);
}

/* Whether another order of moves has led here already, and was no longer. */
static inline gboolean
is_repeated (Search *self, Node node)
{
  const guint64 spread = node.key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  Visit *visit = &self->visits[spread >> (KEY_BITS - VISIT_BITS)];

  if (visit->key == node.key && visit->moves_left >= node.moves_left)
    return TRUE;
  *visit = (Visit){ node.key, node.moves_left };
  return FALSE;
}

/* Returns TRUE to unwind: the goal is reached, or the search has stopped. */
static gboolean
descend (Search *self, Node node)
{
  const TwExits *exits = &self->geometry.exits[node.blank][node.last_move];
  View *plain = &self->views[VIEW_PLAIN];
  View *mirrored = &self->views[VIEW_MIRRORED];
  const guint to = node.blank;

  if (node.moves_left == 0)
    return TRUE;
  if (++self->n_nodes % NODES_PER_CHECK == 0 && tw_budget_is_spent (self->budget))
    return self->stopped = TRUE;
  if (self->visits != NULL && is_repeated (self, node))
    return FALSE;

  for (guint i = 0; i < exits->count; i++)
    {
      const guint from = exits->items[i].cell;
      const guint8 tile = self->cells[from];
      const int is_detour = self->distance[tile][to] > self->distance[tile][from];
      const Lookup in_plain = look_up (self, plain, tile, from, to);
      const Lookup in_mirror = look_up (self, mirrored, tile, from, to);
      const int plain_spare = node.spare[VIEW_PLAIN] - is_detour +
                              plain->detours[plain->group[tile]] - (int) in_plain.detours;
      const int mirror_spare = node.spare[VIEW_MIRRORED] - is_detour +
                               mirrored->detours[mirrored->group[tile]] - (int) in_mirror.detours;
      Lookup old_plain, old_mirror;
      Node child;

      if (plain_spare < 0 || mirror_spare < 0)
        continue;

      child = (Node){
        .key = node.key ^ get_key_part (tile, from) ^ get_key_part (tile, to),
        .moves_left = (guint16) (node.moves_left - 1),
        .blank = (guint8) from,
        .last_move = exits->items[i].direction,
        .spare = { (gint16) plain_spare, (gint16) mirror_spare },
      };
      old_plain = exchange (plain, tile, in_plain);
      old_mirror = exchange (mirrored, tile, in_mirror);
      self->cells[to] = tile;

      if (descend (self, child))
        {
          self->path_end[-node.moves_left] = child.last_move;
          return TRUE;
        }

      self->cells[from] = tile;
      exchange (plain, tile, old_plain);
      exchange (mirrored, tile, old_mirror);
    }
  return FALSE;
}

/* Returns the detours that @view knows to be needed. */
static guint
init_view (Search *self, View *view, const TwGrid *grid, const TwPatterns *patterns,
           gboolean mirror)
{
  const TwGeometry *geometry = &self->geometry;
  guint32 blank_offset;
  guint sum = 0;

  for (guint cell = 0; cell < geometry->n_cells; cell++)
    view->cell[cell] = mirror
                           ? (guint8) (geometry->column[cell] * grid->width + geometry->row[cell])
                           : (guint8) cell;

  view->stride[TW_BLANK] = patterns->stride[TW_BLANK];
  blank_offset = view->cell[tw_grid_find (grid, TW_BLANK)] * view->stride[TW_BLANK];

  for (guint8 tile = 1; tile < geometry->n_cells; tile++)
    {
      const guint image = view->cell[tile - 1] + 1;

      view->group[tile] = patterns->group_of[image];
      view->stride[tile] = patterns->stride[image];
      view->index[view->group[tile]] += view->cell[tw_grid_find (grid, tile)] * view->stride[tile];
    }

  for (guint g = 0; g < patterns->n_groups; g++)
    {
      view->index[g] += patterns->groups[g].first_entry;
      view->detours[g] =
          (guint8) tw_patterns_read_entry (self->entries, view->index[g] + blank_offset);
      sum += view->detours[g];
    }
  return sum;
}

/* Returns the Manhattan distance. */
static guint
init_board (Search *self, const TwGrid *grid)
{
  guint sum = 0;

  tw_geometry_init (&self->geometry, tw_grid_get_size (grid));
  memcpy (self->cells, grid->cells, sizeof self->cells);

  for (guint cell = 0; cell < self->geometry.n_cells; cell++)
    {
      for (guint tile = 1; tile < self->geometry.n_cells; tile++)
        self->distance[tile][cell] =
            (guint8) tw_geometry_get_distance (&self->geometry, tile - 1, cell);
      sum += self->distance[grid->cells[cell]][cell];
    }
  return sum;
}

void
tw_search_exactly (const TwGrid *grid, const TwPatterns *patterns, const TwBudget *budget,
                   TwSolution *solution)
{
  /* Views that are left at zero read this for every board. */
  static const guint8 no_detours = 0;
  Search self = { .entries = &no_detours, .budget = budget };
  const guint manhattan = init_board (&self, grid);
  g_autofree guint8 *path = g_malloc (solution->plan->len);
  g_autofree Visit *visits = NULL;
  Node root = { .blank = (guint8) tw_grid_find (grid, TW_BLANK), .last_move = TW_NO_MOVE };
  guint needed[N_VIEWS] = { 0 };

  if (patterns != NULL)
    {
      self.entries = g_bytes_get_data (patterns->entries, NULL);
      for (guint v = 0; v < N_VIEWS; v++)
        needed[v] = init_view (&self, &self.views[v], grid, patterns,
                               v == VIEW_MIRRORED && grid->width == grid->height);
    }

  if (self.geometry.n_cells * BITS_PER_TILE <= KEY_BITS)
    visits = g_new0 (Visit, 1 << VISIT_BITS);
  self.visits = visits;

  solution->lower_bound =
      MAX (solution->lower_bound, manhattan + 2 * MAX (needed[VIEW_PLAIN], needed[VIEW_MIRRORED]));

  for (; !tw_solution_is_optimal (solution); solution->lower_bound += 2)
    {
      root.moves_left = (guint16) solution->lower_bound;
      for (guint v = 0; v < N_VIEWS; v++)
        root.spare[v] = (gint16) ((root.moves_left - manhattan) / 2 - needed[v]);
      self.path_end = path + root.moves_left;

      if (descend (&self, root))
        {
          if (!self.stopped)
            tw_plan_replace_tail (solution->plan, 0, path, root.moves_left);
          return;
        }
    }
}
