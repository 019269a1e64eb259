#pragma once

#include "controller/tw-controller.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_PUZZLE_PREFERENCES (tw_puzzle_preferences_get_type ())

/* Property, given at construction: controller. */
G_DECLARE_FINAL_TYPE (TwPuzzlePreferences, tw_puzzle_preferences, TW, PUZZLE_PREFERENCES,
                      AdwPreferencesPage)

G_END_DECLS
