#include "tw-cache-file.h"

#include "rules/tw-random.h"

#define N_LANES 4

/* Follows the table, so that this starts on a page boundary. The file never leaves the machine; in
 * another byte order it merely fails the check. */
typedef struct
{
  char format[24];
  char detail[32];
  guint64 checksum;
} Trailer;

/* One wrong entry could pass a bad move off as the best, so every byte is checked. GChecksum would
 * take too much of the time that a hint has. */
static guint64
compute_checksum (const guint8 *data, gsize n_bytes)
{
  guint64 sums[N_LANES] = { 0 };
  guint64 sum = n_bytes;

  for (gsize i = 0; i < n_bytes / sizeof (guint64); i++)
    {
      TwRandom mixer;

      memcpy (&mixer.state, data + i * sizeof (guint64), sizeof mixer.state);
      mixer.state ^= sums[i % N_LANES];
      sums[i % N_LANES] = tw_random_next (&mixer);
    }

  for (guint i = 0; i < N_LANES; i++)
    sum = tw_random_next (&(TwRandom){ sum ^ sums[i] });
  return sum;
}

static Trailer
make_trailer (const char *format, const char *detail, const guint8 *table, gsize n_bytes)
{
  Trailer trailer = { .checksum = compute_checksum (table, n_bytes) };

  g_strlcpy (trailer.format, format, sizeof trailer.format);
  g_strlcpy (trailer.detail, detail, sizeof trailer.detail);
  return trailer;
}

GBytes *
tw_cache_file_load (const char *path, const char *format, const char *detail)
{
  /* Opening a pipe would block. */
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) whole = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  gsize n_bytes = 0;
  const guint8 *data = whole != NULL ? g_bytes_get_data (whole, &n_bytes) : NULL;
  Trailer expected;

  if (n_bytes <= sizeof expected || n_bytes % sizeof (guint64) != 0)
    return NULL;

  n_bytes -= sizeof expected;
  expected = make_trailer (format, detail, data, n_bytes);
  return memcmp (data + n_bytes, &expected, sizeof expected) == 0
             ? g_bytes_new_from_bytes (whole, 0, n_bytes)
             : NULL;
}

gboolean
tw_cache_file_save (const char *path, const char *format, const char *detail, GBytes *table,
                    GError **error)
{
  gsize n_bytes;
  const guint8 *data = g_bytes_get_data (table, &n_bytes);
  const Trailer trailer = make_trailer (format, detail, data, n_bytes);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *contents = g_malloc (n_bytes + sizeof trailer);

  memcpy (contents, data, n_bytes);
  memcpy (contents + n_bytes, &trailer, sizeof trailer);

  /* If this fails, so does the write, which reports it. */
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents_full (path, contents, (gssize) (n_bytes + sizeof trailer),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}
