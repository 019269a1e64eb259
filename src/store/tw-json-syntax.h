#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TW_JSON_MAX_DEPTH 32

/* json-glib recurses on every bracket, allocates for every value and leaks on bad syntax, so a text
 * is first checked against the grammar and the limits. It must be one object. */
gboolean tw_json_check_syntax (const char *text, guint max_values, GError **error);

G_END_DECLS
