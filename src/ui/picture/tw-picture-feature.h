#pragma once

#include "ui/shell/tw-feature.h"

G_BEGIN_DECLS

/* Puts a photo on the puzzle, once it has been read. This is for a launch, which must show a board,
 * so the crop step is only offered. */
void tw_picture_feature_open (TwContext *context, GFile *file);
/* These let the player crop it first. */
void tw_picture_feature_crop (TwContext *context, GFile *file);
void tw_picture_feature_paste (TwContext *context);

G_END_DECLS
