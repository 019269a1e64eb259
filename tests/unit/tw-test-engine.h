#pragma once

#include "coach/2048/tw-2048-engine.h"
#include "rules/tw-2048-rules.h"

G_BEGIN_DECLS

/* What the tests of the 2048 engine share. */

#define MAX_SIDE 8
#define FOUR_PERCENT 10

static inline const char *
get_weights_dir (void)
{
  return g_test_get_filename (G_TEST_DIST, "..", "data", "weights", NULL);
}

static inline Tw2048Advice
advise (Tw2048Engine *engine, const TwGrid *grid, guint four_percent, guint depth)
{
  Tw2048Advice advice;

  g_assert_true (tw_2048_engine_advise (engine, grid, four_percent, (Tw2048Limits){ depth, 1000 },
                                        NULL, &advice));
  return advice;
}

/* Few different values make for many merges. */
static inline TwGrid
make_random_grid (TwRandom *random, guint width, guint height, guint highest)
{
  const guint n_values = 1 + tw_random_below (random, highest);
  const guint lowest = 1 + tw_random_below (random, highest - n_values + 1);
  const guint empty_percent = 25 * tw_random_below (random, 4);
  TwGrid grid = { .width = (guint8) width, .height = (guint8) height };

  for (guint cell = 0; cell < width * height; cell++)
    if (tw_random_below (random, 100) >= empty_percent)
      grid.cells[cell] = (guint8) (lowest + tw_random_below (random, n_values));

  return grid;
}

static inline gboolean
slide_by_rules (const TwGrid *grid, TwDirection direction, TwPosition *after)
{
  *after = (TwPosition){ .grid = *grid };
  return tw_2048_game.slide (after, (TwMove){ direction, 1 }, NULL);
}

static inline TwPosition
play_from (Tw2048Engine *engine, TwPosition position, guint8 four_percent, guint depth,
           guint max_moves)
{
  const TwOptions options = { tw_grid_get_size (&position.grid), four_percent };

  while (position.moves < max_moves && tw_2048_game.status (&position.grid) == TW_STATUS_PLAYING)
    {
      const TwMove move = { advise (engine, &position.grid, options.variant, depth).best, 1 };

      g_assert_true (tw_game_apply (&tw_2048_game, &options, &position, move, NULL));
    }

  return position;
}

G_END_DECLS
