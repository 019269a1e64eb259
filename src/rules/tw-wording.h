#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Values as people read them, by the locale. Both front ends word things through these. */

/* Sets up the locale and gettext; the first thing that a program does. */
void tw_wording_init (void);

char *tw_word_number (guint64 number);
char *tw_word_moves (guint moves);
char *tw_word_size (TwSize size);

/* "1:07", or "1:07.25" when @precise. */
char *tw_word_duration (gint64 milliseconds, gboolean precise);

/* @time is in milliseconds since 1970. */
char *tw_word_date (gint64 time, gboolean with_time_of_day);

const char *tw_word_direction (TwDirection direction);

G_END_DECLS
