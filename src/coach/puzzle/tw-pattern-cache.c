#include "coach/puzzle/tw-pattern-cache.h"

#include "rules/tw-random.h"

#include <string.h>

/* Follows the entries, so that they start on a page boundary. The file never leaves the machine;
 * in another byte order it merely fails the check. */
typedef struct
{
  char format[24];
  char groups[32];
  guint64 checksum;
} Trailer;

/* One wrong entry could pass a long plan off as the shortest, so every byte is checked. GChecksum
 * would take too much of the time that a hint has. */
static guint64
compute_checksum (const guint8 *data, gsize n_bytes)
{
  guint64 sum = 0;

  for (gsize offset = 0; offset + sizeof (guint64) <= n_bytes; offset += sizeof (guint64))
    {
      TwRandom mixer;

      memcpy (&mixer.state, data + offset, sizeof mixer.state);
      mixer.state ^= sum;
      sum = tw_random_next (&mixer);
    }
  return sum;
}

static Trailer
make_trailer (const TwPatterns *patterns)
{
  const guint8 *entries = g_bytes_get_data (patterns->entries, NULL);
  Trailer trailer = { .format = "Tilewise patterns 1" };

  g_assert (patterns->n_bytes % sizeof (guint64) == 0);

  g_strlcpy (trailer.groups, patterns->layout->groups, sizeof trailer.groups);
  trailer.checksum = compute_checksum (entries, patterns->n_bytes);
  return trailer;
}

TwPatterns *
tw_patterns_load (const TwPatternLayout *layout, const char *path)
{
  g_autoptr (TwPatterns) self = tw_patterns_new (layout);
  g_autoptr (GMappedFile) file = NULL;
  Trailer expected;

  /* Opening a pipe would block. */
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    file = g_mapped_file_new (path, FALSE, NULL);
  if (file == NULL || g_mapped_file_get_length (file) != self->n_bytes + sizeof expected)
    return NULL;

  self->entries = g_mapped_file_get_bytes (file);
  expected = make_trailer (self);
  if (memcmp (g_mapped_file_get_contents (file) + self->n_bytes, &expected, sizeof expected) != 0)
    return NULL;
  return g_steal_pointer (&self);
}

gboolean
tw_patterns_save (const TwPatterns *self, const char *path, GError **error)
{
  const Trailer trailer = make_trailer (self);
  const gsize length = self->n_bytes + sizeof trailer;
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *contents = g_malloc (length);

  memcpy (contents, g_bytes_get_data (self->entries, NULL), self->n_bytes);
  memcpy (contents + self->n_bytes, &trailer, sizeof trailer);

  /* If this fails, so does the write, which reports it. */
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents_full (path, contents, (gssize) length, G_FILE_SET_CONTENTS_CONSISTENT,
                                   0600, error);
}
