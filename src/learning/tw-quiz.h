#pragma once

#include "tw-learning.h"
#include "tw-programme.h"

G_BEGIN_DECLS

#define TW_TYPE_QUIZ (tw_quiz_get_type ())

/* The exercises of a programme, each played to its end on a board of the quiz's own TwPlay. A wrong
 * move stands for a moment, and is then taken back.
 *
 * Signals:
 *   changed  anything that the functions below return
 *   solved   the move that has just been made meets the goal
 */
G_DECLARE_FINAL_TYPE (TwQuiz, tw_quiz, TW, QUIZ, GObject)

typedef enum
{
  TW_QUIZ_WAITING, /* for an exercise */
  TW_QUIZ_ASKING,
  TW_QUIZ_WRONG, /* while that move stands */
  TW_QUIZ_SOLVED,
} TwQuizPhase;

/* A move that was not right. */
typedef struct
{
  const TwNode *node; /* NULL for a stage that took too many moves */
  TwDirection move;
} TwSlip;

/* Takes @programme. */
TwQuiz *tw_quiz_new (TwLearning *learning, TwProgramme *programme);

TwPlay *tw_quiz_get_play (TwQuiz *self);
TwProgramme *tw_quiz_get_programme (TwQuiz *self);
TwQuizPhase tw_quiz_get_phase (TwQuiz *self);

/* These are for any phase but the first. */
const TwExercise *tw_quiz_get_exercise (TwQuiz *self);
/* What the course says with it, or NULL. */
const char *tw_quiz_get_idea (TwQuiz *self);
TwTry tw_quiz_get_try (TwQuiz *self);
/* The latest, until a right move is made; or NULL. */
const TwSlip *tw_quiz_get_slip (TwQuiz *self);
/* The TwDirection to show, or -1. */
int tw_quiz_get_answer (TwQuiz *self);

/* Counts as a miss. */
void tw_quiz_show_answer (TwQuiz *self);

/* Whether another exercise follows, once this one has been solved or missed. */
gboolean tw_quiz_has_next (TwQuiz *self);
void tw_quiz_advance (TwQuiz *self);

G_END_DECLS
