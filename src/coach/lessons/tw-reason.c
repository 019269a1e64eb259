#include "coach/lessons/tw-reason.h"

#include "coach/players/tw-ladder.h"

#include <string.h>

/* As exponents. Smaller tiles are not worth a sentence. */
#define LEAST_PAIR 2
#define LEAST_BIG_TILE 5
#define LEAST_CASCADE 3
#define CROWDED_CELLS 3
/* Differences of chances. */
#define LEAST_RISK 0.15
#define LEAST_FORCING 0.1
/* In the units of the model's ratings: what each further merge of a cascade is worth. */
#define CASCADE_STEP 1.5

#define FACT(name) (1U << TW_FACT_##name)

/* Two moves, side by side. */
typedef struct
{
  const TwSituation *situation;
  const TwGrid *before;
  TwDirection edge;
  guint8 highest;
  TwGrid played;
  TwGrid better;
  TwFacts of_played;
  TwFacts of_better;
} Contrast;

static gboolean
only_better_has (const Contrast *self, TwFact fact)
{
  return self->of_better.of[fact] > 0 && self->of_played.of[fact] <= 0;
}

static gboolean
mark_tile (const Contrast *self, TwReason *reason, guint8 tile)
{
  reason->tile = tile;
  reason->cells_before = tw_shape_find_all (self->before, tile);
  reason->cells_played = tw_shape_find_all (&self->played, tile);
  reason->cells_better = tw_shape_find_all (&self->better, tile);
  return TRUE;
}

static gboolean
check_sure_tile (const Contrast *self, TwReason *reason)
{
  const TwSureTile *sure = &self->situation->sure;
  const TwCascade cascade = tw_shape_find_cascade (&self->better);

  reason->tile = sure->tile;
  reason->chance = self->situation->risk_at_once[reason->played];
  reason->n_moves = sure->within[reason->better];
  reason->cells_better = cascade.last == sure->tile ? cascade.cells : 0;
  return reason->n_moves != 0 && sure->within[reason->played] == 0;
}

static gboolean
check_risk (const Contrast *self, TwReason *reason)
{
  const double *at_once = self->situation->risk_at_once;
  const gboolean is_at_once = at_once[reason->played] - at_once[reason->better] >= LEAST_RISK;
  const double *risks = is_at_once ? at_once : self->situation->risk_soon;

  reason->n_moves = is_at_once ? 1 : TW_RISK_HORIZON;
  reason->chance = risks[reason->played];
  reason->cells_played = tw_shape_find_all (&self->played, 0);
  reason->cells_better = tw_shape_find_all (&self->better, 0);
  return risks[reason->played] - risks[reason->better] >= LEAST_RISK;
}

static gboolean
check_drift (const Contrast *self, TwReason *reason)
{
  const TwCellSet edge = tw_shape_find_edge (self->before, self->edge);

  for (guint8 tile = self->highest; tile >= LEAST_BIG_TILE && tile + 3 >= self->highest; tile--)
    if (mark_tile (self, reason, tile) && (reason->cells_before & edge) &&
        (reason->cells_better & edge) && reason->cells_played != 0 &&
        !(reason->cells_played & edge))
      return TRUE;
  return FALSE;
}

static gboolean
check_cornering (const Contrast *self, TwReason *reason, gboolean was_there)
{
  return self->highest >= LEAST_BIG_TILE && only_better_has (self, TW_FACT_IN_CORNER) &&
         !tw_grid_has_highest_in_corner (&self->played) &&
         tw_grid_get_highest (&self->better) == self->highest &&
         !!tw_grid_has_highest_in_corner (self->before) == was_there &&
         mark_tile (self, reason, self->highest);
}

static gboolean
check_corner (const Contrast *self, TwReason *reason)
{
  return check_cornering (self, reason, TRUE);
}

static gboolean
check_rescue (const Contrast *self, TwReason *reason)
{
  return check_cornering (self, reason, FALSE);
}

