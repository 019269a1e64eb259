#include "ui/compat/tw-dialog.h"

#include "model/tw-details.h"
#include "ui/compat/tw-compat.h"

#include <glib/gi18n.h>

#define HAS_ADW_DIALOG ADW_CHECK_VERSION (1, 5, 0)
#define DIALOG_WIDTH 460
#define DIALOG_HEIGHT 620

/* A question that awaits its answer. */
typedef struct
{
  GtkWidget *parent; /* weak */
  GtkWidget *entry;
  TwConfirmFunc on_confirm;
  char *data;
} Pending;

static void
add_key (gpointer dialog, guint keyval, GdkModifierType modifiers, const char *action)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (keyval, modifiers), gtk_named_action_new (action)));
  gtk_widget_add_controller (dialog, shortcuts);
}

#if HAS_ADW_DIALOG

#define DIALOG_TYPE ADW_TYPE_DIALOG
#define close_dialog adw_dialog_close
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define add_response(dialog, ...)                                                                  \
  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), __VA_ARGS__)
#define set_response_appearance(dialog, ...)                                                       \
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), __VA_ARGS__)

#define MAX_WIDTH_REQUEST 340

/* libadwaita 1.7 measures a heading that cannot wrap for widths that it does not fit, and warns. */
static void
let_heading_wrap (GtkWidget *dialog)
{
  if (adw_get_minor_version () == 7 && ADW_IS_ALERT_DIALOG (dialog))
    g_object_set (gtk_widget_get_template_child (dialog, ALERT_TYPE, "heading_label"), "wrap", TRUE,
                  "justify", GTK_JUSTIFY_CENTER, NULL);
}

/* libadwaita's own dialogs ask for 360 pixels. Without a compositor, the border of our smallest
 * window takes some of those. */
static void
limit_width_requests (GtkWidget *widget)
{
  int width;
  int height;

  gtk_widget_get_size_request (widget, &width, &height);
  if (width > MAX_WIDTH_REQUEST)
    gtk_widget_set_size_request (widget, MAX_WIDTH_REQUEST, height);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    limit_width_requests (child);
}

static void
present (gpointer dialog, GtkWidget *parent, GtkWidget *focus)
{
  /* A dialog keeps all keys from its window, even the application's. */
  add_key (dialog, GDK_KEY_q, GDK_CONTROL_MASK, "app.quit");
  let_heading_wrap (dialog);
  adw_dialog_present (dialog, parent);
  limit_width_requests (dialog);
  if (focus != NULL)
    adw_dialog_set_focus (dialog, focus);
}

void
tw_dialog_show (GtkWidget *parent, const char *title, GtkWidget *content)
{
  GtkWidget *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", content, NULL);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  present (g_object_new (ADW_TYPE_DIALOG, "title", title, "child", view, "content-width",
                         DIALOG_WIDTH, "content-height", DIALOG_HEIGHT, NULL),
           parent, NULL);
}

#else

static void
present (gpointer dialog, GtkWidget *parent, GtkWidget *focus)
{
  GtkRoot *window = gtk_widget_get_root (parent);

  g_object_set (dialog, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE,
                "application", gtk_window_get_application (GTK_WINDOW (window)), NULL);
  /* A dialog that lay within the window would have its actions too. */
  gtk_widget_insert_action_group (dialog, "win", G_ACTION_GROUP (window));
  tw_compat_tidy_speech (dialog);
  gtk_window_present (dialog);
  if (focus != NULL)
    gtk_widget_grab_focus (focus);
}

void
tw_dialog_show (GtkWidget *parent, const char *title, GtkWidget *content)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box, NULL);
  int width;
  int height;

  add_key (dialog, GDK_KEY_Escape, 0, "window.close");
  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (parent)), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (dialog), MIN (width, DIALOG_WIDTH),
                               MIN (height, DIALOG_HEIGHT));
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), content);
  present (dialog, parent, NULL);
}

#define DIALOG_TYPE ADW_TYPE_WINDOW
#define close_dialog gtk_window_close
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define add_response(dialog, ...)                                                                  \
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), __VA_ARGS__)
#define set_response_appearance(dialog, ...)                                                       \
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), __VA_ARGS__)

#endif

void
tw_dialog_show_about (GtkWidget *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present (g_object_new_valist (ABOUT_TYPE, first_property, properties), parent, NULL);
  va_end (properties);
}

/* Returns a dialog inside @window or above it, borrowed, or NULL. */
static gpointer
find_dialog (GtkWindow *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (toplevels, i);

      if (gtk_window_get_transient_for (other) == window &&
          gtk_widget_get_visible (GTK_WIDGET (other)))
        return other;
    }
#if HAS_ADW_DIALOG
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));
#else
  return NULL;
#endif
}

gboolean
tw_dialog_is_open (GtkWindow *window)
{
  return find_dialog (window) != NULL;
}

void
tw_dialog_close (GtkWindow *window)
{
  gpointer dialog = find_dialog (window);

  if (G_TYPE_CHECK_INSTANCE_TYPE (dialog, DIALOG_TYPE))
    close_dialog (dialog);
}

static void
pending_free (gpointer data, GClosure *closure)
{
  Pending *pending = data;

  g_clear_weak_pointer (&pending->parent);
  g_free (pending->data);
  g_free (pending);
}

static void
on_confirmed (const Pending *pending)
{
  g_autofree char *text =
      pending->entry != NULL
          ? g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (pending->entry))))
          : NULL;

  if (pending->parent != NULL)
    pending->on_confirm (pending->parent, text, pending->data);
}

void
tw_dialog_ask (GtkWidget *parent, const TwQuestion *question, TwConfirmFunc on_confirm,
               const char *data)
{
  GObject *dialog = g_object_new (ALERT_TYPE, "heading", question->heading, "body",
                                  question->body != NULL ? question->body : "", NULL);
  Pending *pending = g_new0 (Pending, 1);

  g_set_weak_pointer (&pending->parent, parent);
  pending->on_confirm = on_confirm;
  pending->data = g_strdup (data);
  if (question->entry_text != NULL)
    {
      pending->entry =
          g_object_new (GTK_TYPE_ENTRY, "text", question->entry_text, "activates-default", TRUE,
                        "max-length", TW_MAX_NAME_LENGTH, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (pending->entry),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"), -1);
      g_object_set (dialog, "extra-child", pending->entry, NULL);
    }

  add_response (dialog, "cancel", _ ("_Cancel"));
  add_response (dialog, "confirm", question->confirm_label);
  set_response_appearance (
      dialog, "confirm", question->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  g_object_set (dialog, "default-response", question->destructive ? "cancel" : "confirm",
                "close-response", "cancel", NULL);
  g_signal_connect_data (dialog, "response::confirm", G_CALLBACK (on_confirmed), pending,
                         pending_free, G_CONNECT_SWAPPED);
  present (dialog, parent, pending->entry);
}
