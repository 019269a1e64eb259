#include "config.h"

#include "ui/learn/tw-learn-page.h"

#include "coach/lessons/tw-reason-text.h"
#include "learning/tw-course.h"
#include "learning/tw-drills.h"
#include "tw-exercises-view.h"
#include "tw-today-view.h"
#include "ui/learn/tw-habits-view.h"
#include "ui/widgets/tw-link-row.h"

#include <glib/gi18n.h>

#define MINUTE (G_TIME_SPAN_MINUTE / G_TIME_SPAN_MILLISECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

/* In seconds. */
#define REFRESH_INTERVAL 60

struct _TwLearnPage
{
  AdwBin parent_instance;

  TwLearning *learning;
  const TwGame *game;
  GSignalGroup *today_signals;
  guint refresh_id;

  const char *next_action;
  const char *next_target; /* or NULL */

  GtkWidget *next_button;
  GtkLabel *next_label;
  TwTodayView *today;
  TwExercisesView *exercises;
  TwHabitsView *habits;
  AdwPreferencesGroup *drills;
  AdwPreferencesGroup *course;
  GtkWidget *reason_rows[TW_N_REASONS]; /* NULL until there is such a drill */
  GPtrArray *chapter_rows;              /* for all chapters; NULL for those of another game */
};

G_DEFINE_FINAL_TYPE (TwLearnPage, tw_learn_page, ADW_TYPE_BIN)

static char *
describe_wait (gint64 wait)
{
  const guint minutes = (guint) (wait / MINUTE) + 1;
  const guint hours = (guint) (wait / HOUR) + 1;
  const guint days = (guint) (wait / DAY) + 1;

  if (wait < HOUR)
    return g_strdup_printf (
        ngettext ("The next comes back in %u minute", "The next comes back in %u minutes", minutes),
        minutes);
  if (wait < DAY)
    return g_strdup_printf (
        ngettext ("The next comes back in %u hour", "The next comes back in %u hours", hours),
        hours);
  return g_strdup_printf (
      ngettext ("The next comes back in %u day", "The next comes back in %u days", days), days);
}

static void
show_drills (TwLearnPage *self, const TwDrillCounts *counts)
{
  const gboolean has_moments = tw_lessons_suit (self->game);
  g_autofree char *learnt =
      g_strdup_printf (_ ("%u of %u learned"), counts->n_learnt, counts->n_drills);
  g_autofree char *wait =
      counts->wait != 0 && counts->wait != G_MAXINT64 ? describe_wait (counts->wait) : NULL;
  g_autofree char *state = g_strjoin (" · ", learnt, wait, NULL);
  const char *advice = has_moments
                           ? _ ("Review one of your games of 2048, and its key moments come here")
                           : _ ("Review a solve, and keep the stages that took you too long");

  adw_preferences_group_set_description (self->drills, counts->n_drills > 0 ? state : advice);

  /* The moments without a reason come last. */
  for (guint i = 1; i <= TW_N_REASONS; i++)
    {
      const TwReasonKind reason = i % TW_N_REASONS;
      const guint count = counts->by_reason[reason];
      g_autofree char *subtitle =
          g_strdup_printf (ngettext ("%u position", "%u positions", count), count);
      GtkWidget **row = &self->reason_rows[reason];

      if (count > 0 && *row == NULL)
        {
          *row = tw_link_row_new (has_moments ? tw_format_reason_kind (reason)
                                              : _ ("Stages of Your Solves"),
                                  "", "win.drills", tw_reason_kind_to_string (reason));
          adw_preferences_group_add (self->drills, *row);
        }
      if (*row != NULL)
        adw_action_row_set_subtitle (ADW_ACTION_ROW (*row), subtitle);
    }
}

/* Returns whether any chapter is finished. */
static gboolean
show_course (TwLearnPage *self, const TwTraining *training)
{
  gboolean has_finished = FALSE;

  for (guint i = 0; i < self->chapter_rows->len; i++)
    {
      const TwChapter *chapter = tw_course_get ()->pdata[i];
      const TwChapterProgress progress = tw_chapter_get_progress (chapter, training);

      if (chapter->game == self->game)
        tw_link_row_set_progress (self->chapter_rows->pdata[i], progress.finished,
                                  progress.n_passed, chapter->length);
      has_finished |= chapter->game == self->game && progress.finished;
    }

  return has_finished;
}

