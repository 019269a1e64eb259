#include "config.h"

#include "ui/review/tw-review-summary.h"

#include "coach/lessons/tw-lesson-text.h"
#include "coach/lessons/tw-reason-text.h"
#include "coach/puzzle/tw-stage-text.h"
#include "rules/tw-format.h"
#include "ui/board/tw-miniature.h"
#include "ui/learn/tw-habits-view.h"
#include "ui/widgets/tw-chart.h"
#include "ui/widgets/tw-stat.h"
#include "ui/widgets/tw-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

struct _TwReviewSummary
{
  AdwBin parent_instance;

  TwStat *accuracy;
  GtkLabel *story;
  TwHabitsView *habits;
  GtkLabel *chart_title;
  TwChart *chart;
  GtkLabel *list_title;
  GtkListBox *list;
  GtkWidget *claim_button;
  GtkWidget *try_button;
};

G_DEFINE_FINAL_TYPE (TwReviewSummary, tw_review_summary, ADW_TYPE_BIN)

static void
on_chart_clicked (TwReviewSummary *self, int n_presses, double x)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "review.go-to", "u",
                              tw_chart_get_index_at (self->chart, x));
}

static GtkWidget *
add_row (TwReviewSummary *self, guint index, const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "activatable", TRUE, "action-target", g_variant_new_uint32 (index),
                                 "action-name", "review.go-to", NULL);

  gtk_list_box_append (self->list, row);
  gtk_widget_set_visible (GTK_WIDGET (self->list), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->list_title), TRUE);
  return row;
}

static TwMiniature *
new_miniature (TwGameReview *review, TwSettings *settings, guint index)
{
  g_autoptr (TwHistory) game =
      tw_history_copy (tw_board_get_history (tw_game_review_get_board (review)));
  TwMiniature *miniature = g_object_new (TW_TYPE_MINIATURE, NULL);

  tw_history_seek (game, index);
  tw_miniature_show (miniature, settings, tw_history_get_game (game),
                     &tw_history_get_position (game)->grid);
  return miniature;
}

static char *
format_value (TwChartUnit unit, const GArray *values, guint index)
{
  return tw_chart_format_value (round (g_array_index (values, double, index)), unit);
}

static char *
describe_chart (const char *subject, TwChartUnit unit, const GArray *values)
{
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;

  if (values->len == 0)
    return g_strdup (subject);

  first = format_value (unit, values, 0);
  last = format_value (unit, values, values->len - 1);
  /* Translators: a chart in words, as in “Tiles finished: 0 at first, 15 at the end”. */
  return g_strdup_printf (_ ("%s: %s at first, %s at the end"), subject, first, last);
}

static void
show_chart (TwReviewSummary *self, const char *subject, TwChartUnit unit, GArray *values)
{
  g_autofree char *words = describe_chart (subject, unit, values);

  gtk_label_set_text (self->chart_title, subject);
  tw_chart_set_unit (self->chart, unit);
  tw_chart_set_values (self->chart, values, words);
}

static void
update_claim (GtkWidget *button, TwBoard *board)
{
  const TwDetails *details = tw_board_get_details (board);

  gtk_widget_set_visible (button, tw_details_came_with_moves (details) && !details->claimed);
}

