#include "tw-test.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#define SEED 2048
#define PATIENCE_SECONDS 60

/* G_TEST_OPTION_ISOLATE_DIRS would do the same, but leaks by design, which fails the sanitizers. */
static char *scratch;

static void
remove_scratch (void)
{
  tw_test_remove_tree (scratch);
}

void
tw_test_init (int *argc, char ***argv)
{
  static const char *const variables[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                                           "XDG_DATA_HOME" };

  scratch = g_dir_make_tmp ("tilewise-test-XXXXXX", NULL);
  g_assert (scratch != NULL);
  (void) atexit (remove_scratch);
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_autofree char *path = g_build_filename (scratch, variables[i], NULL);

      g_setenv (variables[i], path, TRUE);
    }

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  (void) setlocale (LC_CTYPE, "C.UTF-8");
  g_test_init (argc, argv, NULL);
  /* GLib 2.74 leaks its MIME tables if it first looks for their folders after reading them. */
  g_content_type_get_mime_dirs ();
}

/* From 2.39 glibc translates nothing in C.UTF-8, so this gives that locale another name. */
void
tw_test_use_language (const char *language)
{
  g_autofree char *alias = g_build_filename (scratch, "en_US.UTF-8", NULL);

  g_assert_true (symlink ("/usr/lib/locale/C.utf8", alias) == 0 || errno == EEXIST);
  g_setenv ("LOCPATH", scratch, TRUE);
  g_setenv ("LC_ALL", "en_US.UTF-8", TRUE);
  g_setenv ("LANGUAGE", language, TRUE);
}

#ifndef __has_feature
#define __has_feature(name) 0
#endif

guint
tw_test_scale (guint count)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||                               \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
  return (count + 9) / 10;
#else
  return count;
#endif
}

static int days_shifted;

/* Takes the place of GLib's function for all that is linked with it. */
gint64
g_get_real_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_REALTIME, &now);
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000 +
         g_atomic_int_get (&days_shifted) * G_TIME_SPAN_DAY;
}

void
tw_test_shift_clock (int days)
{
  g_atomic_int_set (&days_shifted, days);
}

void
tw_test_start_afresh (void)
{
  remove_scratch ();
  g_assert_no_errno (g_mkdir (scratch, 0700));
  g_random_set_seed (SEED);
  tw_test_shift_clock (0);
}

static void
run_afresh (gconstpointer test)
{
  tw_test_start_afresh ();
  ((GTestFunc) test) ();
}

void
tw_test_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_afresh);
}

void
tw_test_remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      tw_test_remove_tree (child);
    }
  g_remove (path);
}

/* getrusage() would count the peak of whichever program started this one. */
double
tw_test_get_peak_memory (void)
{
  static const char field[] = "VmHWM:";
  g_autofree char *status = tw_test_read ("/proc/self/status");

  return g_ascii_strtod (strstr (status, field) + strlen (field), NULL) / 1024;
}

char *
tw_test_get_sample (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "data", name, NULL);
}

char *
tw_test_get_reference (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "../../shared/data", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);

  g_test_skip_printf ("../shared/data/%s is missing", name);
  return NULL;
}

char *
tw_test_get_path (const char *name)
{
  return g_canonicalize_filename (name, g_get_user_data_dir ());
}

