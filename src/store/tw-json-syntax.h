#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TW_JSON_MAX_DEPTH 32

/* A value within a text. */
typedef struct
{
  const char *start;
  const char *end;
} TwJsonSpan;

/* json-glib recurses on every bracket, allocates for every value and leaks on bad syntax, so a text
 * is first checked against the grammar and the limits. It must be one object. If @list_name is not
 * NULL, @list gets a TwJsonSpan for each element of the array in that member. */
gboolean tw_json_check_syntax (const char *text, guint max_values, const char *list_name,
                               GArray *list, GError **error);

G_END_DECLS
