#include "ui/dialogs/tw-toasts.h"

#include "ui/compat/tw-compat.h"

#include <glib/gi18n.h>

/* A toast stays for this many seconds, and longer the more there is to read. */
#define PLAIN_SECONDS 3
#define OFFER_SECONDS 6
#define CHARACTERS_PER_SECOND 15

/* Quicker than a player can act again. */
#define BURST_TIME (100 * G_TIME_SPAN_MILLISECOND)

/* libadwaita 1.2 crashes if a toast finishes going before it has finished coming. So for this many
 * milliseconds of animation, which stands still in a minimised window, nothing may dismiss one. */
#define ARRIVAL_TIME 550

/* libadwaita's own way to jump the queue, a high priority, brings the displaced toast back later,
 * and in version 1.2 aborts if that is too soon. */
typedef struct
{
  GPtrArray *toasts; /* showing or waiting */
  gint64 last_time;
  AdwToast *arriving;
  gboolean arriving_is_outdated;
} Queue;

static void
queue_free (gpointer data)
{
  Queue *queue = data;

  g_ptr_array_unref (queue->toasts);
  g_free (queue);
}

static Queue *
get_queue (AdwToastOverlay *overlay)
{
  Queue *queue = g_object_get_data (G_OBJECT (overlay), "tw-queue");

  if (queue == NULL)
    {
      queue = g_new0 (Queue, 1);
      queue->toasts = g_ptr_array_new ();
      g_object_set_data_full (G_OBJECT (overlay), "tw-queue", queue, queue_free);
    }
  return queue;
}

static const char *
get_text (AdwToast *toast)
{
  return gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast)));
}

static GtkWidget *
get_widget (AdwToastOverlay *overlay, AdwToast *toast)
{
  GtkWidget *widget = adw_toast_get_custom_title (toast);

  while (gtk_widget_get_parent (widget) != GTK_WIDGET (overlay))
    widget = gtk_widget_get_parent (widget);
  return widget;
}

/* libadwaita 1.2 leaves it without an accessible name. */
static void
label_close_button (AdwToastOverlay *overlay, AdwToast *toast)
{
  GtkWidget *button = gtk_widget_get_last_child (get_widget (overlay, toast));

  if (GTK_IS_BUTTON (button))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Dismiss"), -1);
}

static void
set_arriving (AdwToastOverlay *overlay, AdwToast *toast, gboolean arriving)
{
  GtkWidget *widget = get_widget (overlay, toast);

  get_queue (overlay)->arriving = arriving ? toast : NULL;
  gtk_widget_set_can_target (widget, !arriving);
  gtk_widget_set_can_focus (widget, !arriving);
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_BUSY, arriving, -1);
}

static void
start_timeout (AdwToastOverlay *overlay, AdwToast *toast)
{
  const guint seconds = adw_toast_get_button_label (toast) != NULL ? OFFER_SECONDS : PLAIN_SECONDS;

  adw_toast_set_timeout (toast, seconds + (guint) g_utf8_strlen (get_text (toast), -1) /
                                              CHARACTERS_PER_SECOND);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}

static void
on_arrived (AdwAnimation *animation, AdwToast *toast)
{
  AdwToastOverlay *overlay = ADW_TOAST_OVERLAY (adw_animation_get_widget (animation));
  const Queue *queue = get_queue (overlay);

  if (queue->arriving != toast || !gtk_widget_get_mapped (GTK_WIDGET (overlay)))
    return;

  set_arriving (overlay, toast, FALSE);
  if (queue->arriving_is_outdated)
    adw_toast_dismiss (toast);
  else
    start_timeout (overlay, toast);
}

static void
draw_nothing (double value, gpointer user_data)
{
}

static void
on_shown (GtkWidget *label, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (label, ADW_TYPE_TOAST_OVERLAY);
  g_autoptr (AdwAnimation) arrival = adw_timed_animation_new (
      overlay, 0, 1, ARRIVAL_TIME, adw_callback_animation_target_new (draw_nothing, NULL, NULL));

  get_queue (ADW_TOAST_OVERLAY (overlay))->arriving_is_outdated = FALSE;
  set_arriving (ADW_TOAST_OVERLAY (overlay), toast, TRUE);
  label_close_button (ADW_TOAST_OVERLAY (overlay), toast);
  g_signal_connect_object (arrival, "done", G_CALLBACK (on_arrived), toast, G_CONNECT_DEFAULT);
  adw_animation_play (arrival);
}

static void
on_dismissed (AdwToast *toast, AdwToastOverlay *overlay)
{
  Queue *queue = get_queue (overlay);

  g_ptr_array_remove (queue->toasts, toast);
  if (queue->arriving == toast)
    queue->arriving = NULL;
}

/* From the last, so that no toast is shown only to be dismissed. */
static void
make_way (Queue *queue, const char *text, gboolean has_button)
{
  const gboolean in_burst = g_get_monotonic_time () - queue->last_time < BURST_TIME;

  for (guint i = queue->toasts->len; i-- > 0;)
    {
      AdwToast *toast = g_ptr_array_index (queue->toasts, i);
      const gboolean superseded = g_str_equal (get_text (toast), text) ||
                                  (has_button && adw_toast_get_button_label (toast) != NULL);

      if (in_burst && !superseded)
        continue;

      if (toast == queue->arriving)
        queue->arriving_is_outdated = TRUE;
      else
        adw_toast_dismiss (toast);
    }
}

AdwToast *
tw_toasts_show (AdwToastOverlay *overlay, const char *text, const char *button_label)
{
  /* A label of its own, because a toast's title is markup and is cut off at one line. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 50,
                                   "margin-top", 4, "margin-bottom", 4, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "button-label",
                                  button_label, "timeout", 0, NULL);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (overlay)));
  Queue *queue = get_queue (overlay);

  make_way (queue, text, button_label != NULL);
  g_ptr_array_add (queue->toasts, toast);
  g_signal_connect_object (label, "map", G_CALLBACK (on_shown), toast, G_CONNECT_DEFAULT);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_DEFAULT);
  adw_toast_overlay_add_toast (overlay, toast);
  tw_compat_announce (focus != NULL ? focus : GTK_WIDGET (overlay), text);
  queue->last_time = g_get_monotonic_time ();
  return toast;
}
