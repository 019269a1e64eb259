#pragma once

#include "learning/tw-quiz.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_QUIZ_NOTES (tw_quiz_notes_get_type ())

/* What stands beside the board of a quiz: the task or the verdict, why, and small boards that show
 * it. */
G_DECLARE_FINAL_TYPE (TwQuizNotes, tw_quiz_notes, TW, QUIZ_NOTES, GtkBox)

/* @quiz must have an exercise. Returns the words, for a screen reader. */
char *tw_quiz_notes_show (TwQuizNotes *self, TwQuiz *quiz);

/* The cells that @slip is about, on the board after it. */
TwCellSet tw_slip_get_cells (const TwSlip *slip, const TwExercise *exercise);

G_END_DECLS
