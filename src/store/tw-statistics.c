#include "store/tw-statistics.h"

#include "store/tw-series.h"

/* The results of one game. */
typedef struct
{
  const TwResult *results;
  guint n_results;
  TwRanking ranking;
} Game;

static gboolean
is_ahead (const TwResult *a, const TwResult *b, TwRanking ranking, TwOrder order)
{
  if (order == TW_ORDER_FEWEST_MOVES && a->won && b->won)
    return a->moves < b->moves;
  return tw_result_compare (a, b, ranking) < 0;
}

static const TwResult *
find_best (Game game, TwOrder order, gboolean unaided_only)
{
  const TwResult *best = NULL;

  for (const TwResult *result = game.results; result < game.results + game.n_results; result++)
    if ((!unaided_only || result->marks == TW_MARK_NONE) &&
        (best == NULL || is_ahead (result, best, game.ranking, order)))
      best = result;
  return best;
}

static void
offer_place (TwStatistics *self, Game game, TwOrder order, gboolean unaided_only)
{
  GArray *top = self->tops[order];
  const TwResult *best = find_best (game, order, unaided_only);
  const TwResult *unaided;
  guint index = top->len;
  TwPlace place = { 0 };

  while (index > 0 &&
         is_ahead (best, &g_array_index (top, TwPlace, index - 1).result, game.ranking, order))
    index--;
  if (index == TW_TOP_LENGTH)
    return;

  place.result = *best;
  unaided = find_best (game, order, TRUE);
  if (unaided != NULL && unaided != best && tw_result_ranks (unaided, game.ranking))
    place.unaided = *unaided;
  g_array_insert_val (top, index, place);
  g_array_set_size (top, MIN (top->len, TW_TOP_LENGTH));
}

static void
count_game (TwStatistics *self, Game game, gboolean unaided_only)
{
  const TwResult *best = find_best (game, TW_ORDER_BEST, unaided_only);
  const TwResult *unaided = find_best (game, TW_ORDER_BEST, TRUE);
  gboolean won = FALSE;
  TwTrendPoint point;

  if (best == NULL)
    return;

  for (guint i = 0; i < game.n_results; i++)
    won |= game.results[i].won && (!unaided_only || game.results[i].marks == TW_MARK_NONE);
  self->n_played++;
  self->n_won += won;
  self->by_highest[best->highest]++;
  if (game.ranking == TW_RANKING_TIME && unaided != NULL)
    g_array_append_vals (self->solves, &(gint64){ tw_solve_get_time (unaided) }, 1);
  if (!tw_result_ranks (best, game.ranking))
    return;

  point = (TwTrendPoint){ best->date, tw_result_get_figure (best, game.ranking) };
  g_array_append_val (self->trend, point);
  offer_place (self, game, TW_ORDER_BEST, unaided_only);
  if (game.ranking == TW_RANKING_TIME)
    offer_place (self, game, TW_ORDER_FEWEST_MOVES, unaided_only);
}

TwStatistics *
tw_statistics_new (const TwRecords *records, gboolean unaided_only)
{
  TwStatistics *self = g_new0 (TwStatistics, 1);

  for (TwOrder order = 0; order < TW_N_ORDERS; order++)
    self->tops[order] = g_array_new (FALSE, FALSE, sizeof (TwPlace));
  self->trend = g_array_new (FALSE, FALSE, sizeof (TwTrendPoint));
  self->solves = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint first = 0, end; first < records->results->len; first = end)
    {
      end = tw_records_skip_game (records, first);
      count_game (self,
                  (Game){ &g_array_index (records->results, TwResult, first), end - first,
                          records->kind.game->ranking },
                  unaided_only);
    }
  return self;
}

void
tw_statistics_free (TwStatistics *self)
{
  for (TwOrder order = 0; order < TW_N_ORDERS; order++)
    g_array_unref (self->tops[order]);
  g_array_unref (self->trend);
  g_array_unref (self->solves);
  g_free (self);
}

gboolean
tw_statistics_get_average (const TwStatistics *self, guint count, TwAverage *average)
{
  g_return_val_if_fail (count > 2, FALSE);

  average->best = TW_DNF;
  for (guint first = 0; first + count <= self->solves->len; first++)
    {
      average->current = tw_average_compute (&g_array_index (self->solves, gint64, first), count);
      average->best = MIN (average->best, average->current);
    }
  return self->solves->len >= count;
}

GArray *
tw_statistics_trace_accuracy (const TwRecords *records, const TwTraining *training,
                              gboolean unaided_only)
{
  GArray *trend = g_array_new (FALSE, FALSE, sizeof (TwTrendPoint));
  g_autoptr (GHashTable) ratings = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < training->ratings->len; i++)
    {
      TwGameRating *rating = &g_array_index (training->ratings, TwGameRating, i);

      g_hash_table_insert (ratings, rating->id, rating);
    }

  for (guint first = 0, end; training->ratings->len > 0 && first < records->results->len;
       first = end)
    {
      const TwResult *results = &g_array_index (records->results, TwResult, first);
      const TwGameRating *rating = g_hash_table_lookup (ratings, results->id);

      end = tw_records_skip_game (records, first);
      /* A review is of the whole game, and so of any help that it had. */
      if (rating != NULL && (!unaided_only || (end == first + 1 && results->marks == TW_MARK_NONE)))
        g_array_append_vals (trend, &(TwTrendPoint){ results->date, rating->accuracy }, 1);
    }
  return trend;
}
