#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_LINK_ROW (tw_link_row_get_type ())

/* A row that leads to another page. */
G_DECLARE_FINAL_TYPE (TwLinkRow, tw_link_row, TW, LINK_ROW, AdwActionRow)

/* The row activates @action with the string @target, which may be NULL. */
GtkWidget *tw_link_row_new (const char *title, const char *subtitle, const char *action,
                            const char *target);

/* For a chapter: shows a tick, or else how far it has got. */
void tw_link_row_set_progress (TwLinkRow *self, gboolean done, guint count, guint length);

G_END_DECLS
