#include "store/tw-records.h"

TwRecords *
tw_records_new (const TwKind *kind)
{
  TwRecords *self = g_new0 (TwRecords, 1);

  self->kind = *kind;
  self->results = g_array_new (FALSE, FALSE, sizeof (TwResult));
  return self;
}

void
tw_records_free (TwRecords *self)
{
  g_array_unref (self->results);
  g_free (self);
}

static const TwResult *
get_result (const TwRecords *self, guint index)
{
  return &g_array_index (self->results, TwResult, index);
}

guint
tw_records_skip_game (const TwRecords *self, guint first)
{
  guint end = first;

  while (end < self->results->len &&
         g_str_equal (get_result (self, end)->id, get_result (self, first)->id))
    end++;
  return end;
}

/* The results of its game begin at @first, which is the end of the array for a new game. */
static gboolean
add_to_game (TwRecords *self, guint first, const TwResult *result)
{
  const TwRanking ranking = self->kind.game->ranking;
  const guint end = tw_records_skip_game (self, first);

  for (guint i = first; i < end; i++)
    if (tw_result_covers (get_result (self, i), result, ranking))
      return FALSE;

  g_array_insert_vals (self->results, end, result, 1);
  for (guint i = end; i-- > first;)
    if (tw_result_covers (result, get_result (self, i), ranking))
      g_array_remove_index (self->results, i);
  return TRUE;
}

gboolean
tw_records_add (TwRecords *self, const TwResult *result)
{
  guint first = 0;

  while (first < self->results->len && !g_str_equal (get_result (self, first)->id, result->id))
    first++;
  return add_to_game (self, first, result);
}

void
tw_records_tidy (TwRecords *self)
{
  g_autoptr (GArray) log = self->results;
  g_autoptr (GHashTable) earliest = g_hash_table_new (g_str_hash, g_str_equal);
  /* For each result, the index of the next one of its game, or 0. */
  g_autofree guint *next = g_new (guint, log->len);

  for (guint i = log->len; i-- > 0;)
    {
      char *id = g_array_index (log, TwResult, i).id;

      next[i] = GPOINTER_TO_UINT (g_hash_table_lookup (earliest, id));
      g_hash_table_insert (earliest, id, GUINT_TO_POINTER (i));
    }

  self->results = g_array_sized_new (FALSE, FALSE, sizeof (TwResult), log->len);
  for (guint i = 0; i < log->len; i++)
    {
      const guint first = self->results->len;
      const TwResult *result = &g_array_index (log, TwResult, i);

      if (GPOINTER_TO_UINT (g_hash_table_lookup (earliest, result->id)) != i)
        continue;

      add_to_game (self, first, result);
      for (guint later = next[i]; later != 0; later = next[later])
        add_to_game (self, first, &g_array_index (log, TwResult, later));
    }
}
