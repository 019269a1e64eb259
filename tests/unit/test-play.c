/* tilewise-cli play, in a pseudo-terminal under a shell with job control. */

#include "tw-test-cli.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define PATIENCE_MS 120000
#define LEAVE_SCREEN "\033[?1049l"
#define LEFT_ARROW "\033[D"

typedef struct
{
  int fd;
  GSubprocess *shell;
  GString *output;
  gsize seen;
} Terminal;

static void
take_terminal (gpointer unused)
{
  setsid ();
  ioctl (STDIN_FILENO, TIOCSCTTY, 0);
}

/* @script runs the program as "$0". */
static Terminal
open_terminal (const char *script)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "tilewise-cli", NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  Terminal terminal = { .fd = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC),
                        .output = g_string_new (NULL) };
  int inner;

  g_assert_no_errno (grantpt (terminal.fd));
  g_assert_no_errno (unlockpt (terminal.fd));
  inner = open (ptsname (terminal.fd), O_RDWR | O_NOCTTY | O_CLOEXEC);
  g_subprocess_launcher_take_stdin_fd (launcher, dup (inner));
  g_subprocess_launcher_take_stdout_fd (launcher, dup (inner));
  g_subprocess_launcher_take_stderr_fd (launcher, inner);
  g_subprocess_launcher_set_child_setup (launcher, take_terminal, NULL, NULL);
  g_subprocess_launcher_unsetenv (launcher, "NO_COLOR");
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);
  terminal.shell =
      g_subprocess_launcher_spawn (launcher, NULL, "bash", "-m", "-c", script, program, NULL);
  return terminal;
}

static void
close_terminal (Terminal *terminal)
{
  g_assert_true (g_subprocess_wait_check (terminal->shell, NULL, NULL));
  g_object_unref (terminal->shell);
  g_string_free (terminal->output, TRUE);
  close (terminal->fd);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Terminal, close_terminal)

/* Types @keys, and waits until @expected has been printed after what was last expected. */
static void
expect (Terminal *terminal, const char *keys, const char *expected)
{
  const char *found;

  g_assert_cmpint (write (terminal->fd, keys, strlen (keys)), ==, (gssize) strlen (keys));
  while ((found = strstr (terminal->output->str + terminal->seen, expected)) == NULL)
    {
      char chunk[4096];
      const gssize count = poll (&(struct pollfd){ terminal->fd, POLLIN }, 1, PATIENCE_MS) > 0
                               ? read (terminal->fd, chunk, sizeof chunk)
                               : 0;

      if (count <= 0)
        g_error ("Expected “%s” in “%s”", expected, terminal->output->str + terminal->seen);
      g_string_append_len (terminal->output, chunk, count);
    }
  terminal->seen = (gsize) (found - terminal->output->str) + strlen (expected);
}

static gboolean
is_restored (const Terminal *terminal)
{
  struct termios modes;

  g_assert_no_errno (tcgetattr (terminal->fd, &modes));
  return (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO);
}

static void
assert_saved (const char *part)
{
  g_auto (TwRun) run = tw_test_run_cli ("show --json");

  tw_assert_contains (run.out, part);
}

static void
test_2048 (void)
{
  g_auto (Terminal) terminal = open_terminal (
      "\"$0\" play --seed 1 --board '1024 1024 0/0 0 0/0 0 0' --target 32; echo status $?");

  expect (&terminal, "", "0 points · 0 moves");
  g_assert_false (is_restored (&terminal));
  expect (&terminal, LEFT_ARROW, "You Win!");
  expect (&terminal, "u", "0 points · 0 moves");
  expect (&terminal, "h", "Hint: ");
  expect (&terminal, "D", "2048 points · 1 move");
  expect (&terminal, "q", "status 0");

  tw_assert_contains (terminal.output->str, "48;5;");
  g_assert_null (strstr (terminal.output->str, "\033[2J"));
  assert_saved ("\"score\":2048,\"moves\":1");
}

static void
test_puzzle_without_color (void)
{
  g_auto (Terminal) terminal =
      open_terminal ("NO_COLOR=1 \"$0\" play --game puzzle --board '1 2 3/4 5 6/0 7 8'");

  expect (&terminal, "", "      4       5       6 \033[K\r\n      .       7       8 ");
  expect (&terminal, "h", "Hint: tile 7, Left. Shortest path: 2 moves");
  expect (&terminal, "aa", "Solved. Shortest possible: 2 moves");
  expect (&terminal, "t", "0 moves");
  expect (&terminal, "g", "2048 4×4");
  expect (&terminal, "q", LEAVE_SCREEN);
  g_assert_null (strstr (terminal.output->str, ";5;"));
}

