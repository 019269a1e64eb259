#include "coach/lessons/tw-reason.h"

#include <string.h>

/* Differences of chance below these are not worth a sentence. */
#define NOTABLE_RISK 0.095
#define NOTABLE_FORCING 0.05

#define MAIN_SHARE_OF_RISK 0.6

/* As exponents: smaller tiles are not yet worth guarding, or merging for their own sake. */
#define LEAST_GUARDED_TILE 5
#define LEAST_CHAINED_TILE 4
#define LEAST_MERGED_TILE 3

#define NOTABLE_ROOM 2

/* How many halvings below the highest tile one still counts as big. */
#define BIG_TILE_RANGE 2

/* The position and what each of the two moves makes of it. */
typedef struct
{
  const TwGrid *before;
  TwGrid played;
  TwGrid better;
  TwAnchor anchor;
  guint8 highest;
  guint four_percent;
  const TwRisks *risks;
} Comparison;

static gboolean
assess (TwCoach *coach, const TwKind *kind, const TwGrid *grid, guint n_moves,
        GCancellable *cancellable, double chances[TW_N_DIRECTIONS])
{
  Tw2048Risk risk;

  if (!tw_coach_assess_risk (coach, kind, grid, n_moves, cancellable, &risk))
    return FALSE;

  memcpy (chances, risk.chances, sizeof risk.chances);
  return TRUE;
}

gboolean
tw_risks_assess (TwCoach *coach, const TwKind *kind, const TwGrid *grid, GCancellable *cancellable,
                 TwRisks *risks)
{
  return assess (coach, kind, grid, 1, cancellable, risks->at_once) &&
         assess (coach, kind, grid, TW_RISK_HORIZON, cancellable, risks->soon);
}

static gboolean
is_riskier (const double chances[TW_N_DIRECTIONS], guint n_moves, TwReason *reason)
{
  reason->n_moves = n_moves;
  reason->chance = chances[reason->played];
  reason->better_chance = chances[reason->better];
  return reason->chance - reason->better_chance >= NOTABLE_RISK;
}

static gboolean
find_risk (const Comparison *self, TwReason *reason)
{
  reason->cells_played = tw_shape_find_all (&self->played, 0);
  reason->cells_better = tw_shape_find_all (&self->better, 0);
  /* The next tile is the plainer story, unless most of the danger comes after it. */
  return (self->risks->at_once[reason->played] >=
              MAIN_SHARE_OF_RISK * self->risks->soon[reason->played] &&
          is_riskier (self->risks->at_once, 1, reason)) ||
         is_riskier (self->risks->soon, TW_RISK_HORIZON, reason);
}

static gboolean
holds_corner (const Comparison *self, const TwGrid *grid)
{
  return self->highest >= LEAST_GUARDED_TILE && grid->cells[self->anchor.corner] >= self->highest;
}

static void
mark_highest (const Comparison *self, TwReason *reason)
{
  reason->tile = self->highest;
  reason->cells_before = tw_shape_find_all (self->before, self->highest);
  reason->cells_played = tw_shape_find_all (&self->played, tw_grid_get_highest (&self->played));
  reason->cells_better = tw_cell_set_of (self->anchor.corner);
}

static gboolean
find_corner (const Comparison *self, TwReason *reason)
{
  mark_highest (self, reason);
  return holds_corner (self, self->before) && !holds_corner (self, &self->played) &&
         holds_corner (self, &self->better);
}

static gboolean
find_rescue (const Comparison *self, TwReason *reason)
{
  mark_highest (self, reason);
  return !holds_corner (self, self->before) && !tw_grid_has_highest_in_corner (&self->played) &&
         holds_corner (self, &self->better);
}

/* Returns the first of the moves on @grid if all of them give up the corner, otherwise -1. */
static int
find_forced_move (const Comparison *self, const TwGrid *grid)
{
  int forced = -1;

  for (int direction = TW_N_DIRECTIONS - 1; direction >= 0; direction--)
    {
      TwGrid after;

      if (!tw_shape_slide (grid, direction, &after))
        continue;
      if (holds_corner (self, &after))
        return -1;
      forced = direction;
    }
  return forced;
}

