#include "coach/lessons/tw-reference-player.h"

#include "coach/2048/tw-bitboard.h"
#include "coach/2048/tw-heuristic.h"
#include "coach/lessons/tw-shape.h"
#include "rules/tw-symmetry.h"

#include <float.h>

#define N_ROWS (G_MAXUINT16 + 1)

/* Each step along the snake through the rows halves what a tile is worth. */
#define SNAKE_STEP 0.5F

typedef struct
{
  float snake_weight; /* against the heuristic's costs, which care for order but for no corner */
  float whim;         /* the most that chance adds to the rating of a move */
} Style;

static const Style styles[] = { { 20, 800 }, { 5, 100 }, { 100, 100 }, { 100, 1500 } };

typedef struct
{
  float cost;
  float snake[2]; /* for a row that runs from the left, and for one from the right */
} RowFacts;

struct _TwReferencePlayer
{
  guint four_percent;
  TwSlideTable *slides;
  float row_step; /* SNAKE_STEP to the length of a row */
  RowFacts rows[N_ROWS];
};

gboolean
tw_reference_player_knows (const TwGrid *grid)
{
  return grid->width == grid->height && (grid->width == 3 || grid->width == 4) &&
         tw_grid_get_highest (grid) < TW_BITBOARD_TOP_TILE;
}

static RowFacts
study_row (guint row, guint side)
{
  RowFacts facts = { 0 };
  TwLine line = 0;

  for (guint cell = 0; cell < side; cell++)
    line |= (TwLine) ((row >> (4 * cell)) & 0xf) << (8 * cell);
  for (guint cell = 0; cell < side; cell++)
    {
      facts.snake[0] =
          facts.snake[0] * SNAKE_STEP + (float) ((1U << tw_line_get (line, side - 1 - cell)) & ~1U);
      facts.snake[1] =
          facts.snake[1] * SNAKE_STEP + (float) ((1U << tw_line_get (line, cell)) & ~1U);
    }
  facts.cost = tw_heuristic_get_line_cost (line, side);
  return facts;
}

TwReferencePlayer *
tw_reference_player_new (const TwOptions *options)
{
  const guint side = options->size.width;
  TwReferencePlayer *self = g_new0 (TwReferencePlayer, 1);

  self->four_percent = options->variant;
  self->slides = tw_slide_table_new (side);
  self->row_step = 1;
  for (guint cell = 0; cell < side; cell++)
    self->row_step *= SNAKE_STEP;
  for (guint row = 0; row < 1U << (4 * side); row++)
    self->rows[row] = study_row (row, side);
  return self;
}

void
tw_reference_player_free (TwReferencePlayer *self)
{
  g_free (self->slides);
  g_free (self);
}

static inline float
rate (const TwReferencePlayer *self, const Style *style, TwBitboard board)
{
  const TwBitboard columns = tw_bitboard_transpose (board);
  float snake = 0;
  float cost = 0;

  for (guint i = 4; i-- > 0;)
    {
      const RowFacts *row = &self->rows[(guint16) (board >> (16 * i))];

      snake = snake * self->row_step + row->snake[i % 2];
      cost += row->cost + self->rows[(guint16) (columns >> (16 * i))].cost;
    }
  return style->snake_weight * snake - cost;
}

static float
rate_next_move (const TwReferencePlayer *self, const Style *style, TwBitboard board)
{
  TwAfterstate after[TW_N_DIRECTIONS];
  float best = -FLT_MAX;

  tw_bitboard_slide (self->slides, board, after);
  for (guint i = 0; i < TW_N_DIRECTIONS; i++)
    {
      const float rating = rate (self, style, after[i].board);

      best = MAX (best, rating);
    }
  return best;
}

/* Returns @board itself if there is no move. */
static TwBitboard
make_move (const TwReferencePlayer *self, const Style *style, TwBitboard board, TwRandom *random)
{
  const guint64 whims = tw_random_next (random);
  TwAfterstate after[TW_N_DIRECTIONS];
  TwBitboard choice = board;
  float best = -FLT_MAX;

  tw_bitboard_slide (self->slides, board, after);
  for (guint i = 0; i < TW_N_DIRECTIONS; i++)
    {
      float rating;

      if (after[i].board == board)
        continue;

      rating = rate (self, style, after[i].board) + rate_next_move (self, style, after[i].board) +
               style->whim * (float) (guint16) (whims >> (16 * i)) / G_MAXUINT16;
      if (rating > best)
        {
          best = rating;
          choice = after[i].board;
        }
    }
  return choice;
}

static TwBitboard
add_tile (const TwReferencePlayer *self, TwBitboard board, TwRandom *random)
{
  TwBitboard empty = tw_bitboard_find_empty (self->slides, board);

  for (guint skip = tw_random_below (random, tw_bitboard_count (empty)); skip > 0; skip--)
    empty &= empty - 1;
  return board | (empty & -empty) * (tw_random_below (random, 100) < self->four_percent ? 2 : 1);
}

static gboolean
holds_tile (const TwReferencePlayer *self, TwBitboard board, guint8 tile)
{
  return tw_bitboard_find_empty (self->slides, board ^ self->slides->cells * tile) != 0;
}

static gboolean
play_out (const TwReferencePlayer *self, const Style *style, TwBitboard board, int first, TwAim aim,
          TwRandom *random)
{
  for (guint made = 0; aim.tile != 0 || made <= aim.n_moves; made++)
    {
      TwAfterstate after[TW_N_DIRECTIONS];
      TwBitboard moved;

      if (made == 0 && first >= 0)
        {
          tw_bitboard_slide (self->slides, board, after);
          moved = after[first].board;
        }
      else
        moved = make_move (self, style, board, random);

      if (moved == board)
        return FALSE;
      if (aim.tile != 0 && holds_tile (self, moved, aim.tile))
        break;
      board = add_tile (self, moved, random);
    }
  return TRUE;
}

/* The player takes over the corner in which the board was being built, by turning it to the top
 * left, with its line along the top. */
static TwSymmetry
find_orientation (const TwGrid *grid)
{
  const TwAnchor anchor = tw_anchor_find (grid);

  return (anchor.corner % grid->width != 0 ? TW_SYMMETRY_MIRROR : 0) |
         (anchor.corner / grid->width != 0 ? TW_SYMMETRY_FLIP : 0) |
         (tw_direction_is_sideways (anchor.along) ? 0 : TW_SYMMETRY_TRANSPOSE);
}

double
tw_reference_player_try (const TwReferencePlayer *self, const TwGrid *grid, int first, TwAim aim,
                         guint n_games, guint64 seed)
{
  const TwSymmetry symmetry = find_orientation (grid);
  const TwGrid turned = tw_symmetry_map_grid (symmetry, grid);
  const TwBitboard board = tw_bitboard_from_grid (&turned);
  TwRandom seeds = { seed };
  guint n_reached = 0;

  if (first >= 0)
    first = (int) tw_symmetry_map_direction (symmetry, first);
  for (guint i = 0; i < n_games; i++)
    n_reached += play_out (self, &styles[i % G_N_ELEMENTS (styles)], board, first, aim,
                           &(TwRandom){ tw_random_next (&seeds) });
  return (double) n_reached / n_games;
}
