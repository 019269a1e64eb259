#include "formats/tw-solve-text.h"

#include "formats/tw-board-reader.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>
#include <string.h>

/* In the order of TwDirection. */
#define LETTERS "URDLurdl"
#define SEPARATORS " \t\r\n,"
#define ARROW_FIRST_BYTE "\xef"
/* Beyond any board, and small enough to add up. */
#define MAX_COUNT 99
/* Fewer runs than this on a line are not a solve of their own. */
#define MIN_SOLVE_RUNS 4

char *
tw_solve_text_write (const TwHistory *history)
{
  g_autofree char *board =
      tw_grid_to_string (tw_history_get_game (history), &tw_history_get_start (history)->grid);
  GString *text = g_string_append_c (g_string_new (board), '\n');
  tw_history_append_runs (history, text);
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

static gboolean
ends_in_shuffle (const char *line)
{
  TwGrid grid;

  return strchr (line, '/') != NULL || find_moves (line) != NULL ||
         tw_grid_read (&tw_puzzle_game, line, &grid, NULL);
}

/* Returns what stands before @moves, without a label such as "Solution:". That is all of its line,
 * or one word where it follows the shuffle. */
static char *
get_lead (const char *text, const char *moves)
{
  char *lead = g_strchomp (g_strndup (text, moves - text));
  char *line = strrchr (lead, '\n') != NULL ? strrchr (lead, '\n') : lead;
  char *word;

  if (!g_str_has_suffix (lead, ":"))
    return lead;

  word = lead + strlen (lead) - 1;
  while (word > line && g_ascii_isalpha (word[-1]))
    word--;
  *word = '\0';
  if (!ends_in_shuffle (line))
    *line = '\0';
  return g_strchomp (lead);
}

typedef enum
{
  LABEL_NONE,
  LABEL_SCRAMBLE,
  LABEL_SOLUTION,
} Label;

static Label
read_label (const char *start, const char *end)
{
  g_autofree char *label = g_ascii_strdown (start, end - start);

  if (strstr (label, "solution") != NULL)
    return LABEL_SOLUTION;
  return strstr (label, "scramble") != NULL ? LABEL_SCRAMBLE : LABEL_NONE;
}

/* Returns TwMoves, or NULL if there is anything else in @text. */
static GArray *
parse_moves (const char *text)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TwMove));

  while (*(text += strspn (text, SEPARATORS)) != '\0')
    {
      const char *letter = strchr (LETTERS, *text++);
      const guint64 count = g_ascii_isdigit (*text) ? g_ascii_strtoull (text, NULL, 10) : 1;

      if (letter == NULL)
        return NULL;
      g_array_append_vals (
          moves, &(TwMove){ (letter - LETTERS) % TW_N_DIRECTIONS, (guint8) MIN (count, MAX_COUNT) },
          1);
      text += strspn (text, "0123456789");
    }
  return g_steal_pointer (&moves);
}

static GArray *
turn_round (const GArray *moves, gboolean backwards)
{
  GArray *turned = g_array_sized_new (FALSE, FALSE, sizeof (TwMove), moves->len);

  for (guint i = 0; i < moves->len; i++)
    {
      TwMove move = g_array_index (moves, TwMove, backwards ? moves->len - 1 - i : i);

      move.direction = tw_direction_reverse (move.direction);
      g_array_append_val (turned, move);
    }
  return turned;
}

/* The way of the gap through a scramble, from the bottom right corner. */
typedef struct
{
  gint64 width;
  gint64 height;
  guint n_tiles;
  guint fault; /* the number of the first move that no board allows, or 0 */
} Path;

