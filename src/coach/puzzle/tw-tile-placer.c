#include "coach/puzzle/tw-tile-placer.h"

#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-puzzle-geometry.h"

/* The last tile of an edge gets in only if its neighbour steps aside. A block of 2×3 cells is room
 * enough for that, so the neighbour need never stray further than this. */
#define NEIGHBOUR_LEASH 3

/* A board on which only two tiles are told apart: the cells that they and the blank are in. */
typedef struct
{
  guint8 blank;
  guint8 tile;
  guint8 neighbour;
  guint8 move;
  guint32 parent;
} Sketch;

typedef struct
{
  TwGeometry geometry;
  gboolean locked[TW_MAX_CELLS];
} Placer;

/* Returns whether @sketch is new. */
static gboolean
mark_seen (guint8 *seen, guint n_cells, Sketch sketch)
{
  const guint index = (sketch.neighbour * n_cells + sketch.tile) * n_cells + sketch.blank;
  const guint8 bit = (guint8) (1 << index % 8);
  const gboolean is_new = (seen[index / 8] & bit) == 0;

  seen[index / 8] |= bit;
  return is_new;
}

/* Searches breadth first, until the tile that belongs in @home is there and its neighbour is back
 * in @neighbour_home. To follow only one tile, pass @home for that too. */
static void
place_tile (const Placer *self, TwGrid *grid, guint8 home, guint8 neighbour_home, GByteArray *plan)
{
  const guint n_cells = self->geometry.n_cells;
  g_autofree guint8 *seen = g_malloc0 (n_cells * n_cells * n_cells / 8 + 1);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Sketch));
  g_autoptr (GByteArray) backwards = g_byte_array_new ();
  Sketch sketch = {
    .blank = (guint8) tw_grid_find (grid, TW_BLANK),
    .tile = (guint8) tw_grid_find (grid, home + 1),
    .neighbour = (guint8) tw_grid_find (grid, neighbour_home + 1),
    .move = TW_NO_MOVE,
  };

  g_array_append_val (queue, sketch);
  for (guint head = 0; sketch.tile != home || sketch.neighbour != neighbour_home;)
    {
      const TwExits *exits = &self->geometry.exits[sketch.blank][sketch.move];

      for (guint i = 0; i < exits->count; i++)
        {
          const guint8 cell = exits->items[i].cell;
          const Sketch next = {
            .blank = cell,
            .tile = cell == sketch.tile ? sketch.blank : sketch.tile,
            .neighbour = cell == sketch.neighbour ? sketch.blank : sketch.neighbour,
            .move = exits->items[i].direction,
            .parent = head,
          };
          const gboolean strays =
              home != neighbour_home && tw_geometry_get_distance (&self->geometry, next.neighbour,
                                                                  neighbour_home) > NEIGHBOUR_LEASH;

          if (!self->locked[cell] && !strays && mark_seen (seen, n_cells, next))
            g_array_append_val (queue, next);
        }

      head++;
      g_assert (head < queue->len);
      sketch = g_array_index (queue, Sketch, head);
    }

  for (; sketch.move != TW_NO_MOVE; sketch = g_array_index (queue, Sketch, sketch.parent))
    g_byte_array_append (backwards, &sketch.move, 1);
  tw_plan_play_retraced (plan, grid, backwards);
}

static void
place_edge (TwGrid *grid, GByteArray *plan)
{
  const TwEdge edge = tw_puzzle_get_edge (grid);
  const guint8 last = (guint8) ((edge.length - 1) * edge.step);
  const guint8 neighbour = (guint8) (last - edge.step);
  Placer self = { 0 };

  tw_geometry_init (&self.geometry, tw_grid_get_size (grid));
  for (guint cell = 0; cell < last; cell += edge.step)
    {
      place_tile (&self, grid, (guint8) cell, (guint8) cell, plan);
      self.locked[cell] = cell != neighbour;
    }
  place_tile (&self, grid, last, neighbour, plan);
}

void
tw_place_and_cut_edge (TwGrid *grid, GByteArray *plan)
{
  place_edge (grid, plan);

  /* On 2×2, the last tile is then either home or just to the right of it. */
  if (tw_grid_count_cells (grid) > TW_MIN_SIDE * TW_MIN_SIDE)
    tw_puzzle_cut_edge (grid);
  else if (!tw_puzzle_is_solved (grid))
    tw_plan_play (plan, grid, TW_DIRECTION_LEFT);
}

GByteArray *
tw_place_all (const TwGrid *start)
{
  GByteArray *plan = g_byte_array_new ();
  TwGrid grid = *start;

  while (!tw_puzzle_is_solved (&grid))
    tw_place_and_cut_edge (&grid, plan);
  return plan;
}
