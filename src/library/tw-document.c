#include "library/tw-document.h"

typedef struct
{
  TwWriter *writer;
  gpointer value;
  TwStamp stamp;   /* of the files as the value has them */
  GArray *unsaved; /* changes, in order */
  gboolean is_wanted;
} TwDocumentPrivate;

/* The other thread sees only these copies. */
typedef struct
{
  TwDocument *document;
  GArray *changes; /* what they hold is borrowed from the unsaved ones */
  TwStamp stamp;
  gboolean is_first_reading;
  gpointer read; /* NULL if the document knew all that the files hold */
} Job;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TwDocument, tw_document, G_TYPE_OBJECT)

static guint changed_signal;

static gpointer
load (TwDocument *self, TwFolder *folder, gboolean needs_value)
{
  g_autoptr (GError) error = NULL;
  gpointer value = TW_DOCUMENT_GET_CLASS (self)->load (self, folder, &error);

  if (value != NULL)
    return value;
  tw_folder_add_notice (folder, "%s", error->message);
  return needs_value ? TW_DOCUMENT_GET_CLASS (self)->new_value (self) : NULL;
}

static void
job_prepare (gpointer data)
{
  Job *job = data;
  const TwDocumentPrivate *priv = tw_document_get_instance_private (job->document);

  g_array_append_vals (g_array_set_size (job->changes, 0), priv->unsaved->data, priv->unsaved->len);
  job->stamp = priv->stamp;
  job->is_first_reading = priv->value == NULL;
}

static gboolean
job_run (TwFolder *folder, gpointer data, GError **error)
{
  Job *job = data;
  const TwDocumentClass *klass = TW_DOCUMENT_GET_CLASS (job->document);
  TwStamp known = job->stamp;

  if (job->changes->len > 0 && !klass->store (job->document, folder, job->changes, &known, error))
    return FALSE;

  job->stamp = klass->get_stamp != NULL ? klass->get_stamp (job->document, folder) : known;
  if (job->is_first_reading || job->stamp != known)
    job->read = load (job->document, folder, job->is_first_reading);
  return TRUE;
}

static void
job_finish (gpointer data)
{
  Job *job = data;
  const TwDocumentClass *klass = TW_DOCUMENT_GET_CLASS (job->document);
  TwDocumentPrivate *priv = tw_document_get_instance_private (job->document);

  priv->stamp = job->stamp;
  if (job->changes->len > 0)
    g_array_remove_range (priv->unsaved, 0, job->changes->len);
  if (job->read == NULL)
    return;

  g_clear_pointer (&priv->value, klass->free_value);
  priv->value = g_steal_pointer (&job->read);
  for (gsize i = 0; i < priv->unsaved->len; i++)
    klass->apply (priv->value, priv->unsaved->data + i * klass->change_size);
  g_signal_emit (job->document, changed_signal, 0);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->read, TW_DOCUMENT_GET_CLASS (job->document)->free_value);
  g_array_unref (job->changes);
  g_object_unref (job->document);
  g_free (job);
}

static void
tw_document_finalize (GObject *object)
{
  TwDocumentPrivate *priv = tw_document_get_instance_private (TW_DOCUMENT (object));

  g_clear_pointer (&priv->value, TW_DOCUMENT_GET_CLASS (object)->free_value);
  g_array_unref (priv->unsaved);

  G_OBJECT_CLASS (tw_document_parent_class)->finalize (object);
}

static void
tw_document_class_init (TwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_document_finalize;

  changed_signal = g_signal_new ("changed", TW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tw_document_init (TwDocument *self)
{
}

gpointer
tw_document_new (GType type, TwWriter *writer)
{
  TwDocument *self = g_object_new (type, NULL);
  TwDocumentPrivate *priv = tw_document_get_instance_private (self);

  priv->writer = writer;
  priv->unsaved = g_array_new (FALSE, FALSE, TW_DOCUMENT_GET_CLASS (self)->change_size);
  g_array_set_clear_func (priv->unsaved, TW_DOCUMENT_GET_CLASS (self)->clear_change);
  return self;
}

gconstpointer
tw_document_get (TwDocument *self)
{
  const TwDocumentPrivate *priv = tw_document_get_instance_private (self);

  if (!priv->is_wanted)
    tw_document_refresh (self);
  return priv->value;
}

void
tw_document_read_now (TwDocument *self, TwFolder *folder)
{
  TwDocumentPrivate *priv = tw_document_get_instance_private (self);

  g_return_if_fail (!priv->is_wanted);

  priv->is_wanted = TRUE;
  priv->value = load (self, folder, TRUE);
}

void
tw_document_refresh (TwDocument *self)
{
  static const TwJobClass job_class = { job_prepare, job_run, job_finish, job_free };
  TwDocumentPrivate *priv = tw_document_get_instance_private (self);
  g_autofree char *key = g_strdup_printf ("%p", (gpointer) self);
  const Job job = { g_object_ref (self),
                    g_array_new (FALSE, FALSE, TW_DOCUMENT_GET_CLASS (self)->change_size) };

  priv->is_wanted = TRUE;
  tw_writer_queue (priv->writer, key, &job_class, g_memdup2 (&job, sizeof job));
}

void
tw_document_change (TwDocument *self, gpointer change)
{
  const TwDocumentPrivate *priv = tw_document_get_instance_private (self);

  g_array_append_vals (priv->unsaved, change, 1);
  if (priv->value != NULL && !TW_DOCUMENT_GET_CLASS (self)->apply (priv->value, change))
    {
      g_array_set_size (priv->unsaved, priv->unsaved->len - 1);
      return;
    }

  tw_document_refresh (self);
  if (priv->value != NULL)
    g_signal_emit (self, changed_signal, 0);
}
