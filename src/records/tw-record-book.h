#pragma once

#include "library/tw-document.h"
#include "store/tw-records.h"

G_BEGIN_DECLS

#define TW_TYPE_RECORD_BOOK (tw_record_book_get_type ())

/* The records of one kind. What may enter is for TwRecorder to say. */
G_DECLARE_FINAL_TYPE (TwRecordBook, tw_record_book, TW, RECORD_BOOK, TwDocument)

TwRecordBook *tw_record_book_new (TwWriter *writer, const TwKind *kind);

const TwKind *tw_record_book_get_kind (TwRecordBook *self);

/* NULL until they have been read. Records that cannot be read come back empty, with a notice. */
const TwRecords *tw_record_book_get (TwRecordBook *self);

void tw_record_book_add (TwRecordBook *self, const TwResult *result);
void tw_record_book_clear (TwRecordBook *self, int clearings);

/* Adds any number of TwResults. */
void tw_record_book_import (TwRecordBook *self, GArray *results);

G_END_DECLS
