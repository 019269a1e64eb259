#pragma once

#include "rules/tw-game.h"
#include "rules/tw-symmetry.h"

G_BEGIN_DECLS

/* A position of 2048 in which the player is to find a good move. */
typedef struct
{
  TwGrid grid;
  guint8 four_percent;
  TwDirection answer;
  guint accepted;      /* a bit for each direction that is as good, the answer's included */
  TwDirection mistake; /* the move that was made there, or that is tempting */
} TwDilemma;

TwKind tw_dilemma_get_kind (const TwDilemma *self);

/* The same dilemma, mirrored or turned. */
TwDilemma tw_dilemma_map (const TwDilemma *self, TwSymmetry symmetry);

G_END_DECLS
