/* Fills each group's table by a breadth-first search outwards from the goal. Other tiles move for
 * free, so a position is a placement of the group and the region of cells that the blank can
 * reach without disturbing it. */

#include "coach/puzzle/tw-pattern-builder.h"

#include "coach/puzzle/tw-puzzle-geometry.h"

#define POSITIONS_PER_CHECK 4096
#define BITS_PER_CELL 4

/* One bit for each cell. */
typedef guint16 CellSet;

typedef struct
{
  guint32 cells; /* of the group's tiles, BITS_PER_CELL each */
  CellSet region;
  guint8 detours;
} Position;

typedef struct
{
  const TwPatterns *patterns;
  const TwBudget *budget;
  TwGeometry geometry;
  guint all_cells;
  guint left_column;
  guint right_column;
  guint8 *entries;
  guint64 n_placed;
  guint64 n_to_place;
  int *progress;

  const TwPatternGroup *group;
  CellSet *seen; /* by placement: where the blank has been */
  Position *next;
  gsize n_next;
  gsize next_capacity;
} Builder;

static guint
get_cell (guint32 cells, guint i)
{
  return cells >> (i * BITS_PER_CELL) & ((1 << BITS_PER_CELL) - 1);
}

static CellSet
flood (const Builder *self, guint cell, guint occupied)
{
  const guint width = self->patterns->layout->size.width;
  const guint open = self->all_cells & ~occupied;
  guint region = 1U << cell;

  for (guint before = 0; before != region;)
    {
      before = region;
      region |= open & (region << width | region >> width | (region & ~self->left_column) >> 1 |
                        (region & ~self->right_column) << 1);
    }
  return (CellSet) region;
}

/* Records a position that has not been seen, and queues it. */
static void
discover (Builder *self, guint32 placement, Position position)
{
  const guint n_cells = self->geometry.n_cells;
  const guint32 first = self->group->first_entry;
  const gboolean is_new_placement = self->seen[placement] == 0;

  if (tw_pattern_layout_tracks_blank (self->patterns->layout))
    {
      /* Writing 0 to the cells outside the region is cheaper than picking them out. */
      for (guint blank = 0; blank < n_cells; blank++)
        tw_patterns_write_entry (self->entries, first + placement * n_cells + blank,
                                 (position.region >> blank & 1) * position.detours);
    }
  else if (is_new_placement)
    {
      tw_patterns_write_entry (self->entries, first + placement, position.detours);
    }

  self->seen[placement] |= position.region;
  self->n_placed += is_new_placement;

  if (self->n_next == self->next_capacity)
    {
      self->next_capacity = self->next_capacity * 2 + 1;
      self->next = g_renew (Position, self->next, self->next_capacity);
    }
  self->next[self->n_next++] = position;
}

/* Returns the number of the placement, and the cells that it takes up in @occupied. */
static guint32
unpack (const Builder *self, guint32 cells, guint *occupied)
{
  guint32 placement = 0;

  *occupied = 0;
  for (guint i = self->group->n_tiles; i-- > 0;)
    {
      placement = placement * self->geometry.n_cells + get_cell (cells, i);
      *occupied |= 1U << get_cell (cells, i);
    }
  return placement;
}

static void
expand (Builder *self, Position position)
{
  const TwGeometry *geometry = &self->geometry;
  guint occupied;
  const guint32 placement = unpack (self, position.cells, &occupied);

  for (guint i = 0, stride = 1; i < self->group->n_tiles; i++, stride *= geometry->n_cells)
    {
      const guint home = self->group->tiles[i] - 1;
      const guint from = get_cell (position.cells, i);
      const TwExits *exits = &geometry->exits[from][TW_NO_MOVE];

      for (guint e = 0; e < exits->count; e++)
        {
          const guint to = exits->items[e].cell;
          const guint32 moved = placement + (to - from) * stride;
          gboolean is_detour;

          if ((position.region >> to & 1) == 0 || (self->seen[moved] >> from & 1) != 0)
            continue;

          /* The search runs backwards: in a plan, the tile goes the other way. */
          is_detour = tw_geometry_get_distance (geometry, to, home) <
                      tw_geometry_get_distance (geometry, from, home);
          discover (self, moved,
                    (Position){
                        .cells = position.cells ^ (from ^ to) << (i * BITS_PER_CELL),
                        .region = flood (self, from, occupied ^ 1U << from ^ 1U << to),
                        .detours = (guint8) (position.detours + is_detour),
                    });
        }
    }
}

static gboolean
expand_layer (Builder *self)
{
  g_autofree Position *layer = g_steal_pointer (&self->next);
  const gsize n_positions = self->n_next;

  self->n_next = self->next_capacity = 0;
  for (gsize i = 0; i < n_positions; i++)
    {
      if (i % POSITIONS_PER_CHECK == 0)
        {
          if (tw_budget_is_spent (self->budget))
            return FALSE;
          if (self->progress != NULL)
            g_atomic_int_set (self->progress,
                              (int) (self->n_placed * (TW_PROGRESS_DONE - 1) / self->n_to_place));
        }
      expand (self, layer[i]);
    }
  return TRUE;
}

static gboolean
build_group (Builder *self, const TwPatternGroup *group)
{
  Position goal = { 0 };
  gboolean in_time = TRUE;
  guint32 placement;
  guint occupied;

  g_assert (self->geometry.n_cells > group->n_tiles);

  self->group = group;
  self->seen = g_new0 (CellSet, group->n_placements);

  for (guint i = 0; i < group->n_tiles; i++)
    goal.cells |= (group->tiles[i] - 1U) << (i * BITS_PER_CELL);
  placement = unpack (self, goal.cells, &occupied);
  goal.region = flood (self, self->geometry.n_cells - 1, occupied);
  discover (self, placement, goal);

  while (in_time && self->n_next > 0)
    in_time = expand_layer (self);

  g_clear_pointer (&self->next, g_free);
  g_clear_pointer (&self->seen, g_free);
  return in_time;
}

static guint64
count_real_placements (const TwPatterns *patterns, guint n_cells)
{
  guint64 sum = 0;

  for (guint g = 0; g < patterns->n_groups; g++)
    {
      guint64 product = 1;

      for (guint i = 0; i < patterns->groups[g].n_tiles; i++)
        product *= n_cells - i;
      sum += product;
    }
  return sum;
}

TwPatterns *
tw_patterns_build (const TwPatternLayout *layout, const TwBudget *budget, int *progress)
{
  g_autoptr (TwPatterns) patterns = tw_patterns_new (layout);
  Builder self = { .patterns = patterns, .budget = budget };

  tw_geometry_init (&self.geometry, layout->size);
  self.progress = progress;
  self.n_to_place = count_real_placements (patterns, self.geometry.n_cells);
  self.all_cells = (1U << self.geometry.n_cells) - 1;
  for (guint cell = 0; cell < self.geometry.n_cells; cell += layout->size.width)
    self.left_column |= 1U << cell;
  self.right_column = self.left_column << (layout->size.width - 1);

  self.entries = g_malloc0 (patterns->n_bytes);
  patterns->entries = g_bytes_new_take (self.entries, patterns->n_bytes);

  for (guint g = 0; g < patterns->n_groups; g++)
    if (!build_group (&self, &patterns->groups[g]))
      return NULL;
  return g_steal_pointer (&patterns);
}
