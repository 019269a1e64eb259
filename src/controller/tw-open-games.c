#include "controller/tw-open-games.h"

#include "rules/tw-error.h"
#include "store/tw-game-files.h"
#include "store/tw-pruning.h"

typedef enum
{
  ENTRY_SAVED,
  ENTRY_CHANGED, /* a job is waiting, and will take the board as it then is */
  ENTRY_WRITING, /* or waiting to try again */
} EntryState;

typedef struct
{
  TwOpenGames *open_games;
  TwBoard *board;
  char *id;
  TwDigest digest;
  EntryState state;
  gboolean removed;
} Entry;

/* The other thread sees only the copies. */
typedef struct
{
  Entry *entry;
  char *id;
  TwDigest digest;
  TwSave *save; /* NULL to remove the file */
  gboolean conflict;
} Job;

struct _TwOpenGames
{
  GObject parent_instance;

  TwFolder *folder;
  TwWriter *writer;
  GPtrArray *entries;
  TwBoard *pinned;
  guint n_listings; /* entries stay while a listing runs, or it could miss a game in between */
  gboolean prune_wanted;
  gboolean pruning;
};

G_DEFINE_FINAL_TYPE (TwOpenGames, tw_open_games, G_TYPE_OBJECT)

static guint forked_signal;
static guint changed_signal;

static void mark_changed (Entry *entry);

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_signal_handlers_disconnect_by_data (entry->board, entry);
  g_object_unref (entry->board);
  g_free (entry->id);
}

static void
entry_release (gpointer entry)
{
  g_rc_box_release_full (entry, entry_clear);
}

static void
job_prepare (gpointer data)
{
  Job *job = data;
  Entry *entry = job->entry;

  g_free (job->id);
  g_clear_pointer (&job->save, tw_save_free);
  job->id = g_strdup (entry->id);
  job->digest = entry->digest;
  if (!entry->removed)
    job->save = tw_save_new_for_board (entry->board);
  entry->state = ENTRY_WRITING;
}

static gboolean
job_run (TwFolder *folder, gpointer data, GError **error)
{
  Job *job = data;
  g_autoptr (GError) fault = NULL;

  if (job->save != NULL)
    tw_game_files_write (folder, job->id, job->save, &job->digest, &fault);
  else
    tw_game_files_remove (folder, job->id, job->digest, &fault);

  job->conflict = g_error_matches (fault, TW_ERROR, TW_ERROR_CONFLICT);
  if (fault == NULL || job->conflict)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

static void
job_finish (gpointer data)
{
  const Job *job = data;
  Entry *entry = job->entry;

  entry->digest = job->digest;
  if (entry->state == ENTRY_WRITING)
    entry->state = ENTRY_SAVED;

  /* The file now holds another process's game, so ours goes on in a new one. */
  if (job->conflict && !entry->removed)
    {
      g_free (entry->id);
      entry->id = g_uuid_string_random ();
      entry->digest = 0;
      mark_changed (entry);
      g_signal_emit (entry->open_games, forked_signal, 0, entry->board);
    }
}

static void
job_free (gpointer data)
{
  Job *job = data;

  entry_release (job->entry);
  g_clear_pointer (&job->save, tw_save_free);
  g_free (job->id);
  g_free (job);
}

static void
queue_job (Entry *entry)
{
  static const TwJobClass job_class = { job_prepare, job_run, job_finish, job_free };
  Job *job = g_new0 (Job, 1);

  job->entry = g_rc_box_acquire (entry);
  entry->state = ENTRY_CHANGED;
  tw_writer_queue (entry->open_games->writer, entry->id, &job_class, job);
  g_signal_emit (entry->open_games, changed_signal, 0);
}

/* A waiting job keeps its place, so a game is on disk before anything that refers to it. */
static void
mark_changed (Entry *entry)
{
  if (entry->removed)
    return;

  if (entry->state != ENTRY_CHANGED)
    queue_job (entry);
  else
    g_signal_emit (entry->open_games, changed_signal, 0);
}

static Entry *
add_entry (TwOpenGames *self, TwBoard *board, const char *id, TwDigest digest)
{
  Entry *entry = g_rc_box_new (Entry);

  *entry = (Entry){
    .open_games = self, .board = g_object_ref (board), .id = g_strdup (id), .digest = digest
  };
  g_signal_connect_swapped (board, "changed", G_CALLBACK (mark_changed), entry);
  g_ptr_array_add (self->entries, entry);
  return entry;
}

static Entry *
find_by_id (TwOpenGames *self, const char *id)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = g_ptr_array_index (self->entries, i);

      if (g_str_equal (entry->id, id))
        return entry;
    }
  return NULL;
}

