#include "ui/records/tw-records-sections.h"

#include "rules/tw-format.h"
#include "store/tw-leaderboard.h"
#include "ui/widgets/tw-chart.h"
#include "ui/widgets/tw-stat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Up to here every game gets a dot on the chart. */
#define MAX_DOTS 20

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
  TwStat *stat = g_object_new (TW_TYPE_STAT, NULL);

  tw_stat_set (stat, caption, value);
  gtk_box_append (row, GTK_WIDGET (stat));
  g_free (value);
}

static void
add_average (GtkBox *box, const GArray *solves, guint count)
{
  g_autofree char *current = g_strdup_printf (_ ("Average of %u"), count);
  g_autofree char *best = g_strdup_printf (_ ("Best average of %u"), count);
  GtkBox *row = add_stat_row (box);
  TwAverage average;
  const gboolean known = tw_leaderboard_get_average (solves, count, &average);

  add_stat (row, current, known ? tw_format_duration (average.current, TRUE) : g_strdup ("–"));
  add_stat (row, best, known ? tw_format_duration (average.best, TRUE) : g_strdup ("–"));
}

static void
add_totals (GtkBox *box, TwRanking ranking, const GArray *results, const GArray *ranked)
{
  GtkBox *rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkBox *row = add_stat_row (rows);
  guint n_won = 0;

  for (guint i = 0; i < results->len; i++)
    n_won += g_array_index (results, TwResult, i).won;
  add_stat (row, _ ("Played"), tw_format_number (results->len));
  add_stat (row, ranking == TW_RANKING_TIME ? _ ("Solved") : _ ("Won"), tw_format_number (n_won));
  if (ranking == TW_RANKING_TIME)
    {
      add_average (rows, ranked, 5);
      add_average (rows, ranked, 12);
    }
  gtk_box_append (box, GTK_WIDGET (rows));
}

static char *
word_figure (const TwResult *result, TwRanking ranking)
{
  return ranking == TW_RANKING_TIME ? tw_format_duration (result->duration, TRUE)
                                    : tw_format_points (result->score);
}

static char *
word_details (const TwGame *game, const TwResult *result, TwOrder order)
{
  g_autofree char *date = tw_format_date (result->date, FALSE);
  g_autofree char *moves = tw_format_moves (result->moves);
  g_autofree char *time = tw_format_duration (result->duration, game->ranking == TW_RANKING_TIME);
  g_autofree char *number =
      g_strdup_printf ("%" G_GUINT64_FORMAT, game->cell_to_number (result->highest));
  g_autofree char *tile = g_strdup_printf (_ ("tile %s"), number);

  /* Other programs keep only the score and the date. */
  if (result->marks & TW_MARK_IMPORTED)
    return g_steal_pointer (&date);
  if (game->ranking == TW_RANKING_TIME)
    return g_strjoin (" · ", date, order == TW_ORDER_BEST ? moves : time, NULL);
  return g_strjoin (" · ", date, tile, moves, time, NULL);
}

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
add_top_ten (GtkBox *box, const char *title, const TwGame *game, const GArray *results,
             TwOrder order)
{
  g_autoptr (GArray) top = tw_leaderboard_get_top (results, game->ranking, order);
  AdwPreferencesGroup *group = add_group (box, title);

  for (guint i = 0; i < top->len; i++)
    {
      const TwResult *result = &g_array_index (top, TwResult, i);
      g_autofree char *figure = order == TW_ORDER_BEST ? word_figure (result, game->ranking)
                                                       : tw_format_moves (result->moves);
      g_autofree char *details = word_details (game, result, order);
      g_autofree char *marks = tw_marks_describe (result->marks);
      g_autofree char *rank = tw_format_number (i + 1);
      AdwActionRow *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "title", figure, "subtitle", details, NULL);

      adw_action_row_add_prefix (row, new_label (rank, "rank"));
      if (*marks != '\0')
        adw_action_row_add_suffix (row, new_label (marks, "marks"));
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
}

static GtkBox *
add_card (GtkBox *box, const char *title)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_set_css_classes (card, (const char *[]){ "card", "chart-card", NULL });
  adw_preferences_group_add (add_group (box, title), card);
  return GTK_BOX (card);
}

static double
get_height (const TwResult *result, TwRanking ranking)
{
  return ranking == TW_RANKING_TIME ? (double) result->duration : (double) result->score;
}

