#include "ui/records/tw-records-sections.h"

#include "rules/tw-format.h"
#include "store/tw-series.h"
#include "ui/records/tw-place-row.h"
#include "ui/widgets/tw-chart.h"
#include "ui/widgets/tw-stat.h"
#include "ui/widgets/tw-widget-utils.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Up to here every game gets a dot on the chart. Beyond MAX_POINTS a point is a mean of several. */
#define MAX_DOTS 20
#define MAX_POINTS 60

static AdwPreferencesGroup *
add_group (GtkBox *box, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  gtk_box_append (box, GTK_WIDGET (group));
  return group;
}

static GtkBox *
add_stat_row (GtkBox *box)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 8, NULL);

  gtk_box_append (box, GTK_WIDGET (row));
  return row;
}

/* Takes @value. */
static void
add_stat (GtkBox *row, const char *caption, char *value)
{
  TwStat *stat = g_object_new (TW_TYPE_STAT, "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, NULL);

  tw_stat_set (stat, caption, value);
  tw_make_readable (stat);
  gtk_box_append (row, GTK_WIDGET (stat));
  g_free (value);
}

static void
add_average (GtkBox *box, const TwStatistics *statistics, guint count)
{
  g_autofree char *current = g_strdup_printf (_ ("Average of %u"), count);
  g_autofree char *best = g_strdup_printf (_ ("Best average of %u"), count);
  TwAverage average;
  GtkBox *row;

  if (!tw_statistics_get_average (statistics, count, &average))
    return;

  row = add_stat_row (box);
  add_stat (row, current, tw_format_solve_time (average.current));
  add_stat (row, best, tw_format_solve_time (average.best));
}

static void
add_totals (GtkBox *box, const TwGame *game, const TwStatistics *statistics)
{
  GtkBox *rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkBox *row = add_stat_row (rows);

  add_stat (row, _ ("Played"), tw_format_number (statistics->n_played));
  add_stat (row, game->is_timed ? C_ ("number of puzzles", "Solved") : _ ("Won"),
            tw_format_number (statistics->n_won));
  for (guint i = 0; i < TW_N_AVERAGES; i++)
    add_average (rows, statistics, tw_average_lengths[i]);
  gtk_box_append (box, GTK_WIDGET (rows));
}

static void
add_top_ten (GtkBox *box, const char *title, const TwGame *game, const TwStatistics *statistics,
             TwOrder order, TwGameList *games)
{
  const GArray *top = statistics->tops[order];
  AdwPreferencesGroup *group = top->len > 0 ? add_group (box, title) : NULL;

  for (guint i = 0; i < top->len; i++)
    adw_preferences_group_add (
        group, tw_place_row_new (game, &g_array_index (top, TwPlace, i), i + 1, order, games));
}

static GtkBox *
add_card (GtkBox *box, const char *title)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_set_css_classes (card, (const char *[]){ "card", "chart-card", NULL });
  adw_preferences_group_add (add_group (box, title), card);
  return GTK_BOX (card);
}

static void
add_caption (GtkBox *card, const char *text)
{
  gtk_box_append (card, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                      GTK_JUSTIFY_CENTER, "css-classes",
                                      (const char *[]){ "caption", NULL }, NULL));
}

/* Groups are counted from the newest game back, so only the oldest can be short. */
static GArray *
average_in_groups (const GArray *trend, guint group_size)
{
  GArray *means = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint end = trend->len; end > 0; end -= MIN (end, group_size))
    {
      const guint count = MIN (end, group_size);
      double mean = 0;

      for (guint i = end - count; i < end; i++)
        mean += (double) g_array_index (trend, TwTrendPoint, i).figure / count;
      g_array_prepend_val (means, mean);
    }
  return means;
}

static char *
format_point (TwChartUnit unit, const GArray *values, guint index)
{
  const double value = g_array_index (values, double, index) + 0.5;

  switch (unit)
    {
    case TW_CHART_UNIT_MILLISECONDS:
      return tw_format_duration ((gint64) value, TRUE);
    case TW_CHART_UNIT_PERCENT:
      return tw_format_percent ((guint) value);
    default:
      return tw_format_points ((guint64) value);
    }
}