static gboolean
check_forced (const Contrast *self, TwReason *reason)
{
  reason->chance = self->of_played.of[TW_FACT_FORCED];
  reason->direction = tw_direction_reverse (self->edge);
  return reason->chance >= LEAST_FORCING && self->of_better.of[TW_FACT_FORCED] <= 0 &&
         mark_tile (self, reason, tw_grid_get_highest (&self->played));
}

/* The highest tile that @move makes, or lines up to be made by the next. */
static guint8
find_prospect (const Contrast *self, TwDirection move, const TwGrid *after)
{
  TwCellSet cells;

  return MAX (tw_shape_find_merge (self->before, move, &cells), tw_shape_find_pair (after, &cells));
}

static gboolean
check_cascade (const Contrast *self, TwReason *reason)
{
  const TwCascade cascade = tw_shape_find_cascade (&self->better);
  const guint8 rival = MAX (tw_shape_find_cascade (&self->played).last,
                            find_prospect (self, reason->played, &self->played) + 1);

  reason->tile = cascade.last;
  reason->other = cascade.first;
  reason->cells_better = cascade.cells;
  reason->n_moves = cascade.last - MAX (rival, cascade.first);
  return cascade.last + 1 >= cascade.first + LEAST_CASCADE && cascade.last > rival;
}

static gboolean
check_merge (const Contrast *self, TwReason *reason)
{
  reason->tile = tw_shape_find_merge (self->before, reason->better, &reason->cells_before);
  reason->cells_played = tw_shape_find_all (&self->played, reason->tile);
  reason->cells_better = tw_shape_find_all (&self->better, reason->tile + 1);
  return reason->tile >= LEAST_PAIR &&
         reason->tile > find_prospect (self, reason->played, &self->played);
}

static gboolean
check_setup (const Contrast *self, TwReason *reason)
{
  mark_tile (self, reason, tw_shape_find_pair (&self->better, &(TwCellSet){ 0 }));
  tw_shape_find_pair (&self->better, &reason->cells_better);
  return reason->tile >= LEAST_PAIR &&
         reason->tile > find_prospect (self, reason->played, &self->played);
}

static gboolean
check_loose (const Contrast *self, TwReason *reason)
{
  reason->tile = self->highest;
  reason->cells_played = reason->cells_better = tw_shape_find_edge (self->before, self->edge);
  return self->highest >= LEAST_BIG_TILE && only_better_has (self, TW_FACT_EDGE_LOCKED) &&
         (tw_shape_find_all (&self->played, self->highest) & reason->cells_played);
}

/* Returns a tile on the edge that has larger ones on both sides along it, or -1. */
static int
find_dip (const TwGrid *grid, TwDirection edge)
{
  const TwDirection along = (edge + 1) % TW_N_DIRECTIONS;

  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    {
      const int one = tw_grid_get_neighbour (grid, cell, along);
      const int other = tw_grid_get_neighbour (grid, cell, tw_direction_reverse (along));

      if (tw_grid_get_neighbour (grid, cell, edge) < 0 && MIN (one, other) >= 0 &&
          grid->cells[cell] != 0 && MIN (grid->cells[one], grid->cells[other]) > grid->cells[cell])
        return cell;
    }
  return -1;
}

static gboolean
check_order (const Contrast *self, TwReason *reason)
{
  const int dip = find_dip (&self->played, self->edge);

  if (dip < 0 || find_dip (&self->better, self->edge) >= 0)
    return FALSE;

  reason->tile = self->played.cells[dip];
  reason->cells_played = tw_cell_set_of (dip);
  return TRUE;
}

static gboolean
check_buried (const Contrast *self, TwReason *reason)
{
  reason->cells_played = tw_shape_find_buried (&self->played);
  if (reason->cells_played == 0 ||
      (tw_shape_find_buried (self->before) | tw_shape_find_buried (&self->better)) != 0)
    return FALSE;

  reason->cells_played &= ~(reason->cells_played - 1);
  reason->tile = self->played.cells[__builtin_ctzll (reason->cells_played)];
  return TRUE;
}

