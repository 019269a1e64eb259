#pragma once

#include "ui/widgets/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_PAGE (tw_page_get_type ())

/* What surrounds a page other than the game's: a header bar with a way back, and room for toasts.
 *
 * Signal: back, whose handler returns TRUE if the content has had a step of its own to go back. */
G_DECLARE_FINAL_TYPE (TwPage, tw_page, TW, PAGE, GtkBox)

/* @toasts is NULL for content that has a place of its own for them. */
GtkWidget *tw_page_new (const char *title, GtkWidget *content, TwToasts *toasts);

/* Returns FALSE if going back means leaving the page. */
gboolean tw_page_step_back (TwPage *self);

G_END_DECLS
