/* What each chapter of the puzzle's course gains a model player: the moves that it takes over the
 * chapter's rounds while it feels its way, and once it follows the steps that are taught. */

#include "coach/exercises/tw-puzzle-exercise.h"
#include "coach/puzzle/tw-plan.h"
#include "learning/tw-course.h"
#include "rules/tw-puzzle-rules.h"

#include <math.h>
#include <stdlib.h>

#define N_TRIES 200
#define FORESIGHT 3
/* In moves. A stage that takes longer ends the round. */
#define PATIENCE 200

static TwDirection
guess_move (const TwTask *task, const TwGrid *grid, int last, GRand *random)
{
  double chances[TW_N_DIRECTIONS];
  double left = g_rand_double (random);
  TwDirection chosen = 0;

  tw_puzzle_lean (task, grid, last, FORESIGHT, chances);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS && left >= 0; move++)
    if (chances[move] > 0)
      {
        chosen = move;
        left -= chances[move];
      }

  return chosen;
}

/* Adds to @n_moves, and returns whether it got through. */
static gboolean
feel_way (TwGrid grid, TwSpan span, GRand *random, guint *n_moves)
{
  const TwScheme scheme = tw_scheme_for_grid (&grid, span.order);
  int move = -1;

  for (guint stage = span.first; stage < span.end; stage++)
    {
      const TwTask task = { .home = tw_scheme_list_tiles (&scheme, 0, stage + 1) };

      for (guint spent = 0; tw_scheme_count_finished (&scheme, &grid) <= stage; spent++)
        {
          if (spent == PATIENCE)
            return FALSE;

          move = (int) guess_move (&task, &grid, move, random);
          tw_puzzle_play (&grid, (TwDirection) move);
          ++*n_moves;
        }
    }

  return TRUE;
}

/* Returns whether the gain is more than twice its standard error. */
static gboolean
measure_chapter (const TwChapter *chapter)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const guint n_rounds = N_TRIES * chapter->rounds->len;
  guint n_given_up = 0;
  double untaught = 0;
  double gain = 0;
  double squares = 0;
  double error;

  for (guint i = 0; i < n_rounds; i++)
    {
      TwBrief brief = g_array_index (chapter->rounds, TwRound, i / N_TRIES).brief;
      g_autoptr (TwExercise) exercise = NULL;
      g_autoptr (GByteArray) taught = NULL;
      guint n_moves = 0;

      brief.seed = i;
      exercise = tw_brief_fulfil (&brief, NULL);
      taught = tw_tutor_solve (&exercise->start.grid, brief.span.order, brief.span.end);
      n_given_up += !feel_way (exercise->start.grid, brief.span, random, &n_moves);
      untaught += (double) n_moves / n_rounds;
      gain += ((double) n_moves - taught->len) / n_rounds;
      squares += pow ((double) n_moves - taught->len, 2) / n_rounds;
    }

  error = sqrt ((squares - gain * gain) / (n_rounds - 1));
  g_print ("%-9s %5.1f moves a round, giving up %2.0f%%; taught %5.1f: %.1f fewer, standard error "
           "%.1f\n",
           chapter->name, untaught, 100.0 * n_given_up / n_rounds, untaught - gain, gain, error);
  return gain > 2 * error;
}

int
main (void)
{
  const GPtrArray *course = tw_course_get ();
  gboolean is_good = TRUE;

  for (guint i = 0; i < course->len; i++)
    if (((const TwChapter *) course->pdata[i])->game == &tw_puzzle_game)
      is_good &= measure_chapter (course->pdata[i]);

  return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
