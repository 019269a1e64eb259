#include "ui/compat/tw-compat.h"

#include "model/tw-details.h"

#include <glib/gi18n.h>

#define HAS_ADW_DIALOG ADW_CHECK_VERSION (1, 5, 0)
#define DIALOG_WIDTH 460
#define DIALOG_HEIGHT 620

/* A question or a file chooser that awaits its answer. */
typedef struct
{
  GtkWidget *parent; /* weak */
  GtkWidget *entry;
  TwConfirmFunc on_confirm;
  TwFileFunc on_chosen;
  char *data;
} Pending;

static Pending *
pending_new (GtkWidget *parent, const char *data)
{
  Pending *pending = g_new0 (Pending, 1);

  g_set_weak_pointer (&pending->parent, parent);
  pending->data = g_strdup (data);
  return pending;
}

static void
pending_free (gpointer data)
{
  Pending *pending = data;

  g_clear_weak_pointer (&pending->parent);
  g_free (pending->data);
  g_free (pending);
}

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
add_to_variable (const char *variable, const char *flags)
{
  const char *old = g_getenv (variable);
  g_autofree char *value =
      old != NULL && *old != '\0' ? g_strconcat (old, ",", flags, NULL) : g_strdup (flags);

  g_setenv (variable, value, TRUE);
}

void
tw_compat_disable_gpu (void)
{
  if (gtk_check_version (4, 16, 0) == NULL)
    add_to_variable ("GDK_DISABLE", "gl,vulkan");
  else
    add_to_variable ("GDK_DEBUG", "gl-disable,vulkan-disable");
}

GdkRGBA
tw_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

GtkWidget *
tw_compat_shortcut_label_new (const char *accelerators)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerators);
#else
  /* GTK deprecated its label one cycle before libadwaita had its own. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_shortcut_label_new (accelerators);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

void
tw_compat_label_list_item (GtkListItem *item, const char *label)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_accessible_label (item, label);
#else
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_parent (gtk_list_item_get_child (item))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
#endif
}

static void
label_items_within (GtkWidget *widget)
{
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
  const gboolean is_item = role == GTK_ACCESSIBLE_ROLE_MENU_ITEM ||
                           role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
                           role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    /* An item's other GtkLabel is an "accelerator". */
    if (is_item && g_str_equal (gtk_widget_get_css_name (child), "label"))
      {
        gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget),
                                       GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                        gtk_label_get_text (GTK_LABEL (child)), -1);
      }
    else
      label_items_within (child);
}

void
tw_compat_label_menu_items (GtkMenuButton *button)
{
  /* GTK 4.22 names an item after a label that it hides from screen readers, which leaves no name.
   * Items come and go, so this waits for the menu to open. */
  if (gtk_check_version (4, 10, 0) == NULL)
    g_signal_connect (button, "notify::active", G_CALLBACK (label_items_within), NULL);
}

