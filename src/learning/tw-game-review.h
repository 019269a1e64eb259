#pragma once

#include "coach/exercises/tw-brief.h"
#include "coach/lessons/tw-lessons.h"
#include "coach/puzzle/tw-stage-review.h"
#include "model/tw-board.h"

G_BEGIN_DECLS

#define TW_TYPE_GAME_REVIEW (tw_game_review_get_type ())

/* The coach's review of one game, made off the main thread, and the move at which the player is
 * looking. It outlives any page that shows it.
 *
 * Properties, both read-only:
 *   progress  from 0 to 1
 *   ready     whether it has been made
 * Signal: notice (const char *), if the coach is playing below its strength. */
G_DECLARE_FINAL_TYPE (TwGameReview, tw_game_review, TW, GAME_REVIEW, GObject)

/* @form is that of the player's other games. */
TwGameReview *tw_game_review_new (TwCoach *coach, TwBoard *board, TwForm form);

/* Whether it was made for this very board, as that now is. A copy may count differently. */
gboolean tw_game_review_is_of (TwGameReview *self, TwBoard *board);

/* Neither does anything once it is ready. */
void tw_game_review_start (TwGameReview *self);
void tw_game_review_cancel (TwGameReview *self);

double tw_game_review_get_progress (TwGameReview *self);
gboolean tw_game_review_is_ready (TwGameReview *self);

/* A review that is ready has one of these: lessons where they suit the game, otherwise stages. */
const TwLessons *tw_game_review_get_lessons (TwGameReview *self);
const TwStageReview *tw_game_review_get_stages (TwGameReview *self);

guint tw_game_review_count_moves (TwGameReview *self);

/* Returns the index of the nearest key moment or start of a stage after the move at @index, or
 * before it for a @step of -1; or -1 if there is none. */
int tw_game_review_find_stop (TwGameReview *self, guint index, int step);

/* The index of the move at the turning point or of the costliest stage, or -1. */
int tw_game_review_find_turning_point (TwGameReview *self);

/* For trying the key moment with @index again. */
TwBrief tw_game_review_order_moment (TwGameReview *self, guint index);

/* A copy of the game, to be looked through with tw_board_seek(). */
TwBoard *tw_game_review_get_board (TwGameReview *self);

TwBoard *tw_game_review_get_original (TwGameReview *self);

G_END_DECLS
