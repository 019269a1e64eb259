#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef void (*TwPasteFunc) (GtkWidget *widget, GdkClipboard *clipboard);

/* Calls @paste once it is known what the clipboard offers, unless @widget has left its window by
 * then. On X11 that list comes some time after the copy, and until then all reads fail. */
void tw_paste_when_ready (GtkWidget *widget, TwPasteFunc paste);

G_END_DECLS
