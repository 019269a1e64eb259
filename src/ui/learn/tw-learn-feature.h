#pragma once

#include "learning/tw-quiz.h"
#include "ui/shell/tw-feature.h"

G_BEGIN_DECLS

/* Takes @programme. */
void tw_learn_feature_show_quiz (TwContext *context, const char *title, TwProgramme *programme);

G_END_DECLS
