#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Boards as people write them: rows, lists, tables and strings of digits. docs/command-line.md has
 * the forms. What could mean two different boards is refused. */

/* Far more than the largest board needs, however it is padded. */
#define TW_MAX_BOARD_TEXT 65536

/* The first checks the notation only, the second also the rules. */
gboolean tw_grid_read_cells (const TwGame *game, const char *text, TwGrid *grid, GError **error);
gboolean tw_grid_read (const TwGame *game, const char *text, TwGrid *grid, GError **error);

/* As tw_grid_read_cells(), for the game that @text is meant for. That is @likely, unless another
 * game makes more sense of it. */
const TwGame *tw_grid_read_any (const TwGame *likely, const char *text, TwGrid *grid,
                                GError **error);

/* How much of a board a text holds, for telling where one ends in a stream of lines. */
typedef enum
{
  TW_EXTENT_NOTHING,      /* at most a caption, brackets, drawn lines and blanks */
  TW_EXTENT_ROW,          /* more rows may follow */
  TW_EXTENT_ROW_OR_BOARD, /* a list of all the tiles, but short enough to begin a wide board */
  TW_EXTENT_BOARD,        /* several rows or more than fits in one, though perhaps with a fault */
} TwExtent;

TwExtent tw_grid_measure_text (const TwGame *game, const char *text);

G_END_DECLS
