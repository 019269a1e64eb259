#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a board between a move and its new tile is worth under perfect play. */
typedef struct
{
  guint64 board; /* 0 in an empty slot */
  float points;  /* still to come */
  float chance;  /* of a higher tile than it has, for a player who is after that alone */
} TwWorth;

/* A hash table of those, which can be used where it is mapped. */
typedef struct
{
  TwWorth *slots;
  guint64 n_slots;
  guint64 count;
} TwWorthMap;

static inline guint64
tw_worth_map_locate (const TwWorthMap *self, guint64 board)
{
  const guint64 hash = (board ^ board >> 29) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return (hash >> 32) * self->n_slots >> 32;
}

static inline void
tw_worth_map_prefetch (const TwWorthMap *self, guint64 board)
{
  __builtin_prefetch (&self->slots[tw_worth_map_locate (self, board)]);
}

/* Returns the slot that has @board, or the empty one where it would go. */
static inline TwWorth *
tw_worth_map_find (const TwWorthMap *self, guint64 board)
{
  guint64 slot = tw_worth_map_locate (self, board);

  while (self->slots[slot].board != board && self->slots[slot].board != 0)
    slot = slot + 1 < self->n_slots ? slot + 1 : 0;

  return &self->slots[slot];
}

/* With room for @count. */
TwWorthMap tw_worth_map_new (guint64 count);
void tw_worth_map_clear (TwWorthMap *self);
void tw_worth_map_empty (TwWorthMap *self);
void tw_worth_map_grow (TwWorthMap *self);

/* Does nothing if the board is there. */
static inline void
tw_worth_map_add (TwWorthMap *self, TwWorth worth)
{
  TwWorth *slot = tw_worth_map_find (self, worth.board);

  if (slot->board != 0)
    return;

  *slot = worth;
  if (++self->count * 2 > self->n_slots)
    tw_worth_map_grow (self);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwWorthMap, tw_worth_map_clear)

G_END_DECLS
