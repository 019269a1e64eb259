#pragma once

#include "cli/tw-lines.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define TW_TYPE_TERMINAL (tw_terminal_get_type ())

/* Takes over the terminal for single keys and full-screen drawing, and gives it back as it was when
 * it is finalized and while the process is suspended. There can be only one at a time.
 *
 * Signals:
 *   key (guint)  an ASCII character in lower case, or one of the keys below
 *   redraw       the screen was resized or lost
 *   suspend      the process is about to stop
 *   quit         by a signal, or because the terminal is gone */
G_DECLARE_FINAL_TYPE (TwTerminal, tw_terminal, TW, TERMINAL, GObject)

#define TW_KEY_BACKSPACE '\b'
#define TW_KEY_ENTER '\n'
#define TW_KEY_ESCAPE '\033'
#define TW_KEY_ARROW 0x100 /* plus a TwDirection */

TwTerminal *tw_terminal_new (GError **error);

/* A dumb terminal understands no escape sequences, so it shows each screen below the last. */
gboolean tw_terminal_is_dumb (TwTerminal *self);
TwRoom tw_terminal_get_room (TwTerminal *self);

/* Writes the @lines that fit over the old screen in one go, without clearing it first, so nothing
 * flickers. */
void tw_terminal_draw (TwTerminal *self, const GPtrArray *lines);

G_END_DECLS