static Entry *
find_by_board (TwOpenGames *self, TwBoard *board)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = g_ptr_array_index (self->entries, i);

      if (entry->board == board && !entry->removed)
        return entry;
    }
  return NULL;
}

static void
prune_in_thread (GTask *task, gpointer source, gpointer in_use, GCancellable *cancellable)
{
  tw_prune (g_task_get_source_object (task), in_use);
  g_task_return_boolean (task, TRUE);
}

static void
on_pruned (GObject *folder, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwOpenGames) self = user_data;

  self->pruning = FALSE;
}

static void
start_pruning (TwOpenGames *self)
{
  g_autoptr (GTask) task = g_task_new (self->folder, NULL, on_pruned, g_object_ref (self));
  g_autoptr (GStrvBuilder) in_use = g_strv_builder_new ();

  for (guint i = 0; i < self->entries->len; i++)
    g_strv_builder_add (in_use, ((Entry *) g_ptr_array_index (self->entries, i))->id);

  self->prune_wanted = FALSE;
  self->pruning = TRUE;
  g_task_set_task_data (task, g_strv_builder_end (in_use), (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, prune_in_thread);
}

static void
on_written (TwOpenGames *self)
{
  for (guint i = self->entries->len; self->n_listings == 0 && i-- > 0;)
    {
      const Entry *entry = g_ptr_array_index (self->entries, i);

      if (entry->state == ENTRY_SAVED && (entry->board != self->pinned || entry->removed))
        g_ptr_array_remove_index (self->entries, i);
    }

  if (self->prune_wanted && !self->pruning && tw_writer_get_problem (self->writer) == NULL)
    start_pruning (self);
}

static void
tw_open_games_finalize (GObject *object)
{
  TwOpenGames *self = TW_OPEN_GAMES (object);

  g_object_unref (self->writer);
  g_object_unref (self->folder);
  g_ptr_array_unref (self->entries);

  G_OBJECT_CLASS (tw_open_games_parent_class)->finalize (object);
}

static void
tw_open_games_class_init (TwOpenGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_open_games_finalize;

  forked_signal = g_signal_new ("forked", TW_TYPE_OPEN_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, TW_TYPE_BOARD);
  changed_signal = g_signal_new ("changed", TW_TYPE_OPEN_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tw_open_games_init (TwOpenGames *self)
{
  self->entries = g_ptr_array_new_with_free_func (entry_release);
}

TwOpenGames *
tw_open_games_new (TwFolder *folder, TwWriter *writer)
{
  TwOpenGames *self = g_object_new (TW_TYPE_OPEN_GAMES, NULL);

  self->folder = g_object_ref (folder);
  self->writer = g_object_ref (writer);
  g_signal_connect_object (writer, "finished", G_CALLBACK (on_written), self, G_CONNECT_SWAPPED);
  return self;
}

void
tw_open_games_add (TwOpenGames *self, TwBoard *board)
{
  g_autofree char *id = g_uuid_string_random ();

  g_return_if_fail (find_by_board (self, board) == NULL);

  mark_changed (add_entry (self, board, id, 0));
}

TwBoard *
tw_open_games_open (TwOpenGames *self, const char *id, GError **error)
{
  const Entry *entry = find_by_id (self, id);
  g_autoptr (TwSave) save = NULL;
  g_autoptr (TwBoard) board = NULL;
  TwDigest digest;

  if (entry != NULL)
    return entry->removed ? NULL : entry->board;

  save = tw_game_files_load (self->folder, id, &digest, error);
  if (save == NULL)
    return NULL;

  board = tw_save_to_board (save);
  return add_entry (self, board, id, digest)->board;
}

void
tw_open_games_remove (TwOpenGames *self, TwBoard *board)
{
  Entry *entry = find_by_board (self, board);

  g_return_if_fail (entry != NULL);

  entry->removed = TRUE;
  /* Its picture goes with it. */
  self->prune_wanted |= tw_board_get_details (board)->picture != NULL;
  queue_job (entry);
}

void
tw_open_games_restore (TwOpenGames *self, TwBoard *board, const char *id)
{
  Entry *entry = find_by_id (self, id);

  /* Until the file is gone, the old entry is there and knows its digest. */
  if (entry == NULL)
    entry = add_entry (self, board, id, 0);
  entry->removed = FALSE;
  queue_job (entry);
}

const char *
tw_open_games_get_id (TwOpenGames *self, TwBoard *board)
{
  const Entry *entry = find_by_board (self, board);

  return entry != NULL ? entry->id : NULL;
}

/* An open game counts as it is now, not as its file has it. */
static GPtrArray *
merge (TwOpenGames *self, const GPtrArray *on_disk)
{
  GPtrArray *summaries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < on_disk->len; i++)
    {
      TwSummary *summary = g_ptr_array_index (on_disk, i);

      if (!summary->untouched && find_by_id (self, summary->id) == NULL)
        g_ptr_array_add (summaries, g_object_ref (summary));
    }
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = g_ptr_array_index (self->entries, i);
      const TwDetails *details = tw_board_get_details (entry->board);

      if (!details->untouched && !entry->removed)
        g_ptr_array_add (summaries,
                         tw_summary_new (entry->id, tw_board_get_history (entry->board), details));
    }
  tw_summaries_sort (summaries);
  return summaries;
}

GPtrArray *
tw_open_games_search (TwOpenGames *self, TwSummaryFunc matches, gpointer user_data)
{
  g_autoptr (GPtrArray) on_disk = tw_game_files_list (self->folder);
  g_autoptr (GPtrArray) summaries = merge (self, on_disk);
  GPtrArray *boards = g_ptr_array_new ();

  for (guint i = 0; i < summaries->len; i++)
    {
      const TwSummary *summary = g_ptr_array_index (summaries, i);
      TwBoard *board = summary->problem == NULL && matches (summary, user_data)
                           ? tw_open_games_open (self, summary->id, NULL)
                           : NULL;

      if (board != NULL)
        g_ptr_array_add (boards, board);
    }
  return boards;
}

void
tw_open_games_pin (TwOpenGames *self, TwBoard *board)
{
  self->pinned = board;
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, tw_game_files_list (TW_OPEN_GAMES (source)->folder),
                         (GDestroyNotify) g_ptr_array_unref);
}