static void
test_suspend_and_interrupt (void)
{
  g_auto (Terminal) terminal = open_terminal (
      "\"$0\" play --seed 1 --board '2 2/0 0'; echo stopped; read; fg; echo ended; read");

  expect (&terminal, "", "0 moves");
  expect (&terminal, "a", "1 move");
  expect (&terminal, "\032", LEAVE_SCREEN);
  expect (&terminal, "", "stopped");
  g_assert_true (is_restored (&terminal));
  assert_saved ("\"moves\":1");

  expect (&terminal, "\n", "1 move");
  g_assert_false (is_restored (&terminal));
  expect (&terminal, "u", "0 moves");
  expect (&terminal, "\003", LEAVE_SCREEN);
  expect (&terminal, "", "ended");
  g_assert_true (is_restored (&terminal));
  assert_saved ("\"moves\":0");
  expect (&terminal, "\n", "\n");
}

/* With dconf, and no bus for it to write through. */
static void
test_size_holds_without_a_session_bus (void)
{
  g_auto (Terminal) terminal =
      open_terminal ("unset GSETTINGS_BACKEND DISPLAY; DBUS_SESSION_BUS_ADDRESS=disabled: \"$0\" "
                     "play --size 5; echo status $?");

  expect (&terminal, "", "2048 5×5");
  expect (&terminal, "h", "Hint: ");
  expect (&terminal, "q", "status 0");
  g_assert_null (strstr (terminal.output->str, "4×4"));
}

static void
test_hjkl (void)
{
  g_auto (Terminal) terminal =
      open_terminal ("\"$0\" play --hjkl --game puzzle --board '1 2 3/4 0 5/7 8 6'");

  expect (&terminal, "", "I hint");
  expect (&terminal, "j", "1 move");
  expect (&terminal, "l", "2 moves");
  expect (&terminal, "k", "3 moves");
  expect (&terminal, "h", "4 moves");
  expect (&terminal, "i", "Hint: tile ");
  expect (&terminal, "?", "I       Hint");
  expect (&terminal, " q", LEAVE_SCREEN);
  assert_saved ("4 1 3/2 0 5/7 8 6");
}

static void
test_list_of_keys (void)
{
  g_auto (Terminal) terminal = open_terminal ("stty rows 10; \"$0\" play --board '2 2/0 0'");

  expect (&terminal, "", "? all keys");
  expect (&terminal, "?", "H, I    Hint");
  expect (&terminal, "", "Press any key");
  g_assert_null (strstr (terminal.output->str, "Quit"));
  expect (&terminal, "a", "Q       Save and Quit");
  /* Neither that key nor this one moves, and without the option nor do these letters. */
  expect (&terminal, "ajkl", "0 moves");
  expect (&terminal, "q", LEAVE_SCREEN);
  assert_saved ("\"moves\":0");
}

static void
test_letters_after_escape_are_letters (void)
{
  g_auto (Terminal) terminal = open_terminal ("\"$0\" play --seed 1 --board '0 64 0/0 0 0/0 0 0'");

  expect (&terminal, "", "0 moves");
  expect (&terminal, "o", "Saved Games");
  expect (&terminal, "\033", "all keys");
  expect (&terminal, "O", "Saved Games");
  expect (&terminal, "\033", "all keys");
  expect (&terminal, "D", "1 move");
  expect (&terminal, "q", LEAVE_SCREEN);
  assert_saved (" 64/");
}

static void
test_saved_games (void)
{
  g_auto (Terminal) terminal = open_terminal ("\"$0\" play --seed 1 --board '64 64 0/0 0 0/0 0 0'");

  expect (&terminal, "", "0 moves");
  expect (&terminal, "o", "Saved Games (1/1)");
  expect (&terminal, "\033", "all keys");
  expect (&terminal, "ag", "Sliding Puzzle 4×4");
  expect (&terminal, "wasd", "all keys");
  expect (&terminal, "o", "Saved Games (1/2)");
  expect (&terminal, "", "(Current game) · Sliding Puzzle");
  expect (&terminal, "\033[B", "> 128 points · 2048 · 3×3 · 1 move");
  expect (&terminal, "\r", "128 points · 1 move");
  expect (&terminal, "g", "Paused");
  expect (&terminal, "gq", LEAVE_SCREEN);
  assert_saved ("\"score\":128");
}

static void
test_size (void)
{
  g_auto (Terminal) terminal = open_terminal ("\"$0\" play --seed 1 --board '64 64/0 0'");

  expect (&terminal, "", "2048 2×2");
  expect (&terminal, "ab", "Board Size: _");
  expect (&terminal, "9\n", "2 to 8");
  expect (&terminal, "5x4\b3", "Board Size: 5x3_");
  expect (&terminal, "\n", "2048 5×3");
  expect (&terminal, "b7q", "2048 5×3");
  expect (&terminal, "b2\n", "128 points · 1 move");
  expect (&terminal, "q", LEAVE_SCREEN);
}

/* A dealt puzzle of 2×2 is solved by going round and round. */
static void
test_best_time (void)
{
  g_auto (Terminal) terminal =
      open_terminal ("\"$0\" play --game puzzle --size 2; echo again; \"$0\" play");

  expect (&terminal, "", "Best: –");
  expect (&terminal, "wasdwasdwasdwasd", "Best: 0.");
  expect (&terminal, "rq", "again");
  expect (&terminal, "", "0 moves · 0.000 · Best: 0.");
  expect (&terminal, "q", LEAVE_SCREEN);
}