static void
suggest (TwLearnPage *self, const char *label, const char *action, const char *target)
{
  gtk_label_set_text (self->next_label, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  self->next_action = action;
  self->next_target = target;
}

/* The button has no action of its own, since changing that would cost it the focus. */
static void
do_next (TwLearnPage *self)
{
  gtk_widget_activate_action_variant (
      GTK_WIDGET (self), self->next_action,
      self->next_target != NULL ? g_variant_new_string (self->next_target) : NULL);
}

static void
suggest_next (TwLearnPage *self, const TwTraining *training, gboolean is_newcomer, guint n_due)
{
  const TwDay day = tw_days_get (training->days, tw_date_today (), self->game->id);
  const TwChapter *chapter = tw_course_find_next (self->game, training, NULL);
  /* Translators: %s is the title of a chapter. */
  g_autofree char *course =
      chapter != NULL ? g_strdup_printf (_ ("Course: %s"), chapter->title) : NULL;

  if (!is_newcomer && !tw_try_is_finished (day.exercise))
    suggest (self, _ ("Solve Today’s Exercise"), "win.daily-exercise", NULL);
  else if (!is_newcomer && n_due > 0)
    suggest (self, _ ("Practice Your Drills"), "win.drills", "");
  else if (chapter != NULL)
    suggest (self, course, "win.chapter", chapter->name);
  else
    suggest (self, _ ("Solve Exercises"), "win.exercises", "");
}

static void
update (TwLearnPage *self)
{
  const TwTraining *training = tw_training_keeper_get (tw_learning_get_training (self->learning));
  TwSettings *settings = tw_play_get_settings (tw_learning_get_play (self->learning));
  TwToday *today = tw_learning_get_today (self->learning, self->game);
  TwDrillCounts counts;
  gboolean has_finished;

  g_signal_group_set_target (self->today_signals, today);
  tw_settings_set_value (settings, TW_VALUE_LEARN_VISIT, tw_today_get_date (today));
  if (training == NULL)
    return;

  counts = tw_drills_count (training, self->game);
  tw_today_view_show (self->today, today, training, settings);
  tw_exercises_view_show (self->exercises, training);
  show_drills (self, &counts);
  has_finished = show_course (self, training);
  suggest_next (self, training,
                !has_finished && training->skills[self->game->id].n_attempts == 0 &&
                    training->days->len == 0,
                counts.n_due);
}

static gboolean
tw_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TW_LEARN_PAGE (widget)->next_button);
}

static gboolean
refresh (gpointer self)
{
  update (self);
  return G_SOURCE_CONTINUE;
}

static void
tw_learn_page_dispose (GObject *object)
{
  TwLearnPage *self = TW_LEARN_PAGE (object);

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_object (&self->today_signals);
  g_clear_object (&self->learning);
  g_clear_pointer (&self->chapter_rows, g_ptr_array_unref);

  G_OBJECT_CLASS (tw_learn_page_parent_class)->dispose (object);
}

static void
tw_learn_page_class_init (TwLearnPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tw_learn_page_dispose;

  widget_class->grab_focus = tw_learn_page_grab_focus;

  g_type_ensure (TW_TYPE_EXERCISES_VIEW);
  g_type_ensure (TW_TYPE_HABITS_VIEW);
  g_type_ensure (TW_TYPE_TODAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/tw-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, habits);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, drills);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, next_label);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, today);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, exercises);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, course);
  gtk_widget_class_bind_template_callback (widget_class, do_next);
}

static void
tw_learn_page_init (TwLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->chapter_rows = g_ptr_array_new ();
  self->today_signals = g_signal_group_new (TW_TYPE_TODAY);
  g_signal_group_connect_swapped (self->today_signals, "changed", G_CALLBACK (update), self);
}

GtkWidget *
tw_learn_page_new (TwLearning *learning, const TwGame *game)
{
  TwTrainingKeeper *training = tw_learning_get_training (learning);
  TwLearnPage *self = g_object_new (TW_TYPE_LEARN_PAGE, NULL);

  self->learning = g_object_ref (learning);
  self->game = game;
  tw_exercises_view_set_game (self->exercises, game);
  if (tw_lessons_suit (game))
    tw_habits_view_follow (self->habits, tw_learning_get_habits (learning),
                           tw_play_get_settings (tw_learning_get_play (learning)));

  for (guint i = 0; i < tw_course_get ()->len; i++)
    {
      const TwChapter *chapter = tw_course_get ()->pdata[i];
      GtkWidget *row = chapter->game == game
                           ? tw_link_row_new (chapter->title, "", "win.chapter", chapter->name)
                           : NULL;

      g_ptr_array_add (self->chapter_rows, row);
      if (row != NULL)
        adw_preferences_group_add (self->course, row);
    }

  g_signal_connect_object (training, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  self->refresh_id = g_timeout_add_seconds (REFRESH_INTERVAL, refresh, self);
  tw_document_refresh (TW_DOCUMENT (training));
  suggest (self, _ ("Solve Exercises"), "win.exercises", "");
  update (self);

  return GTK_WIDGET (self);
}
