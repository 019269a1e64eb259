#include "controller/tw-recorder.h"

#include "rules/tw-notation.h"

struct _TwRecorder
{
  GObject parent_instance;

  TwFolder *folder;
  TwWriter *writer;
  TwState *state;

  /* All that this process has changed, as a TwRecordsChange for each kind. Applying one twice
   * does no harm, so it does not matter how much of it is on disk yet. */
  GHashTable *changes;
};

G_DEFINE_FINAL_TYPE (TwRecorder, tw_recorder, G_TYPE_OBJECT)

static guint best_changed_signal;

static gboolean
run_state_change (TwFolder *folder, gpointer change, GError **error)
{
  return tw_state_apply_on_disk (folder, change, error);
}

static void
state_change_free (gpointer data)
{
  TwStateChange *change = data;

  g_free (change->id);
  g_free (change);
}

/* Takes the id in @change. */
static void
change_state (TwRecorder *self, TwStateChange change)
{
  static const TwJobClass job_class = { .run = run_state_change, .free = state_change_free };
  g_autofree char *kind = tw_kind_to_string (&change.kind);
  g_autofree char *key = g_strdup_printf ("state/%u/%s", change.action, kind);

  tw_state_apply (self->state, &change);
  tw_writer_queue (self->writer, key, &job_class, g_memdup2 (&change, sizeof change));
}

static gboolean
run_records_change (TwFolder *folder, gpointer change, GError **error)
{
  return tw_records_apply_on_disk (folder, change, error);
}

static void
records_change_free (gpointer data)
{
  TwRecordsChange *change = data;

  g_array_unref (change->results);
  g_free (change);
}

static TwRecordsChange *
get_records_change (TwRecorder *self, const TwKind *kind)
{
  g_autofree char *key = tw_kind_to_string (kind);
  TwRecordsChange *change = g_hash_table_lookup (self->changes, key);

  if (change == NULL)
    {
      change = g_new (TwRecordsChange, 1);
      *change = (TwRecordsChange){ *kind, 0, g_array_new (FALSE, FALSE, sizeof (TwResult)) };
      g_hash_table_insert (self->changes, g_steal_pointer (&key), change);
    }
  return change;
}

static void
queue_records_change (TwRecorder *self, const TwRecordsChange *change)
{
  static const TwJobClass job_class = { .run = run_records_change, .free = records_change_free };
  g_autofree char *kind = tw_kind_to_string (&change->kind);
  g_autofree char *key = g_strconcat ("records/", kind, NULL);
  TwRecordsChange *copy = g_memdup2 (change, sizeof *change);

  copy->results = g_array_copy (change->results);
  tw_writer_queue (self->writer, key, &job_class, copy);
}

static void
tw_recorder_finalize (GObject *object)
{
  TwRecorder *self = TW_RECORDER (object);

  g_object_unref (self->folder);
  g_object_unref (self->writer);
  tw_state_free (self->state);
  g_hash_table_unref (self->changes);

  G_OBJECT_CLASS (tw_recorder_parent_class)->finalize (object);
}

