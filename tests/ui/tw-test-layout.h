#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Adds a line to @faults for each label on screen in @window that is cut, broken within a word or
 * too small to read, each tile or button beyond its edge, and each that something else covers. */
void tw_test_check_layout (GtkWidget *window, GString *faults);

G_END_DECLS
