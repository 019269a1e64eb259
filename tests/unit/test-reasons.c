/* Rechecks what each reason claims, by the rules alone. */

#include "coach/lessons/tw-lesson-text.h"
#include "controller/tw-controller.h"
#include "tw-test-players.h"
#include "tw-test.h"

#define EXACT 1e-9

/* Chances are slow to work out in this plain way. */
#define MAX_RISK_CHECKS 150
#define LEAST_CHECKS 5

typedef struct
{
  TwGrid before;
  TwGrid played;
  TwGrid better;
  guint four_percent;
  const TwReason *reason;
} Claim;

static gboolean
slide (const TwGrid *grid, int direction, TwGrid *after)
{
  TwPosition position = { .grid = *grid };
  const gboolean moved = tw_2048_game.slide (&position, (TwMove){ direction, 1 }, NULL);

  *after = position.grid;
  return moved;
}

static guint
count (const TwGrid *grid, guint8 value)
{
  guint found = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    found += grid->cells[cell] == value;
  return found;
}

static int
get_distance (const TwGrid *grid, int a, int b)
{
  return ABS (a / grid->width - b / grid->width) + ABS (a % grid->width - b % grid->width);
}

static int
get_corner (const TwGrid *grid, int index)
{
  return index % 2 * (grid->width - 1) + index / 2 * (grid->height - 1) * grid->width;
}

static int
get_marked_cell (TwCellSet cells)
{
  g_assert_cmpint (__builtin_popcountll (cells), ==, 1);
  return __builtin_ctzll (cells);
}

static void
assert_is_corner (const TwGrid *grid, int cell)
{
  g_assert_true (cell == get_corner (grid, 0) || cell == get_corner (grid, 1) ||
                 cell == get_corner (grid, 2) || cell == get_corner (grid, 3));
}

static double
get_tile_chance (const Claim *claim, const TwGrid *after, guint8 tile)
{
  return (tile == 2 ? claim->four_percent : 100 - claim->four_percent) / 100.0 / count (after, 0);
}

/* The chance that one of the next @n_tiles ends the game, with the safest moves between them. */
static double
get_risk (const Claim *claim, const TwGrid *after, guint n_tiles, GHashTable *known)
{
  g_autofree char *board = tw_grid_to_string (&tw_2048_game, after);
  g_autofree char *key = g_strdup_printf ("%u %s", n_tiles, board);
  double risk = 0;

  if (count (after, 0) > n_tiles)
    return 0;
  if (g_hash_table_contains (known, key))
    return *(double *) g_hash_table_lookup (known, key);

  for (guint cell = 0; cell < tw_grid_count_cells (after); cell++)
    for (guint8 tile = 1; after->cells[cell] == 0 && tile <= 2; tile++)
      {
        TwGrid next = *after;
        double least = 1;
        TwGrid moved;

        next.cells[cell] = tile;
        for (int direction = 0; least > 0 && direction < TW_N_DIRECTIONS; direction++)
          if (slide (&next, direction, &moved))
            {
              const double further = get_risk (claim, &moved, n_tiles - 1, known);

              least = MIN (least, further);
            }
        risk += get_tile_chance (claim, after, tile) * least;
      }
  g_hash_table_insert (known, g_steal_pointer (&key), g_memdup2 (&risk, sizeof risk));
  return risk;
}

static void
check_risk (const Claim *claim)
{
  const TwReason *reason = claim->reason;
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  g_assert_cmpfloat_with_epsilon (get_risk (claim, &claim->played, reason->n_moves, known),
                                  reason->chance, EXACT);
  g_assert_cmpfloat (get_risk (claim, &claim->better, reason->n_moves, known), <,
                     reason->chance - 0.09);
}

static void
check_corner (const Claim *claim)
{
  const int corner = get_marked_cell (claim->reason->cells_better);
  const guint8 tile = claim->reason->tile;

  assert_is_corner (&claim->before, corner);
  g_assert_cmpuint (tile, ==, tw_grid_get_highest (&claim->before));
  g_assert_cmpint (claim->before.cells[corner] == tile, ==,
                   claim->reason->kind == TW_REASON_CORNER);
  g_assert_cmpuint (claim->played.cells[corner], <, tile);
  g_assert_cmpuint (claim->better.cells[corner], >=, tile);
}

