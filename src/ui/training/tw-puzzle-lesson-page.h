#pragma once

#include "coach/puzzle/tw-puzzle-course.h"
#include "controller/tw-controller.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_PUZZLE_LESSON_PAGE (tw_puzzle_lesson_page_get_type ())

/* Takes the player through the positions of a lesson with the tutor, on a board of its own.
 *
 * Properties, given at construction: controller, and lesson, a pointer to a TwPuzzleLesson. */
G_DECLARE_FINAL_TYPE (TwPuzzleLessonPage, tw_puzzle_lesson_page, TW, PUZZLE_LESSON_PAGE, AdwBin)

G_END_DECLS
