#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_TOASTS (tw_toasts_get_type ())

/* The window's one AdwToastOverlay. A message is plain text, and takes the place of earlier ones;
 * only those that come close together, as at start-up, wait their turn. */
G_DECLARE_FINAL_TYPE (TwToasts, tw_toasts, TW, TOASTS, AdwBin)

/* These three are about the game on screen, and leave with it. A failure also leaves when something
 * else succeeds. An offer is returned borrowed, to be given an action or to be listened to. */
void tw_toasts_tell (TwToasts *self, const char *text);
void tw_toasts_tell_failure (TwToasts *self, const char *text);
AdwToast *tw_toasts_offer (TwToasts *self, const char *text, const char *button_label);
/* These two stay, whatever is shown. */
void tw_toasts_give_notice (TwToasts *self, const char *text);
AdwToast *tw_toasts_offer_lasting (TwToasts *self, const char *text, const char *button_label);

void tw_toasts_withdraw_failure (TwToasts *self);
void tw_toasts_leave_game (TwToasts *self);

/* NULL if there is none. */
AdwToast *tw_toasts_get_current (TwToasts *self);
void tw_toasts_dismiss_current (TwToasts *self);

G_END_DECLS
