#include "ui/compat/tw-compat.h"

#include <glib/gi18n.h>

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

void
tw_compat_contain_glyphs (void)
{
#if GTK_CHECK_VERSION(4, 16, 0)
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    g_object_set (gtk_settings_get_default (), "gtk-font-rendering", GTK_FONT_RENDERING_MANUAL,
                  "gtk-hint-font-metrics", TRUE, NULL);
#endif
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && fields[i].length < 0 &&
        g_str_equal (fields[i].value, "gdk_frame_timings_submitted() called on submitted frame."))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, user_data);
}

void
tw_compat_drop_false_warning (void)
{
  if (gtk_get_minor_version () == 24)
    g_log_set_writer_func (write_log, NULL, NULL);
}

void
tw_compat_allow_for_no_bus (GApplication *application)
{
  if (g_application_get_dbus_connection (application) == NULL)
    g_application_set_default (NULL);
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

/* In English, GTK shows the name that X11 has for this key. */
static void
respell_backspace (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), "BackSpace"))
    gtk_label_set_text (GTK_LABEL (widget), "Backspace");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    respell_backspace (child);
}

GtkWidget *
tw_compat_shortcut_label_new (const char *accelerators)
{
  GtkWidget *label;

#if ADW_CHECK_VERSION(1, 8, 0)
  label = adw_shortcut_label_new (accelerators);
#else
  /* GTK deprecated its label one cycle before libadwaita had its own. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  label = gtk_shortcut_label_new (accelerators);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
  respell_backspace (label);
  return label;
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

/* libadwaita hands neither on to the halves. */
void
tw_compat_set_up_split_button (AdwSplitButton *button, const char *label)
{
  GtkWidget *const halves[] = { gtk_widget_get_first_child (GTK_WIDGET (button)),
                                gtk_widget_get_last_child (GTK_WIDGET (button)) };
  const char *const labels[] = { label, adw_split_button_get_dropdown_tooltip (button) };

  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    {
      gtk_widget_set_focus_on_click (halves[i], FALSE);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (halves[i]),
                                     GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (halves[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      labels[i], -1);
    }
}

static gboolean
is_untitled_list (GtkWidget *widget)
{
  GtkWidget *group = GTK_IS_LIST_BOX (widget)
                         ? gtk_widget_get_ancestor (widget, ADW_TYPE_PREFERENCES_GROUP)
                         : NULL;

  return group != NULL && *adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group)) == '\0';
}

/* Returns what stands for @widget on the way to the focus and has no name of its own, or NULL. */
static GtkAccessible *
find_nameless (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkStackPage *page =
      GTK_IS_STACK (parent) ? gtk_stack_get_page (GTK_STACK (parent), widget) : NULL;

  if (page != NULL && gtk_stack_page_get_title (page) == NULL)
    return GTK_ACCESSIBLE (page);
  return is_untitled_list (widget) || GTK_IS_POPOVER_MENU (widget) ? GTK_ACCESSIBLE (widget) : NULL;
}

/* For all buttons, since it is too late for one that has just got the focus. */
static void
silence_tooltips (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && gtk_widget_get_has_tooltip (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    "", -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    silence_tooltips (child);
}

static void
tidy_near_focus (GtkWindow *window)
{
  GtkWidget *widget = gtk_window_get_focus (window);

  silence_tooltips (GTK_WIDGET (window));
  if (GTK_IS_BUTTON (widget) && GTK_IS_IMAGE (gtk_widget_get_first_child (widget)))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (find_nameless (widget) != NULL)
      gtk_accessible_update_property (find_nameless (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "",
                                      -1);
}

void
tw_compat_tidy_speech (GtkWindow *window)
{
  if (gtk_check_version (4, 12, 0) != NULL)
    g_signal_connect (window, "notify::focus-widget", G_CALLBACK (tidy_near_focus), NULL);
}

guint
tw_compat_get_layout_index (GdkDisplay *display, guint guess)
{
#if GTK_CHECK_VERSION(4, 18, 0)
  GdkSeat *seat = gdk_display_get_default_seat (display);
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;
  const int index = keyboard != NULL ? gdk_device_get_active_layout_index (keyboard) : -1;

  if (index >= 0)
    return (guint) index;
#endif
  return guess;
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
tw_compat_announce (GtkWindow *window, const char *text)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (window));

  /* Without D-Bus, GTK falls back on this stand-in, and crashes if that is to announce something.
   */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
tw_compat_report_focus (GtkWindow *window)
{
}

#else

/* A changed description is read out, but only that of the focused widget. Left there, it would be
 * read again when the focus returns, and the same text could not be said twice. */
void
tw_compat_announce (GtkWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkAccessible *speaker = focus != NULL ? GTK_ACCESSIBLE (focus) : GTK_ACCESSIBLE (window);

  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

/* GTK reports the focus before the window, so Orca takes the window itself to have it. */
void
tw_compat_report_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
}

#endif

#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook (const volatile void *block, size_t size);

/* GLib abandons its first table of quarks on purpose when that is full, and 2.74 does not tell
 * LeakSanitizer. No suppression can name the table, so this keeps it in reach. */
void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  static const volatile void *volatile quarks;

  if (quarks == NULL && size == 2048 * sizeof (char *))
    quarks = block;
}
#endif

void
tw_compat_tidy_toast (GtkWidget *title)
{
  GtkWidget *button =
      gtk_widget_get_last_child (gtk_widget_get_parent (gtk_widget_get_parent (title)));

#if GTK_CHECK_VERSION(4, 12, 0)
  if (GTK_IS_BUTTON (gtk_widget_get_prev_sibling (button)))
    gtk_button_set_can_shrink (GTK_BUTTON (gtk_widget_get_prev_sibling (button)), FALSE);
#endif
  if (adw_get_minor_version () < 3)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Dismiss"), -1);
}
