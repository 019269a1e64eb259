#pragma once

#include "model/tw-history.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Puts the shuffle and the moves on the clipboard of @widget, and tells the player. */
void tw_copy_solve (GtkWidget *widget, const TwHistory *history);

G_END_DECLS
