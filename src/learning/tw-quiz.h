#pragma once

#include "coach/lessons/tw-course.h"
#include "coach/lessons/tw-feedback.h"
#include "learning/tw-learning.h"

G_BEGIN_DECLS

#define TW_TYPE_QUIZ (tw_quiz_get_type ())

/* A series of exercises, each put on a board of the quiz's own TwPlay. The first move there is the
 * answer. The player may go on from it, and undoing it asks again. Where the tutor guides, all the
 * moves to its goal are the answer.
 *
 * Signal: changed, when the exercise, the phase or the feedback has. */
G_DECLARE_FINAL_TYPE (TwQuiz, tw_quiz, TW, QUIZ, GObject)

typedef enum
{
  TW_QUIZ_ASKING,
  TW_QUIZ_SHOWING, /* still asking, but the answer has been given away */
  TW_QUIZ_WRONG,
  TW_QUIZ_RIGHT,
} TwQuizPhase;

/* @count of the key moments of @review, from the one at @first. This leaves no trace. */
TwQuiz *tw_quiz_new_for_moments (TwLearning *learning, TwGameReview *review, guint first,
                                 guint count);
/* @drills holds at least one TwDrill. The first answer to each is noted. */
TwQuiz *tw_quiz_new_for_drills (TwLearning *learning, const GArray *drills);
/* The lesson is noted as finished once its last exercise is solved. */
TwQuiz *tw_quiz_new_for_lesson (TwLearning *learning, const TwCourseLesson *lesson);

TwPlay *tw_quiz_get_play (TwQuiz *self);
/* NULL unless it is one of the course. */
const TwCourseLesson *tw_quiz_get_lesson (TwQuiz *self);

guint tw_quiz_get_length (TwQuiz *self);
guint tw_quiz_get_index (TwQuiz *self);
const TwExercise *tw_quiz_get_exercise (TwQuiz *self);
/* How many exercises were solved at the first try, and without help. */
guint tw_quiz_count_right (TwQuiz *self);

TwQuizPhase tw_quiz_get_phase (TwQuiz *self);
gboolean tw_quiz_was_given_away (TwQuiz *self);
/* On the player's move, or on the answer that is being shown. NULL until it is ready. */
const TwFeedback *tw_quiz_get_feedback (TwQuiz *self);

/* Both put the exercise back on the board, but the tutor only shows its next move. */
void tw_quiz_try_again (TwQuiz *self);
void tw_quiz_show_answer (TwQuiz *self);

/* Returns FALSE after the last exercise. */
gboolean tw_quiz_advance (TwQuiz *self);

G_END_DECLS
