#pragma once

#include "ui/tw-window.h"

G_BEGIN_DECLS

/* The window's actions that bring games and pictures in and out: checkpoints, files, drops and
 * the clipboard. */
void tw_file_actions_add (TwWindow *window);

G_END_DECLS
