#include "tw-study.h"

#include "coach/perfect/tw-oracle.h"
#include "tw-dealer.h"

/* Hints are wanted where people play, so the games have slips, and some begin with a board of the
 * last one that has been spoilt or given a higher tile. In percent. */
#define MOST_SLIPS 12
#define FRESH_PERCENT 25
#define SPOILT_PERCENT 25
#define PROMOTED_PERCENT 45

struct _TwStudy
{
  TwSlideTable *slides;
  TwDealer dealer;
  TwOracle *oracle;
  GArray *game; /* the afterstates of the last one */
  guint64 n_shown;
  double error;
};

TwStudy *
tw_study_new (TwField field, guint four_percent)
{
  TwStudy *self = g_new0 (TwStudy, 1);

  self->slides = tw_slide_table_new (tw_field_get_size (field));
  self->dealer = (TwDealer){ self->slides, four_percent };
  self->oracle = tw_oracle_new (tw_field_get_size (field), four_percent);
  self->game = g_array_new (FALSE, FALSE, sizeof (TwBitboard));
  return self;
}

void
tw_study_free (TwStudy *self)
{
  g_array_unref (self->game);
  tw_oracle_free (self->oracle);
  g_free (self->slides);
  g_free (self);
}

static TwBitboard
choose_start (TwStudy *self)
{
  TwDealer *dealer = &self->dealer;
  TwBitboard board;

  if (self->game->len == 0 || tw_dealer_draw (dealer, FRESH_PERCENT))
    return tw_dealer_add_tile (dealer, 0);

  board =
      g_array_index (self->game, TwBitboard, tw_random_below (&dealer->random, self->game->len));
  while (tw_dealer_draw (dealer, PROMOTED_PERCENT))
    board = tw_dealer_promote (dealer, board);

  return tw_dealer_draw (dealer, SPOILT_PERCENT) ? tw_dealer_spoil (dealer, board) : board;
}

/* Returns what @board is worth. */
static float
show_afterstate (TwStudy *self, TwLearner *learner, float rate, TwBitboard board)
{
  const TwSize size = self->slides->size;
  TwGrid grid = { size.width, size.height };
  TwFeatures features;
  float worth;

  for (guint cell = 0; cell < tw_grid_count_cells (&grid); cell++)
    grid.cells[cell] = board >> (16 * (cell / size.width) + 4 * (cell % size.width)) & 0xf;
  worth = tw_oracle_weigh (self->oracle, &grid);

  tw_learner_find_features (learner, tw_view_of (board, learner->experience.field), &features);
  self->error += fabsf (tw_learner_evaluate (learner, &features) - worth);
  self->n_shown++;
  tw_learner_update (learner, &features, worth, rate);
  return worth;
}

static void
play_game (TwStudy *self, TwLearner *learner, float rate)
{
  TwDealer *dealer = &self->dealer;
  const guint slips = tw_random_below (&dealer->random, MOST_SLIPS);
  TwBitboard chosen = choose_start (self);

  for (g_array_set_size (self->game, 0); chosen != 0;)
    {
      const TwBitboard board = tw_dealer_add_tile (dealer, chosen);
      const TwDirection whim = tw_dealer_draw (dealer, slips)
                                   ? tw_random_below (&dealer->random, TW_N_DIRECTIONS)
                                   : TW_N_DIRECTIONS;
      TwAfterstate after[TW_N_DIRECTIONS];
      float best = -1;

      g_array_append_val (self->game, chosen);
      chosen = 0;
      tw_bitboard_slide (self->slides, board, after);
      for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
        if (after[move].board != board)
          {
            const float worth =
                (float) after[move].gain + show_afterstate (self, learner, rate, after[move].board);

            if (worth > best || move == whim)
              {
                best = move == whim ? G_MAXFLOAT : worth;
                chosen = after[move].board;
              }
          }
    }
}

double
tw_study_teach (TwStudy *self, TwLearner *learner, float rate, guint64 n_moves)
{
  const guint64 end = learner->experience.n_moves + n_moves;

  self->dealer.random = (TwRandom){ end };
  self->n_shown = 0;
  self->error = 0;
  for (; learner->experience.n_moves < end; learner->experience.n_moves += self->game->len)
    play_game (self, learner, rate);

  return self->error / (double) MAX (self->n_shown, 1);
}
