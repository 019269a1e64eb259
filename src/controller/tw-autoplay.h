#pragma once

#include "controller/tw-advisor.h"

G_BEGIN_DECLS

#define TW_TYPE_AUTOPLAY (tw_autoplay_get_type ())

/* Lets the coach play the board on screen, at the pace in the settings. It stops at the end of the
 * game, and as soon as anyone else touches the board.
 *
 * Property: running. */
G_DECLARE_FINAL_TYPE (TwAutoplay, tw_autoplay, TW, AUTOPLAY, GObject)

TwAutoplay *tw_autoplay_new (TwController *controller, TwAdvisor *advisor);

void tw_autoplay_start (TwAutoplay *self);
void tw_autoplay_stop (TwAutoplay *self);
gboolean tw_autoplay_is_running (TwAutoplay *self);

G_END_DECLS
