#include "rules/tw-error.h"

#define EXCERPT_LENGTH 24
#define EXIT_BAD_INPUT 1
#define EXIT_USAGE 2

G_DEFINE_QUARK (tw_error_quark, tw_error)

gboolean
tw_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TW_ERROR, TW_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
tw_refuse_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

int
tw_error_get_exit_status (const GError *error)
{
  return error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_BAD_INPUT;
}

/* Controls, line breaks, and the marks that override or isolate the direction of writing. */
static gboolean
is_command (gunichar character)
{
  return g_unichar_iscntrl (character) || (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

char *
tw_plain_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (plain, is_command (character) ? ' ' : character);
    }
  return g_string_free (plain, FALSE);
}

static void
print_plainly (const char *message)
{
  g_autofree char *line = tw_plain_text (message);

  /* GLib's own handler knows the terminal's encoding. */
  g_set_printerr_handler (NULL);
  g_printerr ("%s\n", g_strchomp (line));
  g_set_printerr_handler (print_plainly);
}

void
tw_keep_stderr_plain (void)
{
  g_set_printerr_handler (print_plainly);
}

char *
tw_excerpt (const char *text)
{
  g_autofree char *plain = tw_plain_text (text);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (plain, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&plain);

  start = g_utf8_substring (plain, 0, EXCERPT_LENGTH);
  return g_strconcat (start, "…", NULL);
}
