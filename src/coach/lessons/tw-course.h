#pragma once

#include "coach/lessons/tw-reason.h"
#include "model/tw-exercise.h"
#include "rules/tw-game.h"

G_BEGIN_DECLS

/* The lessons of both games, for someone who has no games of their own to learn from yet. */

typedef struct
{
  const char *board;
  /* Either one move is to be found, */
  TwDirection answer;
  TwDirection mistake; /* the tempting one */
  /* or so many of the tutor's stages are to be finished. */
  guint n_stages;
} TwCoursePosition;

typedef struct
{
  const TwGame *game;
  const char *name;    /* in files */
  const char *title;   /* to be translated, like the next two */
  const char *idea;    /* what it teaches */
  const char *task;    /* what to look for in each position; NULL where the tutor says it */
  TwReasonKind reason; /* why the tempting move is wrong */
  const TwCoursePosition *positions;
  guint length;
} TwCourseLesson;

#define TW_N_COURSE_LESSONS 9
extern const TwCourseLesson tw_course_lessons[TW_N_COURSE_LESSONS];

/* NULL for an unknown name. */
const TwCourseLesson *tw_course_find (const char *name);
/* For a position of the tutor's, only the grid is set. */
TwExercise tw_course_get_exercise (const TwCourseLesson *lesson, guint index);

G_END_DECLS
