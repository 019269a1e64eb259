#pragma once

#include "rules/tw-grid.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* The solver's pattern databases. Any number of threads may use them at once. */
typedef struct _TwPuzzleTables TwPuzzleTables;

/* Does no I/O. */
TwPuzzleTables *tw_puzzle_tables_new (const char *cache_dir);
void tw_puzzle_tables_free (TwPuzzleTables *self);

/* Whether boards of @size would be solved better after tw_puzzle_tables_prepare(). This may map
 * and check the cached file, so call it off the main thread. */
gboolean tw_puzzle_tables_are_missing (TwPuzzleTables *self, TwSize size);

/* Builds and caches the tables, which blocks for some seconds, unless a sound cache has them. A
 * second caller waits for the first. If the cache cannot be written they stay in memory. Returns
 * FALSE only when cancelled. */
gboolean tw_puzzle_tables_prepare (TwPuzzleTables *self, GCancellable *cancellable);

/* From 0 to 1. Never blocks. */
double tw_puzzle_tables_get_progress (TwPuzzleTables *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPuzzleTables, tw_puzzle_tables_free)

G_END_DECLS
