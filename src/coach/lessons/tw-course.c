#include "coach/lessons/tw-course.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>

const TwCourseLesson tw_course_lessons[] = {
  { "corner", N_ ("Keep a Corner"),
    N_ ("Choose a corner for your largest tile and never move it out. The other tiles then have "
        "the whole board to meet in."),
    N_ ("Find the move that keeps the largest tile in its corner."), TW_REASON_CORNER },
  { "edge", N_ ("Keep Its Row Full"),
    N_ ("A full row with nothing to merge cannot slide. Keep the corner’s row like that, and you "
        "can move left and right freely."),
    N_ ("Find the move after which the corner’s row cannot slide."), TW_REASON_LOOSE },
  { "chain", N_ ("Build the Chain"),
    N_ ("Keep your big tiles side by side, from the largest down. Each can then merge into the "
        "next."),
    N_ ("Find the move that leaves the big tiles side by side."), TW_REASON_CHAIN },
  { "forced", N_ ("Avoid the Forced Move"),
    N_ ("If the tiles fill whole rows with nothing to merge, the only move left drags them away "
        "from your corner."),
    N_ ("Find the move after which no new tile can force you out of the corner."),
    TW_REASON_FORCED },
  { "rescue", N_ ("Rescue a Lost Corner"),
    N_ ("When the largest tile has slipped out, put it back as soon as the way is free, before a "
        "new tile takes its place."),
    N_ ("Find the move that brings the largest tile back to its corner."), TW_REASON_RESCUE },
  { "finish", N_ ("The Last Merges"),
    N_ ("When the chain is complete, merge it from the small end at once. Any other move can knock "
        "it out of line."),
    N_ ("Find the move that starts the last merges."), TW_REASON_MERGE },
};

static const struct
{
  const char *board;
  TwDirection answer;
  TwDirection mistake;
} positions[TW_N_COURSE_LESSONS][TW_LESSON_LENGTH] = {
#include "coach/lessons/tw-course-positions.inc"
};

TwExercise
tw_course_get_exercise (guint lesson, guint index)
{
  TwExercise exercise = { .four_percent = tw_2048_game.default_variant };

  g_return_val_if_fail (lesson < TW_N_COURSE_LESSONS && index < TW_LESSON_LENGTH, exercise);

  tw_grid_parse (&tw_2048_game, positions[lesson][index].board, &exercise.grid, NULL);
  exercise.answer = positions[lesson][index].answer;
  exercise.accepted = 1U << exercise.answer;
  exercise.mistake = positions[lesson][index].mistake;
  return exercise;
}
