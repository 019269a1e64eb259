#include "coach/players/tw-facts.h"

#include "coach/players/tw-shape.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-symmetry.h"

const char *
tw_fact_get_name (TwFact fact)
{
  static const char *const names[TW_N_FACTS] = {
    "KEY_TOWARDS",  "KEY_AWAY",     "MERGES",       "MERGED_SIZE", "MERGED_BIG",
    "EMPTY",        "ROW_PAIRS",    "COLUMN_PAIRS", "PAIR_SIZE",   "BIG_PAIRS",
    "ROW_STEPS",    "COLUMN_STEPS", "ROUGHNESS",    "SQUEEZED",    "EDGE_DISORDER",
    "ROW_DISORDER", "COVERED",      "HOLES",        "LIFTED",      "EDGE_LOCKED",
    "EDGE_EMPTY",   "ON_EDGE",      "IN_CORNER",    "FORCED",      "ENDS"
  };

  return names[fact];
}

/* How much a tile matters: about 1 for a 64, 5 for a 1024, and next to nothing for a 2. */
static float
get_bulk (guint tile)
{
  return (float) (tile * tile * tile) / 200;
}

static void
add_line (TwFacts *facts, TwCells line, guint length, gboolean is_row)
{
  guint previous = 0;

  for (guint i = 0; i < length; i++)
    {
      const guint tile = tw_cells_get (line, i);
      const guint next = i + 1 < length ? tw_cells_get (line, i + 1) : 0;
      const guint walls = i > 0 ? MIN (tw_cells_get (line, i - 1), next) : 0;

      if (tile == 0)
        continue;
      if (tile == previous)
        {
          facts->of[is_row ? TW_FACT_ROW_PAIRS : TW_FACT_COLUMN_PAIRS] += 1;
          facts->of[TW_FACT_PAIR_SIZE] += (float) tile / 4;
          facts->of[TW_FACT_BIG_PAIRS] += get_bulk (tile);
        }
      if (next != 0 && ABS ((int) tile - (int) next) == 1)
        facts->of[is_row ? TW_FACT_ROW_STEPS : TW_FACT_COLUMN_STEPS] +=
            (float) MIN (tile, next) / 4;
      if (next != 0)
        facts->of[TW_FACT_ROUGHNESS] += (float) ABS ((int) tile - (int) next) / 4;
      if (walls > tile)
        facts->of[TW_FACT_SQUEEZED] += (float) (walls - tile) / 2;
      previous = tile == previous ? 0 : tile;
    }
}

void
tw_facts_add_row (TwFacts *facts, TwCells row, guint length, gboolean is_edge)
{
  float slopes[2] = { 0, 0 };
  gboolean is_locked = TRUE;

  add_line (facts, row, length, TRUE);
  for (guint i = 0; i < length; i++)
    {
      const guint tile = tw_cells_get (row, i);
      const guint next = i + 1 < length ? tw_cells_get (row, i + 1) : tile;

      facts->of[TW_FACT_EMPTY] += (float) (tile == 0);
      facts->of[TW_FACT_EDGE_EMPTY] += (float) (tile == 0 && is_edge);
      is_locked &= tile != 0 && (tile != next || i + 1 == length);
      slopes[tile > next] += get_bulk (MAX (tile, next)) - get_bulk (MIN (tile, next));
    }

  /* Either end may hold the largest. */
  facts->of[is_edge ? TW_FACT_EDGE_DISORDER : TW_FACT_ROW_DISORDER] += MIN (slopes[0], slopes[1]);
  facts->of[TW_FACT_EDGE_LOCKED] += (float) (is_edge && is_locked);
}

void
tw_facts_add_column (TwFacts *facts, TwCells column, guint length)
{
  add_line (facts, column, length, FALSE);
  for (guint i = 1; i < length; i++)
    {
      const guint tile = tw_cells_get (column, i);
      const guint under = tw_cells_get (column, i - 1);

      facts->of[TW_FACT_LIFTED] += (float) i * get_bulk (tile);
      if (tile > under)
        facts->of[under == 0 ? TW_FACT_HOLES : TW_FACT_COVERED] +=
            get_bulk (tile) - get_bulk (under);
    }
}

TwCells
tw_facts_add_slide (TwFacts *facts, TwCells line, guint length, gboolean to_end, guint8 *made)
{
  TwCells slid = 0;
  guint waiting = 0;
  guint count = 0;

  for (guint i = 0; i < length; i++)
    {
      const guint tile = tw_cells_get (line, to_end ? length - 1 - i : i);

      if (tile == 0)
        continue;
      count += tile != waiting;
      slid += (TwCells) (tile == waiting ? 1 : tile) << 8 * (to_end ? length - count : count - 1);
      if (tile == waiting)
        {
          facts->of[TW_FACT_MERGES] += 1;
          facts->of[TW_FACT_MERGED_SIZE] += (float) tile / 4;
          facts->of[TW_FACT_MERGED_BIG] += get_bulk (tile);
          *made = (guint8) MAX (*made, tile + 1);
        }
      waiting = tile == waiting ? 0 : tile;
    }
  return slid;
}