/* Returns the chance of a new tile that forces the corner open, and the @cells where one would. */
static double
measure_forcing (const Comparison *self, const TwGrid *after, TwCellSet *cells, TwDirection *forced)
{
  const double chances[] = { 0, 1 - self->four_percent / 100.0, self->four_percent / 100.0 };
  const guint n_empty = tw_grid_count_empty (after);
  double chance = 0;

  *cells = 0;
  for (int cell = 0; cell < (int) tw_grid_count_cells (after); cell++)
    for (guint8 tile = 1; after->cells[cell] == 0 && tile <= 2; tile++)
      {
        TwGrid next = *after;
        int direction;

        next.cells[cell] = tile;
        direction = chances[tile] > 0 ? find_forced_move (self, &next) : -1;
        if (direction < 0)
          continue;

        chance += chances[tile] / n_empty;
        *cells |= tw_cell_set_of (cell);
        *forced = direction;
      }
  return chance;
}

static gboolean
find_forced (const Comparison *self, TwReason *reason)
{
  TwDirection unused;
  TwCellSet after_better;

  if (!holds_corner (self, &self->played) || !holds_corner (self, &self->better))
    return FALSE;

  reason->tile = self->played.cells[self->anchor.corner];
  reason->chance = measure_forcing (self, &self->played, &reason->cells_played, &reason->direction);
  reason->better_chance = measure_forcing (self, &self->better, &after_better, &unused);
  return reason->chance - reason->better_chance >= NOTABLE_FORCING;
}

static gboolean
find_loose (const Comparison *self, TwReason *reason)
{
  reason->tile = self->better.cells[self->anchor.corner];
  reason->in_row = tw_direction_is_sideways (self->anchor.along);
  reason->cells_before = reason->cells_played = reason->cells_better =
      tw_anchor_get_line (self->anchor, self->before);
  return holds_corner (self, &self->played) && holds_corner (self, &self->better) &&
         !tw_anchor_is_locked (self->anchor, &self->played) &&
         tw_anchor_is_locked (self->anchor, &self->better);
}

static gboolean
find_buried (const Comparison *self, TwReason *reason)
{
  const TwCellSet buried = tw_shape_find_buried (&self->played);
  const TwCellSet newly = buried & ~tw_shape_find_buried (self->before);

  if (newly == 0 ||
      __builtin_popcountll (buried) <= __builtin_popcountll (tw_shape_find_buried (&self->better)))
    return FALSE;

  reason->cells_played = newly & -newly;
  reason->tile = self->played.cells[__builtin_ctzll (newly)];
  return TRUE;
}

/* Returns the cells of a @tile and an @other that lie side by side, or none. */
static TwCellSet
find_pair (const TwGrid *grid, guint8 tile, guint8 other)
{
  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
      {
        const int neighbour = tw_grid_get_neighbour (grid, cell, direction);

        if (neighbour >= 0 && grid->cells[cell] == tile && grid->cells[neighbour] == other)
          return tw_cell_set_of (cell) | tw_cell_set_of (neighbour);
      }
  return 0;
}

static gboolean
find_chain (const Comparison *self, TwReason *reason)
{
  int last;
  int next;

  tw_shape_follow_chain (&self->played, &last, &next);
  if (next < 0)
    return FALSE;

  reason->tile = self->played.cells[last];
  reason->other = self->played.cells[next];
  reason->cells_before = find_pair (self->before, reason->tile, reason->other);
  reason->cells_played = tw_cell_set_of (last) | tw_cell_set_of (next);
  reason->cells_better = find_pair (&self->better, reason->tile, reason->other);
  return reason->other >= LEAST_CHAINED_TILE && reason->cells_better != 0 &&
         find_pair (&self->played, reason->tile, reason->other) == 0;
}

static gboolean
find_merge (const Comparison *self, TwReason *reason)
{
  TwCellSet merged_anyway;

  reason->tile = tw_shape_find_merge (self->before, reason->better, &reason->cells_before);
  reason->cells_played = tw_shape_find_all (&self->played, reason->tile);
  reason->cells_better = tw_shape_find_all (&self->better, reason->tile + 1);
  return reason->tile >= LEAST_MERGED_TILE &&
         reason->tile > tw_shape_find_merge (self->before, reason->played, &merged_anyway);
}

