#pragma once

#include "coach/2048/tw-bitboard.h"

G_BEGIN_DECLS

/* Whether a 4×4 board has its highest tile in a corner, and next to it along one edge, in order,
 * those above 512 that come next. */
gboolean tw_is_tidy (TwBitboard board);

G_END_DECLS
