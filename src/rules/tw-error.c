#include "rules/tw-error.h"

#define EXCERPT_LENGTH 24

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

char *
tw_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *next = valid;

  for (guint i = 0; *next != '\0' && i < EXCERPT_LENGTH; i++, next = g_utf8_next_char (next))
    {
      const gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    }
  if (*next != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