static gboolean
check_chain (const Contrast *self, TwReason *reason)
{
  for (guint8 tile = self->highest; tile >= LEAST_BIG_TILE; tile--)
    for (guint8 other = tile; other + 1 >= tile; other--)
      {
        const TwCellSet smaller = tw_shape_find_all (&self->played, other);

        reason->tile = tile;
        reason->other = other;
        reason->cells_played = tw_shape_find_all (&self->played, tile) | smaller;
        reason->cells_better = tw_shape_find_neighbours (&self->better, tile, other);
        if (tw_shape_find_all (&self->played, tile) != 0 && smaller != 0 &&
            __builtin_popcountll (reason->cells_played) > 1 && reason->cells_better != 0 &&
            tw_shape_find_neighbours (&self->played, tile, other) == 0)
          return TRUE;
      }
  return FALSE;
}

static gboolean
check_room (const Contrast *self, TwReason *reason)
{
  mark_tile (self, reason, 0);
  reason->cells_before = 0;
  reason->n_empty = tw_grid_count_empty (&self->played);
  reason->better_n_empty = tw_grid_count_empty (&self->better);
  return reason->n_empty <= CROWDED_CELLS &&
         reason->better_n_empty > reason->n_empty + (reason->n_empty > 1);
}

#define PAIR_FACTS (FACT (ROW_PAIRS) | FACT (COLUMN_PAIRS) | FACT (PAIR_SIZE) | FACT (BIG_PAIRS))
#define MERGE_FACTS (FACT (MERGED_SIZE) | FACT (MERGED_BIG))
#define STEP_FACTS (FACT (ROW_STEPS) | FACT (COLUMN_STEPS))

/* Each with the facts of the model that it speaks for. */
static const struct
{
  const char *name;
  gboolean (*check) (const Contrast *self, TwReason *reason);
  guint facts;
} reasons[TW_N_REASONS] = {
  [TW_REASON_NONE] = { "none" },
  [TW_REASON_SURE_TILE] = { "sure-tile", check_sure_tile },
  [TW_REASON_RISK] = { "risk", check_risk },
  [TW_REASON_DRIFT] = { "drifting-tile", check_drift,
                        FACT (KEY_AWAY) | FACT (ON_EDGE) | FACT (IN_CORNER) | FACT (LIFTED) |
                            FACT (HOLES) | FACT (EDGE_EMPTY) | FACT (EDGE_LOCKED) },
  [TW_REASON_CORNER] = { "corner-lost", check_corner,
                         FACT (IN_CORNER) | FACT (EDGE_DISORDER) | FACT (EDGE_LOCKED) |
                             FACT (HOLES) },
  [TW_REASON_RESCUE] = { "corner-not-regained", check_rescue,
                         FACT (IN_CORNER) | FACT (EDGE_DISORDER) | FACT (EDGE_LOCKED) |
                             FACT (HOLES) },
  [TW_REASON_FORCED] = { "forced-move", check_forced, FACT (FORCED) },
  [TW_REASON_CASCADE] = { "missed-cascade", check_cascade, PAIR_FACTS | STEP_FACTS },
  [TW_REASON_MERGE] = { "missed-merge", check_merge, MERGE_FACTS | FACT (MERGES) | FACT (EMPTY) },
  [TW_REASON_SETUP] = { "missed-setup", check_setup, PAIR_FACTS },
  [TW_REASON_LOOSE] = { "loose-row", check_loose, FACT (EDGE_LOCKED) | FACT (EDGE_EMPTY) },
  [TW_REASON_ORDER] = { "edge-disorder", check_order, FACT (EDGE_DISORDER) | FACT (SQUEEZED) },
  [TW_REASON_BURIED] = { "buried-tile", check_buried,
                         FACT (SQUEEZED) | FACT (COVERED) | FACT (ROUGHNESS) },
  [TW_REASON_CHAIN] = { "broken-chain", check_chain, STEP_FACTS },
  [TW_REASON_ROOM] = { "less-room", check_room, MERGE_FACTS | FACT (EMPTY) | FACT (MERGES) },
};

