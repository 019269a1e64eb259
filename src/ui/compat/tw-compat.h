#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Small shims. Each uses the current way where there is one, and the way of GTK 4.8 and
 * libadwaita 1.2 elsewhere. */

/* Keeps GTK from loading OpenGL and Vulkan. Must come before GTK starts. */
void tw_compat_disable_gpu (void);

/* With GTK's automatic font rendering, cairo draws glyphs a pixel beyond what is redrawn when a
 * text changes, which leaves specks behind. Must come after GTK has started. */
void tw_compat_contain_glyphs (void);

/* GTK 4.24 warns about its own frames wherever a popover is drawn under X11 with no compositor. */
void tw_compat_drop_false_warning (void);

/* GTK 4.8 names its accessible objects after the default application's path on the session bus,
 * even where there is no such bus. Must come before the first widget. */
void tw_compat_allow_for_no_bus (GApplication *application);

GdkRGBA tw_compat_get_color (GtkWidget *widget);
GtkWidget *tw_compat_shortcut_label_new (const char *accelerators);

/* Sees to it that the items in @button's menu have accessible names. */
void tw_compat_label_menu_items (GtkMenuButton *button);

/* Gives both halves of @button accessible names, and keeps a click from taking the focus. */
void tw_compat_set_up_split_button (AdwSplitButton *button, const char *label);

/* Older GTK names what has no name after its type, so that Orca says “GtkStackPage panel” on the
 * way to the focus. It also reports a tooltip as news when the focus first comes. This stops both.
 */
void tw_compat_tidy_speech (GtkWindow *window);

/* Before libadwaita 1.3, the button that closes a toast has no name, and later versions shorten the
 * label of its other button. @title is the toast's. */
void tw_compat_tidy_toast (GtkWidget *title);

/* The index of the keyboard layout in use, or @guess where GTK does not tell. */
guint tw_compat_get_layout_index (GdkDisplay *display, guint guess);

/* Has a screen reader say @text at once. The rest of the program uses tw_announce(). */
void tw_compat_announce (GtkWindow *window, const char *text);

/* Sees to it that a screen reader knows where the focus is, once @window has become active. */
void tw_compat_report_focus (GtkWindow *window);

G_END_DECLS
