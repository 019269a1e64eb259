#include "coach/2048/tw-general-search.h"

#include "coach/2048/tw-heuristic.h"
#include "coach/2048/tw-wide-board.h"

#include <math.h>

/* With more empty cells than this, new tiles are sampled. */
#define MAX_SAMPLES 4

/* Only the most promising moves are followed further. */
#define MAX_FOLLOWED_MOVES 2

/* With this many empty cells, nothing can go wrong soon. */
#define ROOMY_CELLS 16
#define ROOMY_DEPTH 2

#define LINE_CACHE_BITS 13
#define HASH_FACTOR 0x9e3779b97f4a7c15

/* There are too many lines for a table of all, but a search meets the same few again and again. */
typedef struct
{
  TwLine line;
  TwLine slid[2]; /* towards the first cell, and towards the last */
  float cost;
  guint length;
} LineFacts;

struct _TwGeneralSearch
{
  TwSearch *search;
  guint width;
  guint height;
  LineFacts lines[1 << LINE_CACHE_BITS];
};

/* A board both ways round, because each move and each estimate needs the columns too. */
typedef struct
{
  TwWideBoard rows;
  TwWideBoard columns;
} Board;

static double search_afterstate (TwGeneralSearch *self, const Board *board, guint depth);

static void
study_line (LineFacts *facts, TwLine line, guint length)
{
  guint64 gain = 0;

  *facts = (LineFacts){
    .line = line,
    .slid = { tw_line_slide (line, &gain),
              tw_line_reverse (tw_line_slide (tw_line_reverse (line, length), &gain), length) },
    .cost = tw_heuristic_get_line_cost (line, length),
    .length = length,
  };
}

/* The result is valid until the next call. */
static inline const LineFacts *
look_up_line (TwGeneralSearch *self, TwLine line, guint length)
{
  LineFacts *facts = &self->lines[(line * HASH_FACTOR) >> (64 - LINE_CACHE_BITS)];

  if (G_UNLIKELY (facts->line != line || facts->length != length))
    study_line (facts, line, length);

  return facts;
}

/* Returns whether anything moved. */
static gboolean
slide (TwGeneralSearch *self, const Board *board, TwDirection direction, Board *after)
{
  const gboolean sideways = direction == TW_DIRECTION_LEFT || direction == TW_DIRECTION_RIGHT;
  const gboolean to_last = direction == TW_DIRECTION_RIGHT || direction == TW_DIRECTION_DOWN;
  const guint n_lines = sideways ? self->height : self->width;
  const guint length = sideways ? self->width : self->height;
  const TwWideBoard *before = sideways ? &board->rows : &board->columns;
  TwWideBoard *along = sideways ? &after->rows : &after->columns;
  TwWideBoard *across = sideways ? &after->columns : &after->rows;
  TwLine changes = 0;

  *along = (TwWideBoard){ 0 };
  for (guint i = 0; i < n_lines; i++)
    {
      along->lines[i] = look_up_line (self, before->lines[i], length)->slid[to_last];
      changes |= along->lines[i] ^ before->lines[i];
    }

  if (changes != 0)
    *across = tw_wide_board_transpose (along);

  return changes != 0;
}

static double
estimate (TwGeneralSearch *self, const Board *board)
{
  double cost = 0;

  for (guint row = 0; row < self->height; row++)
    cost += look_up_line (self, board->rows.lines[row], self->width)->cost;
  for (guint column = 0; column < self->width; column++)
    cost += look_up_line (self, board->columns.lines[column], self->height)->cost;

  return tw_heuristic_rate (cost, self->width * self->height);
}

static guint64
hash_board (const TwGeneralSearch *self, const Board *board)
{
  guint64 hash = 0;

  for (guint row = 0; row < self->height; row++)
    {
      hash = (hash ^ board->rows.lines[row]) * HASH_FACTOR;
      hash = (hash ^ (hash >> 32)) * HASH_FACTOR;
      hash ^= hash >> 32;
    }

  return hash;
}

