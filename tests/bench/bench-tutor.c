/* Measures the length of the tutor's solutions, and the processor time of its longest search and of
 * the review of a solve. */

#include "coach/puzzle/tw-stage-review.h"
#include "coach/puzzle/tw-tutor.h"
#include "rules/tw-clock.h"
#include "rules/tw-puzzle-rules.h"

#include <stdlib.h>

#define N_BOARDS 1000
#define MOST_MOVES_ON_4X4 115

static TwPosition
deal (guint8 side, guint64 seed)
{
  return tw_game_deal (&tw_puzzle_game, &(TwOptions){ { side, side }, TW_SHUFFLE_FULL }, seed);
}

/* Returns the mean number of moves. */
static double
measure_tutor (guint8 side, TwSolveOrder order)
{
  guint total = 0;
  guint most = 0;
  gint64 slowest = 0;

  for (guint64 seed = 1; seed <= N_BOARDS; seed++)
    {
      g_autoptr (GByteArray) plan = g_byte_array_new ();
      const TwGrid grid = deal (side, seed).grid;

      for (TwGoal goal = tw_goal_find (&grid, order); goal.tile != 0;)
        {
          const gint64 start = tw_get_thread_time ();
          gint64 time;

          tw_goal_pursue (&goal, plan);
          time = tw_get_thread_time () - start;
          slowest = MAX (slowest, time);
        }
      total += plan->len;
      most = MAX (most, plan->len);
    }

  g_print ("%ux%u by %s: %.1f moves on average, at most %u; the slowest goal took %.2f ms\n", side,
           side, tw_solve_order_names[order], (double) total / N_BOARDS, most,
           (double) slowest / G_TIME_SPAN_MILLISECOND);
  return (double) total / N_BOARDS;
}

/* Reviews the tutor's solves in each order by turns, and returns the longest time in seconds. */
static double
measure_review (guint8 side, guint n_solves)
{
  double total = 0;
  double slowest = 0;

  for (guint seed = 1; seed <= n_solves; seed++)
    {
      const TwPosition start = deal (side, seed);
      g_autoptr (GByteArray) plan =
          tw_tutor_solve (&start.grid, seed % TW_N_SOLVE_ORDERS, (side - 1U) * (side - 1U));
      g_autoptr (TwHistory) history = tw_history_new (&tw_puzzle_game, &(TwOptions){ 0 }, &start);
      gint64 begun;
      double time;

      for (guint i = 0; i < plan->len; i++)
        tw_history_play (history, (TwMove){ plan->data[i], 1 }, NULL);
      begun = tw_get_thread_time ();
      tw_stage_review_free (tw_stage_review_run (history, &(int){ 0 }, NULL));
      time = (double) (tw_get_thread_time () - begun) / G_USEC_PER_SEC;
      total += time;
      slowest = MAX (slowest, time);
    }

  g_print ("%ux%u, %u reviews: %.2f s on average, at most %.2f s\n", side, side, n_solves,
           total / n_solves, slowest);
  return slowest;
}

int
main (void)
{
  static const guint8 sides[] = { 3, 4, 5, TW_MAX_SIDE };
  gboolean is_good = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    for (TwSolveOrder order = TW_SOLVE_BY_FRINGE; order <= TW_SOLVE_BY_ROWS; order++)
      is_good &= measure_tutor (sides[i], order) <= MOST_MOVES_ON_4X4 || sides[i] != 4;

  is_good &= measure_review (4, 30) <= 1;
  is_good &= measure_review (TW_MAX_SIDE, 6) <= 5;
  return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
