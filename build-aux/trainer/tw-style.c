#include "tw-style.h"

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

static gboolean
starts_with_snake (TwBitboard board)
{
  static const TwBitboard snakes[] = {
    0, 0x1, 0x11, 0x111, 0x1111, 0x10001111, 0x11001111, 0x11101111,
  };
  const TwBitboard big = tw_bitboard_find_big (board);
  const guint n_big = tw_bitboard_count (big);

  return n_big < G_N_ELEMENTS (snakes) && big == snakes[n_big] &&
         (board & 0xf) == tw_bitboard_get_highest (board);
}

static gboolean
holds_in_any_symmetry (gboolean (*test) (TwBitboard board), TwBitboard board)
{
  for (guint turn = 0; turn < 4; turn++)
    {
      const TwBitboard transposed = tw_bitboard_transpose (board);

      board = tw_bitboard_mirror (transposed, SIDE);
      if (test (transposed) || test (board))
        return TRUE;
    }

  return FALSE;
}

gboolean
tw_is_tidy (TwBitboard board)
{
  return holds_in_any_symmetry (starts_with_chain, board);
}

gboolean
tw_is_snake (TwBitboard board)
{
  return holds_in_any_symmetry (starts_with_snake, board);
}
