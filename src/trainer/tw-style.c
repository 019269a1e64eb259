#include "trainer/tw-style.h"

#define SIDE 4

static gboolean
starts_with_chain (TwBitboard board)
{
  for (guint cell = 0; cell < SIDE; cell++, board >>= 4)
    {
      const guint highest = tw_bitboard_get_highest (board);

      if (cell > 0 && highest <= TW_BIG_TILE)
        break;

      if ((board & 0xf) != highest)
        return FALSE;
    }

  return TRUE;
}

gboolean
tw_is_tidy (TwBitboard board)
{
  for (guint turn = 0; turn < 4; turn++)
    {
      const TwBitboard transposed = tw_bitboard_transpose (board);

      board = tw_bitboard_mirror (transposed, SIDE);
      if (starts_with_chain (transposed) || starts_with_chain (board))
        return TRUE;
    }

  return FALSE;
}
