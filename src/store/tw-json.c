#include "store/tw-json.h"

#include "rules/tw-error.h"

#include <glib/gi18n.h>

#define LARGEST_EXACT_DOUBLE 9007199254740992.0

static gboolean
refuse_stray (const char *text, GError **error)
{
  g_autofree char *excerpt = tw_excerpt (text);

  return tw_refuse (error, _ ("It is not valid JSON: %s"), excerpt);
}

/* json-glib recurses on every bracket and allocates for every value, without bound. Of several
 * values in a row it returns the last, and leaks the others. */
static gboolean
check_limits (const char *text, guint max_values, GError **error)
{
  const char *start = text + strspn (text, " \t\r\n");
  guint n_values = 1;
  gboolean in_string = FALSE;
  int depth = 0;

  for (text = start; *text != '\0'; text++)
    if (depth == 0 && !g_ascii_isspace (*text) && (text != start || strchr ("[{", *text) == NULL))
      return refuse_stray (text, error);
    else if (in_string && *text == '\\' && text[1] != '\0')
      text++;
    else if (*text == '"')
      in_string = !in_string;
    else if (in_string)
      continue;
    /* json-glib takes comments and single quotes, in which a quotation mark could hide. */
    else if (strchr ("'/#", *text) != NULL)
      return tw_refuse (error, _ ("It is not valid JSON: “%c” stands outside a string"), *text);
    else if ((*text == '[' || *text == '{') && ++depth > TW_JSON_MAX_DEPTH)
      return tw_refuse (error, _ ("The data is nested more than %d levels deep"),
                        TW_JSON_MAX_DEPTH);
    else if (strchr (",[{", *text) != NULL && ++n_values > max_values)
      return tw_refuse (error, _ ("The file holds more than %u values"), max_values);
    else if (*text == ']' || *text == '}')
      depth--;

  return depth == 0 ||
         tw_refuse (error, _ ("The file is truncated: it ends in the middle of its data"));
}

JsonObject *
tw_json_parse_with (JsonParser *parser, const char *text, guint max_values, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *cause = NULL;

  if (text[strspn (text, " \t\r\n")] == '\0')
    tw_refuse (error, _ ("The file is empty"));
  else if (!check_limits (text, max_values, error))
    return NULL;
  else if (!json_parser_load_from_data (parser, text, -1, &fault))
    {
      cause = tw_plain_text (fault->message);
      tw_refuse (error, _ ("It is not valid JSON: %s"),
                 cause + (g_str_has_prefix (cause, "<data>:") ? strlen ("<data>:") : 0));
    }
  else if (json_parser_get_root (parser) == NULL ||
           !JSON_NODE_HOLDS_OBJECT (json_parser_get_root (parser)))
    tw_refuse (error, _ ("It does not hold a JSON object"));
  else
    return json_node_dup_object (json_parser_get_root (parser));
  return NULL;
}

JsonObject *
tw_json_parse (const char *text, guint max_values, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  return tw_json_parse_with (parser, text, max_values, error);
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

guint64
tw_json_read_optional_number (TwJsonReader reader, const char *name, guint64 max)
{
  return tw_json_has (reader, name) ? tw_json_read_number (reader, name, max) : 0;
}

const char *
tw_json_read_string (TwJsonReader reader, const char *name)
{
  JsonNode *node = find (reader, name);

  if (!check_type (reader, name, node, G_TYPE_STRING))
    return "";
  /* An escape can spell half a character. */
  if (g_utf8_validate (json_node_get_string (node), -1, NULL))
    return json_node_get_string (node);
  tw_refuse (reader.error, _ ("“%s” is not valid text"), name);
  return "";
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

guint
tw_json_read_header (TwJsonReader reader, const char *format)
{
  guint64 found;

  tw_json_read_choice (reader, "format", (const char *const[]){ format, NULL });
  found = tw_json_read_number (reader, "version", TW_JSON_MAX_NUMBER);
  if (found > TW_FORMAT_VERSION)
    g_set_error_literal (reader.error, TW_ERROR, TW_ERROR_NEWER,
                         _ ("It was saved by a newer version of Tilewise"));
  else if (found == 0 && tw_json_ok (reader))
    tw_refuse (reader.error, _ ("“%s” cannot be “%s”"), "version", "0");
  return tw_json_ok (reader) ? (guint) found : 0;
}

JsonObject *
tw_json_new_document (const char *format)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", format);
  json_object_set_int_member (object, "version", TW_FORMAT_VERSION);
  return object;
}

char *
tw_json_to_text (JsonObject *object, gboolean indented)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, indented);

  return g_strconcat (text, "\n", NULL);
}
