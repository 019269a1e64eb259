#include "tw-worth-map.h"

TwWorthMap
tw_worth_map_new (guint64 count)
{
  const guint64 n_slots = count + count / 4 + 16;

  return (TwWorthMap){ g_new0 (TwWorth, n_slots), n_slots };
}

void
tw_worth_map_clear (TwWorthMap *self)
{
  g_clear_pointer (&self->slots, g_free);
}

void
tw_worth_map_empty (TwWorthMap *self)
{
  memset (self->slots, 0, self->n_slots * sizeof (TwWorth));
  self->count = 0;
}

void
tw_worth_map_grow (TwWorthMap *self)
{
  TwWorthMap larger = tw_worth_map_new (self->n_slots + self->n_slots / 2);

  for (guint64 i = 0; i < self->n_slots; i++)
    if (self->slots[i].board != 0)
      *tw_worth_map_find (&larger, self->slots[i].board) = self->slots[i];

  larger.count = self->count;
  g_free (self->slots);
  *self = larger;
}
