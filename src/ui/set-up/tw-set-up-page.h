#pragma once

#include "play/tw-practice.h"
#include "ui/set-up/tw-draft.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_SET_UP_PAGE (tw_set_up_page_get_type ())

/* Lets the player enter a position into a TwDraft, and ask the coach about it. It saves nothing.
 *
 * Signal: play, when the player wants to play the draft, which then obeys the rules. */
G_DECLARE_FINAL_TYPE (TwSetUpPage, tw_set_up_page, TW, SET_UP_PAGE, AdwBin)

/* @main is the play of the game on screen. */
GtkWidget *tw_set_up_page_new (TwDraft *draft, TwLibrary *library, TwPlay *main);

G_END_DECLS
