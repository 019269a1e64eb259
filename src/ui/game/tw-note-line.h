#pragma once

#include "controller/tw-play.h"
#include "ui/widgets/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_NOTE_LINE (tw_note_line_get_type ())

/* The line under the board. It holds the first of these that there is: a toast, a hint in words, a
 * tip.
 *
 * Properties: play, toasts; tip, or NULL. */
G_DECLARE_FINAL_TYPE (TwNoteLine, tw_note_line, TW, NOTE_LINE, GtkBox)

G_END_DECLS
