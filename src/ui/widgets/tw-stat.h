#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_STAT (tw_stat_get_type ())

/* A box with a caption and a figure. Text that is too wide shrinks, so it never moves the window's
 * other parts. */
G_DECLARE_FINAL_TYPE (TwStat, tw_stat, TW, STAT, GtkWidget)

void tw_stat_set (TwStat *self, const char *caption, const char *value);
/* Both together, as a screen reader gets them. */
const char *tw_stat_get_text (TwStat *self);

/* Lets "+@gain" float up from the figure, over @duration milliseconds. */
void tw_stat_show_gain (TwStat *self, guint64 gain, guint duration);

G_END_DECLS
