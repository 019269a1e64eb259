#include "trainer/tw-dealer.h"

/* Stages after 32768 come up in fewer games. */
#define LATE_STAGE_PERCENT 25

#define MAX_CARELESS_MOVES 60
#define SHUFFLE_PERCENT 30

/* Practice goes where games are lost: the few hard stages, and the many that are nearly safe. */
static const guint set_percents[TW_N_SETS] = { 18, 25, 25, 22, 10 };

guint
tw_dealer_pick_set (TwDealer *self)
{
  guint lot = tw_random_below (&self->random, 100);
  guint set = 0;

  for (; lot >= set_percents[set]; set++)
    lot -= set_percents[set];

  return set;
}

guint
tw_dealer_pick_stage (TwDealer *self, guint set)
{
  while (self->slides->side == 4)
    {
      const guint stage = tw_random_below (&self->random, TW_N_STAGES);

      if (tw_stage_get_set (stage) == set &&
          (stage < TW_N_STAGES / 2 || tw_random_below (&self->random, 100) < LATE_STAGE_PERCENT))
        return stage;
    }

  return 0;
}

TwBitboard
tw_dealer_open_stage (TwDealer *self, guint stage, const TwOpenings *openings)
{
  static const guint snake[] = { 0, 1, 2, 3, 7, 6, 5 };
  const guint n_openings = (guint) MIN (openings->n_seen, TW_N_OPENINGS);
  TwBitboard board = 0;
  guint length = 0;

  if (n_openings > 0)
    return openings->boards[tw_random_below (&self->random, n_openings)];

  for (guint tile = TW_BITBOARD_TOP_TILE; tile >= TW_BIG_TILE; tile--)
    if (((stage >> (tile - TW_BIG_TILE)) & 1) != 0)
      board |= (TwBitboard) tile << (4 * snake[length++]);

  return tw_dealer_add_tile (self, board);
}

static guint
get_shift (guint cell, guint side)
{
  return 16 * (cell / side) + 4 * (cell % side);
}

static TwBitboard
shuffle (TwDealer *self, TwBitboard board)
{
  const guint side = self->slides->side;

  for (guint cell = side * side - 1; cell > 0; cell--)
    {
      const guint here = get_shift (cell, side);
      const guint there = get_shift (tw_random_below (&self->random, cell + 1), side);
      const TwBitboard difference = ((board >> here) ^ (board >> there)) & 0xf;

      board ^= difference << here ^ difference << there;
    }

  return board;
}

TwBitboard
tw_dealer_spoil (TwDealer *self, TwBitboard board)
{
  if (tw_random_below (&self->random, 100) < SHUFFLE_PERCENT)
    board = shuffle (self, board);

  for (guint n = 1 + tw_random_below (&self->random, MAX_CARELESS_MOVES); n > 0; n--)
    {
      const TwBitboard before = tw_dealer_add_tile (self, board);
      const TwDirection direction = tw_random_below (&self->random, TW_N_DIRECTIONS);
      TwAfterstate after[TW_N_DIRECTIONS];

      tw_bitboard_slide (self->slides, before, after);
      if (after[direction].board != before)
        board = after[direction].board;
    }

  return board;
}
