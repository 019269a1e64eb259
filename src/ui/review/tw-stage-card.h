#pragma once

#include "coach/puzzle/tw-stage-review.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_STAGE_CARD (tw_stage_card_get_type ())

/* Explains one stage of a solve. It uses the action review.keep. */
G_DECLARE_FINAL_TYPE (TwStageCard, tw_stage_card, TW, STAGE_CARD, GtkBox)

/* Returns the words, for a screen reader. */
char *tw_stage_card_show (TwStageCard *self, const TwStageReview *review, const TwLeg *leg);

G_END_DECLS
