#include "rules/tw-2048-rules.h"

#include "rules/tw-error.h"

#include <glib/gi18n.h>

#define USUAL_FOURS 10
#define MOST_SMALL_CELLS 12

/* A board full of such tiles still merges and scores within 64 bits. */
#define MAX_GIVEN_EXPONENT 48

static guint64
cell_to_number (guint8 cell)
{
  return cell == 0 ? 0 : G_GUINT64_CONSTANT (1) << cell;
}

guint64
tw_2048_add_up (const TwGrid *grid)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    sum += cell_to_number (grid->cells[cell]);
  return sum;
}

static gboolean
number_to_cell (guint64 number, guint8 *cell, GError **error)
{
  if (number == 1 || (number & (number - 1)) != 0)
    {
      g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

      return tw_refuse (error, _ ("%s is not a tile; tiles are 2, 4, 8 and further powers of two"),
                        text);
    }

  for (*cell = 0; number > 1; number >>= 1)
    (*cell)++;
  return TRUE;
}

static void
replenish (const TwOptions *options, TwPosition *position, TwSteps *steps)
{
  TwGrid *grid = &position->grid;
  const guint n_cells = tw_grid_count_cells (grid);
  guint8 empty[TW_MAX_CELLS] = { 0 };
  guint n_empty = 0;
  guint8 cell;

  for (guint i = 0; i < n_cells; i++)
    {
      empty[n_empty] = (guint8) i;
      n_empty += grid->cells[i] == 0;
    }

  /* The order of these two draws is part of the save format. */
  cell = empty[tw_random_below (&position->random, n_empty)];
  grid->cells[cell] = tw_random_below (&position->random, 100) < options->variant ? 2 : 1;
  tw_steps_add (steps, TW_STEP_APPEAR, cell, cell, grid->cells[cell]);
}

static void
deal (const TwOptions *options, TwPosition *position)
{
  replenish (options, position, NULL);
  replenish (options, position, NULL);
}

static gboolean
validate (const TwGrid *grid, GError **error)
{
  if (tw_grid_get_highest (grid) > MAX_GIVEN_EXPONENT)
    return tw_refuse (error, _ ("A tile is larger than 2^%d"), MAX_GIVEN_EXPONENT);
  return TRUE;
}

/* Packs the @length cells that lie @stride apart towards @edge. Returns whether any moved. */
static gboolean
slide_line (TwPosition *position, int edge, int stride, int length, TwSteps *steps)
{
  guint8 *cells = position->grid.cells;
  guint8 tiles[TW_MAX_SIDE + 1];
  int origins[TW_MAX_SIDE] = { 0 };
  int n_tiles = 0;
  gboolean moved = FALSE;

  /* Without a branch, because opening a long game spends its time here. */
  for (int i = 0, cell = edge; i < length; i++, cell += stride)
    {
      tiles[n_tiles] = cells[cell];
      origins[n_tiles] = cell;
      n_tiles += cells[cell] != 0;
      cells[cell] = 0;
    }
  tiles[n_tiles] = 0;

  for (int i = 0, to = edge; i < n_tiles; i++, to += stride)
    {
      const guint8 value = tiles[i];

      if (tiles[i + 1] == value)
        {
          cells[to] = value + 1;
          position->score += cell_to_number (cells[to]);
          tw_steps_add (steps, TW_STEP_SLIDE, origins[i], to, value);
          tw_steps_add (steps, TW_STEP_SLIDE, origins[i + 1], to, value);
          tw_steps_add (steps, TW_STEP_MERGE, to, to, cells[to]);
          moved = TRUE;
          i++;
        }
      else
        {
          cells[to] = value;
          if (steps != NULL && origins[i] != to)
            tw_steps_add (steps, TW_STEP_SLIDE, origins[i], to, value);
          moved |= origins[i] != to;
        }
    }
  return moved;
}

static gboolean
slide (TwPosition *position, TwMove move, TwSteps *steps)
{
  const int width = position->grid.width;
  const int height = position->grid.height;
  const gboolean vertical =
      move.direction == TW_DIRECTION_UP || move.direction == TW_DIRECTION_DOWN;
  const gboolean from_end =
      move.direction == TW_DIRECTION_RIGHT || move.direction == TW_DIRECTION_DOWN;
  const int length = vertical ? height : width;
  const int stride = vertical ? width : 1;
  gboolean moved = FALSE;

  if (move.count != 1)
    return FALSE;

  for (int line = 0; line < (vertical ? width : height); line++)
    {
      const int first = vertical ? line : line * width;

      if (from_end)
        moved |= slide_line (position, first + (length - 1) * stride, -stride, length, steps);
      else
        moved |= slide_line (position, first, stride, length, steps);
    }
  return moved;
}

static TwStatus
status (const TwGrid *grid)
{
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      TwPosition scratch = { .grid = *grid };

      if (slide (&scratch, (TwMove){ direction, 1 }, NULL))
        return TW_STATUS_PLAYING;
    }
  return TW_STATUS_OVER;
}

/* The last merges run down a chain that fills the board and starts at the largest new tile. */
static guint8
max_target (const TwOptions *options)
{
  const int reachable = options->size.width * options->size.height + (options->variant > 0);

  return (guint8) MIN (reachable, TW_2048_MAX_TARGET);
}

static char *
describe_variant (guint8 variant)
{
  return g_strdup_printf (_ ("%u%% fours"), (guint) variant);
}

/* On a small board, a tile that perfect play makes in at least half of its games. A chain that
 * fills the board needs new tiles of one kind, so that is one less where they are well mixed. */
static guint8
lower_target (const TwOptions *options)
{
  const int n_cells = options->size.width * options->size.height;
  const gboolean is_mixed = options->variant > USUAL_FOURS && options->variant < 100;

  if (n_cells > MOST_SMALL_CELLS)
    return max_target (options);

  return (guint8) (n_cells + (options->variant == 100) - is_mixed);
}

const TwGame tw_2048_game = {
  .id = TW_GAME_2048,
  .name = "2048",
  .title = N_ ("2048"),
  .example = "2 2 0/0 4 0/0 0 8",
  .ranking = TW_RANKING_SCORE,
  .max_side = 8,
  .default_variant = USUAL_FOURS,
  .max_variant = 100,
  .deal = deal,
  .validate = validate,
  .slide = slide,
  .status = status,
  .cell_to_number = cell_to_number,
  .number_to_cell = number_to_cell,
  .describe_variant = describe_variant,
  .replenish = replenish,
  .max_target = max_target,
  .lower_target = lower_target,
};
