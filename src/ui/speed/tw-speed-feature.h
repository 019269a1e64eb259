#pragma once

#include "ui/shell/tw-feature.h"

G_BEGIN_DECLS

/* Shows the splits and the replay of @board over the present page. */
void tw_speed_feature_replay (TwContext *context, TwBoard *board);

G_END_DECLS
