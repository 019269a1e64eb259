#pragma once

#include "rules/tw-game.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Explains @first, then the other games, then what they share. */
void tw_help_show (GtkWidget *parent, const TwGame *first);
void tw_help_show_about (GtkWidget *parent);

G_END_DECLS