void
tw_open_games_list_async (TwOpenGames *self, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  self->n_listings++;
  g_task_run_in_thread (task, list_in_thread);
}

GPtrArray *
tw_open_games_list_finish (TwOpenGames *self, GAsyncResult *result, GError **error)
{
  g_autoptr (GPtrArray) on_disk = g_task_propagate_pointer (G_TASK (result), error);

  self->n_listings--;
  return on_disk != NULL ? merge (self, on_disk) : NULL;
}

static void
load_picture_in_thread (GTask *task, gpointer source, gpointer summary, GCancellable *cancellable)
{
  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task,
                           tw_game_files_load_picture (TW_OPEN_GAMES (source)->folder, summary),
                           (GDestroyNotify) g_bytes_unref);
}

void
tw_open_games_load_picture_async (TwOpenGames *self, TwSummary *summary, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  const Entry *entry = find_by_id (self, summary->id);
  GBytes *picture = entry != NULL ? tw_board_get_details (entry->board)->picture : NULL;

  g_task_set_task_data (task, g_object_ref (summary), g_object_unref);
  if (picture != NULL)
    g_task_return_pointer (task, g_bytes_ref (picture), (GDestroyNotify) g_bytes_unref);
  else
    g_task_run_in_thread (task, load_picture_in_thread);
}

GBytes *
tw_open_games_load_picture_finish (TwOpenGames *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
tw_open_games_prune_soon (TwOpenGames *self)
{
  self->prune_wanted = TRUE;
}
