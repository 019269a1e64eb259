#include "ui/widgets/tw-toasts.h"

#include "rules/tw-error.h"

/* A toast stays for this many seconds, and longer the more there is to read. */
#define PLAIN_SECONDS 3
#define OFFER_SECONDS 6
#define CHARACTERS_PER_SECOND 15

/* Quicker than a player can act again. */
#define BURST_TIME (100 * G_TIME_SPAN_MILLISECOND)

struct _TwToasts
{
  GObject parent_instance;

  GPtrArray *queue;  /* of AdwToasts, the current one first */
  AdwToast *failure; /* among them, or NULL */
  gint64 last_time;
};

G_DEFINE_FINAL_TYPE (TwToasts, tw_toasts, G_TYPE_OBJECT)

static guint changed_signal;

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

  changed_signal = g_signal_new ("changed", TW_TYPE_TOASTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tw_toasts_init (TwToasts *self)
{
  self->queue = g_ptr_array_new_with_free_func (g_object_unref);
}

TwToasts *
tw_toasts_new (void)
{
  return g_object_new (TW_TYPE_TOASTS, NULL);
}

/* From the last, so that no toast is shown only to be dismissed. */
static void
make_way (TwToasts *self, const char *text, gboolean has_button)
{
  const gboolean in_burst = g_get_monotonic_time () - self->last_time < BURST_TIME;

  for (guint i = self->queue->len; i-- > 0;)
    {
      AdwToast *toast = g_ptr_array_index (self->queue, i);

      if (!in_burst || g_str_equal (adw_toast_get_title (toast), text) ||
          (has_button && adw_toast_get_button_label (toast) != NULL))
        tw_toasts_dismiss (self, toast);
    }
}

static AdwToast *
add (TwToasts *self, const char *text, const char *button_label)
{
  const guint seconds = (button_label != NULL ? OFFER_SECONDS : PLAIN_SECONDS) +
                        (guint) g_utf8_strlen (text, -1) / CHARACTERS_PER_SECOND;
  g_autofree char *plain = tw_plain_text (text);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "title", plain, "button-label", button_label,
                                  "timeout", seconds, NULL);

  make_way (self, plain, button_label != NULL);
  g_ptr_array_add (self->queue, toast);
  self->last_time = g_get_monotonic_time ();
  if (self->queue->len == 1)
    g_signal_emit (self, changed_signal, 0);
  return toast;
}

void
tw_toasts_tell (TwToasts *self, const char *text)
{
  add (self, text, NULL);
}

AdwToast *
tw_toasts_offer (TwToasts *self, const char *text, const char *button_label)
{
  return add (self, text, button_label);
}

void
tw_toasts_tell_failure (TwToasts *self, const char *text)
{
  tw_toasts_withdraw_failure (self);
  self->failure = add (self, text, NULL);
}

void
tw_toasts_withdraw_failure (TwToasts *self)
{
  tw_toasts_dismiss (self, self->failure);
}

AdwToast *
tw_toasts_get_current (TwToasts *self)
{
  return self->queue->len > 0 ? g_ptr_array_index (self->queue, 0) : NULL;
}

void
tw_toasts_count_second (TwToasts *self)
{
  AdwToast *toast = tw_toasts_get_current (self);

  g_return_if_fail (toast != NULL);

  if (adw_toast_get_timeout (toast) > 1)
    adw_toast_set_timeout (toast, adw_toast_get_timeout (toast) - 1);
  else
    tw_toasts_dismiss (self, toast);
}

void
tw_toasts_dismiss (TwToasts *self, AdwToast *toast)
{
  g_autoptr (AdwToast) gone = NULL;
  guint index;

  if (!g_ptr_array_find (self->queue, toast, &index))
    return;

  gone = g_ptr_array_steal_index (self->queue, index);
  if (gone == self->failure)
    self->failure = NULL;
  if (index == 0)
    g_signal_emit (self, changed_signal, 0);
  g_signal_emit_by_name (gone, "dismissed");
}
