/* Divides the time among the searches. There is a plan from the first step on, and each later
 * step can only shorten it or prove it. */

#include "coach/puzzle/tw-puzzle-solver.h"

#include "coach/puzzle/tw-beam-search.h"
#include "coach/puzzle/tw-exact-search.h"
#include "coach/puzzle/tw-puzzle-geometry.h"
#include "coach/puzzle/tw-puzzle-tables-private.h"
#include "coach/puzzle/tw-tile-placer.h"
#include "rules/tw-puzzle-rules.h"

#define FIRST_BEAM_WIDTH 64
#define BEAM_GROWTH 8
#define MAX_BEAM_WIDTH 32768

/* Each is a share of the time that is left when its step begins. */
#define SMALL_PROOF_PERCENT 85
#define LARGE_PROOF_PERCENT 4
#define LARGE_BEAM_PERCENT 92

/* Processor time for boards that may be beyond proof, when the caller sets no limit. */
#define SMALL_EFFORT_US (60 * G_TIME_SPAN_SECOND)
#define LARGE_EFFORT_US (10 * G_TIME_SPAN_SECOND)

static gboolean
is_small (const TwGrid *grid)
{
  return tw_grid_count_cells (grid) <= TW_MAX_PATTERN_CELLS;
}

static void
prove (TwPuzzleTables *tables, const TwGrid *grid, TwBudget budget, TwSolution *solution)
{
  const TwPatterns *patterns;

  if (tw_solution_is_optimal (solution))
    return;

  patterns = tw_puzzle_tables_get_patterns (tables, tw_grid_get_size (grid), &budget);
  tw_search_exactly (grid, patterns, &budget, solution);
}

static void
shorten (const TwGrid *grid, TwBudget budget, TwSolution *solution)
{
  for (guint width = FIRST_BEAM_WIDTH; width <= MAX_BEAM_WIDTH; width *= BEAM_GROWTH)
    {
      g_autoptr (GByteArray) plan = NULL;

      if (tw_solution_is_optimal (solution) || tw_budget_is_spent (&budget))
        return;

      plan = tw_search_beam (grid, width, solution->plan->len, &budget);
      if (plan != NULL && plan->len < solution->plan->len)
        g_byte_array_append (g_byte_array_set_size (solution->plan, 0), plan->data, plan->len);
    }
}

/* Solves the rest of the board exactly from the moment at which @plan has made it small. */
static void
perfect_ending (TwPuzzleTables *tables, const TwGrid *start, TwBudget budget, GByteArray *plan)
{
  g_autoptr (GByteArray) ending = g_byte_array_new ();
  TwSolution solution = { .plan = ending };
  TwGrid grid = *start;
  guint n_played = 0;

  while (!is_small (&grid))
    if (tw_puzzle_edge_is_solved (&grid))
      tw_puzzle_cut_edge (&grid);
    else
      tw_puzzle_play (&grid, &plan->data[n_played++], 1);

  g_byte_array_append (ending, plan->data + n_played, plan->len - n_played);
  prove (tables, &grid, budget, &solution);
  g_byte_array_append (g_byte_array_set_size (plan, n_played), ending->data, ending->len);
}

static TwBudget
start_unlimited (TwPuzzleTables *tables, const TwGrid *grid, GCancellable *cancellable)
{
  const TwSize size = tw_grid_get_size (grid);

  if (tw_size_equal (size, tw_pattern_layout_get_large ()->size) &&
      !tw_puzzle_tables_are_missing (tables, size))
    return tw_budget_start_endless (cancellable);

  return tw_budget_start (tw_get_thread_time, is_small (grid) ? SMALL_EFFORT_US : LARGE_EFFORT_US,
                          cancellable);
}

GByteArray *
tw_puzzle_solve_with_clock (TwPuzzleTables *tables, const TwGrid *grid, TwClock clock,
                            gint64 time_us, GCancellable *cancellable, gboolean *optimal)
{
  g_autoptr (GByteArray) plan = NULL;
  TwSolution solution = { 0 };
  TwBudget budget;

  g_return_val_if_fail (tables != NULL && clock != NULL && time_us >= 0, NULL);
  g_return_val_if_fail (grid != NULL && tw_puzzle_game.validate (grid, NULL), NULL);

  budget = time_us > 0 ? tw_budget_start (clock, time_us, cancellable)
                       : start_unlimited (tables, grid, cancellable);
  solution.plan = plan = tw_place_all (grid);

  if (is_small (grid))
    {
      prove (tables, grid, tw_budget_share (&budget, SMALL_PROOF_PERCENT), &solution);
      shorten (grid, budget, &solution);
    }
  else
    {
      prove (tables, grid, tw_budget_share (&budget, LARGE_PROOF_PERCENT), &solution);
      shorten (grid, tw_budget_share (&budget, LARGE_BEAM_PERCENT), &solution);
      if (!tw_solution_is_optimal (&solution))
        perfect_ending (tables, grid, budget, plan);
    }

  if (optimal != NULL)
    *optimal = tw_solution_is_optimal (&solution);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&plan);
}

GByteArray *
tw_puzzle_solve (TwPuzzleTables *tables, const TwGrid *grid, gint64 time_us,
                 GCancellable *cancellable, gboolean *optimal)
{
  return tw_puzzle_solve_with_clock (tables, grid, g_get_monotonic_time, time_us, cancellable,
                                     optimal);
}
