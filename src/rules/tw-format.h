#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Values as people read them, by the locale. Both front ends word things through these. */

char *tw_format_number (guint64 number);
char *tw_format_percent (guint percent);
char *tw_format_points (guint64 points);
char *tw_format_moves (guint moves);
char *tw_format_size (TwSize size);
char *tw_format_run (guint days);

/* The number that a cell value stands for, in bare digits as on the tile. */
char *tw_format_tile (const TwGame *game, guint8 cell);

/* "2048 · 4×4 · 10% fours" */
char *tw_format_kind (const TwKind *kind);

/* A score or a time in milliseconds, as @game ranks; a time of 0 is none. */
char *tw_format_best (const TwGame *game, guint64 best);

/* "4.2 tiles a second" */
char *tw_format_speed (guint moves, gint64 milliseconds);

/* "1:07", or when @precise as speed solvers write it: "9.876", "1:07.250". */
char *tw_format_duration (gint64 milliseconds, gboolean precise);

/* @time is in milliseconds since 1970. */
char *tw_format_date (gint64 time, gboolean with_time_of_day);
/* "5 minutes ago", "Yesterday, 14:05" or "3 May 2026", as seen from @now. */
char *tw_format_relative_date (gint64 time, gint64 now);

/* "1,024 points · 97 moves", or for a race "97 moves · 1:07.250". */
char *tw_format_progress (const TwGame *game, const TwPosition *position, gint64 elapsed);

/* "Move 12: Left was played"; @index counts from 0. */
char *tw_format_played_move (guint index, TwDirection direction);

const char *tw_format_status (TwStatus status);
const char *tw_format_direction (TwDirection direction);

G_END_DECLS
