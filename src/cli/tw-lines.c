#include "cli/tw-lines.h"

#include "rules/tw-error.h"

#include <string.h>

static guint
measure_character (const char *text)
{
  const gunichar character = g_utf8_get_char (text);

  if (g_unichar_iszerowidth (character))
    return 0;
  return g_unichar_iswide (character) ? 2 : 1;
}

guint
tw_lines_measure (const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += measure_character (text);
  return width;
}

/* Returns the end of what fits beside @taken columns, which is at least one character. */
static const char *
find_end (const char *text, guint taken, guint columns)
{
  const char *end = text;

  for (; *end != '\0'; end = g_utf8_next_char (end))
    {
      taken += measure_character (end);
      if (taken >= columns && end > text)
        break;
    }
  return end;
}

GPtrArray *
tw_lines_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

void
tw_lines_add_blank (GPtrArray *lines)
{
  g_ptr_array_add (lines, g_strdup (""));
}

void
tw_lines_add_labelled (GPtrArray *lines, const char *label, guint indent, const char *text,
                       guint columns)
{
  g_autofree char *plain = tw_plain_text (text);
  const char *start = plain;

  do
    {
      const char *end = find_end (start, indent, columns);
      const char *space = *end != '\0' ? g_strrstr_len (start, end - start + 1, " ") : NULL;

      if (space != NULL)
        end = space;
      g_ptr_array_add (lines, g_strdup_printf ("%s%*s%.*s", label,
                                               (int) (indent - tw_lines_measure (label)), "",
                                               (int) (end - start), start));
      start = end + strspn (end, " ");
      label = "";
    }
  while (*start != '\0');
}

void
tw_lines_add_wrapped (GPtrArray *lines, const char *text, guint columns)
{
  tw_lines_add_labelled (lines, "", 0, text, columns);
}

void
tw_lines_add_shortened (GPtrArray *lines, const char *text, guint columns)
{
  g_autofree char *plain = tw_plain_text (text);

  if (tw_lines_measure (plain) < columns)
    g_ptr_array_add (lines, g_steal_pointer (&plain));
  else
    g_ptr_array_add (
        lines, g_strdup_printf ("%.*s…", (int) (find_end (plain, 1, columns) - plain), plain));
}
