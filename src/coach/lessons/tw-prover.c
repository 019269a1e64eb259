#include "coach/lessons/tw-prover.h"

#include "coach/2048/tw-mover.h"
#include "rules/tw-random.h"

#define TABLE_BITS 14
/* Tiles further below the aim cannot reach it within any proof. */
#define N_COUNTS 7

typedef struct
{
  guint64 hash;
  guint8 proven;  /* for this many moves or more, the last one made included; 0 if not */
  guint8 refuted; /* for up to this many */
} Verdict;

struct _TwProver
{
  TwMover mover;
  Verdict verdicts[1 << TABLE_BITS];
  TwRandom salt; /* keeps the verdicts of different tasks apart */
  TwTask task;
  guint work_left;
};

typedef enum
{
  STATE_OPEN,
  STATE_MET,
  STATE_FAILED,
} State;

/* Whether the tiles add up in time, were they always where they are needed and were all new ones
 * @falling. The first counts are of the highest tiles. */
static gboolean
adds_up (const guint8 present[N_COUNTS], guint tile, guint falling, guint n_moves)
{
  guint8 counts[N_COUNTS];

  memcpy (counts, present, sizeof counts);
  for (guint move = 0; move < n_moves && counts[0] == 0; move++)
    {
      for (guint i = 1; i < N_COUNTS; i++)
        {
          counts[i - 1] += counts[i] / 2;
          counts[i] %= 2;
        }
      if (tile > falling && tile - falling < N_COUNTS)
        counts[tile - falling]++;
    }

  return counts[0] > 0;
}

static void
count_tiles (const TwProver *self, const TwTwinBoard *board, guint8 counts[N_COUNTS])
{
  const guint tile = self->task.tile;

  for (guint y = 0; y < self->mover.height; y++)
    for (TwLine row = board->rows.lines[y]; row != 0; row >>= 8)
      if ((row & 0xff) != 0 && tile - (row & 0xff) < N_COUNTS)
        counts[tile - (row & 0xff)]++;
}

static guint
get_tile (const TwProver *self, const TwTwinBoard *board, guint cell)
{
  return tw_line_get (board->rows.lines[cell / self->mover.width], cell % self->mover.width);
}

static guint
get_highest_corner (const TwProver *self, const TwTwinBoard *board)
{
  const TwLine top = board->rows.lines[0];
  const TwLine bottom = board->rows.lines[self->mover.height - 1];
  const guint right = self->mover.width - 1;

  return MAX (MAX (tw_line_get (top, 0), tw_line_get (top, right)),
              MAX (tw_line_get (bottom, 0), tw_line_get (bottom, right)));
}

/* @after awaits its new tile on one of @n_empty cells, and then there are @n_moves. */
static State
judge (const TwProver *self, const TwTwinBoard *after, guint n_empty, guint n_moves)
{
  const TwTask *task = &self->task;
  guint8 counts[N_COUNTS] = { 0 };
  gboolean is_met;

  switch (task->theme)
    {
    case TW_THEME_SURVIVE:
      /* Only a full board is lost, and each move adds one tile. */
      return n_empty > n_moves + 1 ? STATE_MET : STATE_OPEN;
    case TW_THEME_CORNER:
      is_met = get_highest_corner (self, after) >= task->tile;
      break;
    case TW_THEME_FREE_TILE:
      if (get_tile (self, after, task->anchor) < task->largest ||
          get_tile (self, after, task->cell) == 0)
        return STATE_FAILED;
      is_met = get_tile (self, after, task->cell) > task->tile;
      break;
    default:
      count_tiles (self, after, counts);
      is_met = counts[0] > 0;
    }

  if (is_met)
    return STATE_MET;

  return n_moves > 0 ? STATE_OPEN : STATE_FAILED;
}

static gboolean holds_after (TwProver *self, const TwTwinBoard *after, guint n_moves);

static gboolean
holds (TwProver *self, const TwTwinBoard *board, guint n_moves)
{
  guint8 counts[N_COUNTS] = { 0 };
  TwTwinBoard after;

  if (self->task.theme == TW_THEME_SURE_TILE)
    {
      count_tiles (self, board, counts);
      if (!adds_up (counts, self->task.tile, 1, n_moves) ||
          !adds_up (counts, self->task.tile, 2, n_moves))
        return FALSE;
    }

  /* Only survival gets here without moves to make, and needs one to be left. */
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (tw_mover_slide (&self->mover, board, move, &after) &&
        (n_moves == 0 || holds_after (self, &after, n_moves - 1)))
      return TRUE;

  return FALSE;
}

static gboolean
holds_after (TwProver *self, const TwTwinBoard *after, guint n_moves)
{
  guint8 cells[TW_WIDE_BOARD_CELLS];
  const guint n_cells = tw_mover_list_empty (&self->mover, after, cells);
  const State state = judge (self, after, n_cells, n_moves);
  /* More moves make any other task easier, so that one verdict serves for several numbers. */
  const guint64 salt = self->salt.state * (self->task.theme == TW_THEME_SURVIVE ? n_moves + 1 : 1);
  const guint8 rank = (guint8) (n_moves + 1);
  gboolean is_proven = TRUE;
  Verdict *verdict;
  guint64 hash;

  if (state != STATE_OPEN)
    return state == STATE_MET;

  hash = tw_mover_hash (&self->mover, after) ^ salt;
  verdict = &self->verdicts[hash >> (64 - TABLE_BITS)];
  if (verdict->hash == hash &&
      (rank <= verdict->refuted || (verdict->proven != 0 && rank >= verdict->proven)))
    return rank > verdict->refuted;
  if (self->work_left == 0)
    return FALSE;

  self->work_left--;
  for (guint tile = 1; tile <= 2; tile++)
    for (guint i = 0; is_proven && i < n_cells; i++)
      {
        const TwTwinBoard next = tw_twin_board_add_tile (after, cells[i], tile);

        is_proven = holds (self, &next, n_moves);
      }

  if (verdict->hash != hash)
    *verdict = (Verdict){ hash };
  *(is_proven ? &verdict->proven : &verdict->refuted) = rank;
  return is_proven;
}

TwProver *
tw_prover_new (void)
{
  return g_new0 (TwProver, 1);
}

void
tw_prover_free (TwProver *self)
{
  g_free (self);
}

void
tw_prover_set_task (TwProver *self, const TwTask *task, guint max_work)
{
  self->task = *task;
  self->work_left = max_work;
  tw_random_next (&self->salt);
}

gboolean
tw_prover_has_given_up (const TwProver *self)
{
  return self->work_left == 0;
}

guint
tw_prover_find_moves (TwProver *self, const TwGrid *grid, guint n_moves)
{
  const TwTwinBoard board = tw_mover_load (&self->mover, grid);
  guint moves = 0;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    {
      TwTwinBoard after;

      if (tw_mover_slide (&self->mover, &board, move, &after) &&
          (n_moves == 0 || holds_after (self, &after, n_moves - 1)))
        moves |= 1U << move;
    }

  return moves;
}

gboolean
tw_prover_may_make (const TwGrid *grid, guint tile, guint n_moves)
{
  guint8 counts[N_COUNTS] = { 0 };

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != 0 && tile - grid->cells[cell] < N_COUNTS)
      counts[tile - grid->cells[cell]]++;

  return adds_up (counts, tile, 2, n_moves);
}
