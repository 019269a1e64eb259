#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Keeps popovers shut while their row is scrolled out of view, in the scrolled window around
 * @inside. GTK 4.8 cannot place one whose row is off the screen. */
void tw_popover_guard_attach (GtkWidget *inside);

G_END_DECLS
