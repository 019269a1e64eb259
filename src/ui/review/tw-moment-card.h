#pragma once

#include "coach/lessons/tw-lessons.h"
#include "settings/tw-settings.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_MOMENT_CARD (tw_moment_card_get_type ())

/* Explains one key moment. */
G_DECLARE_FINAL_TYPE (TwMomentCard, tw_moment_card, TW, MOMENT_CARD, GtkBox)

void tw_moment_card_show (TwMomentCard *self, TwSettings *settings, const TwMoment *moment);

G_END_DECLS
