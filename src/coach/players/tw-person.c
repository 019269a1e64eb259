#include "coach/players/tw-person.h"

#include <math.h>
#include <string.h>

#define MAX_SIDE 8
#define CACHE_BITS 16
/* In moves: how long a player's edge is remembered. */
#define EDGE_MEMORY 30.0
#define HIGHEST_AIM 12
#define STEP_AIM 10
/* Seen ahead, the end of the game weighs this many times what its mere threat does. */
#define DREAD 10

/* Beyond the first answer, it thinks on only about the best two, and at most this many cells. */
#define N_FOLLOWED 2
#define MOST_DEEP_CELLS 4
/* And one move less far after a tile that is this rare. */
#define RARE_PERCENT 20

/* The play-outs spend their time in what has this, and it is compiled once more for 4×4. */
#define HOT static inline __attribute__ ((always_inline))

typedef struct
{
  TwCells cells;
  TwCells slid[2]; /* towards its first cell, and its last */
  float rating;
  float edge_rating;
  float merge_rating;
  guint8 made;
  guint8 highest;
  guint8 n_empty;
  guint8 has_pair; /* of direct neighbours */
  guint8 length;
} Line;

typedef struct
{
  TwCells rows[MAX_SIDE];
  TwCells columns[MAX_SIDE];
  guint n_empty;
  guint made; /* by the move that led here */
  float rating;
} Board;

struct _TwPerson
{
  TwManner manner;
  guint four_percent;
  TwSize size;
  guint64 work;
  Line lines[2][1 << CACHE_BITS]; /* columns, and rows */
};

static TwStance
make_stance (const TwGrid *grid, double weights[TW_N_DIRECTIONS])
{
  const guint8 highest = tw_grid_get_highest (grid);

  return (TwStance){ *grid, tw_edge_find (grid, weights),
                     highest < HIGHEST_AIM ? highest + 1 : STEP_AIM };
}

TwStance
tw_stance_for_grid (const TwGrid *grid)
{
  return make_stance (grid, (double[TW_N_DIRECTIONS]){ 0 });
}

GArray *
tw_stances_for_game (const TwHistory *history)
{
  g_autoptr (TwHistory) game = tw_history_copy (history);
  const TwGrid *grid = &tw_history_get_position (game)->grid;
  GArray *stances = g_array_new (FALSE, FALSE, sizeof (TwStance));
  double weights[TW_N_DIRECTIONS] = { 0 };

  tw_history_seek (game, 0);
  do
    {
      for (TwDirection edge = 0; edge < TW_N_DIRECTIONS; edge++)
        weights[edge] *= 1 - 1 / EDGE_MEMORY;
      g_array_append_vals (stances, (TwStance[]){ make_stance (grid, weights) }, 1);
    }
  while (stances->len <= tw_history_get_cursor (history) && tw_history_advance (game, NULL));
  return stances;
}

TwStance
tw_stance_look_beyond (const TwStance *self)
{
  return (TwStance){ self->grid, self->edge,
                     self->aim > tw_grid_get_highest (&self->grid) && self->aim < HIGHEST_AIM
                         ? self->aim + 1
                         : self->aim };
}

TwPerson *
tw_person_new (const TwManner *manner, guint four_percent)
{
  TwPerson *self = g_new0 (TwPerson, 1);

  self->manner = *manner;
  self->four_percent = four_percent;
  return self;
}

void
tw_person_free (TwPerson *self)
{
  g_free (self);
}

guint64
tw_person_get_work (const TwPerson *self)
{
  return self->work;
}

static void
learn_line (const TwPerson *self, Line *line, TwCells cells, guint length, gboolean is_row)
{
  TwFacts plain = { 0 };
  TwFacts edge = { 0 };
  TwFacts merges = { 0 };

  *line = (Line){ cells, .length = (guint8) length };
  line->slid[0] = tw_facts_add_slide (&merges, cells, length, FALSE, &line->made);
  line->slid[1] = tw_facts_add_slide (&(TwFacts){ 0 }, cells, length, TRUE, &line->made);
  if (is_row)
    {
      tw_facts_add_row (&plain, cells, length, FALSE);
      tw_facts_add_row (&edge, cells, length, TRUE);
    }
  else
    tw_facts_add_column (&plain, cells, length);

  line->rating = tw_facts_weigh (&plain, &self->manner.weights);
  line->edge_rating = tw_facts_weigh (&edge, &self->manner.weights);
  line->merge_rating = tw_facts_weigh (&merges, &self->manner.weights);
  for (guint i = 0; i < length; i++)
    {
      const guint tile = tw_cells_get (cells, i);

      line->highest = (guint8) MAX (line->highest, tile);
      if (tile == 0)
        line->n_empty++;
      if (i > 0 && tile != 0 && tile == tw_cells_get (cells, i - 1))
        line->has_pair = TRUE;
    }
}

