/* What the shell relies on from any game. Every test here runs over every table. */

#include "formats/tw-board-reader.h"
#include "tw-test.h"

#define N_TURNS 600

typedef void (*KindFunc) (const TwKind *kind, TwRandom *random);

static void
for_each_kind (const TwGame *game, KindFunc func)
{
  const guint8 variants[] = { 0, game->max_variant / 2, game->max_variant };
  TwRandom random = { 1 };

  for (guint8 width = TW_MIN_SIDE; width <= game->max_side; width++)
    for (guint8 height = TW_MIN_SIDE; height <= game->max_side; height++)
      for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
        func (&(TwKind){ game, { { width, height }, variants[i] } }, &random);
}

/* Legal or not. */
static TwMove
make_random_move (TwRandom *random)
{
  const TwDirection direction = tw_random_below (random, TW_N_DIRECTIONS);
  const guint count = tw_random_below (random, 4) > 0 ? 1 : tw_random_below (random, 12);

  return (TwMove){ direction, (guint8) count };
}

static TwBoard *
play_at_random (const TwKind *kind, TwRandom *random, GArray *positions)
{
  TwBoard *board =
      tw_board_new_deal (kind->game, &kind->options, tw_random_next (random), TW_ORIGIN_DEALT);

  g_array_append_vals (positions, tw_board_get_position (board), 1);
  for (guint turn = 0; turn < N_TURNS; turn++)
    if (tw_board_move (board, make_random_move (random)))
      g_array_append_vals (positions, tw_board_get_position (board), 1);
  return board;
}

static void
check_deal (const TwKind *kind, TwRandom *random)
{
  for (guint i = 0; i < 20; i++)
    {
      const guint64 seed = tw_random_next (random);
      const TwPosition deal = tw_game_deal (kind->game, &kind->options, seed);
      const TwPosition again = tw_game_deal (kind->game, &kind->options, seed);

      g_assert_true (tw_test_positions_equal (&deal, &again));
      g_assert_true (tw_size_equal (tw_grid_get_size (&deal.grid), kind->options.size));
      g_assert_true (tw_game_check_start (kind->game, &deal.grid, NULL));
      g_assert_cmpint (kind->game->status (&deal.grid), ==, TW_STATUS_PLAYING);
      g_assert_cmpuint (deal.score + deal.moves, ==, 0);
    }
}

/* Does what a view does with the steps. */
static TwGrid
follow_steps (const TwGrid *before, const TwSteps *steps)
{
  TwGrid grid = *before;

  for (guint i = 0; i < steps->count; i++)
    if (steps->items[i].kind == TW_STEP_SLIDE)
      {
        g_assert_cmpuint (before->cells[steps->items[i].from], ==, steps->items[i].value);
        grid.cells[steps->items[i].from] = 0;
      }
  for (guint i = 0; i < steps->count; i++)
    {
      if (steps->items[i].kind == TW_STEP_APPEAR)
        g_assert_cmpuint (grid.cells[steps->items[i].to], ==, 0);
      grid.cells[steps->items[i].to] = steps->items[i].value;
    }
  return grid;
}

static void
check_moves (const TwKind *kind, TwRandom *random)
{
  TwPosition position = tw_game_deal (kind->game, &kind->options, tw_random_next (random));

  for (guint turn = 0; turn < N_TURNS; turn++)
    {
      const TwMove move = make_random_move (random);
      const TwPosition before = position;
      TwSteps steps;
      const gboolean moved = tw_game_apply (kind->game, &kind->options, &position, move, &steps);
      const TwGrid shown = follow_steps (&before.grid, &steps);

      g_assert_true (tw_grid_equal (&shown, &position.grid));
      g_assert_cmpint (tw_test_positions_equal (&position, &before), ==, !moved);
      g_assert_cmpuint (position.moves, ==, before.moves + (moved ? move.count : 0));
      g_assert_cmpuint (position.score, >=, before.score);
      g_assert_false (moved && kind->game->status (&before.grid) == TW_STATUS_OVER);
    }
  g_assert_true (kind->game->validate (&position.grid, NULL));
}

