#include "config.h"

#include "tw-replay-bar.h"

#include <glib/gi18n.h>

/* In milliseconds: a look at the board before the first move, and the pace of untimed moves. */
#define LEAD_IN 700
#define STEADY_PACE 250

struct _TwReplayBar
{
  GtkBox parent_instance;

  const TwHistory *solve;
  GtkAdjustment *cursor;
  guint speed; /* an index into speeds */
  guint timeout_id;

  GtkButton *play_button;
  GtkButton *speed_button;
};

G_DEFINE_FINAL_TYPE (TwReplayBar, tw_replay_bar, GTK_TYPE_BOX)

static const double speeds[] = { 1, 2, 4, 0.25, 0.5 };

static void
update (TwReplayBar *self)
{
  const char *name = self->timeout_id != 0 ? _ ("Pause") : _ ("Replay");
  g_autofree char *speed = g_strdup_printf ("%g×", speeds[self->speed]);

  gtk_button_set_icon_name (self->play_button, self->timeout_id != 0
                                                   ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  gtk_button_set_label (self->speed_button, speed);
}

static gboolean
is_at_end (TwReplayBar *self)
{
  return gtk_adjustment_get_value (self->cursor) >= gtk_adjustment_get_upper (self->cursor);
}

static void step (gpointer user_data);

static void
wait_for_move (TwReplayBar *self)
{
  const guint index = (guint) gtk_adjustment_get_value (self->cursor);
  gint64 delay = STEADY_PACE;

  if (index > 0 && index < tw_history_count_times (self->solve))
    delay = tw_history_get_time (self->solve, index) - tw_history_get_time (self->solve, index - 1);

  self->timeout_id =
      is_at_end (self)
          ? 0
          : g_timeout_add_once (
                index == 0 ? LEAD_IN : (guint) MIN ((double) delay / speeds[self->speed], G_MAXINT),
                step, self);
}

static void
step (gpointer user_data)
{
  TwReplayBar *self = user_data;

  gtk_adjustment_set_value (self->cursor, gtk_adjustment_get_value (self->cursor) + 1);
  wait_for_move (self);
  if (self->timeout_id == 0)
    update (self);
}

static void
toggle (TwReplayBar *self)
{
  if (self->timeout_id != 0)
    g_clear_handle_id (&self->timeout_id, g_source_remove);
  else
    {
      if (is_at_end (self))
        gtk_adjustment_set_value (self->cursor, 0);
      wait_for_move (self);
    }

  update (self);
}

static void
change_speed (TwReplayBar *self)
{
  self->speed = (self->speed + 1) % G_N_ELEMENTS (speeds);
  update (self);
}

static void
tw_replay_bar_unmap (GtkWidget *widget)
{
  tw_replay_bar_stop (TW_REPLAY_BAR (widget));

  GTK_WIDGET_CLASS (tw_replay_bar_parent_class)->unmap (widget);
}

static void
tw_replay_bar_class_init (TwReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = tw_replay_bar_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/tw-replay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TwReplayBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, TwReplayBar, speed_button);
  gtk_widget_class_bind_template_callback (widget_class, toggle);
  gtk_widget_class_bind_template_callback (widget_class, change_speed);
}

static void
tw_replay_bar_init (TwReplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update (self);
}

void
tw_replay_bar_set_up (TwReplayBar *self, const TwHistory *solve, GtkAdjustment *cursor)
{
  self->solve = solve;
  self->cursor = cursor;
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

gboolean
tw_replay_bar_is_playing (TwReplayBar *self)
{
  return self->timeout_id != 0;
}

void
tw_replay_bar_stop (TwReplayBar *self)
{
  if (self->timeout_id != 0)
    toggle (self);
}
