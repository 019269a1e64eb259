#pragma once

#include "model/tw-task.h"

G_BEGIN_DECLS

/* Proves that a task of 2048 can be done, whichever 2s and 4s fall wherever. */
typedef struct _TwProver TwProver;

TwProver *tw_prover_new (void);
void tw_prover_free (TwProver *self);

/* Comes first. After @max_work boards, nothing more is proven. */
void tw_prover_set_task (TwProver *self, const TwTask *task, guint max_work);
gboolean tw_prover_has_given_up (const TwProver *self);

/* Returns a bit for each first move on @grid with which @n_moves in all are enough. */
guint tw_prover_find_moves (TwProver *self, const TwGrid *grid, guint n_moves);

/* Whether the tiles of @grid could add up to @tile in time at all. */
gboolean tw_prover_may_make (const TwGrid *grid, guint tile, guint n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwProver, tw_prover_free)

G_END_DECLS