gboolean
tw_situation_assess (TwSituation *self, TwCoach *coach, const TwKind *kind, const TwGrid *grid,
                     GCancellable *cancellable)
{
  Tw2048Risk at_once;
  Tw2048Risk soon;

  if (!tw_coach_assess_risk (coach, kind, grid, 1, cancellable, &at_once) ||
      !tw_coach_assess_risk (coach, kind, grid, TW_RISK_HORIZON, cancellable, &soon))
    return FALSE;

  *self =
      (TwSituation){ tw_stance_for_grid (grid), kind->options.variant, tw_sure_tile_find (grid) };
  memcpy (self->risk_at_once, at_once.chances, sizeof self->risk_at_once);
  memcpy (self->risk_soon, soon.chances, sizeof self->risk_soon);
  return TRUE;
}

static Contrast
contrast (const TwSituation *situation, TwDirection played, TwDirection better)
{
  const TwGrid *grid = &situation->stance.grid;
  Contrast self = { situation, grid, situation->stance.edge, tw_grid_get_highest (grid) };

  tw_shape_slide (grid, played, &self.played);
  tw_shape_slide (grid, better, &self.better);
  tw_facts_measure (grid, self.edge, situation->four_percent, played, &self.of_played);
  tw_facts_measure (grid, self.edge, situation->four_percent, better, &self.of_better);
  return self;
}

TwReason
tw_reason_check (const TwSituation *situation, TwReasonKind kind, TwDirection played,
                 TwDirection better)
{
  const Contrast self = contrast (situation, played, better);
  TwReason reason = { kind, played, better };

  return kind != TW_REASON_NONE && reasons[kind].check (&self, &reason)
             ? reason
             : (TwReason){ TW_REASON_NONE, played, better };
}

/* How much of the difference between the two moves it accounts for. */
static double
weigh (const Contrast *self, const TwReason *reason)
{
  const TwFacts weights = tw_ladder_get_manner (TW_TEACHING_LEVEL).weights;
  double share = reason->kind == TW_REASON_CASCADE ? CASCADE_STEP * reason->n_moves : 0;

  /* What is certain outweighs any estimate. A loss some moves off is the outcome of a cause,
   * though, and only given where none is found. */
  if (reason->kind == TW_REASON_SURE_TILE)
    return G_MAXDOUBLE;
  if (reason->kind == TW_REASON_RISK)
    return reason->n_moves == 1 ? G_MAXFLOAT : G_MINFLOAT;

  for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
    if (reasons[reason->kind].facts & 1U << fact)
      share += weights.of[fact] * (self->of_better.of[fact] - self->of_played.of[fact]);
  return share;
}

TwReason
tw_reason_find (const TwSituation *situation, TwDirection played, TwDirection better)
{
  const Contrast self = contrast (situation, played, better);
  TwReason found = { TW_REASON_NONE, played, better };
  double most = 0;

  for (TwReasonKind kind = TW_REASON_NONE + 1; kind < TW_N_REASONS; kind++)
    {
      TwReason reason = { kind, played, better };

      if (reasons[kind].check (&self, &reason) && weigh (&self, &reason) > most)
        {
          found = reason;
          most = weigh (&self, &reason);
        }
    }
  return found;
}

const char *
tw_reason_kind_to_string (TwReasonKind kind)
{
  return reasons[kind].name;
}

TwReasonKind
tw_reason_kind_from_string (const char *name)
{
  for (TwReasonKind kind = 0; kind < TW_N_REASONS; kind++)
    if (g_str_equal (reasons[kind].name, name))
      return kind;
  return TW_REASON_NONE;
}