char *
tw_test_read (const char *path)
{
  g_autofree char *absolute = tw_test_get_path (path);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (absolute, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

void
tw_test_write (const char *path, const char *text)
{
  g_autofree char *absolute = tw_test_get_path (path);
  g_autofree char *parent = g_path_get_dirname (absolute);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_file_set_contents_full (absolute, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error);
  g_assert_no_error (error);
}

gboolean
tw_test_exists (const char *path)
{
  g_autofree char *absolute = tw_test_get_path (path);

  return g_file_test (absolute, G_FILE_TEST_EXISTS);
}

void
tw_test_remove (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, g_get_user_data_dir ());

  g_assert_no_errno (g_remove (absolute));
}

char *
tw_test_replace (const char *text, const char *old, const char *replacement)
{
  GString *result = g_string_new (text);

  tw_assert_contains (text, old);
  g_string_replace (result, old, replacement, 1);
  return g_string_free (result, FALSE);
}

void
tw_test_edit (const char *path, const char *old, const char *replacement)
{
  g_autofree char *text = tw_test_read (path);
  g_autofree char *edited = tw_test_replace (text, old, replacement);

  tw_test_write (path, edited);
}

TwGrid
tw_test_parse_grid (const TwGame *game, const char *text)
{
  g_autoptr (GError) error = NULL;
  TwGrid grid = { 0 };

  tw_grid_parse (game, text, &grid, &error);
  g_assert_no_error (error);
  return grid;
}

TwBoard *
tw_test_board_new (const TwGame *game, const char *grid)
{
  const TwGrid start = tw_test_parse_grid (game, grid);

  return tw_board_new_for_grid (game, game->default_variant, &start, SEED);
}

TwBoard *
tw_test_board_new_deal (const TwGame *game, guint64 seed)
{
  const TwOptions options = tw_game_get_default_options (game);

  return tw_board_new_deal (game, &options, seed, TW_ORIGIN_DEALT);
}

void
tw_test_play (TwBoard *board, const char *moves)
{
  while (*moves != '\0')
    {
      TwMove move;

      g_assert_true (tw_move_read (&moves, &move));
      g_assert_true (tw_board_move (board, move));
    }
}

void
tw_test_play_on (TwBoard *board, guint n_moves)
{
  for (guint turn = 0; n_moves > 0 && !tw_status_is_final (tw_board_get_status (board)); turn++)
    n_moves -= tw_board_move (board, (TwMove){ turn % TW_N_DIRECTIONS, 1 });
}

gboolean
tw_test_positions_equal (const TwPosition *a, const TwPosition *b)
{
  return tw_grid_equal (&a->grid, &b->grid) && a->score == b->score && a->moves == b->moves &&
         a->random.state == b->random.state;
}

double
tw_test_chi_square (const guint *counts, guint n_counts)
{
  double mean = 0;
  double sum = 0;

  for (guint i = 0; i < n_counts; i++)
    mean += (double) counts[i] / n_counts;
  for (guint i = 0; i < n_counts; i++)
    sum += (counts[i] - mean) * (counts[i] - mean) / mean;
  return sum;
}

static void
increment (guint *count)
{
  (*count)++;
}

void
tw_test_count_signal (gpointer object, const char *signal, guint *count)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (increment), count);
}

static gboolean
give_up (gpointer unused)
{
  g_error ("What the test is waiting for has not happened");
  return G_SOURCE_REMOVE;
}

gboolean
tw_test_iterate (void)
{
  const guint watchdog = g_timeout_add_seconds (PATIENCE_SECONDS, give_up, NULL);

  g_main_context_iteration (NULL, TRUE);
  return g_source_remove (watchdog);
}

static void
note_finalized (gpointer finalized, GObject *object)
{
  g_atomic_int_set ((int *) finalized, TRUE);
  g_main_context_wakeup (NULL);
}

static void
keep_notice (char **kept, const char *notice)
{
  g_assert_cmpstr (*kept, ==, NULL);
  *kept = g_strdup (notice);
}

char *
tw_test_take_notice (TwFolder *folder)
{
  char *notice = NULL;
  gulong handler = g_signal_connect_swapped (folder, "notice", G_CALLBACK (keep_notice), &notice);

  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_clear_signal_handler (&handler, folder);
  return notice;
}

void
tw_test_finalize (gpointer object)
{
  int finalized = FALSE;

  g_object_weak_ref (object, note_finalized, &finalized);
  g_object_unref (object);
  tw_test_wait_until (g_atomic_int_get (&finalized));
}

void
tw_assert_contains (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("Expected “%s” in “%s”", part, text != NULL ? text : "(null)");
}

void
tw_assert_file (const char *path, const char *expected)
{
  g_autofree char *text = tw_test_read (path);

  g_assert_cmpstr (text, ==, expected);
}

void
tw_assert_refused (GError **error, const char *cause)
{
  tw_assert_contains (*error != NULL ? (*error)->message : NULL, cause);
  g_assert_error (*error, TW_ERROR, TW_ERROR_INVALID);
  g_clear_error (error);
}
