#include "cli/tw-terminal.h"

#include "rules/tw-error.h"
#include "rules/tw-grid.h"
#include "store/tw-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The alternate screen, with no cursor and no wrapping; and back. */
#define ENTER_SCREEN "\033[?1049h\033[?25l\033[?7l"
#define LEAVE_SCREEN "\033[?7h\033[?25h\033[?1049l"
#define ESCAPE '\033'

static const int handled_signals[] = {
  SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH
};

/* An escape sequence may arrive in pieces over a slow link. */
typedef enum
{
  IN_TEXT,
  AFTER_ESCAPE,
  IN_SEQUENCE,
} InputState;

struct _TwTerminal
{
  GObject parent_instance;

  struct termios original;
  InputState state;
  guint input_id;
  guint signal_id;
};

G_DEFINE_FINAL_TYPE (TwTerminal, tw_terminal, G_TYPE_OBJECT)

enum
{
  KEY,
  REDRAW,
  SUSPEND,
  QUIT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* GLib cannot watch for SIGTSTP or SIGCONT, so all signals come to the main loop by this pipe. */
static int signal_pipe[2];

static void
pass_on_signal (int number)
{
  const int saved_errno = errno;
  const char byte = (char) number;
  G_GNUC_UNUSED const gssize written = write (signal_pipe[1], &byte, 1);

  errno = saved_errno;
}

static void
set_handler (int number, void (*handler) (int))
{
  const struct sigaction action = { .sa_handler = handler, .sa_flags = SA_RESTART };

  sigaction (number, &action, NULL);
}

static void
send_text (const char *text)
{
  for (gsize left = strlen (text); left > 0;)
    {
      const gssize count = write (STDOUT_FILENO, text, left);

      if (count <= 0)
        return;
      text += count;
      left -= (gsize) count;
    }
}

static void
enter (TwTerminal *self)
{
  struct termios raw = self->original;

  raw.c_lflag &= ~(tcflag_t) (ICANON | ECHO | IEXTEN);
  raw.c_iflag &= ~(tcflag_t) IXON;
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr (STDIN_FILENO, TCSANOW, &raw);
  send_text (ENTER_SCREEN);
}

static void
leave (TwTerminal *self)
{
  send_text (LEAVE_SCREEN);
  tcsetattr (STDIN_FILENO, TCSANOW, &self->original);
}

static void
suspend (TwTerminal *self)
{
  g_signal_emit (self, signals[SUSPEND], 0);
  leave (self);
  set_handler (SIGTSTP, SIG_DFL);
  (void) raise (SIGTSTP);
  set_handler (SIGTSTP, pass_on_signal);
}

static gboolean
on_signal (int fd, GIOCondition condition, gpointer self)
{
  char number;

  if (read (fd, &number, 1) != 1)
    return G_SOURCE_CONTINUE;

  if (number == SIGTSTP)
    suspend (self);
  if (number == SIGTSTP || number == SIGCONT)
    enter (self);
  g_signal_emit (
      self, signals[number == SIGTSTP || number == SIGCONT || number == SIGWINCH ? REDRAW : QUIT],
      0);
  return G_SOURCE_CONTINUE;
}

static void
take_byte (TwTerminal *self, char byte)
{
  /* The final letters of the arrow keys, in the order of TwDirection. */
  static const char arrows[TW_N_DIRECTIONS] = { 'A', 'C', 'B', 'D' };

  if (byte == ESCAPE)
    self->state = AFTER_ESCAPE;
  else if (self->state == AFTER_ESCAPE && (byte == '[' || byte == 'O'))
    self->state = IN_SEQUENCE;
  else if (self->state != IN_SEQUENCE)
    {
      self->state = IN_TEXT;
      g_signal_emit (self, signals[KEY], 0, (guint) (guchar) g_ascii_tolower (byte));
    }
  else if (byte >= '@')
    {
      const char *arrow = memchr (arrows, byte, sizeof arrows);

      self->state = IN_TEXT;
      if (arrow != NULL)
        g_signal_emit (self, signals[KEY], 0, (guint) (TW_KEY_ARROW + (arrow - arrows)));
    }
}

static gboolean
on_input (int fd, GIOCondition condition, gpointer user_data)
{
  TwTerminal *self = user_data;
  char bytes[256];
  const gssize count = read (fd, bytes, sizeof bytes);

  for (gssize i = 0; i < count; i++)
    take_byte (self, bytes[i]);
  if (count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN)))
    return G_SOURCE_CONTINUE;

  self->input_id = 0;
  g_signal_emit (self, signals[QUIT], 0);
  return G_SOURCE_REMOVE;
}

static void
tw_terminal_finalize (GObject *object)
{
  TwTerminal *self = TW_TERMINAL (object);

  leave (self);
  g_clear_handle_id (&self->input_id, g_source_remove);
  g_clear_handle_id (&self->signal_id, g_source_remove);
  for (guint i = 0; i < G_N_ELEMENTS (handled_signals); i++)
    set_handler (handled_signals[i], SIG_DFL);
  close (signal_pipe[0]);
  close (signal_pipe[1]);

  G_OBJECT_CLASS (tw_terminal_parent_class)->finalize (object);
}

static guint
add_plain_signal (const char *name)
{
  return g_signal_new (name, TW_TYPE_TERMINAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       0);
}

static void
tw_terminal_class_init (TwTerminalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_terminal_finalize;

  signals[KEY] = g_signal_new ("key", TW_TYPE_TERMINAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[REDRAW] = add_plain_signal ("redraw");
  signals[SUSPEND] = add_plain_signal ("suspend");
  signals[QUIT] = add_plain_signal ("quit");
}

static void
tw_terminal_init (TwTerminal *self)
{
}

TwTerminal *
tw_terminal_new (GError **error)
{
  struct termios original;
  TwTerminal *self;

  if (!isatty (STDOUT_FILENO) || tcgetattr (STDIN_FILENO, &original) != 0)
    {
      tw_refuse (error, _ ("Playing needs a terminal"));
      return NULL;
    }
  if (pipe2 (signal_pipe, O_CLOEXEC | O_NONBLOCK) != 0)
    {
      tw_set_error_from_errno (error);
      return NULL;
    }

  self = g_object_new (TW_TYPE_TERMINAL, NULL);
  self->original = original;
  self->input_id = g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR, on_input, self);
  self->signal_id = g_unix_fd_add (signal_pipe[0], G_IO_IN, on_signal, self);
  for (guint i = 0; i < G_N_ELEMENTS (handled_signals); i++)
    set_handler (handled_signals[i], pass_on_signal);
  enter (self);
  return self;
}

void
tw_terminal_get_size (TwTerminal *self, guint *columns, guint *rows)
{
  struct winsize size = { 0 };

  ioctl (STDOUT_FILENO, TIOCGWINSZ, &size);
  *columns = size.ws_col > 0 ? size.ws_col : 80;
  *rows = size.ws_row > 0 ? size.ws_row : 24;
}

void
tw_terminal_draw (TwTerminal *self, const char *text)
{
  g_autoptr (GString) screen = g_string_new (text);
  g_autofree char *encoded = NULL;
  const char *charset;

  g_string_replace (screen, "\n", "\033[K\n", 0);
  g_string_prepend (screen, "\033[H");
  g_string_append (screen, "\033[J");
  if (!g_get_charset (&charset))
    encoded = g_convert_with_fallback (screen->str, -1, charset, "UTF-8", "?", NULL, NULL, NULL);
  send_text (encoded != NULL ? encoded : screen->str);
}