static void
tw_recorder_class_init (TwRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_recorder_finalize;

  best_changed_signal = g_signal_new ("best-changed", TW_TYPE_RECORDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_recorder_init (TwRecorder *self)
{
  self->changes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, records_change_free);
}

TwRecorder *
tw_recorder_new (TwFolder *folder, TwWriter *writer)
{
  TwRecorder *self = g_object_new (TW_TYPE_RECORDER, NULL);
  g_autoptr (GError) error = NULL;

  self->folder = g_object_ref (folder);
  self->writer = g_object_ref (writer);
  self->state = tw_state_load (folder, &error);
  if (self->state == NULL)
    {
      tw_folder_add_notice (folder, "%s", error->message);
      self->state = tw_state_new ();
    }
  return self;
}

const TwState *
tw_recorder_get_state (TwRecorder *self)
{
  return self->state;
}

void
tw_recorder_set_shown (TwRecorder *self, const TwKind *kind, const char *id)
{
  const TwSize size = kind->options.size;

  if (tw_state_get_game (self->state) != kind->game ||
      !tw_size_equal (tw_state_get_size (self->state, kind->game), size) ||
      g_strcmp0 (tw_state_get_current (self->state, kind->game, size), id) != 0)
    change_state (self, (TwStateChange){ TW_STATE_SHOW, *kind, g_strdup (id), 0 });
}

/* Returns NULL for a game that does not count. */
static const TwResult *
get_result (TwBoard *board)
{
  const TwDetails *details = tw_board_get_details (board);

  return details->origin == TW_ORIGIN_DEALT && !details->untouched && details->result.date != 0
             ? &details->result
             : NULL;
}

void
tw_recorder_raise_best (TwRecorder *self, TwBoard *board)
{
  const TwResult *result = get_result (board);
  const TwKind kind = tw_board_get_kind (board);

  if (result == NULL || result->score <= tw_state_get_best (self->state, &kind))
    return;

  change_state (self, (TwStateChange){ TW_STATE_RAISE_BEST, kind, NULL, result->score });
  g_signal_emit (self, best_changed_signal, 0);
}

void
tw_recorder_record (TwRecorder *self, TwBoard *board)
{
  const TwResult *result = get_result (board);
  const TwKind kind = tw_board_get_kind (board);

  if (result != NULL)
    tw_recorder_add_results (self, &kind, result, 1);
}

void
tw_recorder_add_results (TwRecorder *self, const TwKind *kind, const TwResult *results,
                         guint n_results)
{
  TwRecordsChange *change = get_records_change (self, kind);
  TwRecords merged = { *kind, 0, change->results };
  g_autoptr (GArray) added =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (TwResult)), results, n_results);

  tw_records_apply (&merged, &(TwRecordsChange){ *kind, 0, added });
  queue_records_change (self, change);
}

void
tw_recorder_clear (TwRecorder *self, const TwKind *kind)
{
  TwRecordsChange *change = get_records_change (self, kind);

  change->clear = g_get_real_time () / G_TIME_SPAN_MILLISECOND;
  g_array_set_size (change->results, 0);
  queue_records_change (self, change);
  change_state (self, (TwStateChange){ TW_STATE_CLEAR_BEST, *kind, NULL, 0 });
  g_signal_emit (self, best_changed_signal, 0);
}

TwRecords *
tw_recorder_load_records (TwRecorder *self, const TwKind *kind)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *key = tw_kind_to_string (kind);
  const TwRecordsChange *change = g_hash_table_lookup (self->changes, key);
  TwRecords *records = tw_records_load (self->folder, kind, &error);

  if (records == NULL)
    {
      tw_folder_add_notice (self->folder, "%s", error->message);
      records = tw_records_new (kind);
    }
  if (change != NULL)
    tw_records_apply (records, change);
  return records;
}

static int
get_rank (const TwKind *kind)
{
  return (int) (kind->game->id << 24) | kind->options.size.width << 16 |
         kind->options.size.height << 8 | kind->options.variant;
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return get_rank (a) - get_rank (b);
}

GArray *
tw_recorder_list_kinds (TwRecorder *self, const TwKind *always)
{
  GArray *kinds = tw_records_list_kinds (self->folder);
  g_autoptr (GList) changes = g_hash_table_get_values (self->changes);

  g_array_append_vals (kinds, always, 1);
  for (const GList *link = changes; link != NULL; link = link->next)
    g_array_append_vals (kinds, &((TwRecordsChange *) link->data)->kind, 1);

  g_array_sort (kinds, compare_kinds);
  for (guint i = kinds->len - 1; i > 0; i--)
    if (compare_kinds (&g_array_index (kinds, TwKind, i), &g_array_index (kinds, TwKind, i - 1)) ==
        0)
      g_array_remove_index (kinds, i);
  return kinds;
}
