#include "library/tw-open-games.h"

#include "rules/tw-error.h"
#include "store/tw-game-files.h"
#include "store/tw-picture-files.h"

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
  gboolean holds_board; /* otherwise the entry goes when the board does */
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
  TwWriter *slow_writer;
  GPtrArray *entries;
  guint n_listings;     /* entries stay while a listing runs, or it could miss a game in between */
  GHashTable *deleted;  /* ids, whether or not their files are still there */
  GPtrArray *deletions; /* those of them that can be brought back */
  gboolean may_have_unused_picture;
};

G_DEFINE_FINAL_TYPE (TwOpenGames, tw_open_games, G_TYPE_OBJECT)

static guint forked_signal;
static guint changed_signal;

static void mark_changed (Entry *entry);

static void
forget_entry (gpointer data, GObject *board)
{
  Entry *entry = data;

  entry->board = NULL;
  g_ptr_array_remove (entry->open_games->entries, entry);
}

static void
hold_board (Entry *entry)
{
  if (!entry->holds_board)
    g_object_ref (entry->board);
  entry->holds_board = TRUE;
}

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  if (entry->board != NULL)
    {
      g_signal_handlers_disconnect_by_data (entry->board, entry);
      g_object_weak_unref (G_OBJECT (entry->board), forget_entry, entry);
    }
  if (entry->holds_board)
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

  hold_board (entry);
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

static void
on_picture_changed (Entry *entry)
{
  entry->open_games->may_have_unused_picture = TRUE;
}

static Entry *
add_entry (TwOpenGames *self, TwBoard *board, const char *id, TwDigest digest)
{
  Entry *entry = g_rc_box_new (Entry);

  *entry = (Entry){ .open_games = self, .board = board, .id = g_strdup (id), .digest = digest };
  hold_board (entry);
  g_object_weak_ref (G_OBJECT (board), forget_entry, entry);
  g_signal_connect_swapped (board, "changed", G_CALLBACK (mark_changed), entry);
  g_signal_connect_swapped (board, "notify::picture", G_CALLBACK (on_picture_changed), entry);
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

static gboolean
sweep_pictures (TwFolder *folder, gpointer data, GError **error)
{
  tw_picture_files_sweep (folder, tw_game_files_list);
  return TRUE;
}

static void
queue_sweep (TwOpenGames *self)
{
  static const TwJobClass job_class = { .run = sweep_pictures, .free = g_free };

  self->may_have_unused_picture = FALSE;
  tw_writer_queue (self->slow_writer, "pictures", &job_class, NULL);
}

static void
on_written (TwOpenGames *self)
{
  for (guint i = self->entries->len; self->n_listings == 0 && i-- > 0;)
    {
      Entry *entry = g_ptr_array_index (self->entries, i);

      if (entry->state == ENTRY_SAVED && entry->removed)
        g_ptr_array_remove_index (self->entries, i);
      else if (entry->state == ENTRY_SAVED && entry->holds_board)
        {
          entry->holds_board = FALSE;
          g_object_unref (entry->board);
        }
    }

  if (self->may_have_unused_picture && !tw_open_games_has_unsaved (self))
    queue_sweep (self);
}

static void
tw_open_games_finalize (GObject *object)
{
  TwOpenGames *self = TW_OPEN_GAMES (object);

  g_object_unref (self->writer);
  g_object_unref (self->folder);
  g_object_unref (self->slow_writer);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->deletions);
  g_hash_table_unref (self->deleted);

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
  self->deleted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->deletions = g_ptr_array_new_null_terminated (1, NULL, TRUE);
}

TwOpenGames *
tw_open_games_new (TwFolder *folder, TwWriter *writer, TwWriter *slow_writer)
{
  TwOpenGames *self = g_object_new (TW_TYPE_OPEN_GAMES, NULL);

  self->folder = g_object_ref (folder);
  self->writer = g_object_ref (writer);
  self->slow_writer = g_object_ref (slow_writer);
  g_signal_connect_object (writer, "finished", G_CALLBACK (on_written), self, G_CONNECT_SWAPPED);
  return self;
}

void
tw_open_games_add (TwOpenGames *self, TwBoard *board, const char *id)
{
  g_autofree char *random = g_uuid_string_random ();

  g_return_if_fail (find_by_board (self, board) == NULL);

  mark_changed (add_entry (self, board, id != NULL ? id : random, 0));
}

gboolean
tw_open_games_is_id_free (TwOpenGames *self, const char *id)
{
  return !g_hash_table_contains (self->deleted, id) && find_by_id (self, id) == NULL &&
         !tw_game_files_exist (self->folder, id);
}

