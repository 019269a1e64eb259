#include "store/tw-series.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_COUNT 100

/* Above any that a result can have, and low enough to add up. */
#define TOP_SPEED (G_MAXINT64 / 2 / MAX_COUNT)

const guint tw_average_lengths[TW_N_AVERAGES] = { 5, 12, 50, MAX_COUNT };

static void
drop_extreme (gint64 *times, guint count, gboolean worst)
{
  guint found = 0;

  for (guint i = 1; i < count; i++)
    if ((times[i] > times[found]) == worst)
      found = i;
  times[found] = times[count - 1];
}

gint64
tw_average_compute (const gint64 *times, guint count)
{
  gint64 kept[MAX_COUNT];
  gint64 sum = 0;

  g_return_val_if_fail (count > 2 && count <= MAX_COUNT, TW_TOO_FEW);

  memcpy (kept, times, count * sizeof *times);
  for (guint to_drop = (count + 19) / 20; to_drop > 0; to_drop--)
    {
      drop_extreme (kept, count--, TRUE);
      drop_extreme (kept, count--, FALSE);
    }
  for (guint i = 0; i < count; i++)
    {
      if (kept[i] == TW_DNF)
        return TW_DNF;
      sum += kept[i];
    }
  return (sum + count / 2) / MAX (count, 1);
}

static gboolean
is_better_entry (const TwResult *a, const TwResult *b)
{
  if ((a->marks == TW_MARK_NONE) != (b->marks == TW_MARK_NONE))
    return a->marks == TW_MARK_NONE;
  return tw_result_compare (a, b, TW_RANKING_TIME) < 0;
}

GPtrArray *
tw_series_list (const TwRecords *records, const char *id)
{
  GPtrArray *series = g_ptr_array_new ();

  for (guint i = records->results->len; i-- > 0;)
    {
      TwResult *result = &g_array_index (records->results, TwResult, i);
      const TwResult *listed = series->len > 0 ? g_ptr_array_index (series, series->len - 1) : NULL;

      if (g_str_equal (result->id, id))
        break;
      if (listed == NULL || !g_str_equal (result->id, listed->id))
        g_ptr_array_add (series, result);
      else if (is_better_entry (result, listed))
        g_ptr_array_index (series, series->len - 1) = result;
    }
  return series;
}

gint64
tw_solve_get_figure (const TwResult *result, TwFigure figure)
{
  if (figure == TW_FIGURE_TIME || !result->won)
    return tw_solve_get_time (result);

  return result->moves *
         (figure == TW_FIGURE_MOVES ? G_GINT64_CONSTANT (1000) : G_GINT64_CONSTANT (1000000)) /
         (figure == TW_FIGURE_MOVES ? 1 : MAX (result->duration, 1));
}

/* Makes a speed the lower the better, as the other figures are, or turns it back. So an unfinished
 * solve is dropped as the slowest, and not as the fastest. */
static gint64
turn_speed (gint64 value, TwFigure figure)
{
  return figure == TW_FIGURE_SPEED && value != TW_DNF ? TOP_SPEED - value : value;
}

gint64
tw_series_get_average (const GPtrArray *series, TwFigure figure, guint count)
{
  gint64 costs[MAX_COUNT];
  guint found = 0;

  for (guint i = 0; i < series->len && found < MIN (count, MAX_COUNT); i++)
    {
      const TwResult *result = g_ptr_array_index (series, i);

      if (result->marks == TW_MARK_NONE)
        costs[found++] = turn_speed (tw_solve_get_figure (result, figure), figure);
    }
  return found == count ? turn_speed (tw_average_compute (costs, count), figure) : TW_TOO_FEW;
}

char *
tw_format_solve_time (gint64 time)
{
  if (time == TW_TOO_FEW)
    return g_strdup ("–");
  if (time == TW_DNF)
    /* Translators: “did not finish”. Speed solvers use these letters in most languages. */
    return g_strdup (_ ("DNF"));
  return tw_format_duration (time, TRUE);
}
