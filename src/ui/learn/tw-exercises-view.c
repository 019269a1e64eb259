#include "config.h"

#include "tw-exercises-view.h"

#include "coach/exercises/tw-exercise-text.h"
#include "ui/widgets/tw-chart.h"
#include "ui/widgets/tw-link-row.h"
#include "ui/widgets/tw-stat.h"
#include "ui/widgets/tw-widget-utils.h"

#include <glib/gi18n.h>

struct _TwExercisesView
{
  AdwPreferencesGroup parent_instance;

  const TwGame *game;

  TwStat *rating;
  GtkLabel *summary;
  TwChart *chart;
  GtkWidget *streak_row;
  GtkWidget *theme_rows[TW_N_RATED_THEMES]; /* NULL for those of another game */
};

G_DEFINE_FINAL_TYPE (TwExercisesView, tw_exercises_view, ADW_TYPE_PREFERENCES_GROUP)

static void
tw_exercises_view_class_init (TwExercisesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TW_TYPE_CHART);
  g_type_ensure (TW_TYPE_STAT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/tw-exercises-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TwExercisesView, rating);
  gtk_widget_class_bind_template_child (widget_class, TwExercisesView, summary);
  gtk_widget_class_bind_template_child (widget_class, TwExercisesView, chart);
}

static void
tw_exercises_view_init (TwExercisesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_make_readable (self->rating);
  tw_chart_set_unit (self->chart, TW_CHART_UNIT_RATING);
}

static GtkWidget *
add_row (TwExercisesView *self, const char *title, const char *action, const char *target)
{
  GtkWidget *row = tw_link_row_new (title, "", action, target);

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
  return row;
}

void
tw_exercises_view_set_game (TwExercisesView *self, const TwGame *game)
{
  self->game = game;
  add_row (self, _ ("Mixed Exercises"), "win.exercises", "");
  self->streak_row = add_row (self, _ ("Streak"), "win.streak", NULL);

  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    if (tw_theme_get_game (theme) == game)
      self->theme_rows[theme] =
          add_row (self, tw_format_theme (theme), "win.exercises", tw_theme_names[theme]);
}

static void
show_rating (TwExercisesView *self, const TwTraining *training)
{
  const TwSkill skill = training->skills[self->game->id];
  g_autofree char *rating = g_strdup_printf ("%.0f", skill.rating);
  g_autoptr (GArray) curve = g_array_copy (training->curves[self->game->id]);
  g_autofree char *words = g_strdup_printf (
      ngettext ("Your rating over %u exercise", "Your rating over %u exercises", skill.n_attempts),
      skill.n_attempts);

  tw_stat_set (self->rating, _ ("Rating"), skill.n_attempts > 0 ? rating : "–");
  gtk_label_set_text (self->summary,
                      tw_skill_is_provisional (skill)
                          ? _ ("Solve a few exercises to find your rating. The exercises’ own "
                               "ratings are estimates, from how model players fare.")
                          : _ ("You get exercises of which you solve about two in three. Their "
                               "ratings are estimates, from how model players fare."));
  tw_chart_set_values (self->chart, curve, words);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), skill.n_attempts > 1);
}

void
tw_exercises_view_show (TwExercisesView *self, const TwTraining *training)
{
  const guint best = training->best_streaks[self->game->id];
  g_autofree char *record = best > 0 ? g_strdup_printf (_ ("Best: %u"), best) : NULL;
  g_autofree char *streak =
      g_strjoin (" · ", _ ("Ever harder, until the first miss"), record, NULL);
  TwTheme strongest = 0;
  TwTheme weakest = 0;
  const gboolean is_ranked = tw_training_rank_themes (training, self->game, &strongest, &weakest);

  show_rating (self, training);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->streak_row), streak);

  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    if (self->theme_rows[theme] != NULL && is_ranked)
      adw_action_row_set_subtitle (ADW_ACTION_ROW (self->theme_rows[theme]),
                                   theme == weakest     ? _ ("Your weakest theme")
                                   : theme == strongest ? _ ("Your strongest theme")
                                                        : "");
}
