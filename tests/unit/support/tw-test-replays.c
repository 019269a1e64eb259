#include "tw-test-replays.h"
#include "rules/tw-notation.h"

#include <gio/gio.h>
#include <string.h>

TwHistory *
tw_test_make_game (const TwGame *game, TwSize size, guint8 variant, guint64 seed, guint n_moves)
{
  const TwOptions options = { size, variant };
  const TwPosition start = tw_game_deal (game, &options, seed);
  TwHistory *history = tw_history_new (game, &options, &start);
  TwRandom random = { seed };
  gint64 time = 0;

  while (tw_history_get_length (history) < n_moves &&
         !tw_status_is_final (game->status (&tw_history_get_position (history)->grid)))
    if (tw_history_play (history, (TwMove){ tw_random_below (&random, TW_N_DIRECTIONS), 1 }, NULL))
      tw_history_set_time (history, tw_history_get_length (history) - 1,
                           time += tw_random_below (&random, 256));
  return history;
}

char *
tw_test_write_log (const TwHistory *game)
{
  g_autoptr (TwHistory) copy = tw_history_copy (game);
  GString *text = g_string_new (NULL);

  tw_history_seek (copy, 0);
  do
    {
      g_autofree char *line =
          tw_grid_to_string (tw_history_get_game (copy), &tw_history_get_position (copy)->grid);

      g_string_append_c (g_string_append (text, line), '\n');
    }
  while (tw_history_advance (copy, NULL));
  return g_string_free (text, FALSE);
}

static void
append_record (GString *text, const TwGrid *grid, guint cell, guint direction, gint64 pause)
{
  static const char plain[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const guint record = direction | (grid->cells[cell] - 1U) << 2 | cell % grid->width << 4 |
                       cell / grid->width << 7 | (guint) pause << 13;

  for (int shift = 14; shift >= 0; shift -= 7)
    {
      const guint digit = record >> shift & 127;

      g_string_append_unichar (text, digit < 62     ? (gunichar) plain[digit]
                                     : digit < 126  ? 0xc0 + digit - 62
                                     : digit == 126 ? 0xa4
                                                    : 0xbe);
    }
}

char *
tw_test_write_verse (const TwHistory *game)
{
  static const guint codes[] = { [TW_DIRECTION_UP] = 0,
                                 [TW_DIRECTION_DOWN] = 1,
                                 [TW_DIRECTION_LEFT] = 2,
                                 [TW_DIRECTION_RIGHT] = 3 };
  g_autoptr (TwHistory) copy = tw_history_copy (game);
  const TwGrid *grid = &tw_history_get_position (copy)->grid;
  GString *text = g_string_new (NULL);
  gint64 time = 0;
  TwSteps steps;

  tw_history_seek (copy, 0);
  g_string_printf (text, "%ux%u-1_", grid->height, grid->width);
  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != 0)
      append_record (text, grid, cell, 0, 0);

  for (guint i = 0; tw_history_advance (copy, &steps); i++)
    {
      const gint64 pause =
          i < tw_history_count_times (copy) ? tw_history_get_time (copy, i) - time : 0;

      append_record (text, grid, steps.items[steps.count - 1].to,
                     codes[tw_history_get_move (copy, i).direction], pause);
      time += pause;
    }
  return g_string_free (text, FALSE);
}

char *
tw_test_pack (const char *text)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  gsize size = strlen (text) + 100;
  g_autofree guchar *packed = g_malloc (size);

  g_assert_cmpint (g_converter_convert (G_CONVERTER (zlib), text, strlen (text), packed, size,
                                        G_CONVERTER_INPUT_AT_END, &(gsize){ 0 }, &size, NULL),
                   ==, G_CONVERTER_FINISHED);
  return g_base64_encode (packed, size);
}
