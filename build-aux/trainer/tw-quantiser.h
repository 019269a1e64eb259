#pragma once

#include "coach/2048/tw-weights-file.h"
#include "tw-learner.h"

G_BEGIN_DECLS

/* Returns the coarse form of a @block of @learner that has the least @error, which is squared and
 * weighted by use. */
TwBlock tw_quantise_coarsely (const TwLearner *learner, gsize block, double points_per_unit,
                              float *error);

/* Fills in @fine, and returns a block that refers to it by @number. */
TwBlock tw_quantise_finely (const TwLearner *learner, gsize block, double points_per_unit,
                            guint32 number, TwFineBlock *fine);

G_END_DECLS
