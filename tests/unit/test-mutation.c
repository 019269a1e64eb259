/* A short, seeded run of the fuzz targets over small changes to the samples. */

#include "tw-fuzz.h"
#include "tw-test.h"

#define N_MUTANTS 5000

static void
add_samples (GPtrArray *samples, const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  if (dir == NULL)
    g_ptr_array_add (samples, tw_test_read (path));
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      g_ptr_array_add (samples, tw_test_read (child));
    }
}

static void
mutate (GString *text, TwRandom *random)
{
  static const char *const tokens[] = {
    "0",
    "2",
    "9",
    "-",
    ".",
    ",",
    "/",
    "|",
    "\t",
    "_",
    "4x4:",
    " ",
    "\n",
    "\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    "U",
    "null",
    "e999",
    "\\ud800",
    "\\u0000",
    "\"x\":1e999,",
    "18446744073709551615",
  };
  const guint place = tw_random_below (random, (guint) text->len + 1);
  const guint wanted = 1 + tw_random_below (random, 8);

  switch (tw_random_below (random, 3))
    {
    case 0:
      g_string_erase (text, place, (gssize) MIN (wanted, text->len - place));
      break;
    case 1:
      g_string_insert_c (text, place, (char) tw_random_below (random, 256));
      break;
    default:
      g_string_insert (text, place, tokens[tw_random_below (random, G_N_ELEMENTS (tokens))]);
    }
}

static void
mutate_sample (const TwFuzzTarget *target, const char *sample)
{
  TwRandom random = { 1 };
  guint n_parsed = 0;

  g_assert_true (tw_fuzz_run (target, (const guint8 *) sample, strlen (sample)));
  for (guint i = 0; i < N_MUTANTS; i++)
    {
      g_autoptr (GString) text = g_string_new (sample);

      for (guint change = 0; change <= i % 3; change++)
        mutate (text, &random);
      n_parsed += tw_fuzz_run (target, (const guint8 *) text->str, text->len);
    }

  /* Both outcomes have been exercised. */
  g_assert_cmpuint (n_parsed, >, 0);
  g_assert_cmpuint (n_parsed, <, N_MUTANTS);
}

static void
test_target (gconstpointer data)
{
  const TwFuzzTarget *target = data;
  g_autofree char *path = tw_test_get_sample (target->samples);
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func (g_free);

  add_samples (samples, path);
  g_assert_cmpuint (samples->len, >, 0);
  for (guint i = 0; i < samples->len; i++)
    mutate_sample (target, g_ptr_array_index (samples, i));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (const TwFuzzTarget *target = tw_fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/mutation/", target->name, NULL);

      g_test_add_data_func (path, target, test_target);
    }
  return g_test_run ();
}
