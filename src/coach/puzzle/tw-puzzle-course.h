#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* A short course in the tutor's method. */

#define TW_N_PUZZLE_LESSONS 3
#define TW_PUZZLE_LESSON_LENGTH 3

typedef struct
{
  const char *name;  /* in files */
  const char *title; /* to be translated, like the next */
  const char *idea;  /* what it teaches */
  struct
  {
    const char *board;
    guint n_stages; /* it is solved when as many are finished */
  } positions[TW_PUZZLE_LESSON_LENGTH];
} TwPuzzleLesson;

extern const TwPuzzleLesson tw_puzzle_lessons[TW_N_PUZZLE_LESSONS];

TwGrid tw_puzzle_lesson_get_grid (const TwPuzzleLesson *self, guint index);

G_END_DECLS
