#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Values as people read them, by the locale. Both front ends word things through these. */

char *tw_format_number (guint64 number);
char *tw_format_points (guint64 points);
char *tw_format_moves (guint moves);
char *tw_format_size (TwSize size);

/* "1:07", or "1:07.25" when @precise. */
char *tw_format_duration (gint64 milliseconds, gboolean precise);

/* @time is in milliseconds since 1970. */
char *tw_format_date (gint64 time, gboolean with_time_of_day);

/* "1,024 points · 97 moves", or for a race "97 moves · 1:07". */
char *tw_format_progress (const TwGame *game, const TwPosition *position, gint64 elapsed);

const char *tw_format_status (TwStatus status);
const char *tw_format_direction (TwDirection direction);

G_END_DECLS