static Path
trace (const GArray *scramble)
{
  Path path = { TW_MIN_SIDE, TW_MIN_SIDE };
  gint64 place[2] = { 0, 0 };

  for (guint i = 0; i < scramble->len && path.fault == 0; i++)
    {
      const TwMove move = g_array_index (scramble, TwMove, i);
      const gboolean outwards =
          move.direction == TW_DIRECTION_RIGHT || move.direction == TW_DIRECTION_DOWN;

      place[tw_direction_is_sideways (move.direction)] += outwards ? move.count : -move.count;
      path.width = MAX (path.width, place[TRUE] + 1);
      path.height = MAX (path.height, place[FALSE] + 1);
      path.n_tiles += move.count;
      if (MIN (place[0], place[1]) < 0 || move.count == 0 || move.count == MAX_COUNT)
        path.fault = i + 1;
    }
  return path;
}

static gboolean
can_be_solution (const GArray *moves)
{
  g_autoptr (GArray) scramble = turn_round (moves, TRUE);

  return trace (scramble).fault == 0;
}

/* Makes @moves on the goal of the size of @grid, or if that has none of the least size for them. */
static gboolean
scramble_goal (const GArray *moves, TwGrid *grid, GError **error)
{
  const Path path = trace (moves);
  const TwSize size = grid->width != 0 ? tw_grid_get_size (grid)
                                       : (TwSize){ (guint8) path.width, (guint8) path.height };
  TwPosition position;

  if (path.fault != 0)
    return tw_refuse (error,
                      _ ("Move %u cannot be made on a solved puzzle, and the moves solve none"),
                      path.fault);
  if (!tw_game_check_size (&tw_puzzle_game, (guint64) path.width, (guint64) path.height, error))
    return FALSE;

  position = (TwPosition){ .grid = tw_puzzle_get_goal (size) };
  for (guint i = 0; i < moves->len; i++)
    if (!tw_puzzle_game.slide (&position, g_array_index (moves, TwMove, i), NULL))
      return tw_refuse (error, _ ("The board does not have the size that the file states"));

  *grid = position.grid;
  return tw_puzzle_game.status (grid) != TW_STATUS_SOLVED ||
         tw_refuse (error, _ ("These moves leave the puzzle solved"));
}

/* csTimer can write the way that the gap travels, and such a scramble begins with U or L. */
static GArray *
parse_scramble (const char *text)
{
  g_autoptr (GArray) moves = parse_moves (text);
  const TwDirection first = g_array_index (moves, TwMove, 0).direction;

  return first == TW_DIRECTION_UP || first == TW_DIRECTION_LEFT ? turn_round (moves, FALSE)
                                                                : g_steal_pointer (&moves);
}

/* A scramble that stirs all of a board is for that size, and a short one for the usual size. */
static gboolean
read_scramble (const char *text, TwSize usual_size, TwGrid *grid, GError **error)
{
  g_autoptr (GArray) moves = parse_scramble (text);
  const Path path = trace (moves);
  const gboolean is_short = path.n_tiles < path.width * path.height &&
                            path.width <= usual_size.width && path.height <= usual_size.height;

  *grid = is_short ? (TwGrid){ usual_size.width, usual_size.height } : (TwGrid){ 0 };
  return scramble_goal (moves, grid, error);
}

/* Tiles that moved at the same instant were pushed as a line. */
static gboolean
play_run (TwReading *reading, TwMove run, const GArray *times)
{
  do
    {
      const guint first = tw_history_get_position (reading->history)->moves;
      const gint64 *own = times != NULL ? &g_array_index (times, gint64, first) : NULL;
      TwMove push = { run.direction, own != NULL ? MIN (run.count, 1) : run.count };

      while (push.count < run.count && own[push.count] == own[0])
        push.count++;
      if (push.count >= TW_MAX_SIDE || !tw_history_play (reading->history, push, NULL))
        return FALSE;
      if (own != NULL)
        {
          reading->elapsed = MAX (reading->elapsed, own[0]);
          tw_history_set_time (reading->history, tw_history_get_cursor (reading->history) - 1,
                               reading->elapsed);
        }
      run.count -= push.count;
    }
  while (run.count > 0);
  return TRUE;
}

