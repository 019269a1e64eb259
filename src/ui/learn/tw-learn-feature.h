#pragma once

#include "learning/tw-quiz.h"
#include "ui/shell/tw-feature.h"

G_BEGIN_DECLS

/* Takes @quiz. */
void tw_learn_feature_show_quiz (TwContext *context, const char *title, TwQuiz *quiz);

G_END_DECLS
