#pragma once

#include "learning/tw-learning.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_LEARN_PAGE (tw_learn_page_get_type ())

/* Offers the player's drills and the course, through the actions win.drills and win.lesson.
 */
G_DECLARE_FINAL_TYPE (TwLearnPage, tw_learn_page, TW, LEARN_PAGE, AdwBin)

GtkWidget *tw_learn_page_new (TwLearning *learning, const TwGame *game);

G_END_DECLS
