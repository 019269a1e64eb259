#pragma once

#include "learning/tw-quiz.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_QUIZ_PAGE (tw_quiz_page_get_type ())

/* Asks the exercises of a TwQuiz on the real board, and says how each answer was.
 *
 * Signal: practice (TwBoard), when the player wants to play on from that board's position.
 * The next chapter of the course is opened through the action win.chapter. */
G_DECLARE_FINAL_TYPE (TwQuizPage, tw_quiz_page, TW, QUIZ_PAGE, AdwBin)

GtkWidget *tw_quiz_page_new (TwQuiz *quiz);

G_END_DECLS
