#include "tw-perfect-tables.h"

#include "coach/cache/tw-cache-file.h"

#include <glib/gstdio.h>
#include <utime.h>

/* Each build adds a file, and each file is right by itself. So any can go when room is needed. */

#define FORMAT "Tilewise perfect 1"
#define PREFIX "perfect-"
#define SUFFIX ".table"
#define MOST_CACHED_BYTES 150000000
#define MOST_FILES 24

#define WAIT_US (20 * G_TIME_SPAN_MILLISECOND)

/* The tables of one size and one chance of a 4. */
typedef struct
{
  char *name;
  GPtrArray *tables; /* of GBytes; replaced and never changed */
  GHashTable *paths; /* of the files that have been looked at */
  GAsyncQueue *idle_oracles;
} Shelf;

struct _TwPerfectTables
{
  char *cache_dir;

  GMutex mutex;
  Shelf *shelf; /* the latest that was asked for, or NULL */

  GMutex building;
  int progress; /* atomic; negative unless building */
};

typedef struct
{
  char *path;
  GStatBuf status;
} CachedFile;

static void
clear_shelf (gpointer data)
{
  Shelf *shelf = data;

  g_free (shelf->name);
  g_ptr_array_unref (shelf->tables);
  g_hash_table_unref (shelf->paths);
  g_async_queue_unref (shelf->idle_oracles);
}

static void
release_shelf (Shelf *shelf)
{
  g_atomic_rc_box_release_full (shelf, clear_shelf);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shelf, release_shelf)

TwPerfectTables *
tw_perfect_tables_new (const char *cache_dir)
{
  TwPerfectTables *self = g_new0 (TwPerfectTables, 1);

  self->cache_dir = g_strdup (cache_dir);
  self->progress = -1;
  g_mutex_init (&self->mutex);
  g_mutex_init (&self->building);
  return self;
}

void
tw_perfect_tables_free (TwPerfectTables *self)
{
  g_clear_pointer (&self->shelf, release_shelf);
  g_mutex_clear (&self->mutex);
  g_mutex_clear (&self->building);
  g_free (self->cache_dir);
  g_free (self);
}

static void
clear_file (gpointer file)
{
  g_free (((CachedFile *) file)->path);
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  const time_t first = ((const CachedFile *) a)->status.st_mtime;
  const time_t second = ((const CachedFile *) b)->status.st_mtime;

  return (first < second) - (first > second);
}

/* Returns CachedFiles, the last used first. */
static GArray *
list_files (const TwPerfectTables *self, const char *prefix)
{
  g_autoptr (GDir) folder = g_dir_open (self->cache_dir, 0, NULL);
  GArray *files = g_array_new (FALSE, FALSE, sizeof (CachedFile));
  const char *name;

  g_array_set_clear_func (files, clear_file);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      CachedFile file = { g_build_filename (self->cache_dir, name, NULL) };

      if (g_str_has_prefix (name, prefix) && g_stat (file.path, &file.status) == 0)
        g_array_append_val (files, file);
      else
        clear_file (&file);
    }

  g_array_sort (files, compare_ages);
  return files;
}

/* Takes @table. The lock must be held. */
static void
shelve (Shelf *shelf, GBytes *table)
{
  GPtrArray *tables = g_ptr_array_copy (shelf->tables, (GCopyFunc) (GCallback) g_bytes_ref, NULL);

  g_ptr_array_add (tables, table);
  g_ptr_array_unref (shelf->tables);
  shelf->tables = tables;
}

/* The lock must be held. */
static void
load_new_files (const TwPerfectTables *self, Shelf *shelf)
{
  g_autoptr (GArray) files = list_files (self, shelf->name);

  for (guint i = 0; i < files->len; i++)
    {
      const char *path = g_array_index (files, CachedFile, i).path;
      GBytes *table;

      if (!g_str_has_suffix (path, SUFFIX) || !g_hash_table_add (shelf->paths, g_strdup (path)))
        continue;

      table = tw_cache_file_load (path, FORMAT, shelf->name);
      if (table == NULL)
        (void) g_remove (path);
      else
        {
          shelve (shelf, table);
          g_utime (path, NULL);
        }
    }
}

