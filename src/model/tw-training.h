#pragma once

#include "model/tw-exercise.h"
#include "model/tw-result.h"

G_BEGIN_DECLS

/* What the coach keeps about a player: drills, the accuracy of reviewed games, and finished
 * lessons. Times are in milliseconds since 1970. */

/* A drill at this level is learnt, and no longer falls due. */
#define TW_DRILL_LEARNT 5

/* Room for the name of a reason or a lesson. */
#define TW_LABEL_SIZE 32

/* A key moment of one of the player's games. */
typedef struct
{
  TwExercise exercise;
  char reason[TW_LABEL_SIZE];
  guint level; /* rises with each right answer when due; a wrong one resets it */
  guint n_tries;
  gint64 answered; /* when it was last tried */
} TwDrill;

typedef struct
{
  char id[TW_ID_SIZE]; /* of the game's results */
  guint accuracy;
} TwGameRating;

typedef struct
{
  GArray *drills;     /* of TwDrill, the oldest first */
  GArray *ratings;    /* of TwGameRating, likewise */
  GPtrArray *lessons; /* the names of those that are finished */
} TwTraining;

/* The file is only ever changed by applying these to what it then holds. */
typedef struct
{
  enum
  {
    TW_TRAINING_ADD_DRILL,    /* unless its board is there already */
    TW_TRAINING_ANSWER_DRILL, /* @right at the first try, at the time @now */
    TW_TRAINING_RATE_GAME,    /* in place of any earlier rating */
    TW_TRAINING_FINISH_LESSON,
  } action;
  TwDrill drill;
  gboolean right;
  gint64 now;
  TwGameRating rating;
  char lesson[TW_LABEL_SIZE];
} TwTrainingChange;

TwTraining *tw_training_new (void);
void tw_training_free (TwTraining *self);
void tw_training_apply (TwTraining *self, const TwTrainingChange *change);

gboolean tw_training_has_finished (const TwTraining *self, const char *lesson);

/* Returns how long it is from @now until @self falls due: 0 if it is, G_MAXINT64 if never. */
gint64 tw_drill_get_wait (const TwDrill *self, gint64 now);

/* The exercise for the next try, turned or mirrored in another way than for the last. */
TwExercise tw_drill_get_exercise (const TwDrill *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTraining, tw_training_free)

G_END_DECLS
