#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_SPLIT (tw_split_get_type ())

/* Shows its two children, an overview and details, side by side, or where it is narrow one at a
 * time. libadwaita has no such widget that is in both its oldest and its newest version. */
G_DECLARE_FINAL_TYPE (TwSplit, tw_split, TW, SPLIT, GtkWidget)

/* Whether the details are hiding the overview. */
gboolean tw_split_is_in_details (TwSplit *self);
/* Chooses the one to show where there is no room for both. */
void tw_split_show_details (TwSplit *self, gboolean details);

G_END_DECLS
