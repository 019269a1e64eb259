#include "store/tw-json-syntax.h"

#include "rules/tw-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define WHITE_SPACE " \t\r\n"

#define UNICODE_ESCAPE_LENGTH 6
#define HIGH_SURROGATES 0xd800
#define LOW_SURROGATES 0xdc00
#define N_SURROGATES 0x400

static guint
count_lines (const char *text, const char *end)
{
  guint line = 1;

  for (; text < end; text++)
    line += *text == '\n';
  return line;
}

/* Returns the code unit that a \u escape at @text stands for, or -1. */
static int
read_code_unit (const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;

  for (guint i = 2; i < UNICODE_ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (text[i]);
    }
  return unit;
}

static gboolean
is_surrogate (int unit, int first)
{
  return unit >= first && unit < first + N_SURROGATES;
}

/* Returns the length of the escape at @text, or 0 unless it spells a character other than NUL. */
static gsize
measure_escape (const char *text)
{
  const int unit = read_code_unit (text);

  if (unit < 0)
    return text[1] != '\0' && strchr ("\"\\/bfnrt", text[1]) != NULL ? 2 : 0;
  if (is_surrogate (unit, HIGH_SURROGATES))
    return is_surrogate (read_code_unit (text + UNICODE_ESCAPE_LENGTH), LOW_SURROGATES)
               ? (gsize) 2 * UNICODE_ESCAPE_LENGTH
               : 0;
  return unit == 0 || is_surrogate (unit, LOW_SURROGATES) ? 0 : UNICODE_ESCAPE_LENGTH;
}

typedef struct
{
  const char *next; /* after a failure, where it happened */
  guint depth;
  guint n_values;
  guint max_values;
  const char *list_name; /* in quotation marks, or NULL */
  GArray *list;
} Scanner;

static gboolean scan_value (Scanner *scanner);

static gboolean
scan_one_of (Scanner *scanner, const char *characters)
{
  const gboolean found = *scanner->next != '\0' && strchr (characters, *scanner->next) != NULL;

  scanner->next += found;
  return found;
}

static gboolean
scan_token (Scanner *scanner, const char *token)
{
  scanner->next += strspn (scanner->next, WHITE_SPACE);
  for (; *token != '\0' && *scanner->next == *token; token++)
    scanner->next++;
  return *token == '\0';
}

static gboolean
scan_digits (Scanner *scanner)
{
  const char *start = scanner->next;

  while (g_ascii_isdigit (*scanner->next))
    scanner->next++;
  return scanner->next > start;
}

static gboolean
scan_number (Scanner *scanner)
{
  scan_one_of (scanner, "-");
  if (!scan_one_of (scanner, "0") && !scan_digits (scanner))
    return FALSE;
  if (scan_one_of (scanner, ".") && !scan_digits (scanner))
    return FALSE;
  if (!scan_one_of (scanner, "eE"))
    return TRUE;

  scan_one_of (scanner, "+-");
  return scan_digits (scanner);
}

static gboolean
scan_string (Scanner *scanner)
{
  if (!scan_token (scanner, "\""))
    return FALSE;

  for (;;)
    {
      scanner->next += strcspn (scanner->next, "\"\\");
      if (*scanner->next != '\\' || measure_escape (scanner->next) == 0)
        return scan_one_of (scanner, "\"");
      scanner->next += measure_escape (scanner->next);
    }
}

static gboolean
scan_container (Scanner *scanner, gboolean (*scan_item) (Scanner *), const char *closing)
{
  scanner->next++;
  if (++scanner->depth > TW_JSON_MAX_DEPTH)
    return FALSE;

  for (gboolean first = TRUE; !scan_token (scanner, closing); first = FALSE)
    if ((!first && !scan_token (scanner, ",")) || !scan_item (scanner))
      return FALSE;

  scanner->depth--;
  return TRUE;
}

static gboolean
scan_list_element (Scanner *scanner)
{
  TwJsonSpan span = { scanner->next };
  const gboolean found = scan_value (scanner);

  span.end = scanner->next;
  g_array_append_val (scanner->list, span);
  return found;
}

static gboolean
scan_member (Scanner *scanner)
{
  const gboolean is_list =
      scanner->depth == 1 && scanner->list_name != NULL &&
      g_str_has_prefix (scanner->next + strspn (scanner->next, WHITE_SPACE), scanner->list_name);

  if (!scan_string (scanner) || !scan_token (scanner, ":"))
    return FALSE;

  scanner->next += strspn (scanner->next, WHITE_SPACE);
  if (!is_list || *scanner->next != '[')
    return scan_value (scanner);

  g_array_set_size (scanner->list, 0);
  return scan_container (scanner, scan_list_element, "]");
}

static gboolean
scan_value (Scanner *scanner)
{
  if (++scanner->n_values > scanner->max_values)
    return FALSE;

  scanner->next += strspn (scanner->next, WHITE_SPACE);
  switch (*scanner->next)
    {
    case '{':
      return scan_container (scanner, scan_member, "}");
    case '[':
      return scan_container (scanner, scan_value, "]");
    case '"':
      return scan_string (scanner);
    case 't':
      return scan_token (scanner, "true");
    case 'f':
      return scan_token (scanner, "false");
    case 'n':
      return scan_token (scanner, "null");
    default:
      return scan_number (scanner);
    }
}

gboolean
tw_json_check_syntax (const char *text, guint max_values, const char *list_name, GArray *list,
                      GError **error)
{
  g_autofree char *quoted = list_name != NULL ? g_strdup_printf ("\"%s\"", list_name) : NULL;
  Scanner scanner = { .next = text + strspn (text, WHITE_SPACE),
                      .max_values = max_values,
                      .list_name = quoted,
                      .list = list };

  if (*scanner.next == '\0')
    return tw_refuse (error, _ ("The file is empty"));
  if (*scanner.next != '{')
    return tw_refuse (error, _ ("It does not hold a JSON object"));
  if (scan_value (&scanner))
    {
      scanner.next += strspn (scanner.next, WHITE_SPACE);
      if (*scanner.next == '\0')
        return TRUE;
    }

  if (scanner.depth > TW_JSON_MAX_DEPTH)
    return tw_refuse (error, _ ("The data is nested more than %d levels deep"), TW_JSON_MAX_DEPTH);
  if (scanner.n_values > max_values)
    return tw_refuse (error, _ ("The file holds more than %u values"), max_values);
  if (*scanner.next == '\0')
    return tw_refuse (error, _ ("The file is truncated: it ends in the middle of its data"));
  return tw_refuse (error, _ ("Line %u is not valid JSON"), count_lines (text, scanner.next));
}