static void
assert_at (TwBoard *board, const GArray *positions, guint index)
{
  g_assert_true (tw_test_positions_equal (tw_board_get_position (board),
                                          &g_array_index (positions, TwPosition, index)));
}

static void
check_undo_and_redo (const TwKind *kind, TwRandom *random)
{
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (TwPosition));
  g_autoptr (TwBoard) board = NULL;

  /* Each undo replays moves, so a sample of the kinds must do. */
  if (kind->options.size.width != kind->options.size.height + 1)
    return;

  board = play_at_random (kind, random, positions);
  for (guint i = positions->len - 1; i > 0; i--)
    {
      g_assert_true (tw_board_undo (board));
      assert_at (board, positions, i - 1);
    }
  g_assert_false (tw_board_undo (board));
  for (guint i = 1; i < positions->len; i++)
    {
      g_assert_true (tw_board_redo (board));
      assert_at (board, positions, i);
    }
  g_assert_false (tw_board_redo (board));
}

static void
check_save_and_load (const TwKind *kind, TwRandom *random)
{
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (TwPosition));
  g_autoptr (TwBoard) board = play_at_random (kind, random, positions);
  const guint cursor = tw_random_below (random, positions->len);
  g_autoptr (TwSave) save = NULL;
  g_autoptr (TwSave) loaded = NULL;
  g_autoptr (TwBoard) resumed = NULL;
  g_autofree char *text = NULL;

  tw_board_seek (board, cursor);
  save = tw_save_new_for_board (board);
  text = tw_save_to_text (save);
  loaded = tw_save_parse (text, NULL);
  g_assert_nonnull (loaded);

  resumed = tw_save_to_board (loaded);
  assert_at (resumed, positions, cursor);
  tw_board_seek (resumed, positions->len - 1);
  assert_at (resumed, positions, positions->len - 1);
}

static void
check_notation (const TwKind *kind, TwRandom *random)
{
  const TwPosition deal = tw_game_deal (kind->game, &kind->options, tw_random_next (random));
  g_autofree char *line = tw_grid_to_string (kind->game, &deal.grid);
  g_autofree char *table = tw_grid_to_table (kind->game, &deal.grid);
  g_autofree char *key = tw_kind_to_string (kind);
  TwGrid from_line;
  TwGrid from_table;
  TwKind parsed;

  /* The text of a board does not name its goal; the variant does. */
  g_assert_true (tw_grid_parse_start (kind->game, kind->options.variant, line, &from_line, NULL));
  g_assert_true (tw_grid_read_cells (kind->game, table, &from_table, NULL));
  from_table.arrangement = tw_game_get_arrangement (kind->game, kind->options.variant);
  g_assert_true (tw_grid_equal (&from_line, &deal.grid));
  g_assert_true (tw_grid_equal (&from_table, &deal.grid));
  g_assert_true (tw_kind_parse (key, &parsed));
  g_assert_true (parsed.game == kind->game);
  g_assert_cmpmem (&parsed.options, sizeof (TwOptions), &kind->options, sizeof (TwOptions));
}

typedef struct
{
  const TwGame *game;
  KindFunc check;
} Clause;

static void
run_clause (gconstpointer data)
{
  const Clause *clause = data;

  for_each_kind (clause->game, clause->check);
}

static void
add_clause (const char *name, KindFunc check)
{
  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    {
      const Clause clause = { tw_game_get (id), check };
      g_autofree char *path = g_strdup_printf ("/contract/%s/%s", clause.game->name, name);

      g_test_add_data_func_full (path, g_memdup2 (&clause, sizeof clause), run_clause, g_free);
    }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  add_clause ("deal", check_deal);
  add_clause ("moves", check_moves);
  add_clause ("undo-and-redo", check_undo_and_redo);
  add_clause ("save-and-load", check_save_and_load);
  add_clause ("notation", check_notation);
  return g_test_run ();
}
