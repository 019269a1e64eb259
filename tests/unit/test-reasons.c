#include "coach/lessons/tw-reason-text.h"
#include "coach/players/tw-fit.h"
#include "formats/tw-import.h"
#include "tw-test-judge.h"
#include "tw-test-session.h"

/* Checks what the coach says against the rules alone. */

static const TwKind classic = { &tw_2048_game, { { 4, 4 }, 10 } };

static gboolean
slide (const TwGrid *grid, TwDirection move, TwGrid *after)
{
  TwPosition position = { .grid = *grid };
  const gboolean moved = tw_2048_game.slide (&position, (TwMove){ move, 1 }, NULL);

  *after = position.grid;
  return moved;
}

static guint
count (const TwGrid *grid, guint8 tile)
{
  guint found = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    found += grid->cells[cell] == tile;
  return found;
}

/* Whether @move makes @tile within @n_moves, wherever each 2 or 4 falls. */
static gboolean
proves (const TwGrid *grid, TwDirection move, guint8 tile, guint n_moves)
{
  TwGrid after;

  if (!slide (grid, move, &after))
    return FALSE;
  if (count (&after, tile) > 0 || n_moves == 1)
    return count (&after, tile) > 0;

  for (guint i = 0; i < 2 * tw_grid_count_cells (&after); i++)
    {
      gboolean is_answered = after.cells[i / 2] != 0;
      TwGrid next = after;

      next.cells[i / 2] = (guint8) (1 + i % 2);
      for (TwDirection answer = 0; answer < TW_N_DIRECTIONS && !is_answered; answer++)
        is_answered = proves (&next, answer, tile, n_moves - 1);
      if (!is_answered)
        return FALSE;
    }
  return TRUE;
}

static gboolean
can_merge (const TwGrid *grid, guint8 tile)
{
  TwCellSet cells;

  return tw_shape_find_merge (grid, TW_DIRECTION_UP, &cells) == tile ||
         tw_shape_find_merge (grid, TW_DIRECTION_LEFT, &cells) == tile;
}

static gboolean
lies_on_edge (const TwGrid *grid, TwDirection edge, guint8 tile)
{
  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] == tile && tw_grid_get_neighbour (grid, cell, edge) < 0)
      return TRUE;
  return FALSE;
}

static gboolean
can_slide_along (const TwGrid *grid, TwDirection edge)
{
  TwGrid rim = *grid;
  TwGrid after;

  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    if (tw_grid_get_neighbour (grid, cell, edge) >= 0)
      rim.cells[cell] = 0;
  return slide (&rim, (edge + 1) % TW_N_DIRECTIONS, &after) ||
         slide (&rim, (edge + 3) % TW_N_DIRECTIONS, &after) || tw_grid_get_highest (&rim) == 0;
}

/* The chance that the new tile leaves exactly the moves in @legal. */
static double
measure_chance_of (const TwGrid *after, guint legal)
{
  double chance = 0;

  for (guint i = 0; i < 2 * tw_grid_count_cells (after); i++)
    {
      TwGrid next = *after;

      next.cells[i / 2] = (guint8) (1 + i % 2);
      if (after->cells[i / 2] == 0 && tw_shape_get_legal (&next) == legal)
        chance += (i % 2 ? 0.1 : 0.9) / count (after, 0);
    }
  return chance;
}

