#pragma once

#include "play/tw-play.h"
#include "ui/shell/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_NOTE_LINE (tw_note_line_get_type ())

/* The line under the board: the tutor's words, a hint, or else a tip.
 *
 * Signal: urgent, when it has something that the player must see at once.
 */
G_DECLARE_FINAL_TYPE (TwNoteLine, tw_note_line, TW, NOTE_LINE, GtkBox)

void tw_note_line_set_play (TwNoteLine *self, TwPlay *play);
/* NULL for none. */
void tw_note_line_set_tip (TwNoteLine *self, const char *tip);

G_END_DECLS
