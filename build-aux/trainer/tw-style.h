#pragma once

#include "coach/2048/tw-bitboard.h"

G_BEGIN_DECLS

/* Ways to keep the big tiles of a 4×4 board, in any of its symmetries. */

/* Whether one edge holds the highest tiles in order, from its corner, as far as they exceed 512. */
gboolean tw_is_tidy (TwBitboard board);

/* Whether the big tiles lie along one edge, from the highest in a corner, and then back beside it.
 */
gboolean tw_is_snake (TwBitboard board);

G_END_DECLS
