#include "store/tw-leaderboard.h"

static GArray *
new_results (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TwResult));
}

GArray *
tw_leaderboard_select (const TwRecords *records, gboolean unaided)
{
  GArray *selected = new_results ();

  for (guint i = 0; i < records->results->len; i++)
    {
      const TwResult *result = &g_array_index (records->results, TwResult, i);

      if (!unaided || result->marks == TW_MARK_NONE)
        g_array_append_vals (selected, result, 1);
    }
  return selected;
}

GArray *
tw_leaderboard_get_ranked (const GArray *results, TwRanking ranking)
{
  GArray *ranked = new_results ();

  for (guint i = 0; i < results->len; i++)
    {
      const TwResult *result = &g_array_index (results, TwResult, i);

      if (ranking == TW_RANKING_SCORE || result->won)
        g_array_append_vals (ranked, result, 1);
    }
  return ranked;
}

static int
compare_best (gconstpointer a, gconstpointer b, gpointer ranking)
{
  return tw_result_compare (a, b, GPOINTER_TO_UINT (ranking));
}

static int
compare_moves (gconstpointer a, gconstpointer b, gpointer unused)
{
  const TwResult *first = a;
  const TwResult *second = b;

  return (first->moves > second->moves) - (first->moves < second->moves);
}

GArray *
tw_leaderboard_get_top (const GArray *results, TwRanking ranking, TwOrder order)
{
  GArray *top = tw_leaderboard_get_ranked (results, ranking);

  g_array_sort_with_data (top, order == TW_ORDER_BEST ? compare_best : compare_moves,
                          GUINT_TO_POINTER (ranking));
  return g_array_set_size (top, MIN (top->len, TW_LEADERBOARD_LENGTH));
}

static void
collect_top (GHashTable *ids, const TwRecords *records, gboolean unaided, TwOrder order)
{
  g_autoptr (GArray) results = tw_leaderboard_select (records, unaided);
  g_autoptr (GArray) top = tw_leaderboard_get_top (results, records->kind.game->ranking, order);

  for (guint i = 0; i < top->len; i++)
    g_hash_table_add (ids, g_strdup (g_array_index (top, TwResult, i).id));
}

GHashTable *
tw_leaderboard_collect_ids (const TwRecords *records)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  collect_top (ids, records, FALSE, TW_ORDER_BEST);
  collect_top (ids, records, TRUE, TW_ORDER_BEST);
  if (records->kind.game->is_timed)
    {
      collect_top (ids, records, FALSE, TW_ORDER_FEWEST_MOVES);
      collect_top (ids, records, TRUE, TW_ORDER_FEWEST_MOVES);
    }
  return ids;
}

static gint64
trimmed_mean (const TwResult *solves, guint count)
{
  gint64 best = G_MAXINT64;
  gint64 worst = 0;
  gint64 sum = 0;

  for (guint i = 0; i < count; i++)
    {
      best = MIN (best, solves[i].duration);
      worst = MAX (worst, solves[i].duration);
      sum += solves[i].duration;
    }
  return (sum - best - worst) / (count - 2);
}

gboolean
tw_leaderboard_get_average (const GArray *solves, guint count, TwAverage *average)
{
  g_return_val_if_fail (count > 2, FALSE);

  average->best = G_MAXINT64;
  for (guint first = 0; first + count <= solves->len; first++)
    {
      average->current = trimmed_mean (&g_array_index (solves, TwResult, first), count);
      average->best = MIN (average->best, average->current);
    }
  return solves->len >= count;
}