/* Good until the next call. */
HOT const Line *
look_up (TwPerson *self, TwCells cells, guint length, gboolean is_row)
{
  /* Four cells up to 32768 have a place to themselves. */
  const guint64 place = length <= 4
                            ? (cells ^ cells >> 12) & 0xffff
                            : cells * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - CACHE_BITS);
  Line *line = &self->lines[is_row][place];

  if (G_UNLIKELY (line->cells != cells || line->length != length))
    learn_line (self, line, cells, length, is_row);
  return line;
}

HOT void
transpose (const TwCells *from, guint n_lines, guint length, TwCells *to)
{
  if (n_lines == 4 && length == 4)
    {
      const TwCells even = 0x00ff00ff;
      const TwCells pairs[] = { (from[0] & even) | (from[1] & even) << 8,
                                (from[0] >> 8 & even) | (from[1] & even << 8),
                                (from[2] & even) | (from[3] & even) << 8,
                                (from[2] >> 8 & even) | (from[3] & even << 8) };

      to[0] = (pairs[0] & 0xffff) | (pairs[2] & 0xffff) << 16;
      to[1] = (pairs[1] & 0xffff) | (pairs[3] & 0xffff) << 16;
      to[2] = pairs[0] >> 16 | (pairs[2] & 0xffff0000);
      to[3] = pairs[1] >> 16 | (pairs[3] & 0xffff0000);
      return;
    }

  for (guint i = 0; i < length; i++)
    {
      to[i] = 0;
      for (guint j = 0; j < n_lines; j++)
        to[i] |= (TwCells) tw_cells_get (from[j], i) << 8 * j;
    }
}

HOT float
rate_board (TwPerson *self, TwSize size, Board *board)
{
  const float *weights = self->manner.weights.of;
  guint edge_highest = 0;
  guint highest = 0;
  guint has_pair = FALSE;
  float rating = 0;

  g_assert (size.height > 0);

  /* Longer lines are too many to be remembered. */
  self->work += MAX (size.width, size.height) <= 4 ? 1 : (guint) size.width * size.height / 4 + 2;
  board->n_empty = 0;
#pragma GCC unroll 4
  for (guint y = 0; y < size.height; y++)
    {
      const Line *row = look_up (self, board->rows[y], size.width, TRUE);

      rating += y == 0 ? row->edge_rating : row->rating;
      edge_highest = y == 0 ? row->highest : edge_highest;
      highest = MAX (highest, row->highest);
      board->n_empty += row->n_empty;
      has_pair |= row->has_pair;
    }
#pragma GCC unroll 4
  for (guint x = 0; x < size.width; x++)
    {
      const Line *column = look_up (self, board->columns[x], size.height, FALSE);

      rating += column->rating;
      has_pair |= column->has_pair;
    }

  rating += weights[TW_FACT_ON_EDGE] * (float) (edge_highest == highest);
  rating += weights[TW_FACT_IN_CORNER] *
            (float) (MAX (tw_cells_get (board->rows[0], 0),
                          tw_cells_get (board->rows[0], size.width - 1U)) == highest);
  if (!has_pair && board->n_empty % MAX (size.width, TW_MIN_SIDE) == 1)
    rating += weights[board->n_empty == 1 ? TW_FACT_ENDS : TW_FACT_FORCED] *
              tw_facts_measure_jam (board->rows, size, board->n_empty, self->four_percent);
  return rating;
}

/* Slides the rows or the columns both ways. The ratings are those of the merges alone, and
 * -INFINITY where nothing moves. */
HOT void
slide (TwPerson *self, TwSize size, const Board *board, gboolean sideways, Board *after[2],
       float *ratings[2])
{
  const guint n_lines = sideways ? size.height : size.width;
  const guint length = sideways ? size.width : size.height;
  TwCells changes[2] = { 0, 0 };
  float rating = 0;
  guint made = 0;

#pragma GCC unroll 4
  for (guint i = 0; i < n_lines; i++)
    {
      const Line *line =
          look_up (self, (sideways ? board->rows : board->columns)[i], length, sideways);

      for (guint way = 0; way < 2; way++)
        {
          (sideways ? after[way]->rows : after[way]->columns)[i] = line->slid[way];
          changes[way] |= line->slid[way] ^ line->cells;
        }
      rating += line->merge_rating;
      made = MAX (made, line->made);
    }

#pragma GCC unroll 2
  for (guint way = 0; way < 2; way++)
    {
      *ratings[way] = changes[way] != 0 ? rating : -INFINITY;
      after[way]->made = made;
      transpose (sideways ? after[way]->rows : after[way]->columns, n_lines, length,
                 sideways ? after[way]->columns : after[way]->rows);
    }
}

