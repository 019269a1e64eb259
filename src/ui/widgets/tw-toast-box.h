#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_TOAST_BOX (tw_toast_box_get_type ())

/* The body of a toast. Its two children, a text and the buttons, stand side by side unless that
 * would leave the text too narrow for its words. */
G_DECLARE_FINAL_TYPE (TwToastBox, tw_toast_box, TW, TOAST_BOX, GtkWidget)

G_END_DECLS
