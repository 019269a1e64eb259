#pragma once

#include "learning/tw-today.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_TODAY_VIEW (tw_today_view_get_type ())

/* The day's exercise and deal, the run of days, and the drills that are due. It uses the actions
 * win.daily-exercise, win.daily-deal and win.drills. */
G_DECLARE_FINAL_TYPE (TwTodayView, tw_today_view, TW, TODAY_VIEW, AdwPreferencesGroup)

void tw_today_view_show (TwTodayView *self, TwToday *today, const TwTraining *training,
                         TwSettings *settings);

G_END_DECLS
