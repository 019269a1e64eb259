#pragma once

#include "controller/tw-writer.h"
#include "model/tw-board.h"
#include "store/tw-records.h"
#include "store/tw-state.h"

G_BEGIN_DECLS

#define TW_TYPE_LEDGER (tw_ledger_get_type ())

/* The current games, best scores and records. A change shows here at once and follows on disk.
 *
 * Signal: best-changed. */
G_DECLARE_FINAL_TYPE (TwLedger, tw_ledger, TW, LEDGER, GObject)

TwLedger *tw_ledger_new (TwFolder *folder, TwWriter *writer);

const TwState *tw_ledger_get_state (TwLedger *self);
void tw_ledger_set_shown (TwLedger *self, const TwKind *kind, const char *id);

/* These two ignore a game that does not count. The first is cheap enough for every move. */
void tw_ledger_raise_best (TwLedger *self, TwBoard *board);
void tw_ledger_record (TwLedger *self, TwBoard *board);

void tw_ledger_add_results (TwLedger *self, const TwKind *kind, const TwResult *results,
                            guint n_results);
void tw_ledger_clear (TwLedger *self, const TwKind *kind);

/* Reads from disk. Records that cannot be read come back empty, with a notice. */
TwRecords *tw_ledger_load_records (TwLedger *self, const TwKind *kind);

/* Returns the TwKinds that may have records, @always among them, in order. */
GArray *tw_ledger_list_kinds (TwLedger *self, const TwKind *always);

G_END_DECLS
