#pragma once

#include "rules/tw-game.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Fills @box with the totals, top tens and charts for @results, an array of TwResult. */
void tw_records_sections_add (GtkBox *box, const TwGame *game, const GArray *results);

G_END_DECLS
