#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define TW_JSON_MAX_DEPTH 32
/* Newer versions of json-glib read every number beyond 64 bits as G_MAXINT64. */
#define TW_JSON_MAX_NUMBER (G_MAXINT64 - 1)

/* json-glib checks neither types nor ranges. This does. */

/* Parses a text that must be one object holding at most @max_values values. */
JsonObject *tw_json_parse (const char *text, guint max_values, GError **error);
/* The same, for a caller who listens to the parser's signals. */
JsonObject *tw_json_parse_with (JsonParser *parser, const char *text, guint max_values,
                                GError **error);

/* Reads the members of an object. The first fault is kept in *@error, which must not be NULL, and
 * reads after it return harmless values, so that a caller checks once at the end. */
typedef struct
{
  JsonObject *object;
  GError **error;
} TwJsonReader;

gboolean tw_json_ok (TwJsonReader reader);
gboolean tw_json_has (TwJsonReader reader, const char *name);
guint64 tw_json_read_number (TwJsonReader reader, const char *name, guint64 max);
/* 0 where the member is missing. */
guint64 tw_json_read_optional_number (TwJsonReader reader, const char *name, guint64 max);
const char *tw_json_read_string (TwJsonReader reader, const char *name);
TwJsonReader tw_json_read_object (TwJsonReader reader, const char *name);
/* NULL after a fault. */
JsonArray *tw_json_read_array (TwJsonReader reader, const char *name);
/* FALSE where the member is missing. */
gboolean tw_json_read_flag (TwJsonReader reader, const char *name);
/* Returns the index of a string among the NULL-terminated @choices. */
guint tw_json_read_choice (TwJsonReader reader, const char *name, const char *const *choices);
/* Reads @node, an element of the array @name, as an object. */
TwJsonReader tw_json_read_element (TwJsonReader reader, const char *name, JsonNode *node);

/* Each of our documents names its format and the version of it. Returns the version, or 0 after a
 * fault; one above TW_FORMAT_VERSION gives TW_ERROR_NEWER. */
#define TW_FORMAT_VERSION 3
guint tw_json_read_header (TwJsonReader reader, const char *format);
JsonObject *tw_json_new_document (const char *format);

char *tw_json_to_text (JsonObject *object, gboolean indented);

G_END_DECLS