HOT void
add_tile (Board *board, guint x, guint y, TwCells tile)
{
  board->rows[y] |= tile << 8 * x;
  board->columns[x] |= tile << 8 * y;
}

static void rate_moves (TwPerson *self, const Board *board, guint foresight,
                        Board after[TW_N_DIRECTIONS], float ratings[TW_N_DIRECTIONS]);

static float foresee (TwPerson *self, const Board *board, float own_rating, guint foresight);

/* Returns -INFINITY if there is no move. */
static float
rate_answer (TwPerson *self, const Board *board, guint foresight)
{
  float ratings[TW_N_DIRECTIONS];
  Board after[TW_N_DIRECTIONS];
  float best = -INFINITY;

  rate_moves (self, board, 0, after, ratings);

  for (guint i = 0; i < (foresight > 0 ? N_FOLLOWED : 1); i++)
    {
      TwDirection move = 0;

      for (TwDirection other = 1; other < TW_N_DIRECTIONS; other++)
        move = ratings[other] > ratings[move] ? other : move;
      if (foresight > 0 && ratings[move] > -INFINITY)
        ratings[move] +=
            foresee (self, &after[move], after[move].rating, foresight) - after[move].rating;
      best = MAX (best, ratings[move]);
      ratings[move] = -INFINITY;
    }

  return best;
}

/* The mean over all new tiles of the rating of the best answer. */
static float
foresee (TwPerson *self, const Board *board, float own_rating, guint foresight)
{
  const guint further =
      board->n_empty <= MOST_DEEP_CELLS ? foresight - 1 : MIN (foresight - 1, foresight / 2);
  float sum = 0;

  for (guint cell = 0; cell < (guint) self->size.width * self->size.height; cell++)
    for (guint tile = 1; tile <= 2 && tw_cells_get (board->rows[cell / self->size.width],
                                                    cell % self->size.width) == 0;
         tile++)
      {
        const guint percent = tile == 2 ? self->four_percent : 100 - self->four_percent;
        Board next = *board;
        float best;

        if (percent == 0)
          continue;

        add_tile (&next, cell % self->size.width, cell / self->size.width, tile);
        best = rate_answer (self, &next,
                            percent <= RARE_PERCENT && further > 0 ? further - 1 : further);
        sum +=
            (float) percent *
            (best > -INFINITY ? best : own_rating + DREAD * self->manner.weights.of[TW_FACT_ENDS]);
      }

  return sum / 100 / (float) board->n_empty;
}

HOT void
rate_moves_of_size (TwPerson *self, TwSize size, const Board *board, guint foresight,
                    Board after[TW_N_DIRECTIONS], float ratings[TW_N_DIRECTIONS])
{
  slide (self, size, board, TRUE,
         (Board *[]){ &after[TW_DIRECTION_LEFT], &after[TW_DIRECTION_RIGHT] },
         (float *[]){ &ratings[TW_DIRECTION_LEFT], &ratings[TW_DIRECTION_RIGHT] });
  slide (self, size, board, FALSE,
         (Board *[]){ &after[TW_DIRECTION_UP], &after[TW_DIRECTION_DOWN] },
         (float *[]){ &ratings[TW_DIRECTION_UP], &ratings[TW_DIRECTION_DOWN] });
  ratings[TW_DIRECTION_UP] += self->manner.weights.of[TW_FACT_KEY_TOWARDS];
  ratings[TW_DIRECTION_DOWN] += self->manner.weights.of[TW_FACT_KEY_AWAY];

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (ratings[move] > -INFINITY)
      {
        const float own = after[move].rating = rate_board (self, size, &after[move]);

        ratings[move] += foresight > 0 ? foresee (self, &after[move], own, foresight) : own;
      }
}

static void
rate_moves (TwPerson *self, const Board *board, guint foresight, Board after[TW_N_DIRECTIONS],
            float ratings[TW_N_DIRECTIONS])
{
  if (self->size.width == 4 && self->size.height == 4)
    rate_moves_of_size (self, (TwSize){ 4, 4 }, board, foresight, after, ratings);
  else
    rate_moves_of_size (self, self->size, board, foresight, after, ratings);
}

/* The exponential function, for −8 to 0. Unlike expf() it gives the same bits on every machine, and
 * so the same games for a seed. */
static inline float
get_odds (float rating)
{
  const float x = rating / 16;
  float odds = 1 + x * (1 + x * (1 / 2.0F + x * (1 / 6.0F + x * (1 / 24.0F + x / 120))));

  for (guint i = 0; i < 4; i++)
    odds *= odds;

  return odds;
}

