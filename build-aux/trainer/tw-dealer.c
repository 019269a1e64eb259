#include "tw-dealer.h"

/* Stages after 32768 come up in fewer games. */
#define LATE_STAGE_PERCENT 25

#define MAX_CARELESS_MOVES 60
#define SHUFFLE_PERCENT 30

/* A chain goes on below its big tiles, down to 32, with some tiles missing. */
#define LOWEST_CHAIN_TILE 5
#define CHAIN_TILE_PERCENT 70

/* How tiles are laid out from the top left, in falling order. */
typedef struct
{
  guint width;
  gboolean winds; /* every other row runs backwards */
} Layout;

gboolean
tw_dealer_draw (TwDealer *self, guint percent)
{
  return tw_random_below (&self->random, 100) < percent;
}

guint
tw_dealer_pick_stage (TwDealer *self, guint set)
{
  while (self->slides->side == 4)
    {
      const guint stage = tw_random_below (&self->random, TW_N_STAGES);

      if (tw_stage_get_set (stage) == set &&
          (stage < TW_N_STAGES / 2 || tw_dealer_draw (self, LATE_STAGE_PERCENT)))
        return stage;
    }

  return 0;
}

/* Lays out the tiles whose numbers add up to @sum. */
static TwBitboard
lay_out (guint sum, Layout layout)
{
  TwBitboard board = 0;
  guint length = 0;

  for (guint tile = TW_BITBOARD_TOP_TILE; tile > 0; tile--)
    if (((sum >> tile) & 1) != 0)
      {
        const guint row = length / layout.width;
        const guint step = length++ % layout.width;
        const guint column = layout.winds && row % 2 == 1 ? layout.width - 1 - step : step;

        board |= (TwBitboard) tile << (16 * row + 4 * column);
      }

  return board;
}

TwBitboard
tw_dealer_open_stage (TwDealer *self, guint stage, const TwOpenings *openings)
{
  const guint n_openings = (guint) MIN (openings->n_seen, TW_N_OPENINGS);

  if (n_openings > 0)
    return openings->boards[tw_random_below (&self->random, n_openings)];

  return tw_dealer_add_tile (self, lay_out (stage << TW_BIG_TILE, (Layout){ 4, TRUE }));
}

TwBitboard
tw_dealer_make_chain (TwDealer *self, guint stage)
{
  const guint width = tw_dealer_draw (self, 50) ? 3 : 4;
  const gboolean winds = tw_dealer_draw (self, 50);
  guint sum = stage << TW_BIG_TILE;

  for (guint tile = LOWEST_CHAIN_TILE; tile < TW_BIG_TILE; tile++)
    if (tw_dealer_draw (self, CHAIN_TILE_PERCENT))
      sum += 1u << tile;

  return tw_dealer_add_tile (self, lay_out (sum, (Layout){ width, winds }));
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
  if (tw_dealer_draw (self, SHUFFLE_PERCENT))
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
