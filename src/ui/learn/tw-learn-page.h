#pragma once

#include "learning/tw-learning.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_LEARN_PAGE (tw_learn_page_get_type ())

/* All that there is to learn for one game, and the one thing to do next. It uses the actions of
 * tw-learn-feature.c. */
G_DECLARE_FINAL_TYPE (TwLearnPage, tw_learn_page, TW, LEARN_PAGE, AdwBin)

GtkWidget *tw_learn_page_new (TwLearning *learning, const TwGame *game);

G_END_DECLS
