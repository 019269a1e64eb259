#pragma once

#include "coach/lessons/tw-moments.h"
#include "coach/players/tw-ladder.h"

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
  guint level;
  guint accuracy;    /* from 0, as by chance, to 100, as an expert */
  gboolean is_rated; /* there were enough moves for the accuracy to mean something */
  gboolean lost;
  guint8 highest;
  guint8 aim;    /* at the end */
  guint8 won;    /* the highest tile from 2048 up that its moves made, or 0 */
  GArray *notes; /* a TwMoveNote, as guint8, for each move up to the cursor */
  TwMoments moments;
  guint turning_point; /* among the moments, if there are any */
  /* The chance of the next tile, a double, for each position from the first to the last. */
  GArray *outlook;
} TwLessons;

/* Whether there are lessons for @game, and appraisals of its moves. */
gboolean tw_lessons_suit (const TwGame *game);

/* @form is that of the player's other games. Blocks, and gives the same every time. The atomic
 * *@progress rises to TW_LESSONS_STEPS. Returns NULL if cancelled. */
#define TW_LESSONS_STEPS 1000
TwLessons *tw_lessons_draw (TwCoach *coach, const TwHistory *history, TwForm form, int *progress,
                            GCancellable *cancellable);
void tw_lessons_free (TwLessons *self);

/* Returns a game that begins with the better move of @moment and shows what comes of it. */
TwHistory *tw_lessons_demonstrate (const TwMoment *moment, guint8 four_percent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLessons, tw_lessons_free)

G_END_DECLS
