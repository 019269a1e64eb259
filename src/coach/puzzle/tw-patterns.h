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

/* Each grade takes longer to build than the one before, and estimates better. */
typedef enum
{
  TW_GRADE_QUICK,  /* milliseconds */
  TW_GRADE_STRONG, /* a fraction of a second */
  TW_GRADE_CACHED, /* seconds */
} TwGrade;

#define TW_N_GRADES 3
#define TW_CACHED_SIZE ((TwSize){ 4, 4 })

typedef struct
{
  TwSize size;
  TwGrade grade;
  /* A letter from “a” for each tile in turn, naming its group. A space ends each row. */
  const char *groups;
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

/* Returns NULL if there is none. */
const TwPatternLayout *tw_pattern_layout_find (TwSize size, TwGrade grade);

/* Whether the blank's cell is part of the index, which sharpens the estimates but multiplies the
 * size. Otherwise an entry assumes the best cell for it. */
static inline gboolean
tw_pattern_layout_tracks_blank (const TwPatternLayout *layout)
{
  return layout->grade != TW_GRADE_CACHED;
}

/* Leaves the entries for the builder or the cache to fill in. */
TwPatterns *tw_patterns_new (const TwPatternLayout *layout);
void tw_patterns_free (TwPatterns *self);

static inline guint
tw_patterns_read_entry (const guint8 *entries, guint32 index)
{
  return entries[index / 2] >> (index % 2 * 4) & 0xf;
}

/* Writing 0 changes nothing; anything else needs an entry that is still 0. */
static inline void
tw_patterns_write_entry (guint8 *entries, guint32 index, guint detours)
{
  entries[index / 2] |= (guint8) (MIN (detours, TW_MAX_DETOURS) << (index % 2 * 4));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPatterns, tw_patterns_free)

G_END_DECLS
