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
#define DELETE '\177'

/* In milliseconds: how long an escape stays alone before it is taken for that key. */
#define ESCAPE_DELAY 100

static const int handled_signals[] = {
  SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH
};

/* An escape sequence may arrive in pieces over a slow link. */
typedef enum
{
  IN_TEXT,
  AFTER_ESCAPE,
  AFTER_ESCAPE_KEY, /* which stood alone for so long that it was taken for one */
  AFTER_INTRODUCER,
  IN_SEQUENCE,
  IN_FUNCTION_KEY, /* the Linux console's F1 to F5: ESC [ [ and a letter from A */
} InputState;

struct _TwTerminal
{
  GObject parent_instance;

  struct termios original;
  gboolean is_dumb;
  char *last_screen;
  InputState state;
  guint escape_id;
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
  g_clear_pointer (&self->last_screen, g_free);
  if (!self->is_dumb)
    send_text (ENTER_SCREEN);
}

static void
leave (TwTerminal *self)
{
  if (!self->is_dumb)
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
emit_key (TwTerminal *self, guint key)
{
  g_signal_emit (self, signals[KEY], 0, key);
}

static guint
get_key_of_byte (char byte)
{
  if (byte == DELETE)
    return TW_KEY_BACKSPACE;
  return byte == '\r' ? TW_KEY_ENTER : (guchar) g_ascii_tolower (byte);
}

static void
take_byte (TwTerminal *self, char byte)
{
  /* The final letters of the arrow keys, in the order of TwDirection. */
  static const char arrows[TW_N_DIRECTIONS] = { 'A', 'C', 'B', 'D' };
  const char *arrow = memchr (arrows, byte, sizeof arrows);
  const InputState state = self->state;

  self->state = IN_TEXT;
  if (byte == TW_KEY_ESCAPE)
    self->state = AFTER_ESCAPE;
  else if (state == AFTER_ESCAPE && (byte == '[' || byte == 'O'))
    self->state = AFTER_INTRODUCER;
  else if (state == IN_TEXT || state == AFTER_ESCAPE)
    emit_key (self, get_key_of_byte (byte));
  else if (state == AFTER_INTRODUCER && byte == '[')
    self->state = IN_FUNCTION_KEY;
  else if (state != IN_FUNCTION_KEY && byte < '@')
    self->state = IN_SEQUENCE;
  else if (state != IN_FUNCTION_KEY && arrow != NULL)
    emit_key (self, (guint) (TW_KEY_ARROW + (arrow - arrows)));
}

static void
on_lone_escape (gpointer user_data)
{
  TwTerminal *self = user_data;

  self->escape_id = 0;
  self->state = AFTER_ESCAPE_KEY;
  emit_key (self, TW_KEY_ESCAPE);
}

static gboolean
on_input (int fd, GIOCondition condition, gpointer user_data)
{
  TwTerminal *self = user_data;
  char bytes[256];
  const gssize count = read (fd, bytes, sizeof bytes);

  g_clear_handle_id (&self->escape_id, g_source_remove);
  /* The late rest of a sequence comes in one piece, as nobody types. */
  if (self->state == AFTER_ESCAPE_KEY && count > 0)
    self->state = count > 1 && bytes[0] == '[' ? AFTER_ESCAPE : IN_TEXT;
  for (gssize i = 0; i < count; i++)
    take_byte (self, bytes[i]);
  if (self->state == AFTER_ESCAPE)
    self->escape_id = g_timeout_add_once (ESCAPE_DELAY, on_lone_escape, self);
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
  g_free (self->last_screen);
  g_clear_handle_id (&self->escape_id, g_source_remove);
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
  self->is_dumb = g_strcmp0 (g_getenv ("TERM"), "dumb") == 0;
  self->input_id = g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR, on_input, self);
  self->signal_id = g_unix_fd_add (signal_pipe[0], G_IO_IN, on_signal, self);
  for (guint i = 0; i < G_N_ELEMENTS (handled_signals); i++)
    set_handler (handled_signals[i], pass_on_signal);
  enter (self);
  return self;
}

gboolean
tw_terminal_is_dumb (TwTerminal *self)
{
  return self->is_dumb;
}

TwRoom
tw_terminal_get_room (TwTerminal *self)
{
  struct winsize size = { 0 };
  TwRoom room;

  ioctl (STDOUT_FILENO, TIOCGWINSZ, &size);
  room = (TwRoom){ size.ws_col > 0 ? size.ws_col : 80, size.ws_row > 0 ? size.ws_row : 24 };
  if (self->is_dumb)
    room.rows = G_MAXUINT;
  return room;
}

static char *
compose_screen (TwTerminal *self, const GPtrArray *lines)
{
  const guint count = MIN (lines->len, tw_terminal_get_room (self).rows);
  GString *screen = g_string_new (self->is_dumb ? "\n" : "\033[H");

  for (guint i = 0; i < count; i++)
    {
      g_string_append (screen, g_ptr_array_index (lines, i));
      /* A line feed in the last row would scroll the first one away. */
      if (self->is_dumb || i + 1 < count)
        g_string_append (screen, self->is_dumb ? "\n" : "\033[K\n");
    }
  if (!self->is_dumb)
    g_string_append (screen, "\033[J");
  return g_string_free (screen, FALSE);
}

void
tw_terminal_draw (TwTerminal *self, const GPtrArray *lines)
{
  g_autofree char *screen = compose_screen (self, lines);
  g_autofree char *encoded = NULL;
  const char *charset;

  if (self->is_dumb && g_strcmp0 (screen, self->last_screen) == 0)
    return;

  if (!g_get_charset (&charset))
    encoded = g_convert_with_fallback (screen, -1, charset, "UTF-8", "?", NULL, NULL, NULL);
  send_text (encoded != NULL ? encoded : screen);
  g_free (self->last_screen);
  self->last_screen = g_steal_pointer (&screen);
}
