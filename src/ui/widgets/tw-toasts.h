#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_TOASTS (tw_toasts_get_type ())

/* The messages for the player, which a TwToastBar shows one at a time. A message is plain text, and
 * takes the place of earlier ones; only those that come close together, as at start-up, wait their
 * turn.
 *
 * Signal: changed, when another toast is current, or none. */
G_DECLARE_FINAL_TYPE (TwToasts, tw_toasts, TW, TOASTS, GObject)

TwToasts *tw_toasts_new (void);

void tw_toasts_tell (TwToasts *self, const char *text);

/* Returns the toast, borrowed, for the caller to give it an action or to connect to its signals. */
AdwToast *tw_toasts_offer (TwToasts *self, const char *text, const char *button_label);

/* For something that the player tried in vain. The second is for when an attempt succeeds. */
void tw_toasts_tell_failure (TwToasts *self, const char *text);
void tw_toasts_withdraw_failure (TwToasts *self);

/* NULL if there is none. Its title is not markup. */
AdwToast *tw_toasts_get_current (TwToasts *self);
/* Takes a second from the current toast's time, which thus runs on from one page's bar to the next.
 */
void tw_toasts_count_second (TwToasts *self);
/* Does nothing if @toast has gone already. */
void tw_toasts_dismiss (TwToasts *self, AdwToast *toast);

G_END_DECLS
