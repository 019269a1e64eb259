#pragma once

#include "ui/tw-window.h"

G_BEGIN_DECLS

#define TW_TYPE_REVIEW_PAGE (tw_review_page_get_type ())

/* Has the coach review a copy of a game, then lets the player step through it. */
G_DECLARE_FINAL_TYPE (TwReviewPage, tw_review_page, TW, REVIEW_PAGE, AdwBin)

GtkWidget *tw_review_page_new (TwWindow *window, TwBoard *board);

G_END_DECLS
