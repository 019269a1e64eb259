#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_PAGE (tw_page_get_type ())

/* What surrounds a page other than the game's: a header bar with a way back.
 */
G_DECLARE_FINAL_TYPE (TwPage, tw_page, TW, PAGE, GtkBox)

GtkWidget *tw_page_new (const char *title, GtkWidget *content);

G_END_DECLS
