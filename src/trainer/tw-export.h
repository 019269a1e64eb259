#pragma once

#include "trainer/tw-learner.h"

G_BEGIN_DECLS

/* Returns a weights file with the @max_blocks blocks of weights that had the most training. */
GBytes *tw_export_weights (const TwLearner *learner, guint max_blocks);

G_END_DECLS
