/* Trains on 4×2, where a moment's practice shows, and plays with the file that comes of it. */

#include "coach/2048/tw-2048-engine.h"
#include "tw-export.h"
#include "tw-self-play.h"
#include "tw-test.h"

#define N_GAMES 300
#define N_BLOCKS 25000
#define FIRST_LESSON 1000
#define SECOND_LESSON 3000000

static const TwSchooling schooling = { .four_percent = 10, .rate = 1, .n_threads = 1 };

/* Returns the mean score without any search, so that only the weights count. */
static guint64
examine (const TwLearner *learner)
{
  const TwOptions options = { { 4, 2 }, (guint8) schooling.four_percent };
  g_autoptr (GBytes) file = tw_export_weights (learner, N_BLOCKS, N_BLOCKS);
  g_autofree char *path = tw_test_get_path ("4x2.weights");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (folder);
  guint64 total = 0;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (file, NULL),
                                      (gssize) g_bytes_get_size (file), NULL));
  for (guint seed = 0; seed < N_GAMES; seed++)
    {
      TwPosition position = tw_game_deal (&tw_2048_game, &options, seed);
      int best;

      while (tw_2048_engine_choose (engine, &position.grid, options.variant,
                                    (Tw2048Limits){ .depth = 1 }, NULL, &best) &&
             best >= 0)
        tw_game_apply (&tw_2048_game, &options, &position, (TwMove){ best, 1 }, NULL);
      total += position.score;
    }

  g_assert_null (tw_2048_engine_get_problem (engine));
  return total / N_GAMES;
}

static void
test_learns (void)
{
  g_autoptr (TwLearner) learner = tw_learner_new (TW_FIELD_4X2, 1);

  tw_self_play (learner, &schooling, FIRST_LESSON);
  g_assert_cmpuint (examine (learner), <, 400);

  /* Perfect play scores 2,642. */
  tw_self_play (learner, &schooling, SECOND_LESSON);
  g_assert_cmpuint (examine (learner), >, 900);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/trainer/learns", test_learns);
  return g_test_run ();
}
