#include "ui/shell/tw-toasts.h"

#include "rules/tw-error.h"
#include "ui/compat/tw-compat.h"
#include "ui/widgets/tw-announcer.h"

/* A toast stays for this many seconds, and longer the more there is to read. */
#define PLAIN_SECONDS 3
#define OFFER_SECONDS 6
#define CHARACTERS_PER_SECOND 15

/* In characters. */
#define PLAIN_WIDTH 38
#define OFFER_WIDTH 24

/* Quicker than a player can act again. */
#define BURST_TIME (100 * G_TIME_SPAN_MILLISECOND)

/* What a toast leaves with, from the shortest life to the longest. */
typedef enum
{
  LIFE_FAILURE,
  LIFE_GAME,
  LIFE_LASTING,
} Life;

struct _TwToasts
{
  AdwBin parent_instance;

  GPtrArray *queue; /* of AdwToasts, the current one first */
  gint64 last_time;
};

G_DEFINE_FINAL_TYPE (TwToasts, tw_toasts, ADW_TYPE_BIN)

static const char *
get_text (AdwToast *toast)
{
  return gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast)));
}

static void
show_current (TwToasts *self)
{
  AdwToast *toast = tw_toasts_get_current (self);

  gtk_widget_set_visible (GTK_WIDGET (self), toast != NULL);
  tw_announce (self, TW_TOPIC_NOTICE, toast != NULL ? get_text (toast) : NULL);
}

static void
on_dismissed (TwToasts *self, AdwToast *toast)
{
  const gboolean was_current = toast == tw_toasts_get_current (self);

  if (g_ptr_array_remove (self->queue, toast) && was_current)
    show_current (self);
}

static void
dismiss (TwToasts *self, guint index)
{
  g_autoptr (AdwToast) toast = g_object_ref (g_ptr_array_index (self->queue, index));

  adw_toast_dismiss (toast);
}

/* From the last, so that no toast is shown only to be dismissed. */
static void
end_lives (TwToasts *self, Life longest)
{
  for (guint i = self->queue->len; i-- > 0;)
    if (GPOINTER_TO_UINT (g_object_get_data (self->queue->pdata[i], "life")) <= longest)
      dismiss (self, i);
}

static void
make_way (TwToasts *self, const char *text, gboolean has_button)
{
  const gboolean in_burst = g_get_monotonic_time () - self->last_time < BURST_TIME;

  for (guint i = self->queue->len; i-- > 0;)
    {
      AdwToast *toast = g_ptr_array_index (self->queue, i);

      if (!in_burst || g_str_equal (get_text (toast), text) ||
          (has_button && adw_toast_get_button_label (toast) != NULL))
        dismiss (self, i);
    }
  self->last_time = g_get_monotonic_time ();
}

static AdwToast *
add (TwToasts *self, const char *text, const char *button_label, Life life)
{
  g_autofree char *plain = tw_plain_text (text);
  const guint seconds = (button_label != NULL ? OFFER_SECONDS : PLAIN_SECONDS) +
                        (guint) g_utf8_strlen (plain, -1) / CHARACTERS_PER_SECOND;
  /* A toast's own title is markup, and is cut short after one line. */
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "label", plain, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "xalign", 0.0, "max-width-chars",
                    button_label != NULL ? OFFER_WIDTH : PLAIN_WIDTH, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, "button-label",
                                  button_label, "timeout", seconds, NULL);

  g_signal_connect (title, "map", G_CALLBACK (tw_compat_tidy_toast), NULL);
  make_way (self, plain, button_label != NULL);
  g_object_set_data (G_OBJECT (toast), "life", GUINT_TO_POINTER (life));
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_ptr_array_add (self->queue, g_object_ref (toast));
  if (self->queue->len == 1)
    show_current (self);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (self))), toast);
  return toast;
}

static void
tw_toasts_finalize (GObject *object)
{
  g_ptr_array_unref (TW_TOASTS (object)->queue);

  G_OBJECT_CLASS (tw_toasts_parent_class)->finalize (object);
}

static void
tw_toasts_class_init (TwToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_toasts_finalize;
}

static void
tw_toasts_init (TwToasts *self)
{
  self->queue = g_ptr_array_new_with_free_func (g_object_unref);
  g_object_set (self, "child", adw_toast_overlay_new (), "visible", FALSE, NULL);
}

void
tw_toasts_tell (TwToasts *self, const char *text)
{
  add (self, text, NULL, LIFE_GAME);
}

void
tw_toasts_tell_failure (TwToasts *self, const char *text)
{
  end_lives (self, LIFE_GAME);
  add (self, text, NULL, LIFE_FAILURE);
}

AdwToast *
tw_toasts_offer (TwToasts *self, const char *text, const char *button_label)
{
  return add (self, text, button_label, LIFE_GAME);
}

void
tw_toasts_give_notice (TwToasts *self, const char *text)
{
  add (self, text, NULL, LIFE_LASTING);
}

AdwToast *
tw_toasts_offer_lasting (TwToasts *self, const char *text, const char *button_label)
{
  return add (self, text, button_label, LIFE_LASTING);
}

void
tw_toasts_withdraw_failure (TwToasts *self)
{
  end_lives (self, LIFE_FAILURE);
}

void
tw_toasts_leave_game (TwToasts *self)
{
  end_lives (self, LIFE_GAME);
}

AdwToast *
tw_toasts_get_current (TwToasts *self)
{
  return self->queue->len > 0 ? g_ptr_array_index (self->queue, 0) : NULL;
}

void
tw_toasts_dismiss_current (TwToasts *self)
{
  if (self->queue->len > 0)
    dismiss (self, 0);
}
