#pragma once

#include "coach/lessons/tw-reason.h"
#include "model/tw-exercise.h"

G_BEGIN_DECLS

/* A short course of 2048, for someone who has no games of their own to learn from yet. */

#define TW_N_COURSE_LESSONS 6
#define TW_CORNER_LESSON 0 /* where the course begins */
#define TW_LESSON_LENGTH 4

typedef struct
{
  const char *name;    /* in files */
  const char *title;   /* to be translated, like the next two */
  const char *idea;    /* what it teaches */
  const char *task;    /* what to look for in each position */
  TwReasonKind reason; /* why the tempting move is wrong */
} TwCourseLesson;

extern const TwCourseLesson tw_course_lessons[TW_N_COURSE_LESSONS];

TwExercise tw_course_get_exercise (guint lesson, guint index);

G_END_DECLS
