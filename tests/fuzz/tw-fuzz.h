#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One parser under test, shared by libFuzzer and the mutation test. */
typedef struct
{
  const char *name;
  const char *samples; /* a file or a folder in tests/data */
  /* Parses @text, and asserts that whatever parses is written and read back unchanged. */
  gboolean (*check) (const char *text, GError **error);
} TwFuzzTarget;

/* Ends with an entry that has no name. */
extern const TwFuzzTarget tw_fuzz_targets[];

/* Treats @data as the contents of a file. Returns whether it parsed. */
gboolean tw_fuzz_run (const TwFuzzTarget *target, const guint8 *data, gsize size);

G_END_DECLS
