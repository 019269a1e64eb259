#pragma once

#include "controller/tw-controller.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Opens at the page of the game on screen. */
void tw_preferences_show (GtkWidget *parent, TwController *controller);

G_END_DECLS
