#include "config.h"

#include "ui/learn/tw-learn-page.h"

#include "coach/lessons/tw-course.h"
#include "coach/lessons/tw-lesson-text.h"
#include "learning/tw-drills.h"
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

  TwTrainingKeeper *training;
  guint refresh_id;

  TwHabitsView *habits;
  AdwPreferencesGroup *drills;
  AdwActionRow *due_row;
  GtkWidget *start_button;
  AdwPreferencesGroup *course;
  GtkWidget *reason_rows[TW_N_REASONS];
  GtkWidget *lesson_rows[TW_N_COURSE_LESSONS]; /* NULL for those of another game */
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
show_due (TwLearnPage *self, const TwDrillCounts *counts)
{
  g_autofree char *title = NULL;
  g_autofree char *subtitle = NULL;

  if (counts->n_due > 0)
    {
      title = g_strdup_printf (
          ngettext ("%u position is due", "%u positions are due", counts->n_due), counts->n_due);
      subtitle = g_strdup_printf (_ ("%u of %u learned"), counts->n_learnt, counts->n_drills);
    }
  else
    {
      title = g_strdup (counts->n_drills > 0 ? _ ("Nothing is due") : _ ("No drills yet"));
      subtitle =
          counts->wait != G_MAXINT64
              ? describe_wait (counts->wait)
              : g_strdup (_ ("Review one of your games of 2048, and its key moments come here"));
    }
  g_object_set (self->due_row, "title", title, "subtitle", subtitle, NULL);
  gtk_widget_set_visible (self->start_button, counts->n_due > 0);
}

static void
update (TwLearnPage *self)
{
  const TwTraining *training = tw_training_keeper_get (self->training);
  TwDrillCounts counts;

  if (training == NULL)
    return;

  counts = tw_drills_count (training);
  show_due (self, &counts);
  for (TwReasonKind reason = 0; reason < TW_N_REASONS; reason++)
    {
      const guint count = counts.by_reason[reason];
      g_autofree char *subtitle =
          g_strdup_printf (ngettext ("%u position", "%u positions", count), count);

      g_object_set (self->reason_rows[reason], "subtitle", subtitle, "visible", count > 0, NULL);
    }
  for (guint i = 0; i < TW_N_COURSE_LESSONS; i++)
    if (self->lesson_rows[i] != NULL)
      tw_link_row_set_done (TW_LINK_ROW (self->lesson_rows[i]),
                            tw_training_has_finished (training, tw_course_lessons[i].name));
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
  g_clear_object (&self->training);

  G_OBJECT_CLASS (tw_learn_page_parent_class)->dispose (object);
}

static void
tw_learn_page_class_init (TwLearnPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tw_learn_page_dispose;

  g_type_ensure (TW_TYPE_HABITS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/tw-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, habits);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, drills);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, due_row);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, start_button);
  gtk_widget_class_bind_template_child (widget_class, TwLearnPage, course);
}

static void
tw_learn_page_init (TwLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The moments without a reason come last. */
  for (guint i = 1; i <= TW_N_REASONS; i++)
    {
      const TwReasonKind reason = i % TW_N_REASONS;

      self->reason_rows[reason] = tw_link_row_new (tw_format_reason_kind (reason), "", "win.drills",
                                                   tw_reason_kind_to_string (reason));
      gtk_widget_set_visible (self->reason_rows[reason], FALSE);
      adw_preferences_group_add (self->drills, self->reason_rows[reason]);
    }
}

GtkWidget *
tw_learn_page_new (TwLearning *learning, const TwGame *game)
{
  TwTrainingKeeper *training = tw_learning_get_training (learning);
  TwLearnPage *self = g_object_new (TW_TYPE_LEARN_PAGE, NULL);

  if (tw_lessons_suit (game))
    tw_habits_view_follow (self->habits, tw_learning_get_habits (learning),
                           tw_play_get_settings (tw_learning_get_play (learning)));
  gtk_widget_set_visible (GTK_WIDGET (self->drills), tw_lessons_suit (game));
  for (guint i = 0; i < TW_N_COURSE_LESSONS; i++)
    if (tw_course_lessons[i].game == game)
      {
        self->lesson_rows[i] = tw_link_row_new (_ (tw_course_lessons[i].title), "", "win.lesson",
                                                tw_course_lessons[i].name);
        adw_preferences_group_add (self->course, self->lesson_rows[i]);
      }

  self->training = g_object_ref (training);
  g_signal_connect_object (training, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  self->refresh_id = g_timeout_add_seconds (REFRESH_INTERVAL, refresh, self);
  update (self);
  return GTK_WIDGET (self);
}
