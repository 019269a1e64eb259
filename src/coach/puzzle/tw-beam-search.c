/* A breadth-first search that keeps only the most promising boards at each depth. After each stage
 * it cuts off the solved edge and starts afresh from the best board. */

#include "coach/puzzle/tw-beam-search.h"

#include "coach/puzzle/tw-beam-stage.h"
#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-tile-placer.h"

#include <string.h>

#define MIN_WIDTH 16
#define NODES_PER_CHECK 2048
#define SEEN_PER_NODE 4

/* Costs that lie further above the lowest than this all rank last. */
#define N_RANKS 512

/* The moves without a new best board after which a stage gives up. */
#define PATIENCE 60

/* Time is kept back for this many moves more than expected. */
#define SPARE_MOVES 20

/* Fits the width to the time left, however fast or busy the machine is. */
typedef struct
{
  const TwBudget *budget;
  gint64 start_time;
  guint max_width;
  guint width;
  guint moves_to_go;
  guint64 n_nodes;
  guint64 next_check;
} Pace;

typedef struct
{
  guint8 *nodes;
  guint n_nodes;
  guint first_step; /* where its nodes start in the trail */
} Layer;

typedef struct
{
  Pace pace;
  const TwBeamStage *stage;
  gsize node_size;
  Layer layer;
  guint8 *spare_nodes;
  TwBeamMove *moves;
  /* Recent hashes. A collision loses a board or lets one in twice, but never spoils a plan. */
  guint32 *seen;
  gsize n_seen;
  /* For each node of the stage: its parent's place here × TW_N_DIRECTIONS + the move from it. */
  GArray *trail;
} Beam;

/* Which moves to keep: those that rank before @rank, and the first @room of that rank. */
typedef struct
{
  gint32 lowest_cost;
  guint rank;
  guint room;
} Cutoff;

static void
beam_clear (Beam *self)
{
  g_free (self->layer.nodes);
  g_free (self->spare_nodes);
  g_free (self->moves);
  g_free (self->seen);
  g_array_unref (self->trail);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Beam, beam_clear)

/* Accounts for a layer of @n_nodes. Returns FALSE once the budget is spent. */
static gboolean
keep_pace (Pace *self, guint n_nodes)
{
  double nodes_per_us;
  double affordable;

  self->moves_to_go -= self->moves_to_go > 0;
  self->n_nodes += n_nodes;
  if (self->n_nodes < self->next_check)
    return TRUE;

  nodes_per_us = (double) self->n_nodes / (double) (self->budget->clock () - self->start_time + 1);
  affordable = nodes_per_us * (double) tw_budget_get_time_left (self->budget) /
               (self->moves_to_go + SPARE_MOVES);
  self->width = (guint) MIN (MAX (affordable, MIN_WIDTH), self->max_width);
  self->next_check = self->n_nodes + NODES_PER_CHECK;
  return !tw_budget_is_spent (self->budget);
}

static inline TwBeamNode *
get_node (const Beam *self, const Layer *layer, guint number)
{
  return (TwBeamNode *) (layer->nodes + number * self->node_size);
}

/* Lists the moves that lead to boards not seen before, and returns their number. */
static guint
list_new_moves (Beam *self)
{
  guint n_moves = 0;
  guint n_new = 0;

  for (guint i = 0; i < self->layer.n_nodes; i++)
    n_moves += tw_beam_stage_list_moves (self->stage, get_node (self, &self->layer, i), i,
                                         self->moves + n_moves);

  /* A loop of its own and without branches, so that the cache misses overlap. */
  for (guint i = 0; i < n_moves; i++)
    {
      const TwBeamMove move = self->moves[i];
      guint32 *seen = &self->seen[move.hash & (self->n_seen - 1)];

      self->moves[n_new] = move;
      n_new += *seen != move.hash;
      *seen = move.hash;
    }
  return n_new;
}

static inline guint
get_rank (const Cutoff *cutoff, const TwBeamMove *move)
{
  return MIN (move->cost - cutoff->lowest_cost, N_RANKS - 1);
}

/* Costs are small integers, so counting them takes the place of a sort. */
static Cutoff
find_cutoff (const TwBeamMove *moves, guint n_moves, guint width)
{
  Cutoff cutoff = { .lowest_cost = G_MAXINT32, .room = width };
  guint counts[N_RANKS] = { 0 };

  for (guint i = 0; i < n_moves; i++)
    cutoff.lowest_cost = MIN (cutoff.lowest_cost, moves[i].cost);
  for (guint i = 0; i < n_moves; i++)
    counts[get_rank (&cutoff, &moves[i])]++;

  while (cutoff.rank < N_RANKS - 1 && counts[cutoff.rank] < cutoff.room)
    cutoff.room -= counts[cutoff.rank++];
  return cutoff;
}

