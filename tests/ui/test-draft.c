#include "tw-test.h"
#include "ui/set-up/tw-draft.h"

#define assert_draft(draft, expected)                                                              \
  tw_assert_grid (tw_draft_get_game (draft), tw_draft_get_grid (draft), expected)

static TwDraft *
new_draft (const TwGame *game, const char *text)
{
  TwGrid grid;

  g_assert_true (tw_grid_parse_cells (game, text, &grid, NULL));
  return tw_draft_new (game, &grid);
}

static void
type (TwDraft *draft, const char *keys)
{
  for (; *keys != '\0'; keys++)
    if (*keys == ' ')
      tw_draft_advance (draft);
    else
      g_assert_true (tw_draft_type (draft, *keys));
}

static void
test_typing_completes_a_tile (void)
{
  g_autoptr (TwDraft) draft = new_draft (&tw_2048_game, "0 0 0/0 0 0");

  type (draft, "1 12 10 256 24 131072");
  assert_draft (draft, "16 128 1024/256 4 131072");
  g_assert_false (tw_draft_type (draft, '7'));
  tw_draft_undo (draft);
  assert_draft (draft, "16 128 1024/256 4 0");
}

static void
test_typing_over_a_solved_puzzle (void)
{
  g_autoptr (TwDraft) draft = new_draft (&tw_puzzle_game, "1 2 3 4/5 6 7 8/9 10 11 0");

  type (draft, "1 11 0 10 2 9 3 8 4 7 5 6");
  assert_draft (draft, "1 11 0 10/2 9 3 8/4 7 5 6");
}

static void
test_a_tile_without_a_place_is_refused (void)
{
  g_autoptr (TwDraft) draft = new_draft (&tw_2048_game, "2 0/0 0");
  GError *error = NULL;

  g_assert_false (
      tw_draft_replace (draft, &tw_puzzle_game, &(TwGrid){ 2, 2, { 1, 2, 9 } }, &error));
  tw_assert_refused (&error, "9 is too high");
  assert_draft (draft, "2 0/0 0");
  g_assert_false (tw_draft_can_undo (draft));
}

static void
test_judging (void)
{
  static const struct
  {
    TwGameId game;
    TwReadiness readiness;
    const char *board;
    const char *reason;
  } cases[] = {
    { TW_GAME_2048, TW_READINESS_UNFINISHED, "0 0/0 0", "empty" },
    { TW_GAME_2048, TW_READINESS_FAULTY, "2 4/4 2", "No move is left" },
    { TW_GAME_2048, TW_READINESS_READY, "2 2/4 8", "can be played" },
    { TW_GAME_PUZZLE, TW_READINESS_UNFINISHED, "0 2 0/0 0 0/0 0 0", "1, 3, 4, 5, 6, 7…" },
    { TW_GAME_PUZZLE, TW_READINESS_UNFINISHED, "1 2/3 0", "already solved" },
    { TW_GAME_PUZZLE, TW_READINESS_FAULTY, "1 2/3 3", "twice" },
    { TW_GAME_PUZZLE, TW_READINESS_FAULTY, "0 1/2 3", "gap first" },
    { TW_GAME_PUZZLE, TW_READINESS_READY, "1 2/0 3", "can be solved" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TwDraft) draft = new_draft (tw_game_get (cases[i].game), cases[i].board);
      g_autofree char *reason = NULL;

      g_assert_cmpint (tw_draft_judge (draft, &reason), ==, cases[i].readiness);
      tw_assert_contains (reason, cases[i].reason);
    }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/draft/typing-completes-a-tile", test_typing_completes_a_tile);
  tw_test_add ("/draft/typing-over-a-solved-puzzle", test_typing_over_a_solved_puzzle);
  tw_test_add ("/draft/a-tile-without-a-place-is-refused", test_a_tile_without_a_place_is_refused);
  tw_test_add ("/draft/judging", test_judging);
  return g_test_run ();
}
