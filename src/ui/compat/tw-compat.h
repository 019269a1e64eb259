#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Small shims. Each uses the current way where there is one, and the way of GTK 4.8 and
 * libadwaita 1.2 elsewhere. */

/* Keeps GTK from loading OpenGL and Vulkan. Must come before GTK starts. */
void tw_compat_disable_gpu (void);

GdkRGBA tw_compat_get_color (GtkWidget *widget);
GtkWidget *tw_compat_shortcut_label_new (const char *accelerators);

/* Sees to it that the items in @button's menu have accessible names. */
void tw_compat_label_menu_items (GtkMenuButton *button);

/* Gives both halves of @button accessible names, and keeps a click from taking the focus. */
void tw_compat_set_up_split_button (AdwSplitButton *button, const char *label);

/* Has a screen reader say @text. */
void tw_compat_announce (GtkWidget *widget, const char *text);

G_END_DECLS
