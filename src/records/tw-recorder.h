#pragma once

#include "library/tw-library.h"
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

/* It follows the games that @library shows. */
TwRecorder *tw_recorder_new (TwLibrary *library);

/* The highest score or the fastest time, for tw_format_best(); 0 for none. */
guint64 tw_recorder_get_best (TwRecorder *self, const TwKind *kind);
TwStanding tw_recorder_get_standing (TwRecorder *self, TwBoard *board);

/* Whether @tile is higher than any in the other games of the kind of @board, if that counts. */
gboolean tw_recorder_is_highest_tile (TwRecorder *self, TwBoard *board, guint8 tile);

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

/* Imports the game and the scores in a data folder of GNOME 2048. A bad file does not keep the
 * others out; it gives a notice. Returns whether anything was imported. */
gboolean tw_recorder_import_gnome_2048 (TwRecorder *self, const char *folder);

/* Returns the TwKinds that may have records, @always among them, in order. */
GArray *tw_recorder_list_kinds (TwRecorder *self, const TwKind *always);

G_END_DECLS
