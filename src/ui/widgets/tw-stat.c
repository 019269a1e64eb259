#include "ui/widgets/tw-stat.h"

#include "rules/tw-format.h"
#include "ui/widgets/tw-widget-utils.h"

#include <adwaita.h>

#define MIN_WIDTH 40

struct _TwStat
{
  GtkWidget parent_instance;

  GtkWidget *caption;
  GtkWidget *value;
  GtkWidget *gain;
  AdwAnimation *animation;
  char *text;
};

G_DEFINE_FINAL_TYPE (TwStat, tw_stat, GTK_TYPE_WIDGET)

static int
measure_height (GtkWidget *label)
{
  int natural;

  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static void
tw_stat_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  TwStat *self = TW_STAT (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MIN_WIDTH;
  else
    *minimum = *natural = measure_height (self->caption) + measure_height (self->value);
}

/* Centres @label in a line that starts at @top. Returns the line's height. */
static int
place_label (GtkWidget *label, int room, int top)
{
  const int height = measure_height (label);

  tw_allocate_shrunk (label, room, top, height);
  return height;
}

static void
tw_stat_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TwStat *self = TW_STAT (widget);

  place_label (self->value, width, place_label (self->caption, width, 0));
  place_label (self->gain, width, 0);
}

/* The gain takes the caption's place and hands it back, so it never hides the figure. */
static void
tw_stat_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwStat *self = TW_STAT (widget);
  const gboolean showing = adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
  const float progress = (float) adw_animation_get_value (self->animation);

  gtk_widget_snapshot_child (widget, self->value, snapshot);
  if (showing)
    {
      gtk_snapshot_push_cross_fade (snapshot, progress);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, -8 * progress));
      gtk_widget_snapshot_child (widget, self->gain, snapshot);
      gtk_snapshot_pop (snapshot);
    }
  gtk_widget_snapshot_child (widget, self->caption, snapshot);
  if (showing)
    gtk_snapshot_pop (snapshot);
}

static void
on_frame (double progress, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
tw_stat_dispose (GObject *object)
{
  TwStat *self = TW_STAT (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->caption, gtk_widget_unparent);
  g_clear_pointer (&self->value, gtk_widget_unparent);
  g_clear_pointer (&self->gain, gtk_widget_unparent);

  G_OBJECT_CLASS (tw_stat_parent_class)->dispose (object);
}

static void
tw_stat_class_init (TwStatClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_stat_dispose;
  widget_class->measure = tw_stat_measure;
  widget_class->size_allocate = tw_stat_size_allocate;
  widget_class->snapshot = tw_stat_snapshot;

  gtk_widget_class_set_css_name (widget_class, "stat");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
add_label (TwStat *self, const char *css_class)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_parent (label, GTK_WIDGET (self));
  return label;
}

static void
tw_stat_init (TwStat *self)
{
  self->caption = add_label (self, "name");
  self->value = add_label (self, "figure");
  self->gain = add_label (self, "gain");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->gain), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);

  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_IN_QUART);
}

void
tw_stat_set (TwStat *self, const char *caption, const char *value)
{
  if (g_str_equal (gtk_label_get_text (GTK_LABEL (self->caption)), caption) &&
      g_str_equal (gtk_label_get_text (GTK_LABEL (self->value)), value))
    return;

  g_free (self->text);
  self->text = g_strconcat (caption, ": ", value, NULL);
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  gtk_label_set_text (GTK_LABEL (self->value), value);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->text,
                                  -1);
}

const char *
tw_stat_get_text (TwStat *self)
{
  return self->text;
}

void
tw_stat_show_gain (TwStat *self, guint64 gain, guint duration)
{
  g_autofree char *number = tw_format_number (gain);
  g_autofree char *text = g_strconcat ("+", number, NULL);

  gtk_label_set_text (GTK_LABEL (self->gain), text);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), duration);
  adw_animation_reset (self->animation);
  adw_animation_play (self->animation);
}