static double
search_moves (TwGeneralSearch *self, const Board *board, guint depth)
{
  Board after[TW_N_DIRECTIONS];
  double estimates[TW_N_DIRECTIONS] = { 0 };
  TwDirection order[TW_N_DIRECTIONS];
  guint n_moves;
  double best = 0;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (slide (self, board, direction, &after[direction]))
      estimates[direction] = estimate (self, &after[direction]);

  if (depth == 1)
    return MAX (MAX (estimates[0], estimates[1]), MAX (estimates[2], estimates[3]));

  /* A move that turns out to lose is no reason to give up while there are others. */
  n_moves = tw_search_rank_moves (estimates, order);
  for (guint i = 0; i < n_moves && (i < MAX_FOLLOWED_MOVES || best < estimates[order[i]] / 2); i++)
    {
      const double value = search_afterstate (self, &after[order[i]], depth);

      best = MAX (best, value);
    }

  return best;
}

/* Fills @cells with 8 × row + column for each empty cell, and returns their number. */
static guint
list_empty_cells (const TwGeneralSearch *self, const Board *board, guint8 *cells)
{
  guint count = 0;

  for (guint row = 0; row < self->height; row++)
    for (guint column = 0; column < self->width; column++)
      {
        cells[count] = (guint8) (TW_LINE_MAX_CELLS * row + column);
        count += tw_line_get (board->rows.lines[row], column) == 0;
      }

  return count;
}

static Board
add_tile (const Board *board, guint cell, TwLine tile)
{
  const guint row = cell / TW_LINE_MAX_CELLS;
  const guint column = cell % TW_LINE_MAX_CELLS;
  Board result = *board;

  result.rows.lines[row] |= tile << (8 * column);
  result.columns.lines[column] |= tile << (8 * row);
  return result;
}

static double
search_spawns (TwGeneralSearch *self, const Board *board, guint depth, guint64 hash)
{
  guint8 empty[TW_LINE_MAX_CELLS * TW_LINE_MAX_CELLS];
  const guint n_empty = list_empty_cells (self, board, empty);
  double value = 0;

  /* Every move frees a cell or finds one free. */
  g_assert (n_empty > 0);

  for (guint i = 0; i < self->search->n_spawns; i++)
    {
      const TwSpawn *spawn = &self->search->spawns[i];
      const guint next_depth = tw_spawn_get_next_depth (spawn, depth);
      const guint n_samples =
          n_empty <= MAX_SAMPLES ? n_empty : (guint) ceil (spawn->chance * MAX_SAMPLES);
      /* Samples are evenly spread, from a start that the board itself picks. */
      const guint offset = (guint16) (hash >> (16 * i)) % n_empty;

      for (guint sample = 0; sample < n_samples; sample++)
        {
          const guint cell = empty[(sample * n_empty + offset) / n_samples];
          const Board next = add_tile (board, cell, spawn->tile);

          value += spawn->chance / n_samples * search_moves (self, &next, next_depth);
        }
    }

  return value;
}

static double
search_afterstate (TwGeneralSearch *self, const Board *board, guint depth)
{
  const guint64 hash = hash_board (self, board);
  double value;

  if (tw_search_recall (self->search, hash, depth, &value) || tw_search_should_stop (self->search))
    return value;

  value = search_spawns (self, board, depth, hash);
  tw_search_remember (self->search, hash, depth, value);
  return value;
}

TwGeneralSearch *
tw_general_search_new (TwSearch *search)
{
  TwGeneralSearch *self = g_new0 (TwGeneralSearch, 1);

  self->search = search;
  return self;
}

double
tw_general_search_run (TwGeneralSearch *self, const TwGrid *grid, TwDirection direction,
                       guint depth)
{
  Board board = { .rows = tw_wide_board_from_grid (grid) };
  Board after;

  self->width = grid->width;
  self->height = grid->height;
  board.columns = tw_wide_board_transpose (&board.rows);

  if (!slide (self, &board, direction, &after))
    return 0;

  return depth == 1 ? estimate (self, &after) : search_afterstate (self, &after, depth);
}

guint
tw_general_search_get_useful_depth (const TwGrid *grid)
{
  guint n_empty = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    n_empty += grid->cells[cell] == 0;

  return n_empty >= ROOMY_CELLS ? ROOMY_DEPTH : TW_SEARCH_MAX_DEPTH;
}