gboolean
tw_solve_text_play (const char *text, TwGrid shuffle, const GArray *times, TwReading *reading,
                    GError **error)
{
  g_autoptr (GArray) moves = parse_moves (text);
  g_autoptr (GArray) scramble = moves != NULL ? turn_round (moves, TRUE) : NULL;
  guint n_tiles = 0;

  if (moves == NULL || (tw_grid_get_highest (&shuffle) == 0 && !can_be_solution (moves)))
    return tw_refuse (error, _ ("The moves are not a solution of any puzzle"));
  if (tw_grid_get_highest (&shuffle) == 0 && !scramble_goal (scramble, &shuffle, error))
    return FALSE;

  for (guint i = 0; i < moves->len; i++)
    n_tiles += g_array_index (moves, TwMove, i).count;
  if (times != NULL && times->len != n_tiles)
    return tw_refuse (error, _ ("The replay does not have one time for each move"));

  tw_reading_begin (reading, &tw_puzzle_game, &shuffle);
  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, TwMove, i).count == 0 ||
        !play_run (reading, g_array_index (moves, TwMove, i), times))
      return tw_refuse (error, _ ("The moves do not replay: move %u is not possible"), i + 1);
  return TRUE;
}

gboolean
tw_solve_text_refuse_relay (GError **error)
{
  return tw_refuse (
      error,
      _ ("It holds several solves, as of a relay or an average. Tilewise opens one at a time"));
}

/* Whether each of the lines or comma-separated parts of @text is a whole solution or scramble. */
static gboolean
is_relay (const char *text)
{
  guint n_solves = 0;

  while (*(text += strspn (text, SEPARATORS)) != '\0')
    {
      g_autofree char *part = g_strndup (text, strcspn (text, ",\r\n"));
      g_autoptr (GArray) moves = parse_moves (part);
      g_autoptr (GArray) scramble = moves->len >= MIN_SOLVE_RUNS ? parse_scramble (part) : NULL;

      if (scramble == NULL || !(can_be_solution (moves) || trace (scramble).fault == 0))
        return FALSE;
      text += strlen (part);
      n_solves++;
    }
  return n_solves > 1;
}

/* A scramble on one line, and on the next the moves that solve it. */
static gboolean
read_pair (const char *text, TwSize usual_size, TwReading *reading)
{
  const char *second = strchr (text, '\n');
  g_autofree char *first = second != NULL ? g_strndup (text, second - text) : NULL;
  TwGrid shuffle;

  if (first != NULL && read_scramble (first, usual_size, &shuffle, NULL) &&
      tw_solve_text_play (second, shuffle, NULL, reading, NULL) &&
      tw_puzzle_game.status (&tw_history_get_position (reading->history)->grid) == TW_STATUS_SOLVED)
    return TRUE;

  tw_reading_clear (reading);
  return FALSE;
}

/* Moves can be both a scramble and a solution. Then a label tells which, or else their form does:
 * csTimer parts a scramble by spaces, and SlidySim writes a solution without. */
static gboolean
is_solution (const char *text, const char *moves_text)
{
  g_autoptr (GArray) moves = parse_moves (moves_text);
  g_autoptr (GArray) scramble = parse_scramble (moves_text);
  const Label label = read_label (text, moves_text);

  if (label != LABEL_NONE)
    return label == LABEL_SOLUTION;
  return can_be_solution (moves) &&
         (strchr (moves_text, ' ') == NULL || trace (scramble).fault != 0);
}

/* Whether the moves at the end of @lead are anything but the one scramble of those that follow. */
static gboolean
follows_another_solve (const char *lead, const char *scramble, Label next_label)
{
  g_autofree char *earlier = get_lead (lead, scramble);

  return next_label == LABEL_SCRAMBLE || find_moves (earlier) != NULL ||
         read_label (lead + strlen (earlier), scramble) == LABEL_SOLUTION;
}

static gboolean
has_too_many_moves (const char *text)
{
  guint n_letters = 0;

  for (; *text != '\0' && n_letters <= TW_MAX_MOVES; text++)
    n_letters += g_ascii_isalpha (*text) != 0;
  return n_letters > TW_MAX_MOVES;
}