/* Whether there is a move, and each takes the tile out of @corner. */
static gboolean
is_forced_out (const TwGrid *grid, int corner)
{
  guint n_moves = 0;
  TwGrid after;

  for (int direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (slide (grid, direction, &after))
      {
        if (after.cells[corner] >= grid->cells[corner])
          return FALSE;
        n_moves++;
      }
  return n_moves > 0;
}

static void
check_forced (const Claim *claim)
{
  const TwGrid *after = &claim->played;
  gboolean borne_out = FALSE;

  for (int i = 0; i < 4; i++)
    {
      const int corner = get_corner (after, i);
      gboolean example_is_legal = FALSE;
      double chance = 0;

      for (guint cell = 0;
           after->cells[corner] == claim->reason->tile && cell < tw_grid_count_cells (after);
           cell++)
        for (guint8 tile = 1; after->cells[cell] == 0 && tile <= 2; tile++)
          {
            TwGrid next = *after;

            next.cells[cell] = tile;
            if (!is_forced_out (&next, corner))
              continue;
            chance += get_tile_chance (claim, after, tile);
            example_is_legal |= slide (&next, (int) claim->reason->direction, &next);
          }
      borne_out |= example_is_legal && ABS (chance - claim->reason->chance) < EXACT;
    }
  g_assert_true (borne_out);
}

static gboolean
can_slide (const TwGrid *grid, TwCellSet line, gboolean is_row)
{
  TwGrid one_way;
  TwGrid other_way;

  slide (grid, is_row ? TW_DIRECTION_LEFT : TW_DIRECTION_UP, &one_way);
  slide (grid, is_row ? TW_DIRECTION_RIGHT : TW_DIRECTION_DOWN, &other_way);
  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if ((line >> cell & 1) &&
        (one_way.cells[cell] != grid->cells[cell] || other_way.cells[cell] != grid->cells[cell]))
      return TRUE;
  return FALSE;
}

static void
check_loose (const Claim *claim)
{
  const TwCellSet line = claim->reason->cells_better;

  g_assert_cmpint (__builtin_popcountll (line), ==, claim->before.width);
  g_assert_true (claim->better.cells[__builtin_ctzll (line)] == claim->reason->tile ||
                 claim->better.cells[63 - __builtin_clzll (line)] == claim->reason->tile);
  g_assert_true (can_slide (&claim->played, line, claim->reason->in_row));
  g_assert_false (can_slide (&claim->better, line, claim->reason->in_row));
}

static void
check_buried (const Claim *claim)
{
  const int buried = get_marked_cell (claim->reason->cells_played);

  g_assert_cmpuint (claim->played.cells[buried], ==, claim->reason->tile);
  for (int cell = 0; cell < (int) tw_grid_count_cells (&claim->played); cell++)
    if (get_distance (&claim->played, cell, buried) == 1)
      g_assert_cmpint (claim->played.cells[cell], >=, claim->reason->tile + 3);
}

static gboolean
lie_side_by_side (const TwGrid *grid, guint8 tile, guint8 other)
{
  for (int a = 0; a < (int) tw_grid_count_cells (grid); a++)
    for (int b = 0; b < (int) tw_grid_count_cells (grid); b++)
      if (grid->cells[a] == tile && grid->cells[b] == other && get_distance (grid, a, b) == 1)
        return TRUE;
  return FALSE;
}

static void
check_chain (const Claim *claim)
{
  const TwReason *reason = claim->reason;

  g_assert_cmpuint (count (&claim->played, reason->tile), >, reason->tile == reason->other);
  g_assert_cmpuint (count (&claim->played, reason->other), >, 0);
  g_assert_false (lie_side_by_side (&claim->played, reason->tile, reason->other));
  g_assert_true (lie_side_by_side (&claim->better, reason->tile, reason->other));
}

static gboolean
merges (const TwGrid *grid, TwDirection direction, guint8 tile)
{
  TwSteps steps = { 0 };
  gboolean found = FALSE;

  tw_2048_game.slide (&(TwPosition){ .grid = *grid }, (TwMove){ direction, 1 }, &steps);
  for (guint i = 0; i < steps.count; i++)
    found |= steps.items[i].kind == TW_STEP_MERGE && steps.items[i].value == tile + 1;
  return found;
}

static void
check_merge (const Claim *claim)
{
  g_assert_true (merges (&claim->before, claim->reason->better, claim->reason->tile));
  g_assert_false (merges (&claim->before, claim->reason->played, claim->reason->tile));
}

static void
check_setup (const Claim *claim)
{
  const guint8 tile = claim->reason->tile;

  g_assert_true (merges (&claim->better, TW_DIRECTION_UP, tile) ||
                 merges (&claim->better, TW_DIRECTION_LEFT, tile));
  g_assert_false (merges (&claim->played, TW_DIRECTION_UP, tile) ||
                  merges (&claim->played, TW_DIRECTION_LEFT, tile));
}

static int
get_nearest (const TwGrid *grid, int corner, guint8 tile)
{
  int least = G_MAXINT;

  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] == tile)
      least = MIN (least, get_distance (grid, cell, corner));
  return least;
}

/* The corner is one of those that are nearest to the highest tile. */
static void
check_drift (const Claim *claim)
{
  const TwGrid *grid = &claim->before;
  const guint8 highest = tw_grid_get_highest (grid);
  gboolean borne_out = FALSE;
  int least = G_MAXINT;

  for (int i = 0; i < 4; i++)
    least = MIN (least, get_nearest (grid, get_corner (grid, i), highest));
  for (int i = 0; i < 4; i++)
    borne_out |= get_nearest (grid, get_corner (grid, i), highest) == least &&
                 get_nearest (&claim->played, get_corner (grid, i), claim->reason->tile) >
                     get_nearest (&claim->better, get_corner (grid, i), claim->reason->tile);
  g_assert_cmpuint (count (&claim->played, claim->reason->tile), >, 0);
  g_assert_true (borne_out);
}