/* Sets the @odds of the moves, and returns their sum, which is 0 where there is none. */
static float
lean (TwPerson *self, const Board *board, Board after[TW_N_DIRECTIONS], float odds[TW_N_DIRECTIONS])
{
  const float negligible = -8;
  float sum = 0;
  float best;

  rate_moves (self, board, board->n_empty <= self->manner.crowded ? self->manner.foresight : 0,
              after, odds);
  best = MAX (MAX (odds[0], odds[1]), MAX (odds[2], odds[3]));
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    sum += odds[move] =
        odds[move] > -INFINITY && odds[move] - best > negligible ? get_odds (odds[move] - best) : 0;
  return sum;
}

static int
choose (TwPerson *self, const Board *board, Board after[TW_N_DIRECTIONS], TwRandom *random)
{
  const guint grain = 1 << 20;
  float odds[TW_N_DIRECTIONS];
  float left =
      lean (self, board, after, odds) * (float) tw_random_below (random, grain) / (float) grain;
  int chosen = -1;

  for (int move = 0; move < TW_N_DIRECTIONS && left >= 0; move++)
    if (odds[move] > 0)
      {
        chosen = move;
        left -= odds[move];
      }
  return chosen;
}

static void
drop_tile (const TwPerson *self, Board *board, TwRandom *random)
{
  const TwCells low_bits = G_GUINT64_CONSTANT (0x7f7f7f7f7f7f7f7f);
  const TwCells high_bits = ~low_bits >> 8 * (MAX_SIDE - self->size.width);
  const TwCells tile = tw_random_below (random, 100) < self->four_percent ? 2 : 1;
  guint n_before = tw_random_below (random, board->n_empty--);

  for (guint y = 0; y < self->size.height; y++)
    for (TwCells empty = ~(board->rows[y] + low_bits) & high_bits; empty != 0; empty &= empty - 1)
      if (n_before-- == 0)
        {
          add_tile (board, (guint) __builtin_ctzll (empty) / 8, y, tile);
          return;
        }
}

static Board
load (TwPerson *self, const TwStance *stance)
{
  const TwGrid grid = tw_edge_turn_grid (stance->edge, &stance->grid);
  Board board = { .n_empty = tw_grid_count_empty (&grid) };

  self->size = tw_grid_get_size (&grid);
  for (guint cell = 0; cell < tw_grid_count_cells (&grid); cell++)
    add_tile (&board, cell % grid.width, cell / grid.width, grid.cells[cell]);
  return board;
}

gboolean
tw_person_lean (TwPerson *self, const TwStance *stance, double chances[TW_N_DIRECTIONS])
{
  const Board board = load (self, stance);
  Board after[TW_N_DIRECTIONS];
  float odds[TW_N_DIRECTIONS];
  const float sum = lean (self, &board, after, odds);

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    chances[move] = sum > 0 ? odds[tw_edge_turn_move (stance->edge, move)] / sum : 0;
  return sum > 0;
}

int
tw_person_choose (TwPerson *self, const TwStance *stance, TwRandom *random)
{
  const Board board = load (self, stance);
  Board after[TW_N_DIRECTIONS];
  const int chosen = choose (self, &board, after, random);

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if ((int) tw_edge_turn_move (stance->edge, move) == chosen)
      return (int) move;
  return -1;
}

/* Returns whether a merge made @aim before the game ended. */
static gboolean
play_out (TwPerson *self, Board *board, int first, guint aim, TwRandom *random)
{
  Board after[TW_N_DIRECTIONS];
  int move = choose (self, board, after, random);

  for (move = first >= 0 ? first : move; move >= 0; move = choose (self, board, after, random))
    {
      if (after[move].made == aim)
        return TRUE;
      *board = after[move];
      drop_tile (self, board, random);
    }
  return FALSE;
}

gboolean
tw_person_try (TwPerson *self, const TwStance *stance, int first, guint64 seed)
{
  Board board = load (self, stance);
  TwRandom random = { tw_random_next (&(TwRandom){ seed }) };

  return play_out (self, &board, first >= 0 ? (int) tw_edge_turn_move (stance->edge, first) : -1,
                   stance->aim, &random);
}

TwGrid
tw_person_play (TwPerson *self, TwSize size, guint64 seed)
{
  Board board = load (self, &(TwStance){ { size.width, size.height } });
  TwRandom random = { tw_random_next (&(TwRandom){ seed }) };
  TwGrid last = { size.width, size.height };

  drop_tile (self, &board, &random);
  drop_tile (self, &board, &random);
  play_out (self, &board, -1, G_MAXUINT, &random);
  for (guint y = 0; y < size.height; y++)
    for (guint x = 0; x < size.width; x++)
      last.cells[y * size.width + x] = (guint8) tw_cells_get (board.rows[y], x);
  return last;
}
