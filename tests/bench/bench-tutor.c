/* Measures the length of the tutor's solutions, and the processor time of its longest search. */

#include "coach/puzzle/tw-tutor.h"
#include "rules/tw-clock.h"
#include "rules/tw-puzzle-rules.h"

#include <stdlib.h>

#define N_BOARDS 1000
#define MOST_MOVES_ON_4X4 130

/* Returns the mean number of moves. */
static double
measure (guint8 side)
{
  const TwOptions options = { { side, side }, TW_SHUFFLE_FULL };
  guint total = 0;
  guint most = 0;
  gint64 slowest = 0;

  for (guint64 seed = 1; seed <= N_BOARDS; seed++)
    {
      g_autoptr (GByteArray) plan = g_byte_array_new ();
      TwGrid grid = tw_game_deal (&tw_puzzle_game, &options, seed).grid;

      for (TwGoal goal = tw_goal_find (&grid); goal.tile != 0;)
        {
          const gint64 start = tw_get_thread_time ();
          gint64 time;

          tw_goal_pursue (&goal, &grid, plan);
          time = tw_get_thread_time () - start;
          slowest = MAX (slowest, time);
        }
      total += plan->len;
      most = MAX (most, plan->len);
    }

  g_print ("%ux%u: %.1f moves on average, at most %u; the slowest goal took %.2f ms\n", side, side,
           (double) total / N_BOARDS, most, (double) slowest / G_TIME_SPAN_MILLISECOND);
  return (double) total / N_BOARDS;
}

int
main (void)
{
  double mean;

  measure (3);
  mean = measure (4);
  measure (5);
  measure (TW_MAX_SIDE);
  return mean <= MOST_MOVES_ON_4X4 ? EXIT_SUCCESS : EXIT_FAILURE;
}
