#include "ui/board/tw-game-style.h"

#include <glib/gi18n.h>

/* Hues of the palettes that stand well beside each other, in the order that lines are solved. */
static const guint8 line_colors[] = { 3, 6, 8, 11, 14, 9, 2, 12, 7, 5, 15, 13 };

static guint
get_2048_color (const TwGrid *goal, guint8 value, gboolean at_home, const TwSolveOrder *lines)
{
  return value - 1U;
}

static guint
get_puzzle_color (const TwGrid *goal, guint8 value, gboolean at_home, const TwSolveOrder *lines)
{
  const TwSize size = tw_grid_get_size (goal);
  const guint home = tw_arrangement_turn_cell (goal->arrangement, size,
                                               (guint) MAX (tw_grid_find (goal, value), 0));

  if (lines != NULL)
    return line_colors[tw_puzzle_line_find (size, *lines, home).index % G_N_ELEMENTS (line_colors)];

  return at_home ? 1 : 0;
}

const TwGameStyle *
tw_game_style_get (const TwGame *game)
{
  static const TwGameStyle game_styles[TW_N_GAMES] = {
    [TW_GAME_2048] = {
      .short_title = N_("2048"),
      .tip = N_("Swipe or use the arrow keys to join equal tiles"),
      .gap = 0.1F,
      .get_color = get_2048_color,
    },
    [TW_GAME_PUZZLE] = {
      .short_title = N_("Puzzle"),
      .tip = N_("Click the tiles to slide them into order"),
      .is_shuffled = TRUE,
      .gap = 0.06F,
      .get_color = get_puzzle_color,
    },
  };

  return &game_styles[game->id];
}
