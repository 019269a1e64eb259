#include "config.h"

#include "rules/tw-wording.h"

#include <glib/gi18n.h>
#include <locale.h>

void
tw_wording_init (void)
{
  const char *uninstalled = g_getenv ("TILEWISE_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
tw_word_number (guint64 number)
{
  g_autofree char *text = g_strdup_printf ("%'" G_GUINT64_FORMAT, number);

  /* The group separator comes in the locale's encoding. */
  return g_utf8_make_valid (text, -1);
}

char *
tw_word_moves (guint moves)
{
  g_autofree char *number = tw_word_number (moves);

  return g_strdup_printf (ngettext ("%s move", "%s moves", moves), number);
}

char *
tw_word_size (TwSize size)
{
  return g_strdup_printf ("%d×%d", size.width, size.height);
}

char *
tw_word_duration (gint64 milliseconds, gboolean precise)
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
tw_word_date (gint64 time, gboolean with_time_of_day)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time / 1000);
  char *text = NULL;

  if (date != NULL && with_time_of_day)
    /* Translators: a date with the time of day; see g_date_time_format(). xgettext:no-c-format */
    text = g_date_time_format (date, _("%-d %b %Y, %H:%M"));
  else if (date != NULL)
    /* Translators: a date; see g_date_time_format(). xgettext:no-c-format */
    text = g_date_time_format (date, _("%-d %b %Y"));
  return text != NULL ? text : g_strdup ("");
}

const char *
tw_word_direction (TwDirection direction)
{
  static const char *const names[TW_N_DIRECTIONS] = { N_("Up"), N_("Right"), N_("Down"),
                                                                                   N_("Left") };

  return _(names[direction]);
}