static void
check_room (const Claim *claim)
{
  g_assert_cmpuint (count (&claim->played, 0), ==, claim->reason->n_empty);
  g_assert_cmpuint (count (&claim->better, 0), ==, claim->reason->better_n_empty);
  g_assert_cmpuint (claim->reason->n_empty, <, claim->reason->better_n_empty);
}

static const struct
{
  void (*check) (const Claim *claim);
  guint limit; /* or 0 */
} checks[TW_N_REASONS] = {
  [TW_REASON_RISK] = { check_risk, MAX_RISK_CHECKS },
  [TW_REASON_CORNER] = { check_corner },
  [TW_REASON_FORCED] = { check_forced },
  [TW_REASON_RESCUE] = { check_corner },
  [TW_REASON_LOOSE] = { check_loose },
  [TW_REASON_BURIED] = { check_buried },
  [TW_REASON_CHAIN] = { check_chain },
  [TW_REASON_MERGE] = { check_merge },
  [TW_REASON_SETUP] = { check_setup },
  [TW_REASON_DRIFT] = { check_drift },
  [TW_REASON_ROOM] = { check_room },
};

static void
check_position (TwCoach *coach, const TwKind *kind, const TwGrid *grid,
                guint n_checked[TW_N_REASONS])
{
  Claim claim = { *grid, .four_percent = kind->options.variant };
  TwRisks risks;

  tw_risks_assess (coach, kind, grid, NULL, &risks);
  for (int played = 0; played < TW_N_DIRECTIONS; played++)
    for (int better = 0; better < TW_N_DIRECTIONS; better++)
      if (played != better && slide (grid, played, &claim.played) &&
          slide (grid, better, &claim.better))
        {
          const TwReason reason = tw_reason_find (grid, claim.four_percent, &risks, played, better);
          const guint limit = checks[reason.kind].limit;

          claim.reason = &reason;
          if (reason.kind == TW_REASON_NONE || (limit > 0 && n_checked[reason.kind] == limit))
            continue;
          checks[reason.kind].check (&claim);
          n_checked[reason.kind]++;
        }
}

static void
test_facts_hold (void)
{
  static const TwOptions options[] = {
    { { 3, 3 }, 10 }, { { 4, 4 }, 10 }, { { 4, 4 }, 50 }, { { 5, 5 }, 0 }
  };
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  guint n_checked[TW_N_REASONS] = { 0 };

  for (guint i = 0; i < 3 * G_N_ELEMENTS (options); i++)
    {
      const TwKind kind = { &tw_2048_game, options[i / 3] };
      g_autoptr (TwHistory) game =
          tw_player_play (TW_PLAYER_KEY_ORDER + i % 3, coach, &kind, 400, i);

      for (tw_history_seek (game, 0); tw_history_advance (game, NULL);)
        {
          const TwGrid grid =
              tw_symmetry_map_grid (tw_history_get_cursor (game) % TW_N_BOARD_SYMMETRIES,
                                    &tw_history_get_position (game)->grid);

          check_position (coach, &kind, &grid, n_checked);
        }
    }
  for (TwReasonKind reason = TW_REASON_NONE + 1; reason < TW_N_REASONS; reason++)
    g_assert_cmpuint (n_checked[reason], >=, LEAST_CHECKS);
}

static void
assert_says (const char *board, TwDirection played, TwDirection better, const char *expected)
{
  const TwGrid grid = tw_test_parse_grid (&tw_2048_game, board);
  const TwKind kind = { &tw_2048_game, { tw_grid_get_size (&grid), 10 } };
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  g_autofree char *text = NULL;
  TwReason reason;
  TwRisks risks;

  tw_risks_assess (coach, &kind, &grid, NULL, &risks);
  reason = tw_reason_find (&grid, kind.options.variant, &risks, played, better);
  text = tw_format_reason (&reason);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_sentences (void)
{
  assert_says (TW_TEST_CRISIS, TW_DIRECTION_RIGHT, TW_DIRECTION_DOWN,
               "After Right, any new tile ends the game.");
  assert_says ("256 128 64 16/8 32 16 8/16 64 8 32/4 128 16 0", TW_DIRECTION_RIGHT,
               TW_DIRECTION_DOWN,
               "After Right, the chance is 9 in 10 that the next tile ends the game.");
  assert_says ("1024 16 4 0/2 0 0 0/0 0 2 0/0 0 0 0", TW_DIRECTION_DOWN, TW_DIRECTION_LEFT,
               "Down pulls your 1024 out of its corner.");
  assert_says ("256 64 32 16/0 16 16 4/0 0 0 2/0 0 0 2", TW_DIRECTION_UP, TW_DIRECTION_LEFT,
               "Left merges two tiles of 16, and Up does not.");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/reasons/facts-hold", test_facts_hold);
  tw_test_add ("/reasons/sentences", test_sentences);
  return g_test_run ();
}
