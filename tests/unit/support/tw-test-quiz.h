#pragma once

#include "learning/tw-quiz.h"
#include "tw-test-session.h"

G_BEGIN_DECLS

/* Waits until it has been read. */
const TwTraining *tw_session_get_training (TwSession *self);

/* Each waits for the exercise. */
TwQuiz *tw_test_quiz_new (TwSession *session, TwProgramme *programme);
void tw_test_quiz_advance (TwQuiz *quiz);

TwBoard *tw_test_quiz_get_board (TwQuiz *quiz);

/* Plays the exercise to its end, without asking for the answer. */
void tw_test_quiz_solve (TwQuiz *quiz);
/* Makes a wrong first move, and leaves it standing. Not for a stage. */
void tw_test_quiz_miss (TwQuiz *quiz);

G_END_DECLS