static Shelf *
get_shelf (TwPerfectTables *self, TwSize size, guint four_percent)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree char *name =
      g_strdup_printf (PREFIX "%ux%u-%u-", size.width, size.height, four_percent);

  if (self->shelf == NULL || !g_str_equal (self->shelf->name, name))
    {
      g_clear_pointer (&self->shelf, release_shelf);
      self->shelf = g_atomic_rc_box_new (Shelf);
      *self->shelf = (Shelf){ g_steal_pointer (&name),
                              g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
                              g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                              g_async_queue_new_full ((GDestroyNotify) tw_oracle_free) };
      load_new_files (self, self->shelf);
    }

  return g_atomic_rc_box_acquire (self->shelf);
}

static void
hand_tables (TwPerfectTables *self, Shelf *shelf, TwOracle *oracle)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  tw_oracle_set_tables (oracle, shelf->tables);
}

gboolean
tw_perfect_tables_consult (TwPerfectTables *self, const TwGrid *grid, guint four_percent,
                           TwPerfectPlay *play)
{
  const TwSize size = tw_size_lay_flat (tw_grid_get_size (grid));
  g_autoptr (Shelf) shelf = get_shelf (self, size, four_percent);
  TwOracle *oracle = g_async_queue_try_pop (shelf->idle_oracles);
  gboolean is_known;

  if (oracle == NULL)
    oracle = tw_oracle_new (size, four_percent);
  hand_tables (self, shelf, oracle);
  is_known = tw_oracle_consult (oracle, grid, play);
  g_async_queue_push (shelf->idle_oracles, oracle);

  return is_known;
}

/* Half-written files count too, and go in their turn. */
static void
make_room (const TwPerfectTables *self, gsize n_bytes)
{
  g_autoptr (GArray) files = list_files (self, PREFIX);

  for (guint i = 0, n_kept = 1; i < files->len; i++)
    {
      const CachedFile *file = &g_array_index (files, CachedFile, i);

      if (n_kept == MOST_FILES || n_bytes + (gsize) file->status.st_size > MOST_CACHED_BYTES)
        (void) g_remove (file->path);
      else
        {
          n_bytes += (gsize) file->status.st_size;
          n_kept++;
        }
    }
}

/* Takes @table. */
static void
store (TwPerfectTables *self, Shelf *shelf, GBytes *table)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *path =
      g_strconcat (self->cache_dir, G_DIR_SEPARATOR_S, shelf->name, id, SUFFIX, NULL);

  if (g_bytes_get_size (table) < MOST_CACHED_BYTES)
    {
      make_room (self, g_bytes_get_size (table));
      tw_cache_file_save (path, FORMAT, shelf->name, table, NULL);
    }

  g_mutex_lock (&self->mutex);
  g_hash_table_add (shelf->paths, g_steal_pointer (&path));
  shelve (shelf, table);
  g_mutex_unlock (&self->mutex);
}

static gboolean
build (TwPerfectTables *self, Shelf *shelf, const TwGrid *grid, guint four_percent,
       GCancellable *cancellable)
{
  TwOracle *oracle = tw_oracle_new (tw_size_lay_flat (tw_grid_get_size (grid)), four_percent);
  GBytes *table;

  g_atomic_int_set (&self->progress, 0);
  hand_tables (self, shelf, oracle);
  table = tw_oracle_build (oracle, grid, &self->progress, cancellable);
  tw_oracle_free (oracle);
  if (table != NULL)
    store (self, shelf, table);

  g_atomic_int_set (&self->progress, -1);
  return table != NULL;
}

gboolean
tw_perfect_tables_prepare (TwPerfectTables *self, const TwGrid *grid, guint four_percent,
                           GCancellable *cancellable)
{
  g_autoptr (Shelf) shelf =
      get_shelf (self, tw_size_lay_flat (tw_grid_get_size (grid)), four_percent);
  gboolean is_ready;

  while (!g_mutex_trylock (&self->building))
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      g_usleep (WAIT_US);
    }

  /* Another process may have done the work. */
  g_mutex_lock (&self->mutex);
  load_new_files (self, shelf);
  g_mutex_unlock (&self->mutex);

  is_ready = tw_perfect_tables_consult (self, grid, four_percent, &(TwPerfectPlay){ 0 }) ||
             build (self, shelf, grid, four_percent, cancellable);
  g_mutex_unlock (&self->building);
  return is_ready;
}

double
tw_perfect_tables_get_progress (TwPerfectTables *self)
{
  return (double) g_atomic_int_get (&self->progress) / TW_ORACLE_STEPS;
}