static char *
show_lessons (TwReviewSummary *self, TwGameReview *review, TwSettings *settings)
{
  const TwLessons *lessons = tw_game_review_get_lessons (review);
  g_autofree char *accuracy = tw_format_percent (lessons->accuracy);
  g_autofree char *story = tw_format_story (lessons);
  g_autoptr (GArray) percents = g_array_copy (lessons->outlook);

  for (guint i = 0; i < percents->len; i++)
    g_array_index (percents, double, i) *= 100;
  show_chart (self, _ ("Chance of the next tile, for a player of your level"),
              TW_CHART_UNIT_PERCENT, percents);
  tw_stat_set (self->accuracy, _ ("Accuracy"), accuracy);
  gtk_widget_set_visible (GTK_WIDGET (self->accuracy), lessons->is_rated);
  gtk_label_set_text (self->story, story);
  g_signal_connect_object (tw_game_review_get_original (review), "changed",
                           G_CALLBACK (update_claim), self->claim_button, G_CONNECT_SWAPPED);
  update_claim (self->claim_button, tw_game_review_get_original (review));
  gtk_label_set_text (self->list_title, _ ("Key Moments"));
  gtk_widget_set_visible (self->try_button, lessons->moments.count > 0);

  for (guint i = 0; i < lessons->moments.count; i++)
    {
      const TwMoment *moment = &lessons->moments.items[i];
      g_autofree char *title = tw_format_moment_title (moment);

      GtkWidget *row =
          add_row (self, moment->index, title, tw_format_reason_kind (moment->reason.kind));

      adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                                 GTK_WIDGET (new_miniature (review, settings, moment->index)));
      gtk_widget_add_css_class (row, tw_severity_to_string (moment->severity));
      tw_chart_add_mark (self->chart, moment->index);
    }
  return lessons->is_rated ? g_strjoin (". ", tw_stat_get_text (self->accuracy), story, NULL)
                           : g_steal_pointer (&story);
}

static void
add_leg (TwReviewSummary *self, const TwStageReview *stages, guint index)
{
  const TwLeg *leg = &g_array_index (stages->legs, TwLeg, index);
  g_autofree char *title = tw_format_span (&leg->split.grid, leg->split.span);
  g_autofree char *figures = tw_format_split (&leg->split);
  g_autofree char *verdict = tw_format_leg (stages, index);
  g_autofree char *subtitle = g_strjoin ("\n", figures, verdict, NULL);
  g_autofree char *extra = g_strdup_printf ("+%u", tw_leg_count_extra_moves (leg));
  GtkWidget *row = add_row (self, leg->split.start, title, subtitle);

  if (tw_leg_count_extra_moves (leg) > 0)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               g_object_new (GTK_TYPE_LABEL, "label", extra, "css-classes",
                                             (const char *[]){ "heading", "error", NULL }, NULL));
}

static char *
show_stages (TwReviewSummary *self, const TwStageReview *stages)
{
  char *story = tw_format_stage_review (stages);

  show_chart (self,
              stages->flaws->len > 0 ? _ ("Tiles at home, with dots at loops and long pauses")
                                     : _ ("Tiles at home"),
              TW_CHART_UNIT_NUMBER, stages->n_home);
  gtk_label_set_text (self->story, story);
  gtk_label_set_text (self->list_title, _ ("Stage by Stage"));

  for (guint i = 0; i < stages->legs->len; i++)
    add_leg (self, stages, i);
  for (guint i = 0; i < stages->flaws->len; i++)
    tw_chart_add_mark (self->chart, g_array_index (stages->flaws, TwFlaw, i).start);

  return story;
}

static void
tw_review_summary_class_init (TwReviewSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "summary");
  g_type_ensure (TW_TYPE_CHART);
  g_type_ensure (TW_TYPE_HABITS_VIEW);
  g_type_ensure (TW_TYPE_STAT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/tw-review-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, accuracy);
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, story);
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, habits);
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, chart_title);
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, chart);
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, list_title);
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, list);
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, claim_button);
  gtk_widget_class_bind_template_child (widget_class, TwReviewSummary, try_button);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_clicked);
}

static void
tw_review_summary_init (TwReviewSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_make_readable (self->accuracy);
}

char *
tw_review_summary_show (TwReviewSummary *self, TwGameReview *review, TwHabitFinder *habits,
                        TwSettings *settings)
{
  if (tw_game_review_get_lessons (review) != NULL)
    tw_habits_view_follow (self->habits, habits, settings);
  return tw_game_review_get_lessons (review) != NULL
             ? show_lessons (self, review, settings)
             : show_stages (self, tw_game_review_get_stages (review));
}

void
tw_review_summary_set_cursor (TwReviewSummary *self, guint index)
{
  tw_chart_set_cursor (self->chart, index);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (g_variant_get_uint32 (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (row))) ==
        index)
      gtk_widget_add_css_class (row, "current");
    else
      gtk_widget_remove_css_class (row, "current");
}
