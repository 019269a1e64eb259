#pragma once

#include "controller/tw-training-keeper.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_TRAINING_PAGE (tw_training_page_get_type ())

/* Offers the player's drills and the course, through the actions win.drills and win.lesson.
 *
 * Property, given at construction: training, a TwTrainingKeeper. */
G_DECLARE_FINAL_TYPE (TwTrainingPage, tw_training_page, TW, TRAINING_PAGE, AdwBin)

G_END_DECLS
