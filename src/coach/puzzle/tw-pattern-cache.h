#pragma once

#include "coach/puzzle/tw-patterns.h"

G_BEGIN_DECLS

/* Maps the file at @path. Returns NULL if it is missing, damaged or made for another layout. */
TwPatterns *tw_patterns_load (const TwPatternLayout *layout, const char *path);

/* Replaces the file at @path in one step, creating the folders above it. */
gboolean tw_patterns_save (const TwPatterns *self, const char *path, GError **error);

G_END_DECLS