/* Returns the highest value of which one more move could merge two, or 0. */
static guint8
find_ready_pair (const TwGrid *grid, TwCellSet *cells)
{
  TwCellSet in_column;
  const guint8 sideways = tw_shape_find_merge (grid, TW_DIRECTION_LEFT, cells);
  const guint8 upright = tw_shape_find_merge (grid, TW_DIRECTION_UP, &in_column);

  if (upright > sideways)
    *cells = in_column;
  return MAX (sideways, upright);
}

static gboolean
find_setup (const Comparison *self, TwReason *reason)
{
  TwCellSet unused;

  reason->tile = find_ready_pair (&self->better, &reason->cells_better);
  reason->cells_played = tw_shape_find_all (&self->played, reason->tile);
  return reason->tile >= LEAST_CHAINED_TILE &&
         reason->tile > find_ready_pair (&self->played, &unused) &&
         reason->tile > tw_shape_find_merge (self->before, reason->played, &unused);
}

static gboolean
find_drift (const Comparison *self, TwReason *reason)
{
  for (guint8 tile = self->highest;
       tile >= MAX (self->highest - BIG_TILE_RANGE, LEAST_GUARDED_TILE); tile--)
    {
      const int played = tw_anchor_measure_distance (self->anchor, &self->played, tile);
      const int better = tw_anchor_measure_distance (self->anchor, &self->better, tile);

      if (played < 0 || better < 0 || played == better)
        continue;

      reason->tile = tile;
      reason->cells_before = tw_shape_find_all (self->before, tile);
      reason->cells_played = tw_shape_find_all (&self->played, tile);
      reason->cells_better = tw_shape_find_all (&self->better, tile);
      return played > better;
    }
  return FALSE;
}

static gboolean
find_room (const Comparison *self, TwReason *reason)
{
  reason->cells_played = tw_shape_find_all (&self->played, 0);
  reason->cells_better = tw_shape_find_all (&self->better, 0);
  reason->n_empty = tw_grid_count_empty (&self->played);
  reason->better_n_empty = tw_grid_count_empty (&self->better);
  /* On a nearly full board, a single cell counts. */
  return reason->better_n_empty >= reason->n_empty + MIN (reason->n_empty, NOTABLE_ROOM);
}

static const struct
{
  const char *name;
  gboolean (*find) (const Comparison *self, TwReason *reason);
} kinds[TW_N_REASONS] = {
  [TW_REASON_NONE] = { "none", NULL },
  [TW_REASON_RISK] = { "risk", find_risk },
  [TW_REASON_CORNER] = { "corner-lost", find_corner },
  [TW_REASON_FORCED] = { "forced-move", find_forced },
  [TW_REASON_RESCUE] = { "corner-not-regained", find_rescue },
  [TW_REASON_LOOSE] = { "loose-row", find_loose },
  [TW_REASON_BURIED] = { "buried-tile", find_buried },
  [TW_REASON_CHAIN] = { "broken-chain", find_chain },
  [TW_REASON_MERGE] = { "missed-merge", find_merge },
  [TW_REASON_SETUP] = { "missed-setup", find_setup },
  [TW_REASON_DRIFT] = { "drifting-tile", find_drift },
  [TW_REASON_ROOM] = { "less-room", find_room },
};

TwReason
tw_reason_find (const TwGrid *grid, guint four_percent, const TwRisks *risks, TwDirection played,
                TwDirection better)
{
  Comparison self = {
    .before = grid,
    .anchor = tw_anchor_find (grid),
    .highest = tw_grid_get_highest (grid),
    .four_percent = four_percent,
    .risks = risks,
  };

  tw_shape_slide (grid, played, &self.played);
  tw_shape_slide (grid, better, &self.better);
  for (TwReasonKind kind = TW_REASON_NONE + 1; kind < TW_N_REASONS; kind++)
    {
      TwReason reason = { kind, played, better };

      if (kinds[kind].find (&self, &reason))
        return reason;
    }
  return (TwReason){ TW_REASON_NONE, played, better };
}

const char *
tw_reason_kind_to_string (TwReasonKind kind)
{
  return kinds[kind].name;
}

TwReasonKind
tw_reason_kind_from_string (const char *name)
{
  for (TwReasonKind kind = 0; kind < TW_N_REASONS; kind++)
    if (g_str_equal (kinds[kind].name, name))
      return kind;
  return TW_REASON_NONE;
}
