#include "formats/tw-board-reader.h"
#include "tw-test-cli.h"

typedef struct
{
  TwGameId game;
  const char *text;
  const char *outcome; /* the board, or a part of the message */
} Case;

static const Case forms[] = {
  { TW_GAME_2048, "[16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0]",
    "16 512 2 0/64 256 0 2/16 128 0 0/8 4 0 0" },
  { TW_GAME_2048, "16 512 2 0 64 256 0 2 16 128 0 0 8 4 0 0",
    "16 512 2 0/64 256 0 2/16 128 0 0/8 4 0 0" },
  { TW_GAME_2048, "[0, 0, 2, 4]\n[0, 0, 2, 2]\n[0, 2, 8, 2]\n[0, 4, 8, 64]",
    "0 0 2 4/0 0 2 2/0 2 8 2/0 4 8 64" },
  { TW_GAME_2048, "[2 4 0; 0 2 0; 0 0 8]", "2 4 0/0 2 0/0 0 8" },
  { TW_GAME_2048, "EDC1BA9187611110", "16384 8192 4096 2/2048 1024 512 2/256 128 64 2/2 2 2 0" },
  { TW_GAME_2048, "__ __ __ __\n__ __ __ __\n4  2  4  __\n16 8  2  4",
    "0 0 0 0/0 0 0 0/4 2 4 0/16 8 2 4" },
  { TW_GAME_2048, "\t2\t4\t8\n4\t8\t16\t\n\t16\t32\t2\n16\t32\t64\t",
    "0 2 4 8/4 8 16 0/0 16 32 2/16 32 64 0" },
  { TW_GAME_2048, "\t\t\t\n\t\t\t\n\t\t2\t4\n\t\t8\t16\n", "0 0 0 0/0 0 0 0/0 0 2 4/0 0 8 16" },
  { TW_GAME_2048, "2,4,8,16\n,,,\n4,,16,32\n8,16,32,", "2 4 8 16/0 0 0 0/4 0 16 32/8 16 32 0" },
  { TW_GAME_2048, "| 2 |   | 4 |\n|---|---|---|\n|   | 8 |   |\n| 2 | 2 |   |",
    "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "```\n2 - -\n- 4 -\n- - 2\n```", "2 0 0/0 4 0/0 0 2" },
  { TW_GAME_2048, "2,048\t1,024\t8\n4\t2\t0\n0\t0\t2", "2048 1024 8/4 2 0/0 0 2" },
  { TW_GAME_PUZZLE, "[[1, 2, 3], [4, 0, 6], [ 7, 5, 8]]", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "123406758", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "1 2 3/x 4 6/7 5 8", "1 2 3/0 4 6/7 5 8" },
  { TW_GAME_PUZZLE, "1-2-3\n4-5-6\n7-_-8", "1 2 3/4 5 6/7 0 8" },
  { TW_GAME_PUZZLE, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 16 15",
    "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15" },
  { TW_GAME_PUZZLE, "1 5 9 13\n2 6 10 14\n3 7 11 15\n4 8 12",
    "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0" },
  { TW_GAME_PUZZLE, "4x4:14,13,3,10,12,5,6,7,1,8,2,11,0,9,4,15",
    "14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15" },
  { TW_GAME_PUZZLE,
    "+--+--+--+--+\n|10| 2|11| 4|\n+--+--+--+--+\n| 5|12| 3| 7|\n+--+--+--+--+\n| 1| 6| "
    "8|15|\n+--+--+--+--+\n| 9|13|  |14|\n+--+--+--+--+",
    "10 2 11 4/5 12 3 7/1 6 8 15/9 13 0 14" },
  { TW_GAME_2048, "2 0 16/0 4 0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2,0,16\n0,4,0\n", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2\t.\t16\r\n.\t4\t.\r\n", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2; 0; 16 / 0; 4; 0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "\n  2  0 16\n\n 0 4 0\n", "2 0 16/0 4 0" },
  { TW_GAME_2048, "\ufeff2 0 16\r0 4 0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2,0,16,\n0,4,0,", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2,\t0,\t16\n0,\t4,\t0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "\t2\u00a00 16\n\t0 4 0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "\t2\t0\t16\n\t0\t4\t0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "\"2 0 16/0 4 0\"", "2 0 16/0 4 0" },
  { TW_GAME_2048, "\"2\",\"0\",\"16\"\n\"0\",\"4\",\"0\"", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2,0\n0,4\n,\n", "2 0/0 4" },
  { TW_GAME_2048, "3x2:2,0,16,0,4,0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2 0 16, 0 4 0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2 0 16|0 4 0", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2\t\t16\n\t4\t", "2 0 16/0 4 0" },
  { TW_GAME_2048, "2 0 4\n\n0 8 0\n\n2 2 0\n", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "board = np.array([[2., 0., 4.],\n  [0., 8., 0.],\n  [2., 2., 0.]])",
    "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "int b[3][3] = {\n {2, 0, 4},\n {0, 8, 0},\n {2, 2, 0},\n};",
    "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "[[2,0,4],[0,8,0],\n[2,2,0]]", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048,
    "[\n [\n  2,\n  null,\n  4\n ],\n [\n  null,\n  8,\n  null\n ],\n [\n  2,\n  2,\n  null\n ]\n]",
    "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "[\n 2,\n 0,\n 4,\n 0,\n 8,\n 0,\n 2,\n 2,\n 0\n]", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "[2 0 4;\n 0 8 0;\n 2 2 0]", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "2,,4,,8,,2,2,", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "[2,0,4,0,8,0,2,2,0,]", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "My board\n\n2 x 4\nx 8 x\n2 2 x", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "```text\n2 _ 4\n_ 8 _\n2 2 _\n```", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "[2][ ][4]\n[ ][8][ ]\n[2][2][ ]", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "|   |   |   |\n|:-:|:-:|:-:|\n| 2 |   | 4 |\n|   | **8** |   |\n| 2 | 2 |   |",
    "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "|2|-|4|\n|-|-|-|\n|-|8|-|\n|2|2|-|", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "2 |   | 4\n--+---+--\n  | 8 |  \n--+---+--\n2 | 2 |  ", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "┌─┬─┬─┐\n│2│ │4│\n├─┼─┼─┤\n│ │8│ │\n├─┼─┼─┤\n│2│2│ │\n└─┴─┴─┘",
    "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048,
    "-------\n| | | |\n|2| |4|\n-------\n| | | |\n| |8| |\n-------\n| | | |\n|2|2| |\n-------",
    "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "-  -  -\n2  0  4\n0  8  0\n2  2  0\n-  -  -", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "２，０，４\n０，８，０\n２，２，０", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "Scores\t\n\t\n2\t\n\t4\n", "2 0/0 4" },
  { TW_GAME_2048, "2.0e+00 1.024e+03\n0.0e+00 4.0", "2 1024/0 4" },
  { TW_GAME_2048, "102030110", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "102\n030\n110", "2 0 4/0 8 0/2 2 0" },
  { TW_GAME_2048, "2,4,8,\n4,8,16,\n8,16,32,", "2 4 8/4 8 16/8 16 32" },
  { TW_GAME_2048, "2,4,8,\n4,8,16,\n8,16,32", "2 4 8/4 8 16/8 16 32" },
  { TW_GAME_2048, "\t2\t4\n\t8\t16\n\t2\t4", "0 2 4/0 8 16/0 2 4" },
  { TW_GAME_2048, "2\t4\t\n8\t16\t\n\t\t\n", "2 4 0/8 16 0/0 0 0" },
  { TW_GAME_2048, "| | | |\n|---|---|---|\n|2| | |\n| |4| |", "0 0 0/2 0 0/0 4 0" },
  { TW_GAME_2048, "- - -\n- - -\n2 4 8", "0 0 0/0 0 0/2 4 8" },
  { TW_GAME_2048, "0x0000000000200024", "0 0 0 0/0 0 0 0/0 0 4 0/0 0 4 16" },
  { TW_GAME_2048, "1024 2048 4096 8192", "1024 2048/4096 8192" },
  { TW_GAME_2048, "\"2,048\",512\n1 024,131.072", "2048 512/1024 131072" },
  { TW_GAME_2048, "2,128\n4,256", "2 128/4 256" },
  { TW_GAME_2048, "0002 0004 0016 0008\n0000 0000 0000 0002", "2 4 16 8/0 0 0 2" },
  { TW_GAME_PUZZLE, "1 2 3 4 0 6 7 5 8", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "(1, 2, 3, 4, 9, 6, 7, 5, 8)", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "123 406 758", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "123/4_6/758", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "1234-6758", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "1 2 3\n4   6\n7 5 8", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "\t\t\t\n\t1\t2\t3\n\t4\t\t6\n\t7\t5\t8", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "1,2,3,\n4,,6,\n7,5,8,", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "[['1','2','3'],['4','','6'],['7','5','8']]", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "Start: 1 2 3; 4 -1 6; 7 5 8", "1 2 3/4 0 6/7 5 8" },
  { TW_GAME_PUZZLE, "123456789A0BDEFC", "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12" },
  { TW_GAME_PUZZLE, "1 2 3 4\n5 6 7 8\n9 A * B\nD E F C", "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12" },
  { TW_GAME_PUZZLE, " 1  2  3  4\n 5  6  7  8\n 9 10    11\n13 14 15 12",
    "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12" },
  { TW_GAME_PUZZLE, "1 2 3\n4 5 6\n7   8", "1 2 3/4 5 6/7 0 8" },
  { TW_GAME_PUZZLE, "1 2 3\n4 5 6\n  7 8", "1 2 3/4 5 6/0 7 8" },
  { TW_GAME_PUZZLE, "1\t2\t3\n4\t5\t6\n7\t8", "1 2 3/4 5 6/7 8 0" },
  { TW_GAME_PUZZLE, "1 2 3 0\n5 6 7 4", "1 2 3 0/5 6 7 4" },
  { TW_GAME_PUZZLE, "1 2 3 4 5 6 7 8 0\n10 11 12 13 14 15 16 17 9",
    "1 2 3 4 5 6 7 8 0/10 11 12 13 14 15 16 17 9" },
};

static const Case refusals[] = {
  { TW_GAME_2048, "", "empty" },
  { TW_GAME_2048, "2 3/0 0", "3 is not a tile" },
  { TW_GAME_2048, "2 1/0 0", "1 is not a tile" },
  { TW_GAME_2048, "2 -2/0 0", "“-2” is not a tile; write a board like “2 2 0/0 4 0/0 0 8”" },
  { TW_GAME_2048, "2 %s/0 0", "“%s” is not a tile" },
  { TW_GAME_2048, "2 2.5/0 0", "“2.5” is not a tile" },
  { TW_GAME_2048, "2 99999999999999999999/0 0", "too large" },
  { TW_GAME_2048, "2 562949953421312/0 0", "larger than 2^48" },
  { TW_GAME_2048, "2 2/0 0 0", "2 in row 1, but 3 in row 2" },
  { TW_GAME_2048, "2 2 2 2 2 2", "6 cells does not make a square" },
  { TW_GAME_2048, "2048", "1 cell does not" },
  { TW_GAME_2048, "3x3:2,0,0,2", "a board of 3×3" },
  { TW_GAME_2048, "2 0 0 0 0 0 0 0 0/2 0 0 0 0 0 0 0 0", "from 2 to 8" },
  { TW_GAME_2048, "2,,4 8/2,,4 8", "A cell is missing" },
  { TW_GAME_2048, "2\t4\t\n8\t16\t", "blank row or column" },
  { TW_GAME_2048, "2\t\t4\n0\t\t8", "blank row or column" },
  { TW_GAME_2048, "\t0\t2\n\t4\t8\n\t2\t2", "blank row or column" },
  { TW_GAME_2048, "2\t4\t8\n4\t8\t16\t\n\t16\t32\t2\n16\t32\t64", "3 in row 1, but 4 in row 2" },
  { TW_GAME_2048, "\t2\t4\t\n4\t8\t\t\n2\t\t2\t", "blank row or column" },
  { TW_GAME_2048, "\t2\n4\t8\n\t\n\t", "blank row or column" },
  { TW_GAME_2048, "N/A,4,8\n2,0,0\n0,0,2", "“N” is not a tile" },
  { TW_GAME_2048, "- - -\n2 4 8", "A row without tiles" },
  { TW_GAME_2048, "0000002200400008", "tiles or exponents" },
  { TW_GAME_2048, "0002 0004 0016 0008", "tiles or exponents" },
  { TW_GAME_2048, "2 4 8\n2   4\n4 2 2", "rows differ" },
  { TW_GAME_2048, "| A | B |\n|---|---|\n| 2 | 4 |", "“A” is not a tile" },
  { TW_GAME_2048, "2,4,\n8,16,\n2,4,", "blank row or column" },
  { TW_GAME_2048, "2,0,\n0,4,\n8,8,", "blank row or column" },
  { TW_GAME_2048, "hello", "“hello” is not a tile" },
  { TW_GAME_PUZZLE, "2 1 3/4 5 6/7 8 0", "cannot be solved until any two tiles are swapped" },
  { TW_GAME_PUZZLE, "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15", "with the gap first" },
  { TW_GAME_PUZZLE, "1 1/3 0", "Tile 1 is on the board twice" },
  { TW_GAME_PUZZLE, "1 0/3 0", "more than one gap" },
  { TW_GAME_PUZZLE, "1 2/3 5", "5 is too high" },
  { TW_GAME_PUZZLE, "1 2/259 0", "259 is too high" },
  { TW_GAME_PUZZLE, "1 2 3\n4 5\n7 8 6", "write a board like “1 2 3/4 0 6/7 5 8”" },
  { TW_GAME_PUZZLE, "1 2 3 4\n5 6 7 8\n9 10 11 12\n13   14   15", "rows differ" },
  { TW_GAME_PUZZLE, "1 2 3 4 5 6 7 8", "8 cells" },
};

static void
assert_reads_as (const TwGame *game, const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *outcome = NULL;
  TwGrid grid;

  outcome = tw_grid_read_cells (game, text, &grid, &error) ? tw_grid_to_string (game, &grid)
                                                           : g_strdup (error->message);
  if (!g_str_equal (outcome, expected))
    g_test_fail_printf ("“%s” gave “%s”, not “%s”", text, outcome, expected);
}

static void
test_forms (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads_as (tw_game_get (forms[i].game), forms[i].text, forms[i].outcome);
}

static void
test_forms_tell_their_game (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    for (TwGameId likely = 0; likely < TW_N_GAMES; likely++)
      {
        TwGrid grid;
        const TwGame *game = tw_grid_read_any (tw_game_get (likely), forms[i].text, &grid, NULL);

        g_assert_true (game == tw_game_get (forms[i].game));
        tw_assert_grid (game, &grid, forms[i].outcome);
      }
}

static void
test_forms_on_standard_input (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      const char *game = tw_game_get (forms[i].game)->name;
      g_autofree char *piped = g_strdup_printf ("move --game %s left", game);
      g_autofree char *given = g_strdup_printf ("%s '%s'", piped, forms[i].outcome);
      g_auto (TwRun) expected = tw_test_run_cli (given);
      g_auto (TwRun) run = { 0 };

      tw_test_write ("input", forms[i].text);
      run = tw_test_run_cli (piped);
      if (!g_str_equal (run.out, expected.out) || !g_str_has_suffix (run.err, expected.err) ||
          run.status != expected.status)
        g_test_fail_printf ("“%s” gave “%s%s”", forms[i].text, run.out, run.err);
    }
}

static void
test_refusals (void)
{
  g_autofree char *endless = g_strnfill (TW_MAX_BOARD_TEXT + 1, ' ');
  GError *error = NULL;
  TwGrid grid;

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_assert_false (
          tw_grid_read (tw_game_get (refusals[i].game), refusals[i].text, &grid, &error));
      tw_assert_refused (&error, refusals[i].outcome);
    }
  g_assert_false (tw_grid_read (&tw_2048_game, "2 \xff/0 0", &grid, &error));
  tw_assert_refused (&error, "UTF-8");
  g_assert_false (tw_grid_read (&tw_2048_game, endless, &grid, &error));
  tw_assert_refused (&error, "too long");
}

typedef struct
{
  const char *row_start;
  const char *delimiter;
  const char *row_end;
  const char *empty;
} Style;

static char *
write_in_style (const TwGame *game, const TwGrid *grid, const Style *style)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < tw_grid_count_cells (grid); i++)
    {
      g_string_append (text, i % grid->width == 0 ? style->row_start : style->delimiter);
      if (grid->cells[i] == 0)
        g_string_append (text, style->empty);
      else
        g_string_append_printf (text, "%" G_GUINT64_FORMAT, game->cell_to_number (grid->cells[i]));
      if ((i + 1) % grid->width == 0)
        g_string_append (text, style->row_end);
    }
  return g_string_free (text, FALSE);
}

static TwGrid
make_grid (const TwGame *game, TwRandom *random)
{
  const TwOptions options = { { (guint8) (2 + tw_random_below (random, game->max_side - 1U)),
                                (guint8) (2 + tw_random_below (random, game->max_side - 1U)) },
                              game->default_variant };
  TwPosition position = tw_game_deal (game, &options, tw_random_below (random, G_MAXINT));

  for (guint n_moves = tw_random_below (random, 60); n_moves > 0; n_moves--)
    tw_game_apply (game, &options, &position,
                   (TwMove){ tw_random_below (random, TW_N_DIRECTIONS), 1 }, NULL);
  return position.grid;
}

/* With blank cells, that is the text of a narrower board whose rows end in a delimiter. */
static gboolean
only_last_column_is_empty (const TwGrid *grid)
{
  for (guint i = 0; i < tw_grid_count_cells (grid); i++)
    if ((grid->cells[i] == 0) != ((i + 1) % grid->width == 0))
      return FALSE;
  return TRUE;
}

/* Only a board that is not square may be refused, and only where its empty cells leave a doubt. */
static void
test_no_board_is_misread (void)
{
  static const Style styles[] = {
    { "", "\t", "\n", "" },        { "", ";", "\r\n", "" }, { "| ", " | ", " |\n", " " },
    { "|", "|", "|\n+-+\n", "" },  { "", " ", "\n", "-" },  { "", " ", "/", "__" },
    { "[", ", ", "],\n", "null" }, { "", ",", ",\n", "0" }, { "  ", "-", "\n", "x" },
  };
  TwRandom random = { 1 };

  for (guint i = 0; i < 20000; i++)
    {
      const TwGame *game = tw_game_get (i % TW_N_GAMES);
      const Style *style = &styles[tw_random_below (&random, G_N_ELEMENTS (styles))];
      const TwGrid grid = make_grid (game, &random);
      g_autofree char *text = write_in_style (game, &grid, style);
      g_autofree char *board = tw_grid_to_string (game, &grid);
      g_autoptr (GError) error = NULL;
      TwGrid read;

      if (*style->empty == '\0' && *style->delimiter == ';' && only_last_column_is_empty (&grid))
        continue;

      if (grid.width != grid.height && !tw_grid_read (game, text, &read, &error))
        tw_assert_contains (error->message, "may or may not");
      else
        assert_reads_as (game, text, board);
    }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/board-reader/forms", test_forms);
  tw_test_add ("/board-reader/forms-tell-their-game", test_forms_tell_their_game);
  tw_test_add ("/board-reader/forms-on-standard-input", test_forms_on_standard_input);
  tw_test_add ("/board-reader/refusals", test_refusals);
  tw_test_add ("/board-reader/no-board-is-misread", test_no_board_is_misread);
  return g_test_run ();
}
