#include "coach/puzzle/tw-puzzle-tables-private.h"

#include "coach/puzzle/tw-pattern-builder.h"
#include "coach/puzzle/tw-pattern-cache.h"

#define FILE_NAME "puzzle-4x4.patterns"
#define WAIT_US (10 * G_TIME_SPAN_MILLISECOND)

/* Patterns are published atomically and then never change, so that no search waits for a lock. */
struct _TwPuzzleTables
{
  char *path;
  TwPatterns *large;
  TwPatterns *small[TW_MAX_SIDE + 1][TW_MAX_SIDE + 1];
  GMutex building;
  int progress;
};

TwPuzzleTables *
tw_puzzle_tables_new (const char *cache_dir)
{
  TwPuzzleTables *self;

  g_return_val_if_fail (cache_dir != NULL, NULL);

  self = g_new0 (TwPuzzleTables, 1);
  self->path = g_build_filename (cache_dir, FILE_NAME, NULL);
  g_mutex_init (&self->building);
  return self;
}

void
tw_puzzle_tables_free (TwPuzzleTables *self)
{
  g_return_if_fail (self != NULL);

  for (guint width = 0; width <= TW_MAX_SIDE; width++)
    for (guint height = 0; height <= TW_MAX_SIDE; height++)
      g_clear_pointer (&self->small[width][height], tw_patterns_free);
  g_clear_pointer (&self->large, tw_patterns_free);
  g_mutex_clear (&self->building);
  g_free (self->path);
  g_free (self);
}

/* Takes @patterns, which may be NULL. Of two threads that made the same ones, the first wins. */
static void
publish (TwPatterns **slot, TwPatterns *patterns)
{
  if (patterns != NULL && !g_atomic_pointer_compare_and_exchange (slot, NULL, patterns))
    tw_patterns_free (patterns);
}

/* A miss is not remembered, because another process may write the cache at any time. */
static const TwPatterns *
load_large (TwPuzzleTables *self)
{
  if (g_atomic_pointer_get (&self->large) == NULL)
    publish (&self->large, tw_patterns_load (tw_pattern_layout_get_large (), self->path));
  return g_atomic_pointer_get (&self->large);
}

static gboolean
build_large (TwPuzzleTables *self, GCancellable *cancellable)
{
  const TwBudget budget = tw_budget_start_endless (cancellable);
  TwPatterns *built = tw_patterns_build (tw_pattern_layout_get_large (), &budget, &self->progress);
  g_autoptr (GError) error = NULL;

  if (built == NULL)
    {
      g_atomic_int_set (&self->progress, 0);
      return FALSE;
    }

  if (!tw_patterns_save (built, self->path, &error))
    g_debug ("The puzzle tables stay in memory: %s", error->message);
  publish (&self->large, built);
  return TRUE;
}

gboolean
tw_puzzle_tables_are_missing (TwPuzzleTables *self, TwSize size)
{
  const TwSize served = tw_pattern_layout_get_large ()->size;

  g_return_val_if_fail (self != NULL, FALSE);

  /* Larger boards end in a corner of that size. */
  return size.width >= served.width && size.height >= served.height && load_large (self) == NULL;
}

gboolean
tw_puzzle_tables_prepare (TwPuzzleTables *self, GCancellable *cancellable)
{
  gboolean ready;

  g_return_val_if_fail (self != NULL, FALSE);

  while (!g_mutex_trylock (&self->building))
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      g_usleep (WAIT_US);
    }

  ready = load_large (self) != NULL || build_large (self, cancellable);
  g_mutex_unlock (&self->building);
  return ready;
}

double
tw_puzzle_tables_get_progress (TwPuzzleTables *self)
{
  g_return_val_if_fail (self != NULL, 0);

  if (g_atomic_pointer_get (&self->large) != NULL)
    return 1;
  return (double) g_atomic_int_get (&self->progress) / TW_PROGRESS_DONE;
}

const TwPatterns *
tw_puzzle_tables_get_patterns (TwPuzzleTables *self, TwSize size, const TwBudget *budget)
{
  const TwPatternLayout *layout = tw_pattern_layout_find_small (size);
  TwPatterns **small = &self->small[size.width][size.height];

  if (tw_size_equal (size, tw_pattern_layout_get_large ()->size) && load_large (self) != NULL)
    return load_large (self);

  if (layout != NULL && g_atomic_pointer_get (small) == NULL)
    publish (small, tw_patterns_build (layout, budget, NULL));
  return g_atomic_pointer_get (small);
}
