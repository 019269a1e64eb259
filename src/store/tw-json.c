#include "store/tw-json.h"

#include "rules/tw-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define WHITE_SPACE " \t\r\n"
#define LARGEST_EXACT_DOUBLE 9007199254740992.0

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

/* json-glib recurses on every bracket, allocates for every value and leaks on bad syntax, so a text
 * is first checked against the grammar and the limits. */
typedef struct
{
  const char *next; /* after a failure, where it happened */
  guint depth;
  guint n_values;
  guint max_values;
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
scan_member (Scanner *scanner)
{
  return scan_string (scanner) && scan_token (scanner, ":") && scan_value (scanner);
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

static gboolean
check_syntax (const char *text, guint max_values, GError **error)
{
  Scanner scanner = { .next = text + strspn (text, WHITE_SPACE), .max_values = max_values };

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

JsonObject *
tw_json_parse (const char *text, guint max_values, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!check_syntax (text, max_values, error))
    return NULL;
  if (json_parser_load_from_data (parser, text, -1, NULL))
    return json_node_dup_object (json_parser_get_root (parser));

  tw_refuse (error, _ ("It does not hold a JSON object"));
  return NULL;
}

gboolean
tw_json_ok (TwJsonReader reader)
{
  return *reader.error == NULL;
}

gboolean
tw_json_has (TwJsonReader reader, const char *name)
{
  return tw_json_ok (reader) && json_object_has_member (reader.object, name) &&
         !json_object_get_null_member (reader.object, name);
}

static JsonNode *
find (TwJsonReader reader, const char *name)
{
  JsonNode *node;

  if (!tw_json_ok (reader))
    return NULL;

  node = json_object_get_member (reader.object, name);
  if (node == NULL)
    tw_refuse (reader.error, _ ("“%s” is missing"), name);
  return node;
}

static gboolean
check_type (TwJsonReader reader, const char *name, JsonNode *node, GType type)
{
  if (node == NULL || !tw_json_ok (reader))
    return FALSE;
  if (json_node_get_value_type (node) == type)
    return TRUE;

  if (type == G_TYPE_STRING)
    return tw_refuse (reader.error, _ ("“%s” must be a string"), name);
  if (type == G_TYPE_BOOLEAN)
    return tw_refuse (reader.error, _ ("“%s” must be true or false"), name);
  if (type == JSON_TYPE_ARRAY)
    return tw_refuse (reader.error, _ ("“%s” must be an array"), name);
  return tw_refuse (reader.error, _ ("“%s” must hold an object"), name);
}

guint64
tw_json_read_number (TwJsonReader reader, const char *name, guint64 max)
{
  JsonNode *node = find (reader, name);
  g_autofree char *limit = NULL;
  gint64 number = -1;

  if (node == NULL)
    return 0;

  if (json_node_get_value_type (node) == G_TYPE_INT64)
    number = json_node_get_int (node);
  else if (json_node_get_value_type (node) == G_TYPE_DOUBLE)
    {
      /* Some tools write 4 back as 4.0. */
      const double real = json_node_get_double (node);

      if (real >= 0 && real <= LARGEST_EXACT_DOUBLE && (double) (gint64) real >= real)
        number = (gint64) real;
    }
  if (number >= 0 && (guint64) number <= max)
    return (guint64) number;

  limit = g_strdup_printf ("%" G_GUINT64_FORMAT, max);
  tw_refuse (reader.error, _ ("“%s” must be a whole number from 0 to %s"), name, limit);
  return 0;
}

const char *
tw_json_read_string (TwJsonReader reader, const char *name)
{
  JsonNode *node = find (reader, name);

  return check_type (reader, name, node, G_TYPE_STRING) ? json_node_get_string (node) : "";
}

TwJsonReader
tw_json_read_element (TwJsonReader reader, const char *name, JsonNode *node)
{
  reader.object =
      check_type (reader, name, node, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL;
  return reader;
}

TwJsonReader
tw_json_read_object (TwJsonReader reader, const char *name)
{
  return tw_json_read_element (reader, name, find (reader, name));
}

JsonArray *
tw_json_read_array (TwJsonReader reader, const char *name)
{
  JsonNode *node = find (reader, name);

  return check_type (reader, name, node, JSON_TYPE_ARRAY) ? json_node_get_array (node) : NULL;
}

gboolean
tw_json_read_flag (TwJsonReader reader, const char *name)
{
  JsonNode *node = tw_json_has (reader, name) ? find (reader, name) : NULL;

  return check_type (reader, name, node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
}

guint
tw_json_read_choice (TwJsonReader reader, const char *name, const char *const *choices)
{
  const char *text = tw_json_read_string (reader, name);
  g_autofree char *excerpt = NULL;

  if (!tw_json_ok (reader))
    return 0;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], text))
      return i;

  excerpt = tw_excerpt (text);
  tw_refuse (reader.error, _ ("“%s” cannot be “%s”"), name, excerpt);
  return 0;
}

gboolean
tw_json_read_header (TwJsonReader reader, const char *format, guint version)
{
  guint64 found;

  tw_json_read_choice (reader, "format", (const char *const[]){ format, NULL });
  found = tw_json_read_number (reader, "version", TW_JSON_MAX_NUMBER);
  if (found > version)
    g_set_error_literal (reader.error, TW_ERROR, TW_ERROR_NEWER,
                         _ ("It was saved by a newer version of Tilewise"));
  else if (found == 0 && tw_json_ok (reader))
    tw_refuse (reader.error, _ ("“%s” cannot be “%s”"), "version", "0");
  return tw_json_ok (reader);
}

JsonObject *
tw_json_new_document (const char *format, guint version)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", format);
  json_object_set_int_member (object, "version", version);
  return object;
}

char *
tw_json_to_text (JsonObject *object, gboolean indented)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, indented);

  return g_strconcat (text, "\n", NULL);
}
