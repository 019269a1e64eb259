#include "rules/tw-format.h"

#include <glib/gi18n.h>

char *
tw_format_number (guint64 number)
{
  g_autofree char *text = g_strdup_printf ("%'" G_GUINT64_FORMAT, number);

  /* The group separator comes in the locale's encoding. */
  return g_utf8_make_valid (text, -1);
}

char *
tw_format_points (guint64 points)
{
  g_autofree char *number = tw_format_number (points);

  return g_strdup_printf (ngettext ("%s point", "%s points", (gulong) points), number);
}

char *
tw_format_moves (guint moves)
{
  g_autofree char *number = tw_format_number (moves);

  return g_strdup_printf (ngettext ("%s move", "%s moves", moves), number);
}

char *
tw_format_size (TwSize size)
{
  return g_strdup_printf ("%d×%d", size.width, size.height);
}

char *
tw_format_duration (gint64 milliseconds, gboolean precise)
{
  const gint64 seconds = milliseconds / 1000;
  GString *text = g_string_new (NULL);

  if (seconds >= 3600)
    g_string_printf (text, "%" G_GINT64_FORMAT ":%02d", seconds / 3600, (int) (seconds / 60 % 60));
  else
    g_string_printf (text, "%d", (int) (seconds / 60));

  if (precise)
    g_string_append_printf (text, ":%05.2f",
                            (double) (milliseconds % 60000 - milliseconds % 10) / 1000);
  else
    g_string_append_printf (text, ":%02d", (int) (seconds % 60));
  return g_string_free (text, FALSE);
}

char *
tw_format_date (gint64 time, gboolean with_time_of_day)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time / 1000);
  char *text = NULL;

  if (date != NULL && with_time_of_day)
    /* Translators: a date with the time of day; see g_date_time_format(). xgettext:no-c-format */
    text = g_date_time_format (date, _ ("%-d %b %Y, %H:%M"));
  else if (date != NULL)
    /* Translators: a date; see g_date_time_format(). xgettext:no-c-format */
    text = g_date_time_format (date, _ ("%-d %b %Y"));
  return text != NULL ? text : g_strdup ("");
}

char *
tw_format_progress (const TwGame *game, const TwPosition *position, gint64 elapsed)
{
  g_autofree char *moves = tw_format_moves (position->moves);
  g_autofree char *points = tw_format_points (position->score);
  g_autofree char *time = tw_format_duration (elapsed, FALSE);

  return game->is_timed ? g_strjoin (" · ", moves, time, NULL)
                        : g_strjoin (" · ", points, moves, NULL);
}

const char *
tw_format_status (TwStatus status)
{
  static const char *const words[] = {
    [TW_STATUS_PLAYING] = N_ ("In progress"),
    [TW_STATUS_WON] = N_ ("You Win!"),
    [TW_STATUS_OVER] = N_ ("Game Over"),
    [TW_STATUS_SOLVED] = N_ ("Solved"),
  };

  return _ (words[status]);
}

const char *
tw_format_direction (TwDirection direction)
{
  static const char *const names[TW_N_DIRECTIONS] = { N_ ("Up"), N_ ("Right"), N_ ("Down"),
                                                      N_ ("Left") };

  return _ (names[direction]);
}
