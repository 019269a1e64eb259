#pragma once

#include "ui/tw-window.h"

G_BEGIN_DECLS

/* The window's actions that call on the coach: hint, autoplay and review. */
void tw_coach_actions_add (TwWindow *window);

G_END_DECLS
