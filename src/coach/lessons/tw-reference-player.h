#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* A steady corner player, who thinks of its own next move but not of the new tile, and on 4×4
 * usually reaches 1024. The engine gets out of nearly
 * any mess, so it is this player's chances that tell what a move means to a person. Its care and
 * its taste change from game to game, so that no quirk of one way of playing passes for a lesson.
 */
typedef struct _TwReferencePlayer TwReferencePlayer;

/* What a play-out tries to do: make @tile, or if that is 0, last for @n_moves. */
typedef struct
{
  guint8 tile;
  guint16 n_moves;
} TwAim;

/* Whether it can play on from @grid: on 3×3 and 4×4, with tiles up to 16384. */
gboolean tw_reference_player_knows (const TwGrid *grid);

TwReferencePlayer *tw_reference_player_new (const TwOptions *options);
void tw_reference_player_free (TwReferencePlayer *self);

/* Returns the share of @n_games that reach @aim from @grid. They begin with @first, a legal
 * TwDirection, unless that is -1. The same @seed gives the same games. */
double tw_reference_player_try (const TwReferencePlayer *self, const TwGrid *grid, int first,
                                TwAim aim, guint n_games, guint64 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwReferencePlayer, tw_reference_player_free)

G_END_DECLS
