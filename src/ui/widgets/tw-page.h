#pragma once

#include "ui/widgets/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_PAGE (tw_page_get_type ())

/* What surrounds a page other than the game's: a header bar with a way back, and room for toasts.
 */
G_DECLARE_FINAL_TYPE (TwPage, tw_page, TW, PAGE, GtkBox)

/* @toasts is NULL for content that has a place of its own for them. */
GtkWidget *tw_page_new (const char *title, GtkWidget *content, TwToasts *toasts);

G_END_DECLS