static void
resize (const Terminal *terminal, gushort columns, gushort rows)
{
  const struct winsize size = { .ws_row = rows, .ws_col = columns };

  g_assert_no_errno (ioctl (terminal->fd, TIOCSWINSZ, &size));
}

static void
test_too_small (void)
{
  g_auto (Terminal) terminal =
      open_terminal ("NO_COLOR=1 \"$0\" play --board '0 1024 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 512'");

  expect (&terminal, "", "0 moves");
  resize (&terminal, 29, 8);
  expect (&terminal, "", "needs 30×8");
  resize (&terminal, 80, 7);
  expect (&terminal, "", "Terminal too small: this board needs 30×8");
  expect (&terminal, "arb", "Board Size");
  expect (&terminal, "\033", "too small");

  resize (&terminal, 30, 8);
  expect (&terminal, "", "0 moves");
  expect (&terminal, "", "   . 1024    .    .    .    . \033[K");
  expect (&terminal, "", "   .    .    .    .    .  512 \033[K\r\n\033[J");
  expect (&terminal, "q", LEAVE_SCREEN);
}

static void
test_dumb_terminal (void)
{
  g_auto (Terminal) terminal = open_terminal (
      "stty rows 3; TERM=dumb \"$0\" play --game puzzle --board '1 2/0 3'; echo status $?");

  expect (&terminal, "", "      1       2 \r\n      .       3 \r\n");
  expect (&terminal, "?", "Press any key");
  expect (&terminal, " a", "      3       . \r\n");
  expect (&terminal, "q", "status 0");
  g_assert_null (strchr (terminal.output->str, '\033'));
}

static void
test_function_keys_do_nothing (void)
{
  g_auto (Terminal) terminal = open_terminal ("\"$0\" play --board '0 0 0/0 64 0/0 0 0'");

  expect (&terminal, "", "0 moves");
  /* F1 to F5 of the Linux console, and then F1, F2 and F5 of xterm. */
  expect (&terminal, "\033[[A\033[[B\033[[C\033[[D\033[[E\033OP\033OQ\033[15~?", "Press any key");
  expect (&terminal, " q", LEAVE_SCREEN);
  assert_saved ("\"moves\":0");
}

static void
test_needs_a_terminal (void)
{
  tw_assert_cli_fails ("play", 1, "needs a terminal");
}

static void
test_undo_can_be_turned_off (void)
{
  g_auto (Terminal) terminal;

  tw_test_write ("glib-2.0/settings/keyfile", "[io/github/tilewise/Tilewise]\nallow-undo=false\n");
  terminal = open_terminal ("export GSETTINGS_BACKEND=keyfile XDG_CONFIG_HOME=$XDG_DATA_HOME; "
                            "\"$0\" play --game puzzle --board '1 2 3/4 0 5/7 8 6'");
  expect (&terminal, "", "? all keys");
  expect (&terminal, "s", "1 move");
  expect (&terminal, "u", "Undo is turned off");
  expect (&terminal, "q", LEAVE_SCREEN);
  assert_saved ("1 0 3/4 2 5/7 8 6");
}

static void
test_lost_game_leads_to_its_lessons (void)
{
  g_auto (Terminal) terminal =
      open_terminal ("\"$0\" play --board '0 8/32 64'; \"$0\" lessons; echo status $?");

  expect (&terminal, "", "? all keys");
  expect (&terminal, "a", "tilewise-cli lessons");
  expect (&terminal, "q", "Accuracy");
  expect (&terminal, "", "status 0");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/play/2048", test_2048);
  tw_test_add ("/play/puzzle-without-color", test_puzzle_without_color);
  tw_test_add ("/play/suspend-and-interrupt", test_suspend_and_interrupt);
  tw_test_add ("/play/size-holds-without-a-session-bus", test_size_holds_without_a_session_bus);
  tw_test_add ("/play/hjkl", test_hjkl);
  tw_test_add ("/play/list-of-keys", test_list_of_keys);
  tw_test_add ("/play/saved-games", test_saved_games);
  tw_test_add ("/play/size", test_size);
  tw_test_add ("/play/best-time", test_best_time);
  tw_test_add ("/play/too-small", test_too_small);
  tw_test_add ("/play/dumb-terminal", test_dumb_terminal);
  tw_test_add ("/play/function-keys-do-nothing", test_function_keys_do_nothing);
  tw_test_add ("/play/needs-a-terminal", test_needs_a_terminal);
  tw_test_add ("/play/undo-can-be-turned-off", test_undo_can_be_turned_off);
  tw_test_add ("/play/lost-game-leads-to-its-lessons", test_lost_game_leads_to_its_lessons);
  tw_test_add ("/play/letters-after-escape-are-letters", test_letters_after_escape_are_letters);
  return g_test_run ();
}
