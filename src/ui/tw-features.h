#pragma once

#include "ui/shell/tw-feature.h"

G_BEGIN_DECLS

/* All that the window can do, up to a NULL. */
extern const TwFeature *const tw_features[];

G_END_DECLS
