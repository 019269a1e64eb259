#pragma once

#include "controller/tw-state-keeper.h"
#include "model/tw-board.h"
#include "store/tw-records.h"

G_BEGIN_DECLS

#define TW_TYPE_RECORDER (tw_recorder_get_type ())

/* The one place that decides what counts in the records; docs/reference.md has its rules in a
 * player's words. It reads the records of a kind in the background when that first comes up, and
 * whatever is played meanwhile is weighed, in order, once they are there.
 *
 * Signal: changed, when any records or any Best have. */
G_DECLARE_FINAL_TYPE (TwRecorder, tw_recorder, TW, RECORDER, GObject)

/* What the present position of a game leads in. */
typedef enum
{
  TW_STANDING_NONE = 0,
  TW_STANDING_BEST = 1 << 0,
  TW_STANDING_FEWEST_MOVES = 1 << 1,
} TwStanding;

TwRecorder *tw_recorder_new (TwFolder *folder, TwWriter *writer, TwStateKeeper *state);

/* The records and the training have a writer of their own, so that moves never wait behind them. */
TwWriter *tw_recorder_get_writer (TwRecorder *self);

/* For the player's lasting games: after a move; when one comes on screen or its position is
 * replaced; and when it is left for another of its size, or deleted. */
void tw_recorder_note_move (TwRecorder *self, TwBoard *board);
void tw_recorder_note_position (TwRecorder *self, TwBoard *board);
void tw_recorder_note_leaving (TwRecorder *self, TwBoard *board);

/* The highest score or the fastest time, for tw_format_best(); 0 for none. */
guint64 tw_recorder_get_best (TwRecorder *self, const TwKind *kind);
TwStanding tw_recorder_get_standing (TwRecorder *self, TwBoard *board);

/* NULL until they have been read. */
const TwRecords *tw_recorder_get_records (TwRecorder *self, const TwKind *kind);
/* Looks for what another process has added. */
void tw_recorder_refresh (TwRecorder *self, const TwKind *kind);

/* The present series, as from tw_series_list(); empty until the records have been read. */
GPtrArray *tw_recorder_list_series (TwRecorder *self, const TwKind *kind);
/* Begins it after the result with @id, or for NULL after the newest. Returns the id after which it
 * began until now. */
char *tw_recorder_begin_series (TwRecorder *self, const TwKind *kind, const char *id);

/* The records must have been read. */
void tw_recorder_clear (TwRecorder *self, const TwKind *kind);

/* Adds the TwResults of another program. */
void tw_recorder_import (TwRecorder *self, const TwKind *kind, const GArray *results);

/* Returns the TwKinds that may have records, @always among them, in order. */
GArray *tw_recorder_list_kinds (TwRecorder *self, const TwKind *always);

G_END_DECLS
