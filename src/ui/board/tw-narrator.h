#pragma once

#include "play/tw-play.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_NARRATOR (tw_narrator_get_type ())

/* Tells a screen reader what happens in a play. */
G_DECLARE_FINAL_TYPE (TwNarrator, tw_narrator, TW, NARRATOR, GObject)

/* It speaks for @widget, which is borrowed. */
TwNarrator *tw_narrator_new (GtkWidget *widget);

/* Introduces the board of @play. NULL silences it. */
void tw_narrator_set_play (TwNarrator *self, TwPlay *play);

/* Has the next hint said, even if it is the same as the last. */
void tw_narrator_forget_hint (TwNarrator *self);

G_END_DECLS
