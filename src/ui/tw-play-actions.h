#pragma once

#include "ui/tw-window.h"

G_BEGIN_DECLS

/* The window's actions that play: moves, undo, new games, pausing and switching games. */
void tw_play_actions_add (TwWindow *window);

G_END_DECLS
