#include "tw-stage-search.h"

#include "rules/tw-random.h"
#include "tw-puzzle-geometry.h"
#include "tw-tutor.h"

/* A breadth-first search over the places of the tiles that matter. Where those are too many, it
 * keeps the most promising at each depth. */

#define MOST_EXACT_BOARDS 600000

/* The others get about this many boards in all. */
#define BEAM_BOARDS 500000
#define WIDEST_BEAM 6000

#define SEEN_BITS 21
#define MAX_COST 1024

typedef struct
{
  guint8 cells[TW_MAX_STAGE_TILES];
  guint8 blank;
  guint32 parent;
  guint16 cost; /* 0 at the goal */
  guint8 move;
} Node;

typedef struct
{
  TwGeometry geometry;
  gboolean is_locked[TW_MAX_CELLS];
  guint8 homes[TW_MAX_STAGE_TILES];
  guint n_tiles;
  GArray *nodes;
  guint32 *seen; /* hashes, or 0 */
} Search;

static guint16
rate (const Search *self, const Node *node)
{
  guint nearest = TW_MAX_CELLS;
  guint cost = 0;

  for (guint i = 0; i < self->n_tiles; i++)
    if (node->cells[i] != self->homes[i])
      {
        cost += 3 * tw_geometry_get_distance (&self->geometry, node->cells[i], self->homes[i]);
        nearest =
            MIN (nearest, tw_geometry_get_distance (&self->geometry, node->cells[i], node->blank));
      }

  return (guint16) (cost > 0 ? MIN (cost + nearest, MAX_COST - 1) : 0);
}

static gboolean
see (Search *self, const Node *node)
{
  const guint32 mask = (1U << SEEN_BITS) - 1;
  guint64 words[2];
  guint64 hash;
  guint32 place;

  memcpy (words, node, sizeof words);
  hash = tw_random_next (&(TwRandom){ tw_random_next (&(TwRandom){ words[0] }) ^ words[1] });

  for (place = (guint32) hash & mask; self->seen[place] != 0; place = (place + 1) & mask)
    if (self->seen[place] == ((guint32) (hash >> 32) | 1))
      return FALSE;

  self->seen[place] = (guint32) (hash >> 32) | 1;
  return TRUE;
}

static void
expand (Search *self, guint index)
{
  const Node from = g_array_index (self->nodes, Node, index);
  const TwExits *exits = &self->geometry.exits[from.blank][from.move];

  for (const TwExit *way = exits->items; way < exits->items + exits->count; way++)
    {
      Node node = from;

      for (guint i = 0; i < self->n_tiles; i++)
        node.cells[i] = node.cells[i] == way->cell ? from.blank : node.cells[i];
      node.blank = way->cell;
      if (self->is_locked[way->cell] || !see (self, &node))
        continue;

      node.parent = index;
      node.move = way->direction;
      node.cost = rate (self, &node);
      g_array_append_val (self->nodes, node);
    }
}

/* Keeps the best @width of the nodes from @first on. Returns one that is at the goal, or 0. */
static guint
thin_out (Search *self, guint first, guint width)
{
  Node *nodes = (Node *) (gpointer) self->nodes->data;
  guint counts[MAX_COST] = { 0 };
  guint length = first;
  guint limit = 0;

  for (guint i = first; i < self->nodes->len; i++)
    if (counts[nodes[i].cost]++ == 0 && nodes[i].cost == 0)
      return i;

  for (; limit + 1 < MAX_COST && counts[limit] < width; limit++)
    width -= counts[limit];
  for (guint i = first; i < self->nodes->len; i++)
    if (nodes[i].cost < limit || (nodes[i].cost == limit && width > 0))
      {
        width -= nodes[i].cost == limit;
        nodes[length++] = nodes[i];
      }

  g_array_set_size (self->nodes, length);
  return 0;
}

/* Returns how many boards there are, or 0 if the tiles are too many. */
static double
set_up (Search *self, const TwGrid *grid, TwSpan span)
{
  const TwScheme scheme = tw_scheme_for_grid (grid, span.order);
  const TwTileSet locked = tw_scheme_list_tiles (&scheme, 0, span.first);
  const TwTileSet wanted = tw_scheme_list_tiles (&scheme, 0, span.end);
  const TwGrid goal = tw_grid_get_goal (grid);
  Node root = { .blank = (guint8) tw_grid_find (grid, TW_BLANK), .move = TW_NO_MOVE };
  guint n_free = 0;
  double n_boards = 1;

  tw_geometry_init (&self->geometry, scheme.size);
  for (guint cell = 0; cell < self->geometry.n_cells; cell++)
    {
      self->is_locked[cell] = tw_tile_set_has (&locked, goal.cells[cell]);
      n_free += !self->is_locked[cell];
      if (self->is_locked[cell] || !tw_tile_set_has (&wanted, goal.cells[cell]))
        continue;
      if (self->n_tiles == TW_MAX_STAGE_TILES)
        return 0;

      root.cells[self->n_tiles] = (guint8) tw_grid_find (grid, goal.cells[cell]);
      self->homes[self->n_tiles++] = (guint8) cell;
    }

  for (guint i = 0; i <= self->n_tiles; i++)
    n_boards *= n_free - i;
  see (self, &root);
  g_array_append_val (self->nodes, root);
  return n_boards;
}

GByteArray *
tw_search_stages (const TwGrid *grid, TwSpan span, GCancellable *cancellable, gboolean *is_shortest)
{
  GByteArray *plan = tw_tutor_solve (grid, span.order, span.end);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autofree guint32 *seen = g_new0 (guint32, 1U << SEEN_BITS);
  Search self = { .nodes = nodes, .seen = seen };
  const double n_boards = set_up (&self, grid, span);
  const gboolean is_exact = n_boards > 0 && n_boards <= MOST_EXACT_BOARDS;
  const guint width =
      is_exact ? MOST_EXACT_BOARDS : MIN (BEAM_BOARDS / (plan->len + 1), WIDEST_BEAM);
  guint first = 0;

  for (guint depth = 1; depth < plan->len && !g_cancellable_is_cancelled (cancellable); depth++)
    {
      const guint end = nodes->len;
      guint found;

      for (; first < end; first++)
        expand (&self, first);

      found = thin_out (&self, end, width);
      if (found != 0)
        g_byte_array_set_size (plan, depth);
      for (guint i = depth; found != 0; found = g_array_index (nodes, Node, found).parent)
        plan->data[--i] = g_array_index (nodes, Node, found).move;
    }

  if (is_shortest != NULL)
    *is_shortest = is_exact;
  return plan;
}
