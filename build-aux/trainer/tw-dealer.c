#include "tw-dealer.h"

#include "coach/players/tw-ladder.h"
#include "coach/players/tw-shape.h"
#include "rules/tw-2048-rules.h"

/* Stages after 32768 come up in fewer games. */
#define LATE_STAGE_PERCENT 25

#define MAX_CARELESS_MOVES 60
#define SHUFFLE_PERCENT 30

#define RAGGED_EMPTY_CELLS 3
#define RAGGED_MOVES 60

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
  while (TRUE)
    {
      const guint stage = tw_random_below (&self->random, TW_N_STAGES);

      if (tw_stage_get_set (stage) == set &&
          (stage < TW_N_STAGES / 2 || tw_dealer_draw (self, LATE_STAGE_PERCENT)))
        return stage;
    }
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
get_shift (guint cell, TwSize size)
{
  return 16 * (cell / size.width) + 4 * (cell % size.width);
}

static TwBitboard
shuffle (TwDealer *self, TwBitboard board)
{
  const TwSize size = self->slides->size;

  for (guint cell = size.width * size.height - 1U; cell > 0; cell--)
    {
      const guint here = get_shift (cell, size);
      const guint there = get_shift (tw_random_below (&self->random, cell + 1), size);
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

TwBitboard
tw_dealer_promote (const TwDealer *self, TwBitboard board)
{
  const guint highest = tw_bitboard_get_highest (board);
  guint shift = 0;

  while ((board >> shift & 0xf) != highest)
    shift += 4;

  return highest <= self->slides->size.width * self->slides->size.height
             ? board + ((TwBitboard) 1 << shift)
             : board;
}

GArray *
tw_dealer_watch_people (TwDealer *self, guint n_games)
{
  const TwOptions options = { self->slides->size, (guint8) self->four_percent };
  const TwManner manner = tw_ladder_get_manner (tw_random_below (&self->random, TW_TEACHING_LEVEL));
  g_autoptr (TwPerson) person = tw_person_new (&manner, self->four_percent);
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (TwBitboard));

  for (guint game = 0; game < n_games; game++)
    {
      TwPosition position = tw_game_deal (&tw_2048_game, &options, tw_random_next (&self->random));
      TwBitboard latest[RAGGED_MOVES];
      guint n_seen = 0;
      TwGrid after;
      int move;

      while ((move = tw_person_choose (person, &(TwStance){ position.grid }, &self->random)) >= 0)
        {
          tw_shape_slide (&position.grid, move, &after);
          if (tw_grid_count_empty (&after) <= RAGGED_EMPTY_CELLS)
            latest[n_seen++ % RAGGED_MOVES] = tw_bitboard_from_grid (&after);
          tw_game_apply (&tw_2048_game, &options, &position, (TwMove){ move, 1 }, NULL);
        }

      g_array_append_vals (boards, latest, MIN (n_seen, RAGGED_MOVES));
    }

  return boards;
}

TwBitboard
tw_dealer_make_ragged (TwDealer *self, guint stage, const GArray *boards)
{
  TwBitboard rest =
      g_array_index (boards, TwBitboard, tw_random_below (&self->random, boards->len));
  TwBitboard board = 0;

  for (guint tile = TW_BITBOARD_TOP_TILE; tile >= TW_BIG_TILE; tile--)
    if ((stage >> (tile - TW_BIG_TILE) & 1) != 0)
      {
        const guint highest = tw_bitboard_get_highest (rest);
        guint shift = 0;

        while ((rest >> shift & 0xf) != highest)
          shift += 4;
        rest ^= (TwBitboard) highest << shift;
        board |= (TwBitboard) tile << shift;
      }

  return board | rest;
}
