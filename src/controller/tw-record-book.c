#include "controller/tw-record-book.h"

#include "rules/tw-notation.h"
#include "store/tw-record-files.h"

/* Brings the files and the book up to date with each other. The other thread sees only copies. */
typedef struct
{
  TwRecordBook *book;
  TwRecords *news;
  gboolean clear;
  gboolean must_read;
  TwStamp stamp;
  TwRecords *read; /* NULL if the book knew all that the files hold */
} Job;

struct _TwRecordBook
{
  GObject parent_instance;

  TwWriter *writer;
  TwRecords *records;
  TwStamp stamp; /* of the files as the book knows them */

  TwRecords *unsaved;
  gboolean clearing; /* the files still hold what was cleared */
  guint n_imported;  /* how many of the unsaved results must be saved before all are in the book */
};

G_DEFINE_FINAL_TYPE (TwRecordBook, tw_record_book, G_TYPE_OBJECT)

static guint changed_signal;

static void
job_prepare (gpointer data)
{
  Job *job = data;
  const TwRecordBook *book = job->book;

  g_clear_pointer (&job->news, tw_records_free);
  job->news = tw_records_new (&book->unsaved->kind);
  job->news->clearings = book->unsaved->clearings;
  g_array_append_vals (job->news->results, book->unsaved->results->data,
                       book->unsaved->results->len);
  job->clear = book->clearing;
  job->must_read = book->records == NULL || book->n_imported > 0;
  job->stamp = book->stamp;
}

static gboolean
job_run (TwFolder *folder, gpointer data, GError **error)
{
  Job *job = data;
  const TwKind *kind = &job->news->kind;
  TwStamp known = job->stamp;
  g_autoptr (GError) fault = NULL;

  if ((job->clear || job->news->results->len > 0) &&
      !tw_record_files_append (folder, job->news, job->clear, &known, error))
    return FALSE;

  job->stamp = tw_record_files_get_stamp (folder, kind);
  if (job->must_read || job->stamp != known)
    job->read = tw_record_files_load (folder, kind, &fault);
  if (fault != NULL)
    tw_folder_add_notice (folder, "%s", fault->message);
  return TRUE;
}

static void
job_finish (gpointer data)
{
  Job *job = data;
  TwRecordBook *self = job->book;
  GArray *unsaved = self->unsaved->results;

  self->stamp = job->stamp;
  /* After a clearing in the meantime, all that the job did is void. */
  if (job->news->clearings != self->unsaved->clearings)
    return;

  self->clearing = FALSE;
  self->n_imported -= MIN (self->n_imported, job->news->results->len);
  if (job->news->results->len > 0)
    g_array_remove_range (unsaved, 0, job->news->results->len);
  if (job->read == NULL && self->records != NULL)
    return;

  g_clear_pointer (&self->records, tw_records_free);
  self->records =
      job->read != NULL ? g_steal_pointer (&job->read) : tw_records_new (&job->news->kind);
  for (guint i = self->n_imported; i < unsaved->len; i++)
    tw_records_add (self->records, &g_array_index (unsaved, TwResult, i));
  g_signal_emit (self, changed_signal, 0);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->news, tw_records_free);
  g_clear_pointer (&job->read, tw_records_free);
  g_object_unref (job->book);
  g_free (job);
}

static void
tw_record_book_finalize (GObject *object)
{
  TwRecordBook *self = TW_RECORD_BOOK (object);

  g_clear_pointer (&self->records, tw_records_free);
  tw_records_free (self->unsaved);

  G_OBJECT_CLASS (tw_record_book_parent_class)->finalize (object);
}

static void
tw_record_book_class_init (TwRecordBookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_record_book_finalize;

  changed_signal = g_signal_new ("changed", TW_TYPE_RECORD_BOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tw_record_book_init (TwRecordBook *self)
{
}

TwRecordBook *
tw_record_book_new (TwWriter *writer, const TwKind *kind)
{
  TwRecordBook *self = g_object_new (TW_TYPE_RECORD_BOOK, NULL);

  self->writer = writer;
  self->unsaved = tw_records_new (kind);
  tw_record_book_refresh (self);
  return self;
}

const TwKind *
tw_record_book_get_kind (TwRecordBook *self)
{
  return &self->unsaved->kind;
}

const TwRecords *
tw_record_book_get (TwRecordBook *self)
{
  return self->records;
}

void
tw_record_book_refresh (TwRecordBook *self)
{
  static const TwJobClass job_class = { job_prepare, job_run, job_finish, job_free };
  g_autofree char *key = tw_kind_to_string (&self->unsaved->kind);
  Job *job = g_new0 (Job, 1);

  job->book = g_object_ref (self);
  tw_writer_queue (self->writer, key, &job_class, job);
}

void
tw_record_book_add (TwRecordBook *self, const TwResult *result)
{
  g_return_if_fail (self->records != NULL);

  if (!tw_records_add (self->records, result))
    return;

  g_array_append_vals (self->unsaved->results, result, 1);
  tw_record_book_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

void
tw_record_book_clear (TwRecordBook *self, int clearings)
{
  g_return_if_fail (self->records != NULL);

  self->records->clearings = self->unsaved->clearings = clearings;
  g_array_set_size (self->records->results, 0);
  g_array_set_size (self->unsaved->results, 0);
  self->clearing = TRUE;
  self->n_imported = 0;
  tw_record_book_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

void
tw_record_book_import (TwRecordBook *self, const GArray *results)
{
  g_array_append_vals (self->unsaved->results, results->data, results->len);
  self->n_imported = self->unsaved->results->len;
  tw_record_book_refresh (self);
}
