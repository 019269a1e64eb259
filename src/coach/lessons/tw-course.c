#include "coach/lessons/tw-course.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>

#define POSITIONS(array) array, G_N_ELEMENTS (array)

static const TwCoursePosition positions_of_2048[][4] = {
#include "coach/lessons/tw-course-positions.inc"
};

static const TwCoursePosition puzzle_positions[][3] = {
  {
      { "2 0 1 10/3 13 9 11/6 8 14 7/15 12 5 4", .n_stages = 1 },
      { "7 11 6 5/15 14 0 8/9 3 1 12/2 10 13 4", .n_stages = 1 },
      { "1 9 10 12/8 15 14 11/4 3 0 13/2 7 6 5", .n_stages = 2 },
  },
  {
      { "1 2 9 3/12 5 15 4/14 10 13 0/11 6 8 7", .n_stages = 3 },
      { "1 2 15 9/12 6 0 3/13 4 5 7/8 10 14 11", .n_stages = 3 },
      { "1 2 4 3/15 12 0 11/13 14 5 8/9 7 10 6", .n_stages = 3 },
  },
  {
      { "1 2 3 4/5 6 7 8/14 13 0 11/10 15 12 9", .n_stages = 7 },
      { "1 2 3 4/5 6 7 8/13 0 14 11/9 10 15 12", .n_stages = 7 },
      { "1 2 3 4/5 6 7 8/12 14 13 11/10 0 15 9", .n_stages = 9 },
  },
};

const TwCourseLesson tw_course_lessons[] = {
  { &tw_2048_game, "corner", N_ ("Keep a Corner"),
    N_ ("Choose a corner for your largest tile and never move it out. The other tiles then have "
        "the whole board to meet in."),
    N_ ("Find the move that keeps the largest tile in its corner."), TW_REASON_CORNER,
    POSITIONS (positions_of_2048[0]) },
  { &tw_2048_game, "edge", N_ ("Keep Its Row Full"),
    N_ ("A full row with nothing to merge cannot slide. Keep the corner’s row like that, and you "
        "can move left and right freely."),
    N_ ("Find the move after which the corner’s row cannot slide."), TW_REASON_LOOSE,
    POSITIONS (positions_of_2048[1]) },
  { &tw_2048_game, "chain", N_ ("Build the Chain"),
    N_ ("Keep your big tiles side by side, from the largest down. Each can then merge into the "
        "next."),
    N_ ("Find the move that leaves the big tiles side by side."), TW_REASON_CHAIN,
    POSITIONS (positions_of_2048[2]) },
  { &tw_2048_game, "forced", N_ ("Avoid the Forced Move"),
    N_ ("If the tiles fill whole rows with nothing to merge, the only move left drags them away "
        "from your corner."),
    N_ ("Find the move after which no new tile can force you out of the corner."), TW_REASON_FORCED,
    POSITIONS (positions_of_2048[3]) },
  { &tw_2048_game, "rescue", N_ ("Rescue a Lost Corner"),
    N_ ("When the largest tile has slipped out, put it back as soon as the way is free, before a "
        "new tile takes its place."),
    N_ ("Find the move that brings the largest tile back to its corner."), TW_REASON_RESCUE,
    POSITIONS (positions_of_2048[4]) },
  { &tw_2048_game, "finish", N_ ("The Last Merges"),
    N_ ("When the chain is complete, merge it from the small end at once. Any other move can knock "
        "it out of line."),
    N_ ("Find the move that starts the last merges."), TW_REASON_MERGE,
    POSITIONS (positions_of_2048[5]) },
  { &tw_puzzle_game, "one-tile", N_ ("Move One Tile"),
    N_ ("A tile can only slide into the gap. So lead the gap round to the side where the tile "
        "should go, slide the tile in, and do that again."),
    NULL, TW_REASON_NONE, POSITIONS (puzzle_positions[0]) },
  { &tw_puzzle_game, "row-end", N_ ("The Last Two of a Row"),
    N_ ("The last tile of a row cannot get in once its neighbour is home. So the two line up at "
        "the end of the row, one below the other, and go in together."),
    NULL, TW_REASON_NONE, POSITIONS (puzzle_positions[1]) },
  { &tw_puzzle_game, "last-rows", N_ ("The Last Two Rows"),
    N_ ("A single row leaves no room to move, so the last two are solved together, column by "
        "column. It is the trick for the end of a row, turned on its side."),
    NULL, TW_REASON_NONE, POSITIONS (puzzle_positions[2]) },
};

const TwCourseLesson *
tw_course_find (const char *name)
{
  for (guint i = 0; i < TW_N_COURSE_LESSONS; i++)
    if (g_str_equal (tw_course_lessons[i].name, name))
      return &tw_course_lessons[i];
  return NULL;
}

TwExercise
tw_course_get_exercise (const TwCourseLesson *lesson, guint index)
{
  const TwCoursePosition *position = &lesson->positions[index];
  TwExercise exercise = { .four_percent = lesson->game->default_variant,
                          .answer = position->answer,
                          .accepted = 1U << position->answer,
                          .mistake = position->mistake };

  if (!tw_grid_parse (lesson->game, position->board, &exercise.grid, NULL))
    g_assert_not_reached ();
  return exercise;
}
