#include "controller/tw-recent-photos.h"

#include "store/tw-recent-files.h"

/* Makes at most one change, and reads the outcome. */
typedef struct
{
  TwRecentPhotos *owner;
  guint number;
  GBytes *added;
  gboolean clear;
  GPtrArray *read;
} Job;

struct _TwRecentPhotos
{
  GObject parent_instance;

  TwWriter *writer;
  GPtrArray *pictures;
  guint n_jobs;        /* ever queued */
  guint last_clearing; /* the number of that job */
};

G_DEFINE_FINAL_TYPE (TwRecentPhotos, tw_recent_photos, G_TYPE_OBJECT)

static guint changed_signal;

/* A photo that could not be written at first must not turn up after a clearing. */
static void
job_prepare (gpointer data)
{
  Job *job = data;

  if (job->number < job->owner->last_clearing)
    g_clear_pointer (&job->added, g_bytes_unref);
}

static gboolean
job_run (TwFolder *folder, gpointer data, GError **error)
{
  Job *job = data;

  if ((job->clear && !tw_recent_files_clear (folder, error)) ||
      (job->added != NULL && !tw_recent_files_add (folder, job->added, error)))
    return FALSE;

  job->read = tw_recent_files_load (folder);
  return TRUE;
}

static void
job_finish (gpointer data)
{
  Job *job = data;

  g_ptr_array_unref (job->owner->pictures);
  job->owner->pictures = g_steal_pointer (&job->read);
  g_signal_emit (job->owner, changed_signal, 0);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->added, g_bytes_unref);
  g_clear_pointer (&job->read, g_ptr_array_unref);
  g_object_unref (job->owner);
  g_free (job);
}

static void
queue_job (TwRecentPhotos *self, Job job)
{
  static const TwJobClass job_class = { job_prepare, job_run, job_finish, job_free };
  g_autofree char *key = g_strdup_printf ("recent/%u", self->n_jobs);

  job.number = self->n_jobs++;
  job.owner = g_object_ref (self);
  tw_writer_queue (self->writer, key, &job_class, g_memdup2 (&job, sizeof job));
}

static void
tw_recent_photos_finalize (GObject *object)
{
  g_ptr_array_unref (TW_RECENT_PHOTOS (object)->pictures);

  G_OBJECT_CLASS (tw_recent_photos_parent_class)->finalize (object);
}

static void
tw_recent_photos_class_init (TwRecentPhotosClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_recent_photos_finalize;

  changed_signal = g_signal_new ("changed", TW_TYPE_RECENT_PHOTOS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tw_recent_photos_init (TwRecentPhotos *self)
{
  self->pictures = g_ptr_array_new ();
}

TwRecentPhotos *
tw_recent_photos_new (TwWriter *writer)
{
  TwRecentPhotos *self = g_object_new (TW_TYPE_RECENT_PHOTOS, NULL);

  self->writer = writer;
  return self;
}

const GPtrArray *
tw_recent_photos_get (TwRecentPhotos *self)
{
  if (self->n_jobs == 0)
    queue_job (self, (Job){ 0 });
  return self->pictures;
}

void
tw_recent_photos_add (TwRecentPhotos *self, GBytes *picture)
{
  queue_job (self, (Job){ .added = g_bytes_ref (picture) });
}

void
tw_recent_photos_clear (TwRecentPhotos *self)
{
  self->last_clearing = self->n_jobs;
  queue_job (self, (Job){ .clear = TRUE });
}
