#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Targets, as exponents. */
#define TW_2048_MIN_TARGET 5
#define TW_2048_MAX_TARGET 30

extern const TwGame tw_2048_game;

guint64 tw_2048_add_up (const TwGrid *grid);

G_END_DECLS
