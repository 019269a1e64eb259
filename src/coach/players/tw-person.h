#pragma once

#include "coach/players/tw-facts.h"
#include "model/tw-history.h"

G_BEGIN_DECLS

/* The model of a person who plays 2048: it rates each move by a weighted sum of its facts, and
 * chooses among them by softmax. A player belongs to one thread at a time. */
typedef struct _TwPerson TwPerson;

typedef struct
{
  TwFacts weights;
  guint8 foresight; /* how many new tiles it thinks through, each with its answer */
  guint8 crowded;   /* the number of empty cells from which down it takes that trouble */
} TwManner;

/* A position as the player faces it. */
typedef struct
{
  TwGrid grid;
  TwDirection edge;
  /* The tile to make next. Beyond 4096 that would be too far off to tell one move from another, so
   * there it is one more 1024. */
  guint8 aim;
} TwStance;

/* Takes the edge from the board alone. */
TwStance tw_stance_for_grid (const TwGrid *grid);

/* Returns one for each position up to the cursor, with the edge that the game had kept lately. */
GArray *tw_stances_for_game (const TwHistory *history);

/* Aims at the tile after the next, for where that is certain. */
TwStance tw_stance_look_beyond (const TwStance *self);

TwPerson *tw_person_new (const TwManner *manner, guint four_percent);
void tw_person_free (TwPerson *self);

/* The chance of each move being chosen. Returns FALSE if there is none. */
gboolean tw_person_lean (TwPerson *self, const TwStance *stance, double chances[TW_N_DIRECTIONS]);

/* Returns a TwDirection, or -1. */
int tw_person_choose (TwPerson *self, const TwStance *stance, TwRandom *random);

/* Whether it makes its aim in the game with @seed, which begins with @first
 * unless that is -1. */
gboolean tw_person_try (TwPerson *self, const TwStance *stance, int first, guint64 seed);

/* Plays a whole game, and returns its last board. */
TwGrid tw_person_play (TwPerson *self, TwSize size, guint64 seed);

/* How many boards of 4×4 it has rated, or their worth in larger ones. A budget of this gives the
 * same result on any machine. */
guint64 tw_person_get_work (const TwPerson *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPerson, tw_person_free)

G_END_DECLS
