#include "library/tw-attempts.h"

typedef struct
{
  const TwGame *game;
  TwGrid grid;
  gboolean at_start;
} Likeness;

static void
mark_listed (TwOpenGames *open_games, const GPtrArray *summaries, const Likeness *likeness)
{
  for (guint i = 0; i < summaries->len; i++)
    {
      const TwSummary *summary = g_ptr_array_index (summaries, i);
      const gboolean matches =
          !summary->checkpoint && !summary->has_ended && summary->kind.game == likeness->game &&
          tw_grid_equal (likeness->at_start ? &summary->start : &summary->position.grid,
                         &likeness->grid);
      TwBoard *board = matches ? tw_open_games_open (open_games, summary->id, NULL) : NULL;

      if (board != NULL)
        tw_board_add_marks (board, TW_MARK_HINT);
    }
}

static void
on_listed (GObject *open_games, GAsyncResult *result, gpointer user_data)
{
  g_autofree Likeness *likeness = user_data;
  g_autoptr (GPtrArray) summaries =
      tw_open_games_list_finish (TW_OPEN_GAMES (open_games), result, NULL);

  mark_listed (TW_OPEN_GAMES (open_games), summaries, likeness);
}

static void
mark (TwOpenGames *open_games, Likeness likeness)
{
  g_autoptr (GPtrArray) open = tw_open_games_list_open (open_games);

  mark_listed (open_games, open, &likeness);
  tw_open_games_list_async (open_games, NULL, on_listed, g_memdup2 (&likeness, sizeof likeness));
}

void
tw_attempts_mark_started_alike (TwOpenGames *open_games, TwBoard *board)
{
  mark (open_games, (Likeness){ tw_board_get_game (board),
                                tw_history_get_start (tw_board_get_history (board))->grid, TRUE });
}

void
tw_attempts_mark_standing_alike (TwOpenGames *open_games, TwBoard *board)
{
  mark (open_games, (Likeness){ tw_board_get_game (board), *tw_board_get_grid (board), FALSE });
}
