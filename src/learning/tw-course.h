#pragma once

#include "coach/exercises/tw-brief.h"
#include "model/tw-training.h"

G_BEGIN_DECLS

/* The course, as data/course.xml has it. docs/learn.md describes that file. */

/* Exercises of one kind within a chapter. */
typedef struct
{
  TwBrief brief;    /* without a seed */
  guint count;      /* to be passed */
  const char *idea; /* translated; or NULL */
} TwRound;

typedef struct
{
  const TwGame *game;
  const char *name;
  const char *title;  /* translated */
  const char *habit;  /* the name of the one that it teaches, or NULL */
  GStrv former_names; /* of the lessons that it stands for in earlier releases' training */
  GArray *rounds;     /* of TwRound */
  guint length;       /* in exercises */
} TwChapter;

/* Returns the TwChapters of all games. */
GPtrArray *tw_course_parse (const char *text, GError **error);

/* The built-in one, which is read when it is first wanted. */
const GPtrArray *tw_course_get (void);

/* Each returns NULL for none. */
const TwChapter *tw_course_find (const char *name);
const TwChapter *tw_course_find_for_habit (const char *habit);
/* The first of @game that is not finished, from the one after @last on unless that is NULL. */
const TwChapter *tw_course_find_next (const TwGame *game, const TwTraining *training,
                                      const TwChapter *last);

TwChapterProgress tw_chapter_get_progress (const TwChapter *self, const TwTraining *training);

G_END_DECLS
