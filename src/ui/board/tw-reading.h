#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives widgets with a “board” property the actions that have a screen reader read it:
 *
 *   read.board, read.gaps, read.highest
 *   read.row (u), read.column (u)        counted from 0
 *   read.number (t)                      where the tiles with that number are */
void tw_reading_install_actions (GtkWidgetClass *widget_class);

G_END_DECLS