static gboolean
holds (const TwSituation *situation, const TwReason *reason)
{
  const TwGrid *grid = &situation->stance.grid;
  const TwDirection edge = situation->stance.edge;
  const guint8 tile = reason->tile;
  TwGrid played;
  TwGrid better;

  slide (grid, reason->played, &played);
  slide (grid, reason->better, &better);
  switch (reason->kind)
    {
    case TW_REASON_SURE_TILE:
      return reason->n_moves > 4 || (proves (grid, reason->better, tile, reason->n_moves) &&
                                     !proves (grid, reason->played, tile, reason->n_moves));
    case TW_REASON_RISK:
      return reason->n_moves > 1
                 ? situation->risk_soon[reason->better] < reason->chance
                 : G_APPROX_VALUE (measure_chance_of (&played, 0), reason->chance, 1e-6);
    case TW_REASON_DRIFT:
      return lies_on_edge (grid, edge, tile) && lies_on_edge (&better, edge, tile) &&
             !lies_on_edge (&played, edge, tile);
    case TW_REASON_CORNER:
    case TW_REASON_RESCUE:
      return tw_grid_has_highest_in_corner (&better) && !tw_grid_has_highest_in_corner (&played) &&
             tw_grid_has_highest_in_corner (grid) == (reason->kind == TW_REASON_CORNER);
    case TW_REASON_FORCED:
      return G_APPROX_VALUE (measure_chance_of (&played, 1U << reason->direction), reason->chance,
                             1e-6);
    case TW_REASON_CASCADE:
      return tw_shape_find_neighbours (&better, reason->other - 1, reason->other - 1) != 0 &&
             count (&better, tile - 1) > 0;
    case TW_REASON_MERGE:
      return count (&better, tile + 1) > 0 && count (&played, tile) >= 2 &&
             !can_merge (&played, tile);
    case TW_REASON_SETUP:
      return can_merge (&better, tile) && !can_merge (&played, tile);
    case TW_REASON_LOOSE:
      return can_slide_along (&played, edge) && !can_slide_along (&better, edge);
    case TW_REASON_ORDER:
      return lies_on_edge (&played, edge, tile);
    case TW_REASON_BURIED:
      return (tw_shape_find_buried (&played) & reason->cells_played) &&
             tw_shape_find_buried (&better) == 0 && tw_shape_find_buried (grid) == 0;
    case TW_REASON_CHAIN:
      return tw_shape_find_neighbours (&better, tile, reason->other) != 0 &&
             tw_shape_find_neighbours (&played, tile, reason->other) == 0;
    default:
      return count (&played, 0) == reason->n_empty && count (&better, 0) == reason->better_n_empty;
    }
}

static void
check_position (const TwSituation *situation, guint seen[TW_N_REASONS])
{
  const guint legal = tw_shape_get_legal (&situation->stance.grid);

  for (guint i = 0; i < TW_N_DIRECTIONS * TW_N_DIRECTIONS; i++)
    {
      const TwDirection played = i / TW_N_DIRECTIONS;
      const TwDirection better = i % TW_N_DIRECTIONS;
      const gboolean are_legal =
          played != better && (legal & 1U << played) && (legal & 1U << better);
      const TwReason reason =
          are_legal ? tw_reason_find (situation, played, better) : (TwReason){ 0 };

      if (reason.kind != TW_REASON_NONE && !holds (situation, &reason))
        {
          g_autofree char *board = tw_grid_to_string (&tw_2048_game, &situation->stance.grid);
          g_autofree char *text = tw_format_reason (&reason);

          g_test_fail_printf ("Untrue of %s: %s", board, text);
        }
      seen[reason.kind]++;
    }
}

static void
test_reasons_hold (void)
{
  const TwManner manner = tw_ladder_get_manner (1);
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  guint seen[TW_N_REASONS] = { 0 };

  for (guint seed = 0; seed < 6; seed++)
    {
      g_autoptr (TwHistory) game = tw_test_play_as (&manner, &classic, seed, G_MAXUINT);

      for (tw_history_seek (game, 0); tw_history_advance (game, NULL);)
        {
          const TwGrid grid = tw_symmetry_map_grid (seed, &tw_history_get_position (game)->grid);
          TwSituation situation;

          tw_situation_assess (&situation, coach, &classic, &grid, NULL);
          check_position (&situation, seen);
        }
    }
  for (TwReasonKind kind = 0; kind < TW_N_REASONS; kind++)
    if (seen[kind] == 0)
      g_test_fail_printf ("No board had the reason %s", tw_reason_kind_to_string (kind));
}

/* Returns whether the game has a sure tile that was missed and then never made. */
static gboolean
prove_sure_tiles (const TwHistory *game)
{
  g_autoptr (GArray) stances = tw_stances_for_game (game);
  const guint8 tile = tw_grid_get_highest (&tw_history_get_position (game)->grid) + 1;
  gboolean was_missed = FALSE;

  for (guint i = 0; i + 1 < stances->len; i++)
    {
      const TwGrid *grid = &g_array_index (stances, TwStance, i).grid;
      const TwSureTile sure =
          tw_grid_get_highest (grid) + 1 == tile ? tw_sure_tile_find (grid) : (TwSureTile){ 0 };
      const int move = tw_sure_tile_get_move (&sure);

      if (move >= 0 && sure.within[tw_history_get_move (game, i).direction] == 0)
        {
          g_assert_true (proves (grid, (TwDirection) move, tile, sure.within[move]));
          was_missed = TRUE;
        }
    }
  return was_missed;
}

