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
#define FIRST_PROOF_PERCENT 1
#define SECOND_PROOF_PERCENT 60
#define LARGE_BEAM_PERCENT 97

/* How far above its lower bound a large board's plan may be for a proof to be worth more time. */
#define PROVABLE_GAP 8

/* Up to a tenth of the time is kept back for noticing the limit and tidying up. */
#define MAX_RESERVE_US (30 * G_TIME_SPAN_MILLISECOND)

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
  const TwPatterns *patterns;

  if (tw_solution_is_optimal (solution))
    return;

  patterns = tw_puzzle_tables_get_patterns (tables, size, TW_GRADE_QUICK, &budget);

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

/* Spends @budget on one beam, judging its width by the time that the medium one took. */
static void
try_wide_beam (const TwGrid *grid, gint64 medium_time, TwBudget budget, TwSolution *solution)
{
  /* Twice what seems to fit, since the beam narrows itself as needed. */
  const gint64 multiple = 2 * tw_budget_get_time_left (&budget) / (medium_time + 1);

  try_beam (grid, MEDIUM_BEAM * (guint) CLAMP (multiple, 1, WIDEST_BEAM / MEDIUM_BEAM), &budget,
            solution);
}

/* Makes the end of @plan optimal, from where it no longer leaves a small corner of the board. That
 * is late, so the search needs no patterns. */
static void
perfect_ending (TwSize size, TwBudget budget, GByteArray *plan)
{
  g_autoptr (GByteArray) ending = g_byte_array_new ();
  TwSolution solution = { .plan = ending };
  TwGrid corner = tw_puzzle_get_goal (size);
  guint n_before = plan->len;

  while (!is_small (&corner))
    tw_puzzle_cut_edge (&corner);

  while (n_before > 0 && tw_puzzle_play (&corner, tw_direction_reverse (plan->data[n_before - 1])))
    n_before--;

  g_byte_array_append (ending, plan->data + n_before, plan->len - n_before);
  tw_search_exactly (&corner, NULL, &budget, &solution);
  tw_plan_replace_tail (plan, n_before, ending->data, ending->len);
}

static void
solve_small (TwPuzzleTables *tables, const TwGrid *grid, TwBudget budget, TwSolution *solution)
{
  gint64 medium_time;

  prove (tables, grid, tw_budget_share (&budget, SMALL_PROOF_PERCENT), solution);
  medium_time = try_beam (grid, MEDIUM_BEAM, &budget, solution);
  try_wide_beam (grid, medium_time, budget, solution);
}

static void
solve_large (TwPuzzleTables *tables, const TwGrid *grid, TwBudget budget, TwSolution *solution)
{
  gint64 medium_time;

  prove (tables, grid, tw_budget_share (&budget, FIRST_PROOF_PERCENT), solution);
  medium_time = try_beam (grid, MEDIUM_BEAM, &budget, solution);
  if (solution->plan->len <= solution->lower_bound + PROVABLE_GAP)
    prove (tables, grid, tw_budget_share (&budget, SECOND_PROOF_PERCENT), solution);

  try_wide_beam (grid, medium_time, tw_budget_share (&budget, LARGE_BEAM_PERCENT), solution);
  if (!tw_solution_is_optimal (solution))
    perfect_ending (tw_grid_get_size (grid), budget, solution->plan);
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

  if (time_us > 0)
    budget = tw_budget_start (clock, time_us - MIN (time_us / 10, MAX_RESERVE_US), cancellable);
  else
    budget = start_unlimited (tables, grid, cancellable);

  solution.plan = plan = tw_place_all (grid);
  try_beam (grid, NARROW_BEAM, &budget, &solution);
  if (is_small (grid))
    solve_small (tables, grid, budget, &solution);
  else
    solve_large (tables, grid, budget, &solution);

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
