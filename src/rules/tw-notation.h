#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Boards, sizes and moves as text, the same in every language. */

/* A board as Tilewise writes it, with spaces between cells and slashes between rows; what people
 * write is for tw-board-reader.h. The first checks the notation only, the second also the rules. */
gboolean tw_grid_parse_cells (const TwGame *game, const char *text, TwGrid *grid, GError **error);
gboolean tw_grid_parse (const TwGame *game, const char *text, TwGrid *grid, GError **error);

/* As tw_grid_parse(), for a board to play from, which must have a tile. */
gboolean tw_grid_parse_start (const TwGame *game, guint8 variant, const char *text, TwGrid *grid,
                              GError **error);

/* "2 2 0/0 4 0/0 0 8" */
char *tw_grid_to_string (const TwGame *game, const TwGrid *grid);
/* One line for each row, in aligned columns. */
char *tw_grid_to_table (const TwGame *game, const TwGrid *grid);

/* Decimal digits only, at most @max. */
gboolean tw_number_parse (const char *text, guint64 max, guint64 *number, GError **error);

/* "4" or "5x3", columns first. */
gboolean tw_size_parse (const TwGame *game, const char *text, TwSize *size, GError **error);

/* A tile of 2048 or "endless", giving its exponent or 0. */
gboolean tw_target_parse (const char *text, guint8 *target, GError **error);

gboolean tw_direction_parse (const char *text, TwDirection *direction, GError **error);
const char *tw_direction_to_string (TwDirection direction);
char tw_direction_to_letter (TwDirection direction);

/* A run of moves is one of "URDL" each, followed by a digit where a line of tiles is pushed. */
void tw_move_append (GString *text, TwMove move);
/* Reads one move and advances *@text past it. */
gboolean tw_move_read (const char **text, TwMove *move);

/* "2048-4x4-10" */
char *tw_kind_to_string (const TwKind *kind);
gboolean tw_kind_parse (const char *text, TwKind *kind);

const char *tw_status_to_string (TwStatus status);

G_END_DECLS
