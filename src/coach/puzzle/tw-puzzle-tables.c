#include "coach/puzzle/tw-puzzle-tables-private.h"

#include "coach/puzzle/tw-pattern-builder.h"
#include "coach/puzzle/tw-pattern-cache.h"

#define FILE_NAME "puzzle-4x4.patterns"
#define WAIT_US (10 * G_TIME_SPAN_MILLISECOND)

/* Patterns are published atomically and then never change, so that no search waits for a lock. */
struct _TwPuzzleTables
{
  char *path;
  TwPatterns *slots[TW_MAX_SIDE + 1][TW_MAX_SIDE + 1][TW_N_GRADES];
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
      for (guint grade = 0; grade < TW_N_GRADES; grade++)
        g_clear_pointer (&self->slots[width][height][grade], tw_patterns_free);
  g_mutex_clear (&self->building);
  g_free (self->path);
  g_free (self);
}

static const TwPatterns *
peek (TwPuzzleTables *self, TwSize size, TwGrade grade)
{
  return g_atomic_pointer_get (&self->slots[size.width][size.height][grade]);
}

/* Takes @patterns, which may be NULL. Of two threads that made the same ones, the first wins. */
static void
publish (TwPuzzleTables *self, TwPatterns *patterns)
{
  const TwPatternLayout *layout;

  if (patterns == NULL)
    return;

  layout = patterns->layout;
  if (!g_atomic_pointer_compare_and_exchange (
          &self->slots[layout->size.width][layout->size.height][layout->grade], NULL, patterns))
    tw_patterns_free (patterns);
}

static const TwPatternLayout *
get_cached_layout (void)
{
  return tw_pattern_layout_find (TW_CACHED_SIZE, TW_GRADE_CACHED);
}

/* A miss is not remembered, because another process may write the cache at any time. */
static gboolean
load_cached (TwPuzzleTables *self)
{
  if (peek (self, TW_CACHED_SIZE, TW_GRADE_CACHED) == NULL)
    publish (self, tw_patterns_load (get_cached_layout (), self->path));
  return peek (self, TW_CACHED_SIZE, TW_GRADE_CACHED) != NULL;
}

static gboolean
build_cached (TwPuzzleTables *self, GCancellable *cancellable)
{
  const TwBudget budget = tw_budget_start_endless (cancellable);
  TwPatterns *built = tw_patterns_build (get_cached_layout (), &budget, &self->progress);
  g_autoptr (GError) error = NULL;

  if (built == NULL)
    {
      g_atomic_int_set (&self->progress, 0);
      return FALSE;
    }

  if (!tw_patterns_save (built, self->path, &error))
    g_debug ("The puzzle tables stay in memory: %s", error->message);
  publish (self, built);
  return TRUE;
}

gboolean
tw_puzzle_tables_are_missing (TwPuzzleTables *self, TwSize size)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return tw_size_equal (size, TW_CACHED_SIZE) && !load_cached (self);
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

  ready = load_cached (self) || build_cached (self, cancellable);
  g_mutex_unlock (&self->building);
  return ready;
}

double
tw_puzzle_tables_get_progress (TwPuzzleTables *self)
{
  g_return_val_if_fail (self != NULL, 0);

  if (peek (self, TW_CACHED_SIZE, TW_GRADE_CACHED) != NULL)
    return 1;
  return (double) g_atomic_int_get (&self->progress) / TW_PROGRESS_DONE;
}

const TwPatterns *
tw_puzzle_tables_get_patterns (TwPuzzleTables *self, TwSize size, TwGrade grade,
                               const TwBudget *budget)
{
  const TwPatternLayout *layout = tw_pattern_layout_find (size, grade);

  g_assert (grade != TW_GRADE_CACHED);

  if (tw_size_equal (size, TW_CACHED_SIZE) && !tw_budget_is_spent (budget))
    load_cached (self);

  for (TwGrade better = TW_GRADE_CACHED; better > grade; better--)
    if (peek (self, size, better) != NULL)
      return peek (self, size, better);

  if (layout != NULL && peek (self, size, grade) == NULL)
    publish (self, tw_patterns_build (layout, budget, NULL));
  return peek (self, size, grade);
}
