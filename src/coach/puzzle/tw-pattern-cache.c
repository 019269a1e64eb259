#include "tw-pattern-cache.h"

#include "coach/cache/tw-cache-file.h"

#define FORMAT "Tilewise patterns 2"

TwPatterns *
tw_patterns_load (const TwPatternLayout *layout, const char *path)
{
  g_autoptr (TwPatterns) self = tw_patterns_new (layout);

  self->entries = tw_cache_file_load (path, FORMAT, layout->groups);
  return self->entries != NULL && g_bytes_get_size (self->entries) == self->n_bytes
             ? g_steal_pointer (&self)
             : NULL;
}

gboolean
tw_patterns_save (const TwPatterns *self, const char *path, GError **error)
{
  return tw_cache_file_save (path, FORMAT, self->layout->groups, self->entries, error);
}
