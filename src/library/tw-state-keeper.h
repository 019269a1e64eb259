#pragma once

#include "library/tw-document.h"
#include "store/tw-state.h"

G_BEGIN_DECLS

#define TW_TYPE_STATE_KEEPER (tw_state_keeper_get_type ())

/* The TwState, which is read at once. Another process's choice of games must not show here. */
G_DECLARE_FINAL_TYPE (TwStateKeeper, tw_state_keeper, TW, STATE_KEEPER, TwDocument)

TwStateKeeper *tw_state_keeper_new (TwFolder *folder, TwWriter *writer);

const TwState *tw_state_keeper_get (TwStateKeeper *self);
void tw_state_keeper_set_shown (TwStateKeeper *self, const TwKind *kind, const char *id);

/* Returns whether @best replaced the present one. */
gboolean tw_state_keeper_offer_best (TwStateKeeper *self, const TwKind *kind, TwBest best);

/* A game that has been left is noted as unrecorded until the records are written. */
void tw_state_keeper_owe_results (TwStateKeeper *self, const char *id);
void tw_state_keeper_settle_results (TwStateKeeper *self);

/* Returns a sequence number above all that came before, and above @floor. */
gint64 tw_state_keeper_count_on (TwStateKeeper *self, gint64 floor);

void tw_state_keeper_begin_series (TwStateKeeper *self, const TwKind *kind, const char *id);

G_END_DECLS
