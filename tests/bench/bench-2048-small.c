/* Prints how much the hints on small boards give up while there is no cache, against perfect play.
 * The positions come from games by a good player who slips now and then, some of them with the last
 * tile already made. */

#include "coach/tw-coach.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-clock.h"

#define N_POSITIONS 1000
#define SAMPLE_PERCENT 20
#define SLIP_PERCENT 2
#define LARGE_LOSS 0.01

typedef struct
{
  guint n_positions;
  guint n_exact;
  guint n_costly;
  double worst;
  gint64 longest;
} Tally;

static void
judge_hint (TwCoach *coach, const TwKind *kind, const TwGrid *grid, const TwAdvice *perfect,
            Tally *tally)
{
  const gint64 start = tw_get_thread_time ();
  g_auto (TwAdvice) hint = { 0 };
  double loss;

  tw_coach_advise (coach, kind, grid, tw_coach_get_review_effort (kind), NULL, &hint);
  loss =
      1 - (perfect->values[hint.best] + G_MINFLOAT) / (perfect->values[perfect->best] + G_MINFLOAT);

  tally->longest = MAX (tally->longest, tw_get_thread_time () - start);
  tally->n_positions++;
  tally->n_exact += (guint) hint.is_exact;
  tally->n_costly += loss > LARGE_LOSS;
  tally->worst = MAX (tally->worst, loss);
}

static void
measure (const char *weights, const char *cache, TwSize size)
{
  const TwKind kind = { &tw_2048_game, { size, tw_2048_game.default_variant } };
  const guint8 last_tile = tw_2048_game.max_target (&kind.options);
  g_autoptr (TwCoach) referee = tw_coach_new (weights, cache);
  TwRandom random = { 1 };
  Tally tally = { 0 };

  for (guint seed = 0; tally.n_positions < N_POSITIONS; seed++)
    {
      TwPosition position = tw_game_deal (kind.game, &kind.options, seed);
      TwAdvice perfect;

      if (seed % 2 == 1)
        position.grid.cells[0] = last_tile;

      while (tw_coach_advise (referee, &kind, &position.grid,
                              (TwEffort){ .exactness = TW_EXACT_ALWAYS }, NULL, &perfect) &&
             perfect.best >= 0 && tally.n_positions < N_POSITIONS)
        {
          const guint slip = tw_random_below (&random, 100 * TW_N_DIRECTIONS / SLIP_PERCENT);

          if (tw_random_below (&random, 100) < SAMPLE_PERCENT)
            {
              /* A new one each time, so that it remembers nothing. */
              g_autoptr (TwCoach) coach = tw_coach_new (weights, "/nonexistent");

              judge_hint (coach, &kind, &position.grid, &perfect, &tally);
            }
          tw_game_apply (kind.game, &kind.options, &position,
                         (TwMove){ slip < TW_N_DIRECTIONS ? slip : (guint) perfect.best, 1 }, NULL);
        }
    }

  g_print ("%ux%u: %u of %u hints give up over 1%%, the worst %.2f%%; %u were exact; the longest "
           "took %.0f ms\n",
           size.width, size.height, tally.n_costly, tally.n_positions, 100 * tally.worst,
           tally.n_exact, (double) tally.longest / G_TIME_SPAN_MILLISECOND);
}

int
main (int argc, char **argv)
{
  const char *build_dir =
      g_getenv ("TILEWISE_BUILD_DIR") != NULL ? g_getenv ("TILEWISE_BUILD_DIR") : ".";
  g_autofree char *weights = g_build_filename (build_dir, "data", "weights", NULL);
  g_autofree char *cache = g_build_filename (build_dir, "bench-cache", NULL);

  measure (argc > 1 ? argv[1] : weights, cache, (TwSize){ 4, 2 });
  measure (argc > 1 ? argv[1] : weights, cache, (TwSize){ 3, 3 });
  return 0;
}
