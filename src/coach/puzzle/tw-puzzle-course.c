#include "coach/puzzle/tw-puzzle-course.h"

#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>

const TwPuzzleLesson tw_puzzle_lessons[TW_N_PUZZLE_LESSONS] = {
  { "one-tile",
    N_ ("Move One Tile"),
    N_ ("A tile can only slide into the gap. So lead the gap round to the side where the tile "
        "should go, slide the tile in, and do that again."),
    {
        { "2 0 1 10/3 13 9 11/6 8 14 7/15 12 5 4", 1 },
        { "7 11 6 5/15 14 0 8/9 3 1 12/2 10 13 4", 1 },
        { "1 9 10 12/8 15 14 11/4 3 0 13/2 7 6 5", 2 },
    } },
  { "row-end",
    N_ ("The Last Two of a Row"),
    N_ ("The last tile of a row cannot get in once its neighbour is home. So the two line up at "
        "the end of the row, one below the other, and go in together."),
    {
        { "1 2 9 3/12 5 15 4/14 10 13 0/11 6 8 7", 3 },
        { "1 2 15 9/12 6 0 3/13 4 5 7/8 10 14 11", 3 },
        { "1 2 4 3/15 12 0 11/13 14 5 8/9 7 10 6", 3 },
    } },
  { "last-rows",
    N_ ("The Last Two Rows"),
    N_ ("A single row leaves no room to move, so the last two are solved together, column by "
        "column. It is the trick for the end of a row, turned on its side."),
    {
        { "1 2 3 4/5 6 7 8/14 13 0 11/10 15 12 9", 7 },
        { "1 2 3 4/5 6 7 8/13 0 14 11/9 10 15 12", 7 },
        { "1 2 3 4/5 6 7 8/12 14 13 11/10 0 15 9", 9 },
    } },
};

TwGrid
tw_puzzle_lesson_get_grid (const TwPuzzleLesson *self, guint index)
{
  TwGrid grid = { 0 };

  if (!tw_grid_parse (&tw_puzzle_game, self->positions[index].board, &grid, NULL))
    g_assert_not_reached ();
  return grid;
}
