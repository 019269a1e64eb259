#pragma once

#include "coach/lessons/tw-moments.h"
#include "model/tw-history.h"

G_BEGIN_DECLS

/* What a person can learn from a game of 2048; docs/lessons.md has the method. */

/* What is to be said of any one move. */
typedef enum
{
  TW_MOVE_CHOSEN,
  TW_MOVE_FORCED,  /* there was no other */
  TW_MOVE_UNLUCKY, /* the safest there was, but its new tile was one of the few that did harm */
} TwMoveNote;

typedef struct
{
  guint accuracy;    /* from 0, as by chance, to 100, as the engine */
  gboolean is_rated; /* enough was at stake for the accuracy to mean something */
  gboolean lost;
  guint corner_share; /* of the positions with a large tile, the per cent that had it in a corner */
  GArray *notes;      /* a TwMoveNote, as guint8, for each move up to the cursor */
  TwMoments moments;

  /* The chance of @survival, a double, for each position from the first to the last. */
  GArray *outlook;
  TwAim survival;
  gboolean is_exact; /* all chances are those of best play, as there is no reference player */
} TwLessons;

/* Whether there are lessons for @game, and appraisals of its moves. */
gboolean tw_lessons_suit (const TwGame *game);

/* Blocks, and gives the same every time. The atomic *@progress rises to TW_LESSONS_STEPS. Returns
 * NULL if cancelled. */
#define TW_LESSONS_STEPS 1000
TwLessons *tw_lessons_draw (TwCoach *coach, const TwHistory *history, int *progress,
                            GCancellable *cancellable);

/* Whether the player has yet to learn to keep a corner, which would help more than any one move. */
gboolean tw_lessons_lack_corner (const TwLessons *self);

void tw_lessons_free (TwLessons *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLessons, tw_lessons_free)

G_END_DECLS
