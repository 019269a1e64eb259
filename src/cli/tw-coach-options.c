#include "cli/tw-coach-options.h"

#include "rules/tw-error.h"

#include <glib/gi18n.h>

#define MAX_DEPTH 12
#define MAX_MILLISECONDS 86400000.0

gboolean
tw_cli_get_time (const TwInvocation *invocation, gint64 *microseconds, GError **error)
{
  const char *text = tw_cli_get_string (invocation, "time");
  g_autofree char *excerpt = NULL;
  double milliseconds;
  char *end;

  if (text == NULL)
    return TRUE;

  milliseconds = g_ascii_strtod (text, &end);
  if (end != text && *end == '\0' && milliseconds >= 0 && milliseconds <= MAX_MILLISECONDS)
    {
      *microseconds = MAX ((gint64) (milliseconds * G_TIME_SPAN_MILLISECOND), milliseconds > 0);
      return TRUE;
    }

  excerpt = tw_excerpt (text);
  return tw_refuse (error, _ ("--time: “%s” is not a number of milliseconds, from 0 up to a day"),
                    excerpt);
}

gboolean
tw_cli_get_effort (const TwInvocation *invocation, TwEffort *effort, GError **error)
{
  guint64 depth = 0;
  gint64 time = -1;

  if (!tw_cli_get_number (invocation, "depth", 1, MAX_DEPTH, &depth, error) ||
      !tw_cli_get_time (invocation, &time, error))
    return FALSE;

  if (depth > 0 && time >= 0)
    return tw_refuse_usage (error, _ ("Give either --depth or --time, not both"));
  if (time == 0)
    return tw_refuse (error, _ ("--time: a search in 2048 needs a limit above 0"));

  if (depth > 0 || time > 0)
    *effort =
        (TwEffort){ (guint) depth, MAX (time, 0), depth > 0 ? TW_EXACT_NEVER : effort->exactness };
  return TRUE;
}

gboolean
tw_cli_get_fours (const TwInvocation *invocation, guint8 *percent, GError **error)
{
  guint64 number = *percent;

  if (!tw_cli_get_number (invocation, "fours", 0, 100, &number, error))
    return FALSE;

  *percent = (guint8) number;
  return TRUE;
}

void
tw_cli_tell_problem (TwCoach *coach)
{
  g_autofree char *problem = tw_coach_take_problem (coach);

  if (problem != NULL)
    g_printerr ("tilewise-cli: %s\n", problem);
}
