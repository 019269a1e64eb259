#pragma once

#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"
#include "store/tw-save.h"

#include <string.h>

G_BEGIN_DECLS

/* As g_test_init(), and moves the home and XDG folders into a scratch folder. */
void tw_test_init (int *argc, char ***argv);

/* Sets the environment for @language, such as "de" or "en". */
void tw_test_use_language (const char *language);
/* Empties the scratch folder and seeds GLib's random numbers. */
void tw_test_start_afresh (void);
/* As g_test_add_func(), for a test that starts afresh. */
void tw_test_add (const char *path, GTestFunc test);

/* Sets the wall clock, as our own code reads it, this many days from the true time. */
void tw_test_shift_clock (int days);

/* @count, or a tenth of it under a sanitizer, where everything takes many times as long. */
guint tw_test_scale (guint count);

/* The most that this process has had resident, in MiB. */
double tw_test_get_peak_memory (void);

/* Files */

/* A path within tests/data. */
char *tw_test_get_sample (const char *name);
/* A path within the reference data beside the source tree. Where that is missing, this skips the
 * test and returns NULL. */
char *tw_test_get_reference (const char *name);
/* A path within the scratch folder that stands for $XDG_DATA_HOME. */
char *tw_test_get_path (const char *name);

/* A relative @path is taken within the scratch folder. Writing creates the folders above it. */
char *tw_test_read (const char *path);
void tw_test_write (const char *path, const char *text);
gboolean tw_test_exists (const char *path);
void tw_test_remove (const char *path);

void tw_test_remove_tree (const char *path);

/* Returns @text with the first @old, which must be there, replaced. */
char *tw_test_replace (const char *text, const char *old, const char *replacement);
/* The same within a file. */
void tw_test_edit (const char *path, const char *old, const char *replacement);

/* Games */

/* A board of 2048 on which Right loses at once, and Down, the only other move, opens it up. */
#define TW_TEST_CRISIS "256 128 64 16/8 32 16 8/16 64 8 32/8 128 16 0"

TwGrid tw_test_parse_grid (const TwGame *game, const char *text);
TwBoard *tw_test_board_new (const TwGame *game, const char *grid);
/* A game with the default options that counts for the records. */
TwBoard *tw_test_board_new_deal (const TwGame *game, guint64 seed);

/* Makes a run of moves such as "URD2", all of which must be legal. */
void tw_test_play (TwBoard *board, const char *moves);
/* Tries up, right, down and left in turn until it has made @n_moves or the game ends. */
void tw_test_play_on (TwBoard *board, guint n_moves);

gboolean tw_test_positions_equal (const TwPosition *a, const TwPosition *b);

/* Pearson's statistic for @counts that should all be equal. */
double tw_test_chi_square (const guint *counts, guint n_counts);

/* Objects */

/* Adds one to *@count at each emission. */
void tw_test_count_signal (gpointer object, const char *signal, guint *count);

/* Returns the one notice that @folder has waiting, or NULL. */
char *tw_test_take_notice (TwFolder *folder);

/* Drops the last reference, and waits for any background work to let go of @object too. */
void tw_test_finalize (gpointer object);

/* Runs the main loop once. Fails the test if nothing at all happens for a very long time. */
gboolean tw_test_iterate (void);

#define tw_test_wait_until(condition) while (!(condition) && tw_test_iterate ())

/* Assertions */

#define tw_assert_grid(game, grid, expected)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *grid_text = tw_grid_to_string (game, grid);                                   \
    g_assert_cmpstr (grid_text, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

#define tw_assert_board(board, expected)                                                           \
  tw_assert_grid (tw_board_get_game (board), tw_board_get_grid (board), expected)

/* Frees @text. */
#define tw_assert_text(text, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken_text = (text);                                                          \
    g_assert_cmpstr (taken_text, ==, expected);                                                    \
  }                                                                                                \
  G_STMT_END

void tw_assert_contains (const char *text, const char *part);
void tw_assert_file (const char *path, const char *expected);

/* Asserts that *@error is TW_ERROR_INVALID with @cause in its message, and clears it. */
void tw_assert_refused (GError **error, const char *cause);

G_END_DECLS
