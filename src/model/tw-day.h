#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* What the player did of one day's challenges. */

/* A day of the calendar, as GDate counts them: 1 is 1 January of the year 1. */
typedef guint32 TwDate;

/* Each step can only be followed by a later one. */
typedef enum
{
  TW_TRY_NONE,
  TW_TRY_BEGUN,  /* an exercise: it was missed */
  TW_TRY_HELPED, /* finished, but not at the first try or not alone */
  TW_TRY_CLEAN,
} TwTry;

typedef struct
{
  TwDate date;
  TwGameId game;
  TwTry exercise;
  TwTry deal;
  guint64 figure; /* of a finished deal: its points, or its moves */
  gint64 time;    /* when it was first noted */
  gint64 expires; /* the end of the following day, in the time zone of that moment */
} TwDay;

/* In the local time zone. */
TwDate tw_date_today (void);

/* "2026-12-31" */
char *tw_date_to_string (TwDate date);
gboolean tw_date_parse (const char *text, TwDate *date, GError **error);

/* With nothing done, as of now. */
TwDay tw_day_begin (TwDate date, TwGameId game);

/* @days holds TwDays in the order of their dates. What is finished stays as it is. */
void tw_days_merge (GArray *days, const TwDay *day);
TwDay tw_days_get (const GArray *days, TwDate date, TwGameId game);

/* How many days in a row, up to @today or the day before, something was finished in any game. */
guint tw_days_count_run (const GArray *days, TwDate today);

static inline gboolean
tw_try_is_finished (TwTry try)
{
  return try >= TW_TRY_HELPED;
}

G_END_DECLS
