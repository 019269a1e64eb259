#pragma once

#include "coach/tw-coach.h"
#include "model/tw-board.h"
#include "settings/tw-settings.h"

G_BEGIN_DECLS

#define TW_TYPE_AUTOPLAY (tw_autoplay_get_type ())

/* The part of a TwPlay that lets the coach move, at the pace in the settings. It stops at the end
 * of the game, and as soon as anyone else touches the board.
 *
 * Property: running.
 * Signal: searched, after each batch of moves has been found. */
G_DECLARE_FINAL_TYPE (TwAutoplay, tw_autoplay, TW, AUTOPLAY, GObject)

TwAutoplay *tw_autoplay_new (TwCoach *coach, TwSettings *settings);

/* Begins with the moves in @plan, unless that is NULL. */
void tw_autoplay_start (TwAutoplay *self, TwBoard *board, const GByteArray *plan);
void tw_autoplay_stop (TwAutoplay *self);
gboolean tw_autoplay_is_running (TwAutoplay *self);

G_END_DECLS