static char *
spell_arrows (const char *text)
{
  static const char *const arrows[][2] = {
    { "\uffe9", "L" }, { "\uffea", "U" }, { "\uffeb", "R" }, { "\uffec", "D" }
  };
  GString *spelled = g_string_sized_new (strlen (text));

  /* In one pass: replacing in place takes quadratic time. */
  for (;;)
    {
      const gsize n_plain = strcspn (text, ARROW_FIRST_BYTE);
      guint i = 0;

      g_string_append_len (spelled, text, (gssize) n_plain);
      if (*(text += n_plain) == '\0')
        break;

      while (i < G_N_ELEMENTS (arrows) && strncmp (text, arrows[i][0], strlen (arrows[i][0])) != 0)
        i++;
      g_string_append_c (spelled, i < G_N_ELEMENTS (arrows) ? *arrows[i][1] : *text);
      text += i < G_N_ELEMENTS (arrows) ? strlen (arrows[i][0]) : 1;
    }
  return g_string_free (spelled, FALSE);
}

static gboolean
recognise (const char *text)
{
  g_autofree char *spelled = spell_arrows (text);

  return find_moves (spelled) != NULL;
}

/* The text names no goal, so it is the one that the moves reach, or else the usual one. */
static gboolean
read_shuffle (const char *text, const char *moves_text, TwGrid *shuffle, GError **error)
{
  g_autoptr (GArray) moves = parse_moves (moves_text);
  TwPosition end = { 0 };

  if (!tw_grid_read_cells (&tw_puzzle_game, text, shuffle, error))
    return FALSE;

  end.grid = *shuffle;
  for (guint i = 0; moves != NULL && i < moves->len && tw_puzzle_game.recognise (shuffle); i++)
    if (g_array_index (moves, TwMove, i).count < TW_MAX_SIDE)
      tw_puzzle_game.slide (&end, g_array_index (moves, TwMove, i), NULL);

  for (end.grid.arrangement = TW_N_ARRANGEMENTS; end.grid.arrangement-- > 0;)
    if (tw_puzzle_game.status (&end.grid) == TW_STATUS_SOLVED)
      shuffle->arrangement = end.grid.arrangement;

  return tw_puzzle_game.validate (shuffle, error);
}

static gboolean
read_letters (const char *text, TwSize usual_size, TwReading *reading, GError **error)
{
  const char *moves = find_moves (text);
  g_autofree char *lead = get_lead (text, moves);
  const char *scramble = find_moves (lead);
  TwGrid shuffle = { 0 };

  if (*lead == '\0' && read_pair (moves, usual_size, reading))
    return TRUE;
  if (*lead == '\0' && is_relay (moves))
    return tw_solve_text_refuse_relay (error);
  if (*lead == '\0' && !is_solution (text, moves))
    {
      if (!read_scramble (moves, usual_size, &shuffle, error))
        return FALSE;
      tw_reading_begin (reading, &tw_puzzle_game, &shuffle);
      return TRUE;
    }

  /* Shuffles and solutions by turns. */
  if (g_regex_match_simple ("^[URDL][URDL\\d]{3,}\\r?\\n", lead, G_REGEX_MULTILINE, 0) ||
      (scramble != NULL &&
       follows_another_solve (lead, scramble, read_label (text + strlen (lead), moves))))
    return tw_solve_text_refuse_relay (error);
  if (scramble != NULL ? !read_scramble (scramble, usual_size, &shuffle, error)
                       : *lead != '\0' && !read_shuffle (lead, moves, &shuffle, error))
    return FALSE;
  return tw_solve_text_play (moves, shuffle, NULL, reading, error);
}

static gboolean
read_solve (const char *original, TwSize usual_size, TwReading *reading, GError **error)
{
  g_autofree char *text = spell_arrows (original);

  if (has_too_many_moves (text))
    return tw_refuse (error, _ ("The game has more than %d moves"), TW_MAX_MOVES);
  return read_letters (text, usual_size, reading, error);
}

const TwReader tw_solve_reader = { TW_ORIGIN_SOLUTION, recognise, read_solve };
