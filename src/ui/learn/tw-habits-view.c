#include "ui/learn/tw-habits-view.h"

#include "coach/lessons/tw-habit-text.h"
#include "learning/tw-course.h"
#include "rules/tw-2048-rules.h"
#include "ui/board/tw-miniature.h"
#include "ui/board/tw-speech.h"

#include <glib/gi18n.h>

struct _TwHabitsView
{
  AdwPreferencesGroup parent_instance;

  TwSettings *settings; /* borrowed */
  GtkWidget *rows[TW_MAX_HABITS];
};

G_DEFINE_FINAL_TYPE (TwHabitsView, tw_habits_view, ADW_TYPE_PREFERENCES_GROUP)

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, "hexpand", TRUE,
                       "css-classes", (const char *[]){ css_class, NULL }, NULL);
}

static GtkWidget *
new_link (const char *label, const char *action, const char *target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-target",
                                    g_variant_new_string (target), "action-name", action, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  return button;
}

static GtkWidget *
new_links (const TwChapter *chapter)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  const TwTheme theme = g_array_index (chapter->rounds, TwRound, 0).brief.theme;

  gtk_box_append (box, new_link (_ ("Chapter"), "win.chapter", chapter->name));
  gtk_box_append (box, new_link (_ ("Exercises"), "win.exercises", tw_theme_names[theme]));
  return GTK_WIDGET (box);
}

static GtkWidget *
new_row (TwHabitsView *self, const TwHabit *habit)
{
  g_autofree char *text = tw_format_habit (habit);
  g_autofree char *example = tw_format_habit_example (habit);
  g_autofree char *tiles = tw_speak_grid (&tw_2048_game, &habit->grid);
  g_autofree char *speech =
      g_strjoin ("\n", tw_format_habit_title (habit->kind), text, example, tiles, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "css-name", "habit", NULL);
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  TwMiniature *miniature = g_object_new (TW_TYPE_MINIATURE, "hexpand", FALSE, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE, NULL);

  tw_miniature_show (miniature, self->settings, &tw_2048_game, &habit->grid);
  gtk_box_append (line, GTK_WIDGET (miniature));
  gtk_box_append (line, new_label (example, NULL));
  gtk_box_append (box, new_label (tw_format_habit_title (habit->kind), "heading"));
  gtk_box_append (box, new_label (text, NULL));
  gtk_box_append (box, GTK_WIDGET (line));
  gtk_box_append (box,
                  new_links (tw_course_find_for_habit (tw_habit_kind_to_string (habit->kind))));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, speech, -1);
  return row;
}

static void
update (TwHabitsView *self, TwHabitFinder *finder)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);
  const TwHabits *habits = tw_habit_finder_get (finder);
  g_autofree char *excuse =
      habits != NULL && habits->count == 0 ? tw_format_no_habits (habits) : NULL;

  adw_preferences_group_set_description (
      group, habits == NULL ? _ ("The coach is looking through your latest games…") : excuse);
  for (guint i = 0; i < TW_MAX_HABITS; i++)
    {
      if (self->rows[i] != NULL)
        adw_preferences_group_remove (group, self->rows[i]);
      self->rows[i] =
          habits != NULL && i < habits->count ? new_row (self, &habits->items[i]) : NULL;
      if (self->rows[i] != NULL)
        adw_preferences_group_add (group, self->rows[i]);
    }
}

static void
tw_habits_view_class_init (TwHabitsViewClass *klass)
{
}

static void
tw_habits_view_init (TwHabitsView *self)
{
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), _ ("Your Habits"));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
tw_habits_view_follow (TwHabitsView *self, TwHabitFinder *finder, TwSettings *settings)
{
  self->settings = settings;
  g_signal_connect_object (finder, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  tw_habit_finder_refresh (finder);
  update (self, finder);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
