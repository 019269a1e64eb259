#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* Additive pattern databases. The tiles are split into groups. For each placement of a group, a
 * table holds how many moves of its own tiles bring it home when all others move for free. No move
 * counts in two groups, so the sum never overestimates.
 *
 * An entry is the number of detours: pairs of moves beyond the tiles' Manhattan distances. That
 * fits four bits. Its index has a digit for each tile's cell, so a move changes one digit. */

#define TW_MAX_PATTERN_CELLS 16
#define TW_MAX_GROUPS 4
#define TW_MAX_GROUP_TILES 6
#define TW_MAX_DETOURS 15

typedef struct
{
  TwSize size;
  /* A letter from “a” for each tile in turn, naming its group. */
  const char *groups;
  /* Whether the blank's cell is part of the index. Otherwise entries assume the best one. */
  gboolean tracks_blank;
} TwPatternLayout;

typedef struct
{
  guint n_tiles;
  guint8 tiles[TW_MAX_GROUP_TILES];
  guint32 first_entry;
  guint32 n_placements; /* counting those with two tiles in one cell, which stay unused */
} TwPatternGroup;

typedef struct
{
  const TwPatternLayout *layout;
  guint n_groups;
  TwPatternGroup groups[TW_MAX_GROUPS];
  guint8 group_of[TW_MAX_CELLS];
  /* What one cell more adds to the index, by tile. The blank has the lowest digit, if any. */
  guint32 stride[TW_MAX_CELLS];
  gsize n_bytes;
  GBytes *entries;
} TwPatterns;

/* The layout that takes seconds to build, and is cached. */
const TwPatternLayout *tw_pattern_layout_get_large (void);
/* Returns a layout that is built in a moment, or NULL if @size is too large or too small for one.
 */
const TwPatternLayout *tw_pattern_layout_find_small (TwSize size);

/* Leaves the entries for the builder or the cache to fill in. */
TwPatterns *tw_patterns_new (const TwPatternLayout *layout);
void tw_patterns_free (TwPatterns *self);

static inline guint
tw_patterns_read_entry (const guint8 *entries, guint32 index)
{
  return entries[index / 2] >> (index % 2 * 4) & 0xf;
}

/* The entry must still be 0. */
static inline void
tw_patterns_write_entry (guint8 *entries, guint32 index, guint detours)
{
  entries[index / 2] |= (guint8) (MIN (detours, TW_MAX_DETOURS) << (index % 2 * 4));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPatterns, tw_patterns_free)

G_END_DECLS
