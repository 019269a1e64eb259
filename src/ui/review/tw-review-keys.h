#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lets the keys of a review reach the actions of @page wherever the focus is, while it is shown. */
void tw_review_keys_attach (GtkWidget *page);

G_END_DECLS
