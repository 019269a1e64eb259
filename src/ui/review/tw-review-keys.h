#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  TW_ARROWS_STEP = 1, /* Left goes back a move, and Right on */
  TW_ARROWS_PLAY,     /* each stands for its move */
} TwArrows;

/* Lets the keys of a review reach the actions of @page wherever the focus is, while it is shown. */
void tw_review_keys_attach (GtkWidget *page, TwArrows arrows);

G_END_DECLS
