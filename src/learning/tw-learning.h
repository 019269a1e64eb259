#pragma once

#include "learning/tw-game-review.h"
#include "learning/tw-habit-finder.h"
#include "learning/tw-training-keeper.h"
#include "library/tw-library.h"
#include "play/tw-play.h"
#include "records/tw-recorder.h"
#include "tw-today.h"

G_BEGIN_DECLS

#define TW_TYPE_LEARNING (tw_learning_get_type ())

/* Reviews the player's games, and keeps what those reviews find as their training. */
G_DECLARE_FINAL_TYPE (TwLearning, tw_learning, TW, LEARNING, GObject)

/* @play is that of the game on screen. */
TwLearning *tw_learning_new (TwLibrary *library, TwRecorder *recorder, TwPlay *play);

TwPlay *tw_learning_get_play (TwLearning *self);
TwTrainingKeeper *tw_learning_get_training (TwLearning *self);
TwHabitFinder *tw_learning_get_habits (TwLearning *self);

/* Borrowed, until the date is another. */
TwToday *tw_learning_get_today (TwLearning *self, const TwGame *game);

/* Returns the review of @board, borrowed, which is ready or under way. The latest one is kept. */
TwGameReview *tw_learning_review (TwLearning *self, TwBoard *board);

/* Takes the player's word that the game of the latest review, which came with its moves, is theirs.
 */
void tw_learning_claim (TwLearning *self);

G_END_DECLS