float
tw_facts_measure_jam (const TwCells *rows, TwSize size, guint n_empty, guint four_percent)
{
  guint neighbours = 0;
  guint n_rows;

  g_assert (size.width >= TW_MIN_SIDE);
  if (n_empty % size.width != 1)
    return 0;

  n_rows = size.height - n_empty / size.width;
  for (guint y = n_rows; y < size.height; y++)
    if (rows[y] != 0)
      return 0;

  for (guint y = 0; y < n_rows; y++)
    for (guint x = 0; x < size.width; x++)
      if (tw_cells_get (rows[y], x) == 0)
        neighbours = 1U << MIN (x > 0 ? tw_cells_get (rows[y], x - 1) : 0, 3) |
                     1U << MIN (x + 1 < size.width ? tw_cells_get (rows[y], x + 1) : 0, 3) |
                     1U << MIN (y > 0 ? tw_cells_get (rows[y - 1], x) : 0, 3) |
                     1U << MIN (y + 1 < n_rows ? tw_cells_get (rows[y + 1], x) : 0, 3);
  return (float) ((neighbours & 1U << 1 ? 0 : 100 - four_percent) +
                  (neighbours & 1U << 2 ? 0 : four_percent)) /
         100 / (float) n_empty;
}

TwGrid
tw_edge_turn_grid (TwDirection edge, const TwGrid *grid)
{
  return tw_symmetry_map_grid (tw_symmetry_raise_edge (edge), grid);
}

TwDirection
tw_edge_turn_move (TwDirection edge, TwDirection move)
{
  return tw_symmetry_map_direction (tw_symmetry_raise_edge (edge), move);
}

TwDirection
tw_edge_find (const TwGrid *grid, double weights[TW_N_DIRECTIONS])
{
  /* Of equals, the edge that most people keep. */
  TwDirection heaviest = TW_DIRECTION_DOWN;

  for (TwDirection edge = 0; edge < TW_N_DIRECTIONS; edge++)
    {
      const TwGrid turned = tw_edge_turn_grid (edge, grid);

      /* The second row counts too, for a largest tile that has been lifted. */
      for (guint cell = 0; cell < 2U * turned.width; cell++)
        weights[edge] += (double) tw_2048_game.cell_to_number (turned.cells[cell]) /
                         (cell < turned.width ? 1 : 2);
    }
  for (TwDirection edge = 0; edge < TW_N_DIRECTIONS; edge++)
    if (weights[edge] > weights[heaviest])
      heaviest = edge;
  return heaviest;
}

static TwCells
get_line (const TwGrid *grid, guint index, gboolean is_row)
{
  TwCells line = 0;

  for (guint i = 0; i < (is_row ? grid->width : grid->height); i++)
    line |= (TwCells) grid->cells[is_row ? index * grid->width + i : i * grid->width + index]
            << 8 * i;
  return line;
}

static gboolean
has_equal_neighbours (const TwGrid *grid)
{
  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != 0 &&
        (((cell + 1) % grid->width != 0 && grid->cells[cell] == grid->cells[cell + 1]) ||
         (cell >= grid->width && grid->cells[cell] == grid->cells[cell - grid->width])))
      return TRUE;
  return FALSE;
}

gboolean
tw_facts_measure (const TwGrid *grid, TwDirection edge, guint four_percent, TwDirection move,
                  TwFacts *facts)
{
  const TwGrid before = tw_edge_turn_grid (edge, grid);
  const TwDirection key = tw_edge_turn_move (edge, move);
  const gboolean sideways = tw_direction_is_sideways (key);
  TwCells rows[TW_MAX_SIDE] = { 0 };
  guint8 highest = 0;
  guint n_empty;
  TwGrid after;

  *facts = (TwFacts){ 0 };
  if (!tw_shape_slide (&before, key, &after))
    return FALSE;

  facts->of[TW_FACT_KEY_TOWARDS] = (float) (key == TW_DIRECTION_UP);
  facts->of[TW_FACT_KEY_AWAY] = (float) (key == TW_DIRECTION_DOWN);
  for (guint i = 0; i < (sideways ? before.height : before.width); i++)
    tw_facts_add_slide (facts, get_line (&before, i, sideways),
                        sideways ? before.width : before.height, FALSE, &highest);

  highest = tw_grid_get_highest (&after);
  for (guint y = 0; y < after.height; y++)
    tw_facts_add_row (facts, rows[y] = get_line (&after, y, TRUE), after.width, y == 0);
  for (guint x = 0; x < after.width; x++)
    tw_facts_add_column (facts, get_line (&after, x, FALSE), after.height);

  n_empty = tw_grid_count_empty (&after);
  facts->of[TW_FACT_ON_EDGE] = (float) (tw_grid_find (&after, highest) < after.width);
  facts->of[TW_FACT_IN_CORNER] =
      (float) (MAX (after.cells[0], after.cells[after.width - 1]) == highest);
  if (!has_equal_neighbours (&after))
    facts->of[n_empty == 1 ? TW_FACT_ENDS : TW_FACT_FORCED] =
        tw_facts_measure_jam (rows, tw_grid_get_size (&after), n_empty, four_percent);
  return TRUE;
}
