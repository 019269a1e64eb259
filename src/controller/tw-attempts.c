#include "controller/tw-attempts.h"

static void
mark_matching (TwOpenGames *open_games, TwSummaryFunc matches, TwBoard *board, TwMarks marks)
{
  g_autoptr (GPtrArray) attempts = tw_open_games_search (open_games, matches, board);

  for (guint i = 0; i < attempts->len; i++)
    tw_board_add_marks (g_ptr_array_index (attempts, i), marks);
}

static gboolean
is_attempt_at (const TwSummary *summary, TwBoard *board)
{
  return !summary->checkpoint && summary->kind.game == tw_board_get_game (board) &&
         tw_grid_equal (&summary->start,
                        &tw_history_get_start (tw_board_get_history (board))->grid);
}

static gboolean
is_unfinished_attempt (const TwSummary *summary, gpointer board)
{
  return is_attempt_at (summary, board) && !tw_summary_has_ended (summary);
}

void
tw_attempts_mark_unfinished (TwOpenGames *open_games, TwBoard *board, TwMarks marks)
{
  mark_matching (open_games, is_unfinished_attempt, board, marks);
}

static gboolean
is_later_attempt (const TwSummary *summary, gpointer board)
{
  return is_attempt_at (summary, board) &&
         summary->sequence > tw_board_get_details (board)->sequence;
}

gboolean
tw_attempts_has_later (TwOpenGames *open_games, TwBoard *board)
{
  g_autoptr (GPtrArray) attempts = tw_open_games_search (open_games, is_later_attempt, board);

  return attempts->len > 0;
}

static gboolean
stands_at (const TwSummary *summary, gpointer board)
{
  return !summary->checkpoint && summary->kind.game == tw_board_get_game (board) &&
         tw_grid_equal (&summary->position.grid, tw_board_get_grid (board));
}

void
tw_attempts_mark_standing (TwOpenGames *open_games, TwBoard *board, TwMarks marks)
{
  mark_matching (open_games, stands_at, board, marks);
}