void
tw_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
  /* A changed description is read out for the focused widget, and can be asked for again. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

#if HAS_ADW_DIALOG

void
tw_compat_show_dialog (GtkWidget *parent, const char *title, GtkWidget *content)
{
  GtkWidget *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", content, NULL);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  adw_dialog_present (g_object_new (ADW_TYPE_DIALOG, "title", title, "child", view, "content-width",
                                    DIALOG_WIDTH, "content-height", DIALOG_HEIGHT, NULL),
                      parent);
}

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define add_response(dialog, ...)                                                                  \
  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), __VA_ARGS__)
#define set_response_appearance(dialog, ...)                                                       \
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), __VA_ARGS__)

static void
present (gpointer dialog, GtkWidget *parent, GtkWidget *focus)
{
  adw_dialog_present (dialog, parent);
  if (focus != NULL)
    adw_dialog_set_focus (dialog, focus);
}

#else

static void
present (gpointer dialog, GtkWidget *parent, GtkWidget *focus)
{
  g_object_set (dialog, "transient-for", get_window (parent), "modal", TRUE, "destroy-with-parent",
                TRUE, NULL);
  gtk_window_present (dialog);
  if (focus != NULL)
    gtk_widget_grab_focus (focus);
}

void
tw_compat_show_dialog (GtkWidget *parent, const char *title, GtkWidget *content)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box, "default-width", DIALOG_WIDTH,
                    "default-height", DIALOG_HEIGHT, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, shortcuts);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), content);
  present (dialog, parent, NULL);
}

#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define add_response(dialog, ...)                                                                  \
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), __VA_ARGS__)
#define set_response_appearance(dialog, ...)                                                       \
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), __VA_ARGS__)

#endif

void
tw_compat_show_about (GtkWidget *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present (g_object_new_valist (ABOUT_TYPE, first_property, properties), parent, NULL);
  va_end (properties);
}

gboolean
tw_compat_has_dialog (GtkWindow *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

#if HAS_ADW_DIALOG
  if (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL)
    return TRUE;
#endif
  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (toplevels, i);

      if (gtk_window_get_transient_for (other) == window &&
          gtk_widget_get_visible (GTK_WIDGET (other)))
        return TRUE;
    }
  return FALSE;
}

static void
on_confirmed (const Pending *pending)
{
  if (pending->parent != NULL)
    pending->on_confirm (
        pending->parent,
        pending->entry != NULL ? gtk_editable_get_text (GTK_EDITABLE (pending->entry)) : NULL,
        pending->data);
}

void
tw_compat_ask (GtkWidget *parent, const TwQuestion *question, TwConfirmFunc on_confirm,
               const char *data)
{
  GObject *dialog = g_object_new (ALERT_TYPE, "heading", question->heading, "body",
                                  question->body != NULL ? question->body : "", NULL);
  Pending *pending = pending_new (parent, data);

  pending->on_confirm = on_confirm;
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
  g_object_set_data_full (dialog, "tw-pending", pending, pending_free);
  g_signal_connect_swapped (dialog, "response::confirm", G_CALLBACK (on_confirmed), pending);
  present (dialog, parent, pending->entry);
}

/* Takes both. */
static void
finish_choice (Pending *pending, GFile *file)
{
  if (file != NULL && pending->parent != NULL)
    pending->on_chosen (pending->parent, file, pending->data);
  g_clear_object (&file);
  pending_free (pending);
}

static GtkFileFilter *
new_image_filter (void)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  for (const GSList *format = formats; format != NULL; format = format->next)
    {
      g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (format->data);

      for (guint i = 0; types[i] != NULL; i++)
        gtk_file_filter_add_mime_type (filter, types[i]);
    }
  return filter;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_opened (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  finish_choice (pending, gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_saved (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  finish_choice (pending, gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_folder_selected (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  finish_choice (pending,
                 gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
show_chooser (Pending *pending, TwChoice choice, const char *title, const char *name,
              GtkFileFilter *filter)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (
      GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, "default-filter", filter, NULL);
  GtkWindow *window = get_window (pending->parent);

  if (choice == TW_CHOOSE_NEW_FILE)
    gtk_file_dialog_save (dialog, window, NULL, on_saved, pending);
  else if (choice == TW_CHOOSE_FOLDER)
    gtk_file_dialog_select_folder (dialog, window, NULL, on_folder_selected, pending);
  else
    gtk_file_dialog_open (dialog, window, NULL, on_opened, pending);
}

#else

static void
on_response (GtkFileChooser *chooser, int response, Pending *pending)
{
  finish_choice (pending,
                 response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL);
  g_object_unref (chooser);
}

static void
show_chooser (Pending *pending, TwChoice choice, const char *title, const char *name,
              GtkFileFilter *filter)
{
  static const GtkFileChooserAction actions[] = {
    [TW_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [TW_CHOOSE_IMAGE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [TW_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [TW_CHOOSE_NEW_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, get_window (pending->parent),
                                                               actions[choice], NULL, NULL);

  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  if (filter != NULL)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), pending);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
tw_compat_choose_file (GtkWidget *parent, TwChoice choice, const char *title,
                       const char *suggested_name, TwFileFunc on_chosen, const char *data)
{
  g_autoptr (GtkFileFilter) filter = choice == TW_CHOOSE_IMAGE ? new_image_filter () : NULL;
  Pending *pending = pending_new (parent, data);

  pending->on_chosen = on_chosen;
  show_chooser (pending, choice, title, suggested_name, filter);
}