static void
test_sure_tiles_of_people (void)
{
  g_autofree char *folder = tw_test_get_reference ("people");
  g_autoptr (GDir) files = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  guint n_games = 0;
  const char *name;

  if (files == NULL)
    return;

  while ((name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (TwSave) save = tw_import_file (path, NULL);

      n_games += (guint) prove_sure_tiles (save->history);
    }
  g_assert_cmpuint (n_games, >=, 8);
}

/* The play-outs look lines up in tables, and must still be the model that was fitted. */
static void
test_person_weighs_the_facts (void)
{
  static const TwSize sizes[] = { { 4, 4 }, { 2, 2 }, { 3, 3 }, { 4, 2 }, { 3, 5 }, { 8, 8 } };
  const TwManner manner = tw_ladder_get_manner (TW_USUAL_LEVEL);
  g_autoptr (TwPerson) person = tw_person_new (&manner, classic.options.variant);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (TwHistory) game =
          tw_test_play_as (&manner, &(TwKind){ &tw_2048_game, { sizes[i], 10 } }, i, 500);

      for (tw_history_seek (game, 0); tw_history_get_cursor (game) < tw_history_get_length (game);
           tw_history_advance (game, NULL))
        {
          const TwStance stance = { tw_history_get_position (game)->grid,
                                    tw_history_get_cursor (game) % TW_N_DIRECTIONS };
          const TwDecision decision = tw_decision_measure (&stance, classic.options.variant, 0);
          double quick[TW_N_DIRECTIONS];
          double slow[TW_N_DIRECTIONS];

          tw_person_lean (person, &stance, quick);
          tw_decision_lean (&decision, &manner.weights, slow);
          for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
            g_assert_cmpfloat_with_epsilon (quick[move], slow[move], 0.002);
        }
    }
}

static void
test_fit_finds_a_players_weights (void)
{
  TwManner manner = tw_ladder_get_manner (1);
  g_autoptr (GArray) decisions = g_array_new (FALSE, FALSE, sizeof (TwDecision));
  TwFacts fitted;

  manner.weights.of[TW_FACT_IN_CORNER] += 2;
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (TwHistory) game = tw_test_play_as (&manner, &classic, seed, G_MAXUINT);

      /* With the edge that it really kept. */
      for (tw_history_seek (game, 0); tw_history_get_cursor (game) < tw_history_get_length (game);
           tw_history_advance (game, NULL))
        {
          const TwStance stance = { tw_history_get_position (game)->grid, TW_DIRECTION_DOWN };
          const TwDecision decision = tw_decision_measure (
              &stance, classic.options.variant,
              tw_history_get_move (game, tw_history_get_cursor (game)).direction);

          g_array_append_val (decisions, decision);
        }
    }
  fitted = tw_fit_weights (decisions, &(TwFacts){ 0 }, 1);
  g_assert_cmpfloat_with_epsilon (fitted.of[TW_FACT_IN_CORNER],
                                  manner.weights.of[TW_FACT_IN_CORNER], 0.5);
}

static void
test_ladder_rises (void)
{
  guint64 below = 0;

  for (guint level = 0; level <= TW_TEACHING_LEVEL; level++)
    {
      const TwManner manner = tw_ladder_get_manner (level);
      g_autoptr (TwPerson) person = tw_person_new (&manner, classic.options.variant);
      TwForm form = { 0 };
      guint64 sum = 0;

      for (guint seed = 0; seed < 200; seed++)
        {
          const TwGrid last = tw_person_play (person, classic.options.size, seed);

          sum += tw_2048_add_up (&last);
          tw_form_add_game (&form, (guint) (tw_2048_add_up (&last) * 10 / 22));
        }
      g_assert_cmpuint (sum, >, below);
      g_assert_cmpuint (tw_form_get_level (&form), ==, level);
      below = sum;
    }
}

/* Drills keep them, and scripts read them. */
static void
test_names_stay (void)
{
  static const char *const names[] = {
    "risk",        "corner-lost",  "forced-move",    "corner-not-regained", "loose-row",
    "buried-tile", "broken-chain", "missed-merge",   "missed-setup",        "drifting-tile",
    "less-room",   "sure-tile",    "missed-cascade", "edge-disorder"
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (tw_reason_kind_to_string (tw_reason_kind_from_string (names[i])), ==,
                     names[i]);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/reasons/names-stay", test_names_stay);
  tw_test_add ("/reasons/hold", test_reasons_hold);
  tw_test_add ("/reasons/sure-tiles-of-people", test_sure_tiles_of_people);
  tw_test_add ("/reasons/person-weighs-the-facts", test_person_weighs_the_facts);
  tw_test_add ("/reasons/fit-finds-a-players-weights", test_fit_finds_a_players_weights);
  tw_test_add ("/reasons/ladder-rises", test_ladder_rises);
  return g_test_run ();
}
