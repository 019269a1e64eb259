#pragma once

#include "rules/tw-random.h"
#include "tw-learner.h"

G_BEGIN_DECLS

/* Deals new tiles, and the afterstates from which training starts to play. */
typedef struct
{
  const TwSlideTable *slides;
  guint four_percent;
  TwRandom random;
} TwDealer;

/* Returns TRUE so many times in a hundred. */
gboolean tw_dealer_draw (TwDealer *self, guint percent);

/* Picks a stage of 4×4 that uses this @set of weights. */
guint tw_dealer_pick_stage (TwDealer *self, guint set);

/* Returns one of the @openings of @stage, or while there are none, its big tiles in a snake. */
TwBitboard tw_dealer_open_stage (TwDealer *self, guint stage, const TwOpenings *openings);

/* Returns a 4×4 board in @stage as a careful player might have it: in order, in rows of three or
 * four. */
TwBitboard tw_dealer_make_chain (TwDealer *self, guint stage);

/* Returns what a careless player might have in place of @board. */
TwBitboard tw_dealer_spoil (TwDealer *self, TwBitboard board);

/* Returns @board with its largest tile doubled, as far as a game can get. */
TwBitboard tw_dealer_promote (const TwDealer *self, TwBitboard board);

/* Returns crowded afterstates from the ends of @n_games, as people play it. */
GArray *tw_dealer_watch_people (TwDealer *self, guint n_games);

/* Returns one of those @boards, with the big tiles of @stage in place of its highest. */
TwBitboard tw_dealer_make_ragged (TwDealer *self, guint stage, const GArray *boards);

static inline TwBitboard
tw_dealer_add_tile (TwDealer *self, TwBitboard board)
{
  TwBitboard empty = tw_bitboard_find_empty (self->slides, board);
  const guint n_empty = board != 0 ? tw_bitboard_count (empty)
                                   : (guint) self->slides->size.width * self->slides->size.height;
  const guint tile = tw_random_below (&self->random, 100) < self->four_percent ? 2 : 1;

  for (guint skip = tw_random_below (&self->random, n_empty); skip > 0; skip--)
    empty &= empty - 1;

  return board | (empty & -empty) * tile;
}

G_END_DECLS
