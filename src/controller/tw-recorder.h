#pragma once

#include "controller/tw-writer.h"
#include "model/tw-board.h"
#include "store/tw-records.h"
#include "store/tw-state.h"

G_BEGIN_DECLS

#define TW_TYPE_RECORDER (tw_recorder_get_type ())

/* The current games, best scores and records. A change shows here at once and follows on disk.
 *
 * Signal: best-changed. */
G_DECLARE_FINAL_TYPE (TwRecorder, tw_recorder, TW, RECORDER, GObject)

TwRecorder *tw_recorder_new (TwFolder *folder, TwWriter *writer);

const TwState *tw_recorder_get_state (TwRecorder *self);
void tw_recorder_set_shown (TwRecorder *self, const TwKind *kind, const char *id);

/* These two ignore a game that does not count. The first is cheap enough for every move. */
void tw_recorder_raise_best (TwRecorder *self, TwBoard *board);
void tw_recorder_record (TwRecorder *self, TwBoard *board);

void tw_recorder_add_results (TwRecorder *self, const TwKind *kind, const TwResult *results,
                              guint n_results);
void tw_recorder_clear (TwRecorder *self, const TwKind *kind);

/* Reads from disk. Records that cannot be read come back empty, with a notice. */
TwRecords *tw_recorder_load_records (TwRecorder *self, const TwKind *kind);

/* Returns the TwKinds that may have records, @always among them, in order. */
GArray *tw_recorder_list_kinds (TwRecorder *self, const TwKind *always);

G_END_DECLS
