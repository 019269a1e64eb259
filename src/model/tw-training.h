#pragma once

#include "model/tw-day.h"
#include "model/tw-dilemma.h"
#include "model/tw-result.h"
#include "model/tw-skill.h"
#include "model/tw-theme.h"
#include "tw-scheme.h"

G_BEGIN_DECLS

/* What the coach keeps about a player: drills, the accuracy of reviewed games, the course,
 * exercises and daily challenges. Times are in milliseconds since 1970. */

/* A drill at this level is learnt, and no longer falls due. */
#define TW_DRILL_LEARNT 5

/* Room for the name of a reason or a chapter. */
#define TW_LABEL_SIZE 32

/* A key moment of one of the player's games, or a stage of a solve. */
typedef struct
{
  TwDilemma dilemma; /* for a stage, only its grid */
  TwSpan span;       /* empty for a moment */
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

/* The first try at a rated exercise. */
typedef struct
{
  TwTheme theme;
  guint rating;
  gboolean solved;
} TwAttempt;

typedef struct
{
  char name[TW_LABEL_SIZE];
  guint n_passed;    /* exercises, on the way through it */
  gboolean finished; /* ever */
} TwChapterProgress;

typedef struct
{
  GArray *drills;   /* of TwDrill, the oldest first */
  GArray *ratings;  /* of TwGameRating, likewise */
  GArray *attempts; /* of TwAttempt, likewise */
  GArray *days;     /* of TwDay */
  GArray *chapters; /* of TwChapterProgress */
  guint best_streaks[TW_N_GAMES];

  /* What the attempts come to. */
  TwSkill skills[TW_N_GAMES];
  TwSkill theme_skills[TW_N_RATED_THEMES];
  GArray *curves[TW_N_GAMES]; /* the rating, a double, at first and after each */
} TwTraining;

/* The file is only ever changed by applying these to what it then holds. */
typedef struct
{
  enum
  {
    TW_TRAINING_ADD_DRILL,    /* unless its board is there already */
    TW_TRAINING_ANSWER_DRILL, /* @right at the first try, at the time @now */
    TW_TRAINING_RATE_GAME,    /* in place of any earlier rating */
    TW_TRAINING_ADVANCE_CHAPTER,
    TW_TRAINING_ADD_ATTEMPT,
    TW_TRAINING_OFFER_STREAK, /* of @streak exercises of @game */
    TW_TRAINING_MERGE_DAY,
  } action;
  TwDrill drill;
  gboolean right;
  gint64 now;
  TwGameRating rating;
  TwChapterProgress chapter;
  TwAttempt attempt;
  TwGameId game;
  guint streak;
  TwDay day;
} TwTrainingChange;

TwTraining *tw_training_new (void);
void tw_training_free (TwTraining *self);
void tw_training_apply (TwTraining *self, const TwTrainingChange *change);

TwChapterProgress tw_training_get_chapter (const TwTraining *self, const char *name);

/* Finds the themes of @game with the highest and the lowest rating. Returns FALSE while too few
 * have been tried often enough. */
gboolean tw_training_rank_themes (const TwTraining *self, const TwGame *game, TwTheme *strongest,
                                  TwTheme *weakest);

static inline TwGameId
tw_drill_get_game (const TwDrill *self)
{
  return self->span.end != 0 ? TW_GAME_PUZZLE : TW_GAME_2048;
}

/* Returns how long it is from @now until @self falls due: 0 if it is, G_MAXINT64 if never. */
gint64 tw_drill_get_wait (const TwDrill *self, gint64 now);

/* The dilemma for the next try, turned or mirrored in another way than for the last. */
TwDilemma tw_drill_get_dilemma (const TwDrill *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTraining, tw_training_free)

G_END_DECLS