static void
add_history (GtkBox *box, TwRanking ranking, const GArray *ranked)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  GtkBox *card =
      add_card (box, ranking == TW_RANKING_TIME ? _ ("Solving Times") : _ ("Scores over Time"));
  TwChart *chart = g_object_new (TW_TYPE_CHART, NULL);
  const TwResult *first = &g_array_index (ranked, TwResult, 0);
  const TwResult *last = &g_array_index (ranked, TwResult, ranked->len - 1);
  g_autofree char *first_figure = word_figure (first, ranking);
  g_autofree char *last_figure = word_figure (last, ranking);
  g_autofree char *first_date = tw_format_date (first->date, FALSE);
  g_autofree char *last_date = tw_format_date (last->date, FALSE);
  /* Translators: a chart in words, as in “From 512 points on 3 May 2026 to 900 points on …”. */
  g_autofree char *words = g_strdup_printf (_ ("From %s on %s to %s on %s"), first_figure,
                                            first_date, last_figure, last_date);
  const TwResult *peak = first;
  g_autofree char *peak_figure = NULL;
  GtkWidget *scale;

  for (guint i = 0; i < ranked->len; i++)
    {
      const TwResult *result = &g_array_index (ranked, TwResult, i);
      const double value = get_height (result, ranking);

      g_array_append_val (values, value);
      if (value > get_height (peak, ranking))
        peak = result;
    }
  peak_figure = word_figure (peak, ranking);
  scale = new_label (peak_figure, "caption");
  gtk_widget_set_halign (scale, GTK_ALIGN_START);
  gtk_box_append (card, scale);
  tw_chart_set_values (chart, values, words);
  for (guint i = 0; values->len <= MAX_DOTS && i < values->len; i++)
    tw_chart_add_mark (chart, i);
  gtk_box_append (card, GTK_WIDGET (chart));
  gtk_box_append (card, new_label (words, "caption"));
}

static void
add_highest_tiles (GtkBox *box, const TwGame *game, const GArray *results)
{
  guint counts[G_MAXUINT8 + 1] = { 0 };
  GtkGrid *grid;
  guint most = 0;
  int row = 0;

  for (guint i = 0; i < results->len; i++)
    counts[g_array_index (results, TwResult, i).highest]++;
  for (guint cell = 1; cell <= G_MAXUINT8; cell++)
    most = MAX (most, counts[cell]);
  if (most == 0)
    return;

  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  gtk_box_append (add_card (box, _ ("Highest Tiles Reached")), GTK_WIDGET (grid));
  for (guint8 cell = G_MAXUINT8; cell > 0; cell--)
    {
      g_autofree char *tile = NULL;
      g_autofree char *games = NULL;
      GtkWidget *bar;

      if (counts[cell] == 0)
        continue;

      tile = g_strdup_printf ("%" G_GUINT64_FORMAT, game->cell_to_number (cell));
      games = g_strdup_printf (ngettext ("%u game", "%u games", counts[cell]), counts[cell]);
      bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) counts[cell] / most,
                          "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, tile,
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, games, -1);
      gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", tile, "xalign", 1.0, NULL), 0,
                       row, 1, 1);
      gtk_grid_attach (grid, bar, 1, row, 1, 1);
      gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", games, "xalign", 0.0, NULL), 2,
                       row++, 1, 1);
    }
}

void
tw_records_sections_add (GtkBox *box, const TwGame *game, const GArray *results)
{
  g_autoptr (GArray) ranked = tw_leaderboard_get_ranked (results, game->ranking);

  add_totals (box, game->ranking, results, ranked);
  if (ranked->len == 0)
    {
      g_autofree char *text =
          g_strjoin ("\n\n", _ ("No results yet. Play a game, and it will show here."),
                     _ ("Results with undo or hints count, and are marked. Games from a seed, a "
                        "pasted board or another program do not."),
                     NULL);

      gtk_box_append (box, new_label (text, "dim-label"));
      return;
    }

  if (game->ranking == TW_RANKING_TIME)
    {
      add_top_ten (box, _ ("Fastest Times"), game, results, TW_ORDER_BEST);
      add_top_ten (box, _ ("Fewest Moves"), game, results, TW_ORDER_FEWEST_MOVES);
    }
  else
    add_top_ten (box, _ ("Top Ten"), game, results, TW_ORDER_BEST);
  add_history (box, game->ranking, ranked);
  if (game->ranking == TW_RANKING_SCORE)
    add_highest_tiles (box, game, results);
}