static char *
describe_trend (TwChartUnit unit, const GArray *trend, const GArray *values)
{
  g_autofree char *first = format_point (unit, values, 0);
  g_autofree char *last = format_point (unit, values, values->len - 1);
  g_autofree char *first_date = tw_format_date (g_array_index (trend, TwTrendPoint, 0).date, FALSE);
  g_autofree char *last_date =
      tw_format_date (g_array_index (trend, TwTrendPoint, trend->len - 1).date, FALSE);

  if (trend->len == 1)
    /* Translators: a chart with one result, as in “512 points on 3 May 2026”. */
    return g_strdup_printf (_ ("%s on %s"), first, first_date);
  /* Translators: a chart in words, as in “From 512 points on 3 May 2026 to 900 points on …”. */
  return g_strdup_printf (_ ("From %s on %s to %s on %s"), first, first_date, last, last_date);
}

static void
add_trend (GtkBox *box, const char *title, TwChartUnit unit, const GArray *trend)
{
  const guint group_size = (trend->len + MAX_POINTS - 1) / MAX_POINTS;
  g_autoptr (GArray) values = average_in_groups (trend, group_size);
  g_autofree char *words = describe_trend (unit, trend, values);
  g_autofree char *grouping =
      g_strdup_printf (ngettext ("Each point is the average of %u game",
                                 "Each point is the average of %u games", group_size),
                       group_size);
  GtkBox *card = add_card (box, title);
  TwChart *chart = g_object_new (TW_TYPE_CHART, NULL);

  tw_chart_set_unit (chart, unit);
  tw_chart_set_values (chart, values, words);
  for (guint i = 0; trend->len <= MAX_DOTS && i < trend->len; i++)
    tw_chart_add_mark (chart, i);
  gtk_box_append (card, GTK_WIDGET (chart));
  add_caption (card, words);
  /* The chart has the same words as its name. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (gtk_widget_get_last_child (GTK_WIDGET (card))),
                               GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  if (group_size > 1)
    add_caption (card, grouping);
}

static void
attach_tile_bar (GtkGrid *grid, int row, guint64 number, guint n_games, guint n_played)
{
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, number);
  g_autofree char *games = g_strdup_printf (ngettext ("%u game", "%u games", n_games), n_games);
  g_autofree char *name = g_strconcat (tile, ": ", games, NULL);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, "fraction",
                    (double) n_games / n_played, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  tw_make_readable (bar);
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", tile, "xalign", 1.0, NULL), 0, row,
                   1, 1);
  gtk_grid_attach (grid, bar, 1, row, 1, 1);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", games, "xalign", 0.0, NULL), 2, row,
                   1, 1);
}

/* A full bar is all of the games. Other programs do not note the highest tile. */
static void
add_highest_tiles (GtkBox *box, const TwGame *game, const TwStatistics *statistics)
{
  const guint n_known = statistics->n_played - statistics->by_highest[0];
  GtkGrid *grid;
  int row = 0;

  if (n_known == 0)
    return;

  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  gtk_box_append (add_card (box, _ ("Highest Tiles Reached")), GTK_WIDGET (grid));
  for (guint8 cell = G_MAXUINT8; cell > 0; cell--)
    if (statistics->by_highest[cell] > 0)
      attach_tile_bar (grid, row++, game->cell_to_number (cell), statistics->by_highest[cell],
                       n_known);
}

void
tw_records_sections_add (GtkBox *box, const TwGame *game, const TwStatistics *statistics,
                         TwGameList *games)
{
  add_totals (box, game, statistics);
  add_top_ten (box, game->is_timed ? _ ("Fastest Times") : _ ("Top Ten"), game, statistics,
               TW_ORDER_BEST, games);
  add_top_ten (box, _ ("Fewest Moves"), game, statistics, TW_ORDER_FEWEST_MOVES, games);
  if (statistics->trend->len > 0)
    add_trend (box, game->is_timed ? _ ("Solving Times") : _ ("Scores over Time"),
               game->is_timed ? TW_CHART_UNIT_MILLISECONDS : TW_CHART_UNIT_NUMBER,
               statistics->trend);
  if (game->max_target != NULL)
    add_highest_tiles (box, game, statistics);
}

void
tw_records_sections_add_accuracy (GtkBox *box, const GArray *accuracy)
{
  if (accuracy->len > 0)
    add_trend (box, _ ("Accuracy in Reviewed Games"), TW_CHART_UNIT_PERCENT, accuracy);
}
