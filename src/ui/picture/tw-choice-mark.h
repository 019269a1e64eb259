#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Marks @button whenever it is shown while the game on screen has @picture, which is NULL for
 * numbers. */
void tw_choice_mark_attach (GtkWidget *button, GBytes *picture);

G_END_DECLS
