#include "ui/tw-toasts.h"

#include "ui/tw-compat.h"

/* A toast stays for this many seconds, and longer the more there is to read. */
#define PLAIN_SECONDS 3
#define OFFER_SECONDS 6
#define CHARACTERS_PER_SECOND 15

/* Quicker than a player can act again. */
#define BURST_TIME (100 * G_TIME_SPAN_MILLISECOND)

/* libadwaita's own way to jump the queue, a high priority, brings the displaced toast back later,
 * and in version 1.2 aborts if that is too soon. */
typedef struct
{
  GPtrArray *toasts; /* showing or waiting */
  gint64 last_time;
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

static void
on_dismissed (AdwToast *toast, AdwToastOverlay *overlay)
{
  g_ptr_array_remove (get_queue (overlay)->toasts, toast);
}

static void
make_way (Queue *queue, const char *text)
{
  const gboolean in_burst = g_get_monotonic_time () - queue->last_time < BURST_TIME;

  for (guint i = queue->toasts->len; i-- > 0;)
    {
      AdwToast *toast = g_ptr_array_index (queue->toasts, i);

      if (!in_burst ||
          g_str_equal (gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))), text))
        adw_toast_dismiss (toast);
    }
}

AdwToast *
tw_toasts_show (AdwToastOverlay *overlay, const char *text, const char *button_label)
{
  const guint seconds = (button_label != NULL ? OFFER_SECONDS : PLAIN_SECONDS) +
                        (guint) g_utf8_strlen (text, -1) / CHARACTERS_PER_SECOND;
  /* A label of its own, because a toast's title is markup and is cut off at one line. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 50,
                                   "margin-top", 4, "margin-bottom", 4, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "button-label",
                                  button_label, "timeout", seconds, NULL);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (overlay)));
  Queue *queue = get_queue (overlay);

  make_way (queue, text);
  g_ptr_array_add (queue->toasts, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_DEFAULT);
  adw_toast_overlay_add_toast (overlay, toast);
  tw_compat_announce (focus != NULL ? focus : GTK_WIDGET (overlay), text);
  queue->last_time = g_get_monotonic_time ();
  return toast;
}
