#pragma once

#include "coach/lessons/tw-moments.h"
#include "settings/tw-settings.h"
#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_LINE_PAGE (tw_line_page_get_type ())

/* Shows what the better move of a key moment leads to, one captioned step at a time.
 *
 * Signal: practice (TwBoard), to play on from that board's position. */
G_DECLARE_FINAL_TYPE (TwLinePage, tw_line_page, TW, LINE_PAGE, AdwBin)

GtkWidget *tw_line_page_new (const TwMoment *moment, guint8 four_percent, TwSettings *settings);

G_END_DECLS