/* Moves the best @width of @moves to the front, and returns how many that makes. */
static guint
keep_best (TwBeamMove *moves, guint n_moves, guint width)
{
  Cutoff cutoff = find_cutoff (moves, n_moves, width);
  guint n_kept = 0;

  for (guint i = 0; i < n_moves; i++)
    {
      const guint rank = get_rank (&cutoff, &moves[i]);
      const guint squeezes_in = (rank == cutoff.rank) & (cutoff.room > 0);

      moves[n_kept] = moves[i];
      n_kept += (rank < cutoff.rank) | squeezes_in;
      cutoff.room -= squeezes_in;
    }
  return n_kept;
}

static void
advance (Beam *self)
{
  const Layer next = {
    .nodes = self->spare_nodes,
    .n_nodes = keep_best (self->moves, list_new_moves (self), self->pace.width),
    .first_step = self->trail->len,
  };

  g_array_set_size (self->trail, next.first_step + next.n_nodes);
  for (guint i = 0; i < next.n_nodes; i++)
    {
      const TwBeamMove *move = &self->moves[i];
      TwBeamNode *node = get_node (self, &next, i);

      memcpy (node, get_node (self, &self->layer, move->parent), self->node_size);
      tw_beam_stage_make_move (self->stage, node, move);
      g_array_index (self->trail, guint32, next.first_step + i) =
          (self->layer.first_step + move->parent) * TW_N_DIRECTIONS + move->exit.direction;
    }

  self->spare_nodes = self->layer.nodes;
  self->layer = next;
}

typedef struct
{
  guint step; /* in the trail */
  gint32 cost;
  gboolean is_finished;
} Best;

/* Returns whether the layer holds a better node. One that finishes the stage beats any other. */
static gboolean
update_best (const Beam *self, Best *best)
{
  const guint old_step = best->step;

  for (guint i = 0; i < self->layer.n_nodes; i++)
    {
      const TwBeamNode *node = get_node (self, &self->layer, i);
      const gboolean is_finished = node->n_astray == 0;

      if (is_finished == best->is_finished ? node->cost < best->cost : is_finished)
        *best = (Best){ self->layer.first_step + i, node->cost, is_finished };
    }
  return best->step != old_step;
}

static void
play_trail (const Beam *self, guint step, TwGrid *grid, GByteArray *plan)
{
  g_autoptr (GByteArray) backwards = g_byte_array_new ();

  while (step != 0)
    {
      const guint32 link = g_array_index (self->trail, guint32, step);
      const guint8 move = link % TW_N_DIRECTIONS;

      g_byte_array_append (backwards, &move, 1);
      step = link / TW_N_DIRECTIONS;
    }
  tw_plan_play_retraced (plan, grid, backwards);
}

/* Plays on to the best board found, even if that does not finish the stage. Returns FALSE once the
 * budget is spent. */
static gboolean
run_stage (Beam *self, TwGrid *grid, GByteArray *plan)
{
  g_autoptr (TwBeamStage) stage = tw_beam_stage_new (grid, get_node (self, &self->layer, 0));
  Best best = { 0 };

  self->stage = stage;
  self->node_size = tw_beam_node_get_size (grid);
  self->layer.n_nodes = 1;
  self->layer.first_step = 0;
  g_array_set_size (self->trail, 1);
  memset (self->seen, 0, self->n_seen * sizeof *self->seen);

  update_best (self, &best);
  for (guint n_idle = 0; !best.is_finished && n_idle < PATIENCE;)
    {
      if (!keep_pace (&self->pace, self->layer.n_nodes))
        return FALSE;
      advance (self);
      n_idle = update_best (self, &best) ? 0 : n_idle + 1;
    }

  play_trail (self, best.step, grid, plan);
  return TRUE;
}

GByteArray *
tw_search_beam (const TwGrid *start, guint max_width, guint expected_length, const TwBudget *budget)
{
  const gsize n_seen = (gsize) SEEN_PER_NODE << g_bit_storage (max_width);
  g_auto (Beam) self = {
    .pace = {
      .budget = budget,
      .start_time = budget->clock (),
      .max_width = max_width,
      .width = max_width,
      .moves_to_go = expected_length,
      .next_check = NODES_PER_CHECK,
    },
    .layer.nodes = g_malloc_n (max_width, tw_beam_node_get_size (start)),
    .spare_nodes = g_malloc_n (max_width, tw_beam_node_get_size (start)),
    .moves = g_new (TwBeamMove, (gsize) max_width * TW_N_DIRECTIONS),
    .seen = g_new (guint32, n_seen),
    .n_seen = n_seen,
    .trail = g_array_new (FALSE, FALSE, sizeof (guint32)),
  };
  g_autoptr (GByteArray) plan = g_byte_array_new ();
  TwGrid grid = *start;

  while (!tw_puzzle_is_solved (&grid))
    {
      if (!run_stage (&self, &grid, plan))
        return NULL;
      tw_place_and_cut_edge (&grid, plan);
    }
  return g_steal_pointer (&plan);
}
