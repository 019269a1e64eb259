#pragma once

#include "tw-grid.h"

G_BEGIN_DECLS

/* How the tiles of a solved puzzle lie. Each is the usual way, turned and renumbered. The values
 * are part of the save format. */
typedef enum
{
  TW_ARRANGEMENT_GAP_LAST,
  TW_ARRANGEMENT_GAP_FIRST,
  TW_ARRANGEMENT_SNAKE, /* every other row runs backwards */
} TwArrangement;

#define TW_N_ARRANGEMENTS (TW_ARRANGEMENT_SNAKE + 1)

/* In files and on the command line, up to a NULL. */
extern const char *const tw_arrangement_names[TW_N_ARRANGEMENTS + 1];

gboolean tw_arrangement_parse (const char *name, TwArrangement *arrangement, GError **error);

TwGrid tw_arrangement_get_goal (TwArrangement self, TwSize size);

static inline TwGrid
tw_grid_get_goal (const TwGrid *grid)
{
  return tw_arrangement_get_goal (grid->arrangement, tw_grid_get_size (grid));
}

/* These turn a cell or a move to where it is with the usual goal, or back. */
guint tw_arrangement_turn_cell (TwArrangement self, TwSize size, guint cell);
TwDirection tw_arrangement_turn_move (TwArrangement self, TwSize size, TwDirection move);

/* Returns the same puzzle, turned and renumbered for another goal. One of the two is the usual. */
TwGrid tw_grid_rearrange (const TwGrid *grid, TwArrangement arrangement);

G_END_DECLS
