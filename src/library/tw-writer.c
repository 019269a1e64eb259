#include "library/tw-writer.h"

#define RETRY_DELAY 2000

typedef struct
{
  char *key;
  const TwJobClass *job_class;
  gpointer data;
  GError *error;
} Job;

struct _TwWriter
{
  GObject parent_instance;

  TwFolder *folder;
  GQueue waiting;
  guint delay;
  guint timeout_id;
  gboolean backing_off; /* the timeout is the long one */
  char *problem;

  /* A thread of its own rather than a GTask, because flushing must be able to wait for it. */
  GThread *thread;
  GQueue running;
  GSource *done; /* attached by the thread as its last act */
};

G_DEFINE_FINAL_TYPE (TwWriter, tw_writer, G_TYPE_OBJECT)

static GParamSpec *problem_property;
static guint finished_signal;

static void schedule (TwWriter *self);

static void
job_free (gpointer data)
{
  Job *job = data;

  job->job_class->free (job->data);
  g_clear_error (&job->error);
  g_free (job->key);
  g_free (job);
}

static GList *
find_waiting (TwWriter *self, const char *key)
{
  GList *link = self->waiting.head;

  while (link != NULL && !g_str_equal (((Job *) link->data)->key, key))
    link = link->next;
  return link;
}

static gpointer
run_batch (gpointer data)
{
  TwWriter *self = data;

  for (const GList *link = self->running.head; link != NULL; link = link->next)
    {
      Job *job = link->data;

      job->job_class->run (self->folder, job->data, &job->error);
    }
  g_source_attach (self->done, NULL);
  return NULL;
}

static void
set_problem (TwWriter *self, const char *problem)
{
  if (g_strcmp0 (self->problem, problem) == 0)
    return;

  g_free (self->problem);
  self->problem = g_strdup (problem);
  g_object_notify_by_pspec (G_OBJECT (self), problem_property);
}

static void
finish_batch (TwWriter *self)
{
  g_autofree char *problem = NULL;
  Job *job;

  g_thread_join (self->thread);
  g_source_destroy (self->done);
  g_clear_pointer (&self->done, g_source_unref);

  for (const GList *link = self->running.head; link != NULL; link = link->next)
    {
      job = link->data;
      if (job->error != NULL && problem == NULL)
        problem = g_strdup (job->error->message);
      if (job->error == NULL && job->job_class->finish != NULL)
        job->job_class->finish (job->data);
    }

  /* Backwards, so that failed jobs go back to the front in their old order. */
  while ((job = g_queue_pop_tail (&self->running)) != NULL)
    if (job->error != NULL && find_waiting (self, job->key) == NULL)
      g_queue_push_head (&self->waiting, job);
    else
      job_free (job);

  self->thread = NULL;
  set_problem (self, problem);
  g_signal_emit (self, finished_signal, 0);
  schedule (self);
}

static gboolean
on_batch_done (gpointer self)
{
  finish_batch (self);
  return G_SOURCE_REMOVE;
}

static void
start_batch (TwWriter *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->running = self->waiting;
  g_queue_init (&self->waiting);

  for (const GList *link = self->running.head; link != NULL; link = link->next)
    {
      Job *job = link->data;

      g_clear_error (&job->error);
      if (job->job_class->prepare != NULL)
        job->job_class->prepare (job->data);
    }

  self->done = g_idle_source_new ();
  g_source_set_priority (self->done, G_PRIORITY_DEFAULT);
  g_source_set_callback (self->done, on_batch_done, self, NULL);
  self->thread = g_thread_new ("writer", run_batch, self);
}

static void
on_timeout (gpointer data)
{
  TwWriter *self = data;

  self->timeout_id = 0;
  start_batch (self);
}

/* A document that cannot be written must not slow down the saving of the others, so the long wait
 * is only for when nothing but failed jobs are waiting. */
static void
schedule (TwWriter *self)
{
  const Job *newest = g_queue_peek_tail (&self->waiting);

  if (newest == NULL || self->thread != NULL || (self->timeout_id != 0 && !self->backing_off))
    return;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->backing_off = newest->error != NULL;
  self->timeout_id =
      g_timeout_add_once (self->backing_off ? RETRY_DELAY : self->delay, on_timeout, self);
}

static void
tw_writer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, TW_WRITER (object)->problem);
}

static void
tw_writer_dispose (GObject *object)
{
  TwWriter *self = TW_WRITER (object);

  if (self->thread != NULL)
    finish_batch (self);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_queue_clear_full (&self->waiting, job_free);
  g_clear_pointer (&self->problem, g_free);
  g_clear_object (&self->folder);

  G_OBJECT_CLASS (tw_writer_parent_class)->dispose (object);
}

static void
tw_writer_class_init (TwWriterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tw_writer_get_property;
  object_class->dispose = tw_writer_dispose;

  problem_property =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, problem_property);
  finished_signal = g_signal_new ("finished", TW_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
tw_writer_init (TwWriter *self)
{
  self->delay = TW_WRITER_DELAY;
}

TwWriter *
tw_writer_new (TwFolder *folder)
{
  TwWriter *self = g_object_new (TW_TYPE_WRITER, NULL);

  self->folder = g_object_ref (folder);
  return self;
}

void
tw_writer_queue (TwWriter *self, const char *key, const TwJobClass *job_class, gpointer data)
{
  GList *outdated = find_waiting (self, key);
  Job *job = g_new (Job, 1);

  if (outdated != NULL)
    {
      job_free (outdated->data);
      g_queue_delete_link (&self->waiting, outdated);
    }

  *job = (Job){ g_strdup (key), job_class, data, NULL };
  g_queue_push_tail (&self->waiting, job);
  schedule (self);
}

void
tw_writer_set_delay (TwWriter *self, guint milliseconds)
{
  self->delay = milliseconds;
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  schedule (self);
}

gboolean
tw_writer_flush (TwWriter *self)
{
  if (self->thread != NULL)
    finish_batch (self);

  /* Finishing a job may queue another. */
  while (!g_queue_is_empty (&self->waiting))
    {
      start_batch (self);
      finish_batch (self);
      if (self->problem != NULL)
        return FALSE;
    }
  return TRUE;
}

gboolean
tw_writer_is_idle (TwWriter *self)
{
  return self->thread == NULL && g_queue_is_empty (&self->waiting);
}

const char *
tw_writer_get_problem (TwWriter *self)
{
  return self->problem;
}
