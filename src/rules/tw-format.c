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
tw_format_percent (guint percent)
{
  /* Translators: a number in per cent. */
  return g_strdup_printf (_ ("%u%%"), percent);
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
tw_format_tile (const TwGame *game, guint8 cell)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, game->cell_to_number (cell));
}

char *
tw_format_kind (const TwKind *kind)
{
  g_autofree char *size = tw_format_size (kind->options.size);
  g_autofree char *variant = kind->options.variant == TW_VARIANT_UNKNOWN
                                 ? g_strdup (_ ("unknown chance of a 4"))
                                 : kind->game->describe_variant (kind->options.variant);

  return g_strjoin (" · ", _ (kind->game->title), size, variant, NULL);
}

char *
tw_format_best (const TwGame *game, guint64 best)
{
  if (game->ranking == TW_RANKING_SCORE)
    return tw_format_number (best);
  return best > 0 ? tw_format_duration ((gint64) best, TRUE) : g_strdup ("–");
}

char *
tw_format_run (guint days)
{
  return g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", days), days);
}

char *
tw_format_speed (guint moves, gint64 milliseconds)
{
  return g_strdup_printf (_ ("%.1f tiles a second"), moves * 1000.0 / (double) milliseconds);
}

char *
tw_format_duration (gint64 milliseconds, gboolean precise)
{
  const gint64 seconds = milliseconds / 1000;
  GString *text = g_string_new (NULL);

  if (seconds >= 3600)
    g_string_printf (text, "%" G_GINT64_FORMAT ":%02d:", seconds / 3600, (int) (seconds / 60 % 60));
  else if (seconds >= 60 || !precise)
    g_string_printf (text, "%d:", (int) (seconds / 60));

  if (precise)
    g_string_append_printf (text, "%0*.3f", text->len > 0 ? 6 : 0,
                            (double) (milliseconds % 60000) / 1000);
  else
    g_string_append_printf (text, "%02d", (int) (seconds % 60));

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

static guint32
get_day_number (GDateTime *time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay) g_date_time_get_day_of_month (time),
                  g_date_time_get_month (time), (GDateYear) g_date_time_get_year (time));
  return g_date_get_julian (&date);
}

char *
tw_format_relative_date (gint64 time, gint64 now)
{
  const gint64 minutes = (now - time) / 60000;
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time / 1000);
  g_autoptr (GDateTime) today = g_date_time_new_from_unix_local (now / 1000);
  guint32 days;

  if (time > now || date == NULL || today == NULL)
    return tw_format_date (time, TRUE);
  if (minutes == 0)
    return g_strdup (_ ("Just now"));
  if (minutes < 60)
    return g_strdup_printf (ngettext ("%d minute ago", "%d minutes ago", (gulong) minutes),
                            (int) minutes);

  days = get_day_number (today) - get_day_number (date);
  if (days == 0)
    /* Translators: see g_date_time_format(). xgettext:no-c-format */
    return g_date_time_format (date, _ ("Today, %H:%M"));
  if (days == 1)
    /* Translators: see g_date_time_format(). xgettext:no-c-format */
    return g_date_time_format (date, _ ("Yesterday, %H:%M"));
  if (days < 7)
    return g_strdup_printf (ngettext ("%u day ago", "%u days ago", days), days);
  return tw_format_date (time, FALSE);
}

char *
tw_format_progress (const TwGame *game, const TwPosition *position, gint64 elapsed)
{
  g_autofree char *moves = tw_format_moves (position->moves);
  g_autofree char *points = tw_format_points (position->score);
  g_autofree char *time = tw_format_duration (elapsed, TRUE);

  return game->is_timed ? g_strjoin (" · ", moves, time, NULL)
                        : g_strjoin (" · ", points, moves, NULL);
}

char *
tw_format_played_move (guint index, TwDirection direction)
{
  /* Translators: as in “Move 213: Left was played”. */
  return g_strdup_printf (_ ("Move %u: %s was played"), index + 1, tw_format_direction (direction));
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
