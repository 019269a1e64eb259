#pragma once

#include "coach/tw-review.h"
#include "model/tw-board.h"

G_BEGIN_DECLS

#define TW_TYPE_GAME_REVIEW (tw_game_review_get_type ())

/* The coach's review of one game, made off the main thread, and the move at which the player is
 * looking. It outlives any page that shows it.
 *
 * Properties, both read-only:
 *   progress  from 0 to 1, of the tables while they are being built and then of the moves
 *   findings  a pointer to the TwReview, NULL until it is ready
 * Signal: notice (const char *), if the coach is playing below its strength. */
G_DECLARE_FINAL_TYPE (TwGameReview, tw_game_review, TW, GAME_REVIEW, GObject)

TwGameReview *tw_game_review_new (TwCoach *coach, TwBoard *board);

/* Whether it was made for @board as that now is. */
gboolean tw_game_review_is_of (TwGameReview *self, TwBoard *board);

/* Neither does anything once there are findings. */
void tw_game_review_start (TwGameReview *self);
void tw_game_review_cancel (TwGameReview *self);

double tw_game_review_get_progress (TwGameReview *self);
gboolean tw_game_review_is_building_tables (TwGameReview *self);
const TwReview *tw_game_review_get_findings (TwGameReview *self);

/* A copy of the game, to be looked through with tw_board_seek(). When the findings come, it goes
 * to the costliest mistake. */
TwBoard *tw_game_review_get_board (TwGameReview *self);

G_END_DECLS
