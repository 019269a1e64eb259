#include "model/tw-solve-text.h"

#include "rules/tw-board-reader.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>
#include <string.h>

/* In the order of TwDirection. */
#define LETTERS "URDLurdl"
#define SEPARATORS " \t\r\n,"

char *
tw_solve_text_write (const TwHistory *history)
{
  g_autofree char *board =
      tw_grid_to_string (tw_history_get_game (history), &tw_history_get_start (history)->grid);
  GString *text = g_string_append_c (g_string_new (board), '\n');
  const guint length = tw_history_get_cursor (history);

  for (guint i = 0; i < length;)
    {
      TwMove run = { tw_history_get_move (history, i).direction, 0 };

      for (; i < length && tw_history_get_move (history, i).direction == run.direction; i++)
        run.count = (guint8) (run.count + tw_history_get_move (history, i).count);
      tw_move_append (text, run);
    }
  return g_string_free (text, FALSE);
}

/* Returns where the whole words of moves at the end of @text begin, or NULL. */
static const char *
find_moves (const char *text)
{
  const char *next = text + strlen (text);
  const char *found = NULL;

  for (;;)
    {
      while (next > text && strchr (SEPARATORS, next[-1]) != NULL)
        next--;
      while (next > text && g_ascii_isdigit (next[-1]))
        next--;
      if (next == text || strchr (LETTERS, *--next) == NULL)
        return found;
      if (next == text || strchr (SEPARATORS ":", next[-1]) != NULL)
        found = next;
    }
}

/* Returns what stands before @moves, without a label such as "Solution:". */
static char *
get_lead (const char *text, const char *moves)
{
  char *lead = g_strstrip (g_strndup (text, moves - text));
  char *line = strrchr (lead, '\n');

  if (g_str_has_suffix (lead, ":"))
    *(line != NULL ? line : lead) = '\0';
  return g_strchomp (lead);
}

/* A count beyond any board becomes one that is still too high. */
static GArray *
parse_moves (const char *text)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (TwMove));

  while (*(text += strspn (text, SEPARATORS)) != '\0')
    {
      const TwDirection direction =
          (TwDirection) ((strchr (LETTERS, *text++) - LETTERS) % TW_N_DIRECTIONS);
      const guint64 count = g_ascii_isdigit (*text) ? g_ascii_strtoull (text, NULL, 10) : 1;

      g_array_append_vals (moves, &(TwMove){ direction, (guint8) MIN (count, TW_MAX_SIDE) }, 1);
      text += strspn (text, "0123456789");
    }
  return moves;
}

/* Returns how many of @moves could be made on @grid, or with @backwards be taken back. */
static guint
apply (TwGrid *grid, const GArray *moves, gboolean backwards)
{
  TwPosition position = { .grid = *grid };
  guint made = 0;

  for (; made < moves->len; made++)
    {
      TwMove move = g_array_index (moves, TwMove, backwards ? moves->len - 1 - made : made);

      if (backwards)
        move.direction = tw_direction_reverse (move.direction);
      if (move.count >= TW_MAX_SIDE || !tw_puzzle_game.slide (&position, move, NULL))
        break;
    }
  *grid = position.grid;
  return made;
}

static gboolean
read_moves (const char *text, TwSize size, TwGrid *shuffle, GError **error)
{
  const TwGrid goal = tw_puzzle_get_goal (size);
  g_autoptr (GArray) moves = parse_moves (text);
  g_autofree char *name = tw_format_size (size);
  guint made;

  *shuffle = goal;
  made = apply (shuffle, moves, FALSE);
  if (made < moves->len)
    {
      *shuffle = goal;
      if (apply (shuffle, moves, TRUE) < moves->len)
        return tw_refuse (error, _ ("Move %u cannot be made, starting from a solved %s puzzle"),
                          made + 1, name);
    }
  return !tw_grid_equal (shuffle, &goal) ||
         tw_refuse (error, _ ("These moves leave the puzzle solved"));
}

gboolean
tw_solve_text_recognise (const char *text)
{
  return strnlen (text, TW_MAX_BOARD_TEXT + 1) <= TW_MAX_BOARD_TEXT && find_moves (text) != NULL;
}

gboolean
tw_solve_text_read (const char *text, TwSize size, TwGrid *shuffle, GError **error)
{
  const char *moves = find_moves (text);
  g_autofree char *lead = get_lead (text, moves);
  const char *earlier_moves = find_moves (lead);

  if (earlier_moves != NULL)
    return read_moves (earlier_moves, size, shuffle, error);
  return *lead != '\0' ? tw_grid_read (&tw_puzzle_game, lead, shuffle, error)
                       : read_moves (moves, size, shuffle, error);
}
