#pragma once

#include "rules/tw-grid.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* What the searches share: the odds of new tiles, a way to stop, and a memory.
 *
 * They find the value of an afterstate, the board between a move and its new tile. At depth 1 that
 * is an estimate. At a greater depth it is the mean, over new tiles, of the best move one less
 * deep. It never depends on the path to the board, so it can be kept from one search to the next.
 */

#define TW_SEARCH_MAX_DEPTH 64
#define TW_SEARCH_MEMORY_BITS 17

/* Whose values an entry of the memory holds. */
typedef enum
{
  TW_SEARCH_GENERAL,
  TW_SEARCH_NETWORK,
  TW_SEARCH_RISK,
} TwSearchKind;

typedef struct
{
  guint8 tile;
  double chance;
  guint depth_cost; /* a rare tile is followed less far */
} TwSpawn;

typedef struct
{
  guint64 key;
  guint32 context;
  double value;
} TwTransposition;

typedef struct
{
  TwSpawn spawns[2];
  guint n_spawns;
  guint32 context; /* all else that a value depends on, with room for the depth */

  GCancellable *cancellable;
  gint64 deadline;  /* by tw_get_thread_time() */
  gint64 work_left; /* an afterstate takes one, and with a network more for its empty cells */
  guint until_poll;
  gboolean stopped; /* once set, the values that searches return mean nothing */

  TwTransposition memory[1 << TW_SEARCH_MEMORY_BITS];
} TwSearch;

/* Starts a search without limits. @self must have been zeroed before its first. */
void tw_search_begin (TwSearch *self, TwSize size, guint four_percent, TwSearchKind kind,
                      GCancellable *cancellable);
void tw_search_poll (TwSearch *self);

/* Lists the directions with a value above 0 from best to worst, and returns their number. */
static inline guint
tw_search_rank_moves (const double values[TW_N_DIRECTIONS], TwDirection order[TW_N_DIRECTIONS])
{
  guint n_moves = 0;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (values[direction] > 0)
      {
        guint place = n_moves++;

        for (; place > 0 && values[order[place - 1]] < values[direction]; place--)
          order[place] = order[place - 1];
        order[place] = direction;
      }

  return n_moves;
}

/* Call once for each afterstate that is expanded. */
static inline gboolean
tw_search_should_stop (TwSearch *self)
{
  if (--self->until_poll == 0)
    tw_search_poll (self);

  return self->stopped;
}

static inline guint
tw_spawn_get_next_depth (const TwSpawn *spawn, guint depth)
{
  return depth > spawn->depth_cost ? depth - spawn->depth_cost : 1;
}

static inline TwTransposition *
tw_search_locate (TwSearch *self, guint64 key, guint depth)
{
  const guint64 hash = (key ^ (key >> 29) ^ ((guint64) depth << 40)) * 0x9e3779b97f4a7c15;

  return &self->memory[hash >> (64 - TW_SEARCH_MEMORY_BITS)];
}

static inline gboolean
tw_search_recall (TwSearch *self, guint64 key, guint depth, double *value)
{
  const TwTransposition *entry = tw_search_locate (self, key, depth);

  *value = entry->value;
  return entry->key == key && entry->context == (self->context | depth);
}

static inline void
tw_search_remember (TwSearch *self, guint64 key, guint depth, double value)
{
  if (!self->stopped)
    *tw_search_locate (self, key, depth) = (TwTransposition){ key, self->context | depth, value };
}

G_END_DECLS
