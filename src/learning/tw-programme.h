#pragma once

#include "tw-course.h"
#include "tw-training-keeper.h"

G_BEGIN_DECLS

/* Decides which exercises a TwQuiz asks, and what comes of the answers. Each kind has this as its
 * first member. All functions but the constructors need the training to have been read. */
typedef struct _TwProgramme TwProgramme;

struct _TwProgramme
{
  const TwGame *game;
  TwTrainingKeeper *keeper; /* borrowed; the quiz sets it */

  /* Orders the next exercise, and may set *@idea. Returns FALSE if there is none. */
  gboolean (*plan) (TwProgramme *self, TwBrief *brief, const char **idea);

  /* Takes the first try at an exercise, and if that was a miss, later the helped one. */
  void (*note) (TwProgramme *self, const TwExercise *exercise, TwTry try);

  /* Where the player stands, in a line. */
  char *(*describe) (TwProgramme *self);

  /* The rest are optional. The first is called as an exercise comes on the board. */
  void (*begin) (TwProgramme *self);
  const char *onward;      /* the label for going on, if it is not the usual one */
  const TwChapter *sequel; /* to go on with after the last exercise */
};

/* Each is freed with g_free(). */

/* Rated exercises without end, of @theme or with TW_N_THEMES of any. */
TwProgramme *tw_programme_new_rated (const TwGame *game, TwTheme theme);
TwProgramme *tw_programme_new_streak (const TwGame *game);
TwProgramme *tw_programme_new_daily (const TwGame *game, TwDate date);
TwProgramme *tw_programme_new_chapter (const TwChapter *chapter);

/* The first answer to each of @drills, at least one TwDrill, is noted. */
TwProgramme *tw_programme_new_drills (const GArray *drills);

/* This leaves no trace. */
TwProgramme *tw_programme_new_list (const TwBrief *briefs, guint count);

static inline const TwTraining *
tw_programme_get_training (const TwProgramme *self)
{
  return tw_training_keeper_get (self->keeper);
}

G_END_DECLS
