#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define TW_TYPE_TERMINAL (tw_terminal_get_type ())

/* Takes over the terminal for single keys and full-screen drawing, and gives it back as it was when
 * it is finalized and while the process is suspended. There can be only one at a time.
 *
 * Signals:
 *   key (guint)  an ASCII character in lower case, or TW_KEY_ARROW plus a TwDirection
 *   redraw       the screen was resized or lost
 *   suspend      the process is about to stop
 *   quit         by a signal, or because the terminal is gone */
G_DECLARE_FINAL_TYPE (TwTerminal, tw_terminal, TW, TERMINAL, GObject)

#define TW_KEY_ARROW 0x100

TwTerminal *tw_terminal_new (GError **error);

void tw_terminal_get_size (TwTerminal *self, guint *columns, guint *rows);

/* Writes @text over the old screen in one go, without clearing it first, so nothing flickers. */
void tw_terminal_draw (TwTerminal *self, const char *text);

G_END_DECLS
