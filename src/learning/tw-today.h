#pragma once

#include "coach/exercises/tw-exercise.h"
#include "library/tw-library.h"
#include "play/tw-play.h"
#include "tw-training-keeper.h"

G_BEGIN_DECLS

#define TW_TYPE_TODAY (tw_today_get_type ())

/* One date's exercise and deal for one game.
 *
 * Signal: changed, when the exercise and the par have been worked out.
 */
G_DECLARE_FINAL_TYPE (TwToday, tw_today, TW, TODAY, GObject)

TwToday *tw_today_new (TwCoach *coach, const TwGame *game, TwDate date);

const TwGame *tw_today_get_game (TwToday *self);
TwDate tw_today_get_date (TwToday *self);
const TwGrid *tw_today_get_deal (TwToday *self);

/* NULL at first. */
const TwExercise *tw_today_get_exercise (TwToday *self);

/* What there is to do, or what has come of it. */
char *tw_today_describe_exercise (TwToday *self, const TwTraining *training);
char *tw_today_describe_deal (TwToday *self, const TwTraining *training);

/* All of that as a line to pass on. */
char *tw_today_format_result (TwToday *self, const TwTraining *training);

/* Returns the deal as far as it has been played. It is saved from the first move on, and never
 * enters the records. The training must have been read. */
TwBoard *tw_today_open_deal (TwToday *self, TwLibrary *library, TwTrainingKeeper *keeper);

/* Has the result of @board noted, if that is the saved deal of some day. */
void tw_today_watch_deal (TwLibrary *library, TwTrainingKeeper *keeper, TwBoard *board);

G_END_DECLS
