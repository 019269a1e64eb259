#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Keeps popovers shut while their row is scrolled out of view, in the scrolled window around
 * @inside. GTK 4.8 cannot place one whose row is off the screen; 4.22 can, and there this does
 * nothing. */
void tw_popover_guard_attach (GtkWidget *inside);

G_END_DECLS