TwBoard *
tw_open_games_open (TwOpenGames *self, const char *id, GError **error)
{
  Entry *entry = find_by_id (self, id);
  g_autoptr (TwSave) save = NULL;
  g_autoptr (TwBoard) board = NULL;
  TwDigest digest;

  if (g_hash_table_contains (self->deleted, id) || (entry != NULL && entry->removed))
    return NULL;
  if (entry != NULL)
    {
      hold_board (entry);
      return entry->board;
    }

  save = tw_game_files_load (self->folder, id, &digest, error);
  if (save == NULL)
    return NULL;

  board = tw_save_to_board (save);
  return add_entry (self, board, id, digest)->board;
}

gboolean
tw_open_games_has_unsaved (TwOpenGames *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (((const Entry *) g_ptr_array_index (self->entries, i))->state != ENTRY_SAVED)
      return TRUE;
  return FALSE;
}

static void
remove_entry (Entry *entry)
{
  entry->removed = TRUE;
  entry->open_games->may_have_unused_picture |=
      tw_board_get_details (entry->board)->picture != NULL;
  queue_job (entry);
}

void
tw_open_games_discard (TwOpenGames *self, TwBoard *board)
{
  Entry *entry = find_by_board (self, board);

  g_return_if_fail (entry != NULL);

  remove_entry (entry);
}

void
tw_open_games_delete (TwOpenGames *self, const char *const *ids)
{
  for (; *ids != NULL; ids++)
    if (!g_hash_table_contains (self->deleted, *ids))
      {
        char *id = g_strdup (*ids);

        g_hash_table_add (self->deleted, id);
        g_ptr_array_add (self->deletions, id);
      }
  g_signal_emit (self, changed_signal, 0);
}

guint
tw_open_games_count_deletions (TwOpenGames *self)
{
  return self->deletions->len;
}

void
tw_open_games_undo_deletions (TwOpenGames *self)
{
  for (guint i = 0; i < self->deletions->len; i++)
    g_hash_table_remove (self->deleted, g_ptr_array_index (self->deletions, i));
  g_ptr_array_set_size (self->deletions, 0);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
delete_files (TwFolder *folder, gpointer ids, GError **error)
{
  for (char **id = ids; *id != NULL; id++)
    if (!tw_game_files_delete (folder, *id, error))
      return FALSE;
  return TRUE;
}

void
tw_open_games_finish_deletions (TwOpenGames *self)
{
  static const TwJobClass job_class = { .run = delete_files, .free = (GDestroyNotify) g_strfreev };

  if (self->deletions->len == 0)
    return;

  /* A write of an open board may still be waiting, and must not bring its file back. */
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = g_ptr_array_index (self->entries, i);

      if (!entry->removed && g_hash_table_contains (self->deleted, entry->id))
        remove_entry (entry);
    }
  tw_writer_queue (self->slow_writer, g_ptr_array_index (self->deletions, 0), &job_class,
                   g_strdupv ((char **) self->deletions->pdata));
  g_ptr_array_set_size (self->deletions, 0);
  queue_sweep (self);
}

const char *
tw_open_games_get_id (TwOpenGames *self, TwBoard *board)
{
  const Entry *entry = find_by_board (self, board);

  return entry != NULL ? entry->id : NULL;
}

GPtrArray *
tw_open_games_list_open (TwOpenGames *self)
{
  GPtrArray *summaries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = g_ptr_array_index (self->entries, i);

      if (!entry->removed)
        g_ptr_array_add (summaries, tw_summary_new (entry->id, tw_board_get_history (entry->board),
                                                    tw_board_get_details (entry->board)));
    }
  g_ptr_array_sort (summaries, tw_summary_compare);
  return summaries;
}

/* Both lists are in order. An open game counts as it is now, not as its file has it. */
static GPtrArray *
merge (TwOpenGames *self, const GPtrArray *on_disk)
{
  g_autoptr (GPtrArray) open = tw_open_games_list_open (self);
  GPtrArray *summaries = g_ptr_array_new_full (on_disk->len, g_object_unref);

  for (guint i = 0, j = 0; i < on_disk->len || j < open->len;)
    {
      const gboolean is_open =
          i == on_disk->len ||
          (j < open->len && tw_summary_compare (open->pdata + j, on_disk->pdata + i) < 0);
      TwSummary *summary = is_open ? open->pdata[j++] : on_disk->pdata[i++];

      if (!summary->untouched && !g_hash_table_contains (self->deleted, summary->id) &&
          (is_open || find_by_id (self, summary->id) == NULL))
        g_ptr_array_add (summaries, g_object_ref (summary));
    }
  return summaries;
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
  for (guint i = 0; i < self->entries->len; i++)
    hold_board (g_ptr_array_index (self->entries, i));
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
