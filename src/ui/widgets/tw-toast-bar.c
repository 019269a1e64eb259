#include "config.h"

#include "ui/widgets/tw-toast-bar.h"

#include "ui/widgets/tw-toast-box.h"

struct _TwToastBar
{
  AdwBin parent_instance;

  TwToasts *toasts;
  guint timeout_id;

  GtkWidget *toast;
  GtkEventControllerMotion *pointer;
  GtkLabel *text;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (TwToastBar, tw_toast_bar, ADW_TYPE_BIN)

typedef enum
{
  PROP_TOASTS = 1,
  PROP_SHOWING,
} Property;

static GParamSpec *properties[PROP_SHOWING + 1];

static void
dismiss (TwToastBar *self)
{
  tw_toasts_dismiss (self->toasts, tw_toasts_get_current (self->toasts));
}

static void
accept (TwToastBar *self)
{
  /* The action may close the page that this bar is on. */
  g_autoptr (TwToasts) toasts = g_object_ref (self->toasts);
  g_autoptr (AdwToast) toast = NULL;

  if (!g_set_object (&toast, tw_toasts_get_current (toasts)))
    return;

  g_signal_emit_by_name (toast, "button-clicked");
  if (adw_toast_get_action_name (toast) != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), adw_toast_get_action_name (toast),
                                        adw_toast_get_action_target_value (toast));
  tw_toasts_dismiss (toasts, toast);
}

static gboolean
on_second (gpointer user_data)
{
  TwToastBar *self = user_data;

  if (!gtk_event_controller_motion_contains_pointer (self->pointer) &&
      gtk_widget_get_focus_child (self->toast) == NULL)
    tw_toasts_count_second (self->toasts);

  return G_SOURCE_CONTINUE;
}

static void
update (TwToastBar *self)
{
  AdwToast *toast = self->toasts != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
                        ? tw_toasts_get_current (self->toasts)
                        : NULL;
  const char *button_label = toast != NULL ? adw_toast_get_button_label (toast) : NULL;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (toast != NULL)
    {
      gtk_label_set_text (self->text, adw_toast_get_title (toast));
      self->timeout_id = g_timeout_add (1000, on_second, self);
    }
  if (button_label != NULL)
    gtk_button_set_label (self->button, button_label);
  gtk_widget_set_visible (GTK_WIDGET (self->button), button_label != NULL);
  gtk_widget_set_visible (self->toast, toast != NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWING]);
}

static void
set_toasts (TwToastBar *self, TwToasts *toasts)
{
  if (self->toasts != NULL)
    g_signal_handlers_disconnect_by_data (self->toasts, self);
  g_set_object (&self->toasts, toasts);
  if (toasts != NULL)
    g_signal_connect_object (toasts, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
tw_toast_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwToastBar *self = TW_TOAST_BAR (object);

  switch ((Property) id)
    {
    case PROP_TOASTS:
      g_value_set_object (value, self->toasts);
      break;
    case PROP_SHOWING:
      g_value_set_boolean (value, tw_toast_bar_is_showing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_toast_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwToastBar *self = TW_TOAST_BAR (object);

  switch ((Property) id)
    {
    case PROP_TOASTS:
      set_toasts (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_toast_bar_dispose (GObject *object)
{
  TwToastBar *self = TW_TOAST_BAR (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_object (&self->toasts);

  G_OBJECT_CLASS (tw_toast_bar_parent_class)->dispose (object);
}

static void
tw_toast_bar_class_init (TwToastBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tw_toast_bar_get_property;
  object_class->set_property = tw_toast_bar_set_property;
  object_class->dispose = tw_toast_bar_dispose;

  properties[PROP_TOASTS] = g_param_spec_object ("toasts", NULL, NULL, TW_TYPE_TOASTS,
                                                 G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SHOWING] = g_param_spec_boolean ("showing", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_set_css_name (widget_class, "toastbar");
  g_type_ensure (TW_TYPE_TOAST_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/tw-toast-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TwToastBar, toast);
  gtk_widget_class_bind_template_child (widget_class, TwToastBar, pointer);
  gtk_widget_class_bind_template_child (widget_class, TwToastBar, text);
  gtk_widget_class_bind_template_child (widget_class, TwToastBar, button);
  gtk_widget_class_bind_template_callback (widget_class, accept);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
tw_toast_bar_init (TwToastBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update), NULL);
}

gboolean
tw_toast_bar_is_showing (TwToastBar *self)
{
  return gtk_widget_get_visible (self->toast);
}
