/* Divides the time among the searches. There is a plan from the first step on, and each later
 * step can only shorten it or prove it. */

#include "coach/puzzle/tw-puzzle-solver.h"

#include "coach/puzzle/tw-beam-search.h"
#include "coach/puzzle/tw-exact-search.h"
#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-puzzle-geometry.h"
#include "coach/puzzle/tw-puzzle-tables-private.h"
#include "coach/puzzle/tw-tile-placer.h"
#include "rules/tw-puzzle-rules.h"

/* The narrow beams are quick, and leave a plan to fall back on should the wide one run late. */
#define NARROW_BEAM 32
#define MEDIUM_BEAM 512
#define WIDEST_BEAM 100000

/* Each is a share of the time that is left when its step begins. */
#define SMALL_PROOF_PERCENT 85
#define LARGE_PROOF_PERCENT 4
#define LARGE_BEAM_PERCENT 92

#define QUICK_TRIAL_US (50 * G_TIME_SPAN_MILLISECOND)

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
  const TwSize size = tw_grid_get_size (grid);
  const TwPatterns *patterns =
      tw_puzzle_tables_get_patterns (tables, size, TW_GRADE_QUICK, &budget);

  /* Most boards are done sooner than stronger patterns could be built. */
  if (patterns != NULL && patterns->layout->grade == TW_GRADE_QUICK &&
      tw_pattern_layout_find (size, TW_GRADE_STRONG) != NULL)
    {
      const TwBudget trial = tw_budget_cap (&budget, QUICK_TRIAL_US);

      tw_search_exactly (grid, patterns, &trial, solution);
      if (tw_solution_is_optimal (solution))
        return;
      patterns = tw_puzzle_tables_get_patterns (tables, size, TW_GRADE_STRONG, &budget);
    }

  tw_search_exactly (grid, patterns, &budget, solution);
}

/* Returns the time that it took. */
static gint64
try_beam (const TwGrid *grid, guint width, const TwBudget *budget, TwSolution *solution)
{
  const gint64 start = budget->clock ();
  g_autoptr (GByteArray) plan = NULL;

  if (!tw_solution_is_optimal (solution) && !tw_budget_is_spent (budget))
    plan = tw_search_beam (grid, width, solution->plan->len, budget);
  if (plan != NULL && plan->len < solution->plan->len)
    tw_plan_replace_tail (solution->plan, 0, plan->data, plan->len);
  return budget->clock () - start;
}

static void
shorten (const TwGrid *grid, TwBudget budget, TwSolution *solution)
{
  gint64 medium_time;
  gint64 multiple;

  try_beam (grid, NARROW_BEAM, &budget, solution);
  medium_time = try_beam (grid, MEDIUM_BEAM, &budget, solution);

  /* Twice what seems to fit, since the beam narrows itself as needed. */
  multiple = 2 * tw_budget_get_time_left (&budget) / (medium_time + 1);
  try_beam (grid, MEDIUM_BEAM * (guint) CLAMP (multiple, 1, WIDEST_BEAM / MEDIUM_BEAM), &budget,
            solution);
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
      tw_puzzle_play (&grid, plan->data[n_played++]);

  g_byte_array_append (ending, plan->data + n_played, plan->len - n_played);
  prove (tables, &grid, budget, &solution);
  tw_plan_replace_tail (plan, n_played, ending->data, ending->len);
}

static TwBudget
start_unlimited (TwPuzzleTables *tables, const TwGrid *grid, GCancellable *cancellable)
{
  const TwSize size = tw_grid_get_size (grid);

  if (tw_size_equal (size, TW_CACHED_SIZE) && !tw_puzzle_tables_are_missing (tables, size))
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

  /* Where one stage hands over to the next, it may undo a move or two. */
  tw_plan_remove_loops (plan, grid);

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
