#pragma once

#include "controller/tw-writer.h"
#include "store/tw-records.h"

G_BEGIN_DECLS

#define TW_TYPE_RECORD_BOOK (tw_record_book_get_type ())

/* The records of one kind, in memory. They are read and written by @writer's thread, so however
 * many there are, the main thread never waits for them. What may enter is for TwRecorder to say.
 *
 * Signal: changed, when the records have been read, added to or cleared. */
G_DECLARE_FINAL_TYPE (TwRecordBook, tw_record_book, TW, RECORD_BOOK, GObject)

/* Starts reading. @writer is borrowed, since its jobs hold on to the book. */
TwRecordBook *tw_record_book_new (TwWriter *writer, const TwKind *kind);

const TwKind *tw_record_book_get_kind (TwRecordBook *self);

/* NULL until they have been read. Records that cannot be read come back empty, with a notice. */
const TwRecords *tw_record_book_get (TwRecordBook *self);

/* Reads them again if another process has changed them. */
void tw_record_book_refresh (TwRecordBook *self);

/* These two need the records to have been read. */
void tw_record_book_add (TwRecordBook *self, const TwResult *result);
void tw_record_book_clear (TwRecordBook *self, int clearings);

/* Adds any number of TwResults, which show once they are on disk. */
void tw_record_book_import (TwRecordBook *self, const GArray *results);

G_END_DECLS
