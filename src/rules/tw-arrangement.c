#include "tw-arrangement.h"

#include "tw-error.h"

#include <glib/gi18n.h>

const char *const tw_arrangement_names[TW_N_ARRANGEMENTS + 1] = { "gap-last", "gap-first", "snake",
                                                                  NULL };

gboolean
tw_arrangement_parse (const char *name, TwArrangement *arrangement, GError **error)
{
  g_autofree char *excerpt = tw_excerpt (name);

  for (*arrangement = 0; *arrangement < TW_N_ARRANGEMENTS; (*arrangement)++)
    if (g_str_equal (name, tw_arrangement_names[*arrangement]))
      return TRUE;

  return tw_refuse (error, _ ("“%s” is not a goal; there are gap-last, gap-first and snake"),
                    excerpt);
}

TwGrid
tw_arrangement_get_goal (TwArrangement self, TwSize size)
{
  TwGrid goal = { size.width, size.height, .arrangement = self };
  const guint n_cells = tw_grid_count_cells (&goal);

  for (guint i = 0; i < n_cells; i++)
    {
      const guint row = i / size.width;
      const gboolean winds = self == TW_ARRANGEMENT_SNAKE && row % 2 == 1;

      goal.cells[winds ? (row + 1) * size.width - 1 - i % size.width : i] =
          (guint8) (self == TW_ARRANGEMENT_GAP_FIRST ? i : (i + 1) % n_cells);
    }

  return goal;
}

static gboolean
has_gap_left (TwArrangement self, TwSize size)
{
  return self == TW_ARRANGEMENT_GAP_FIRST || (self == TW_ARRANGEMENT_SNAKE && size.height % 2 == 0);
}

guint
tw_arrangement_turn_cell (TwArrangement self, TwSize size, guint cell)
{
  const guint row = cell / size.width;
  const guint column = cell % size.width;

  return (self == TW_ARRANGEMENT_GAP_FIRST ? size.height - 1 - row : row) * size.width +
         (has_gap_left (self, size) ? size.width - 1 - column : column);
}

TwDirection
tw_arrangement_turn_move (TwArrangement self, TwSize size, TwDirection move)
{
  const gboolean flips = tw_direction_is_sideways (move) ? has_gap_left (self, size)
                                                         : self == TW_ARRANGEMENT_GAP_FIRST;

  return flips ? tw_direction_reverse (move) : move;
}

TwGrid
tw_grid_rearrange (const TwGrid *grid, TwArrangement arrangement)
{
  const TwSize size = tw_grid_get_size (grid);
  const TwArrangement turn = MAX (grid->arrangement, arrangement);
  const TwGrid old_goal = tw_grid_get_goal (grid);
  const TwGrid new_goal = tw_arrangement_get_goal (arrangement, size);
  guint8 numbers[TW_MAX_CELLS] = { 0 };
  TwGrid converted = new_goal;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    numbers[old_goal.cells[cell]] = new_goal.cells[tw_arrangement_turn_cell (turn, size, cell)];
  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    converted.cells[tw_arrangement_turn_cell (turn, size, cell)] = numbers[grid->cells[cell]];

  return converted;
}
