#pragma once

#include "tw-oracle.h"

G_BEGIN_DECLS

/* Perfect play on small boards of 2048, with the tables for it in a cache. Any number of threads
 * may use them at once. */
typedef struct _TwPerfectTables TwPerfectTables;

/* Does no I/O. */
TwPerfectTables *tw_perfect_tables_new (const char *cache_dir);
void tw_perfect_tables_free (TwPerfectTables *self);

/* Returns FALSE if @grid needs tw_perfect_tables_prepare(), and never waits for that. */
gboolean tw_perfect_tables_consult (TwPerfectTables *self, const TwGrid *grid, guint four_percent,
                                    TwPerfectPlay *play);

/* Builds and caches what @grid needs, which can block for many seconds. If the cache cannot be
 * written it stays in memory. Returns FALSE only when cancelled. */
gboolean tw_perfect_tables_prepare (TwPerfectTables *self, const TwGrid *grid, guint four_percent,
                                    GCancellable *cancellable);

/* From 0 to 1 while a table is being built, otherwise negative. Never blocks. */
double tw_perfect_tables_get_progress (TwPerfectTables *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPerfectTables, tw_perfect_tables_free)

G_END_DECLS
