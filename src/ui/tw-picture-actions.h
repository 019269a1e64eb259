#pragma once

#include "ui/tw-window.h"

G_BEGIN_DECLS

/* The window's actions that put a picture on the puzzle. */
void tw_picture_actions_add (TwWindow *window);

/* Guesses from the name and the first bytes. */
gboolean tw_picture_actions_is_picture (GFile *file);

/* Switches to the puzzle once the picture has been read. */
void tw_picture_actions_use_file (TwWindow *window, GFile *file);

G_END_DECLS
