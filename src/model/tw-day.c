#include "model/tw-day.h"

#include "rules/tw-clock.h"
#include "rules/tw-error.h"

#include <glib/gi18n.h>

static GDateTime *
get_now (void)
{
  return g_date_time_new_from_unix_local (tw_clock_get_date () / 1000);
}

static TwDate
get_date (GDateTime *time)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, (GDateDay) g_date_time_get_day_of_month (time),
                  (GDateMonth) g_date_time_get_month (time),
                  (GDateYear) g_date_time_get_year (time));
  return g_date_get_julian (&date);
}

TwDate
tw_date_today (void)
{
  g_autoptr (GDateTime) now = get_now ();

  return get_date (now);
}

char *
tw_date_to_string (TwDate date)
{
  GDate day = { 0 };

  g_date_set_julian (&day, date);
  return g_strdup_printf ("%04u-%02u-%02u", g_date_get_year (&day), g_date_get_month (&day),
                          g_date_get_day (&day));
}

gboolean
tw_date_parse (const char *text, TwDate *date, GError **error)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);
  g_autofree char *excerpt = tw_excerpt (text);

  if (time == NULL)
    return tw_refuse (error, _ ("“%s” is not a date such as 2026-12-31"), excerpt);

  *date = get_date (time);
  return TRUE;
}

TwDay
tw_day_begin (TwDate date, TwGameId game)
{
  g_autoptr (GDateTime) now = get_now ();
  const gint64 hours_left = 24 * ((gint64) date + 2 - get_date (now)) - g_date_time_get_hour (now);
  const gint64 seconds_left =
      60 * (60 * hours_left - g_date_time_get_minute (now)) - g_date_time_get_second (now);

  return (TwDay){ date, game, .time = 1000 * g_date_time_to_unix (now),
                  .expires = MAX (1000 * (g_date_time_to_unix (now) + seconds_left), 0) };
}

static TwDay *
find (const GArray *days, TwDate date, TwGameId game)
{
  for (guint i = days->len; i-- > 0;)
    if (g_array_index (days, TwDay, i).date == date && g_array_index (days, TwDay, i).game == game)
      return &g_array_index (days, TwDay, i);

  return NULL;
}

void
tw_days_merge (GArray *days, const TwDay *day)
{
  guint place = days->len;
  TwDay *known;

  while (place > 0 && g_array_index (days, TwDay, place - 1).date > day->date)
    place--;

  known = place > 0 && g_array_index (days, TwDay, place - 1).date == day->date
              ? find (days, day->date, day->game)
              : NULL;
  if (known == NULL)
    {
      g_array_insert_vals (days, place, day, 1);
      return;
    }

  /* After a miss there is no first try. */
  if (!tw_try_is_finished (known->exercise) && day->exercise > known->exercise)
    known->exercise = known->exercise == TW_TRY_BEGUN ? TW_TRY_HELPED : day->exercise;

  if (!tw_try_is_finished (known->deal) && day->deal > known->deal)
    {
      known->deal = day->deal;
      known->figure = day->figure;
    }
}

TwDay
tw_days_get (const GArray *days, TwDate date, TwGameId game)
{
  const TwDay *known = find (days, date, game);

  return known != NULL ? *known : (TwDay){ date, game };
}

/* A flight can skip a date, although no day has passed without play. */
static gboolean
is_in_time (const TwDay *earlier, TwDate date, gint64 time)
{
  return date <= earlier->date + 1 || (date == earlier->date + 2 && time < earlier->expires);
}

guint
tw_days_count_run (const GArray *days, TwDate today)
{
  const TwDay *last = NULL;
  guint longest = 0;
  guint run = 0;

  for (guint i = 0; i < days->len; i++)
    {
      const TwDay *day = &g_array_index (days, TwDay, i);

      if (!tw_try_is_finished (day->exercise) && !tw_try_is_finished (day->deal))
        continue;

      if (last == NULL || last->date != day->date)
        run = last != NULL && is_in_time (last, day->date, day->time) ? run + 1 : 1;
      last = day;

      /* Days in the future count too: the clock may be wrong now, or have been then. */
      if (is_in_time (day, today, tw_clock_get_date ()))
        longest = MAX (longest, run);
    }

  return longest;
}
