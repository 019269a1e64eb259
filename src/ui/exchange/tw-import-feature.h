#pragma once

#include "ui/shell/tw-feature.h"

G_BEGIN_DECLS

/* Opens Review if the game that was just brought in has been played to its end elsewhere. */
void tw_import_feature_review_replay (const TwContext *context);

G_END_DECLS
