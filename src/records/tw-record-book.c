#include "records/tw-record-book.h"

#include "store/tw-record-files.h"

typedef struct
{
  GArray *results; /* to add; or NULL to clear them all */
  int clearings;   /* after that */
} Change;

struct _TwRecordBook
{
  TwDocument parent_instance;

  TwKind kind;
};

G_DEFINE_FINAL_TYPE (TwRecordBook, tw_record_book, TW_TYPE_DOCUMENT)

static void
clear_change (gpointer change)
{
  g_clear_pointer (&((Change *) change)->results, g_array_unref);
}

static gpointer
new_value (TwDocument *self)
{
  return tw_records_new (&TW_RECORD_BOOK (self)->kind);
}

static void
log_change (TwRecords *records, const Change *change)
{
  if (change->results != NULL)
    g_array_append_vals (records->results, change->results->data, change->results->len);
  else
    {
      records->clearings = change->clearings;
      g_array_set_size (records->results, 0);
    }
}

static gboolean
apply (gpointer records, gconstpointer data)
{
  const Change *change = data;

  if (change->results != NULL && change->results->len == 1)
    return tw_records_add (records, &g_array_index (change->results, TwResult, 0));
  log_change (records, change);
  tw_records_tidy (records);
  return TRUE;
}

static gpointer
load (TwDocument *self, TwFolder *folder, GError **error)
{
  return tw_record_files_load (folder, &TW_RECORD_BOOK (self)->kind, error);
}

static gboolean
store (TwDocument *self, TwFolder *folder, const GArray *changes, TwStamp *stamp, GError **error)
{
  g_autoptr (TwRecords) news = new_value (self);

  for (guint i = 0; i < changes->len; i++)
    log_change (news, &g_array_index (changes, Change, i));
  return tw_record_files_append (folder, news, news->clearings > 0, stamp, error);
}

static TwStamp
get_stamp (TwDocument *self, TwFolder *folder)
{
  return tw_record_files_get_stamp (folder, &TW_RECORD_BOOK (self)->kind);
}

static void
tw_record_book_class_init (TwRecordBookClass *klass)
{
  TwDocumentClass *document_class = TW_DOCUMENT_CLASS (klass);

  document_class->change_size = sizeof (Change);
  document_class->clear_change = clear_change;
  document_class->free_value = (GDestroyNotify) tw_records_free;
  document_class->new_value = new_value;
  document_class->apply = apply;
  document_class->load = load;
  document_class->store = store;
  document_class->get_stamp = get_stamp;
}

static void
tw_record_book_init (TwRecordBook *self)
{
}

TwRecordBook *
tw_record_book_new (TwWriter *writer, const TwKind *kind)
{
  TwRecordBook *self = tw_document_new (TW_TYPE_RECORD_BOOK, writer);

  self->kind = *kind;
  return self;
}

const TwKind *
tw_record_book_get_kind (TwRecordBook *self)
{
  return &self->kind;
}

const TwRecords *
tw_record_book_get (TwRecordBook *self)
{
  return tw_document_get (TW_DOCUMENT (self));
}

void
tw_record_book_add (TwRecordBook *self, const TwResult *result)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (TwResult));

  tw_document_change (TW_DOCUMENT (self), &(Change){ g_array_append_vals (results, result, 1) });
}

void
tw_record_book_clear (TwRecordBook *self, int clearings)
{
  tw_document_change (TW_DOCUMENT (self), &(Change){ NULL, clearings });
}

void
tw_record_book_import (TwRecordBook *self, GArray *results)
{
  tw_document_change (TW_DOCUMENT (self), &(Change){ g_array_ref (results) });
}
