#pragma once

#include "coach/lessons/tw-lessons.h"
#include "library/tw-document.h"
#include "model/tw-board.h"
#include "model/tw-training.h"

G_BEGIN_DECLS

#define TW_TYPE_TRAINING_KEEPER (tw_training_keeper_get_type ())

/* The player's TwTraining. */
G_DECLARE_FINAL_TYPE (TwTrainingKeeper, tw_training_keeper, TW, TRAINING_KEEPER, TwDocument)

TwTrainingKeeper *tw_training_keeper_new (TwWriter *writer);

/* NULL until it has been read. */
const TwTraining *tw_training_keeper_get (TwTrainingKeeper *self);

/* Keeps the moments and the accuracy of @board's game, if the player made its moves. */
void tw_training_keeper_note_review (TwTrainingKeeper *self, TwBoard *board,
                                     const TwLessons *lessons);
void tw_training_keeper_change (TwTrainingKeeper *self, TwTrainingChange change);

G_END_DECLS
