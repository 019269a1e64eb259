#pragma once

#include "tw-learner.h"

G_BEGIN_DECLS

/* Returns a weights file with the @max_blocks blocks that had the most training, of which the
 * @max_fine_blocks that gain most by it are precise. */
GBytes *tw_export_weights (const TwLearner *learner, guint max_blocks, guint max_fine_blocks);

G_END_DECLS
