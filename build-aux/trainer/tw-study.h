#pragma once

#include "tw-learner.h"

G_BEGIN_DECLS

/* Where perfect play is known, a network learns its values, which no luck blurs. */
typedef struct _TwStudy TwStudy;

/* @field has at most nine cells. */
TwStudy *tw_study_new (TwField field, guint four_percent);
void tw_study_free (TwStudy *self);

/* Shows @learner what every move is worth in @n_moves positions. Returns its mean error in points.
 */
double tw_study_teach (TwStudy *self, TwLearner *learner, float rate, guint64 n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwStudy, tw_study_free)

G_END_DECLS
