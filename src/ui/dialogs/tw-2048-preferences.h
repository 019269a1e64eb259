#pragma once

#include "controller/tw-controller.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_2048_PREFERENCES (tw_2048_preferences_get_type ())

/* Property, given at construction: controller. */
G_DECLARE_FINAL_TYPE (Tw2048Preferences, tw_2048_preferences, TW, 2048_PREFERENCES,
                      AdwPreferencesPage)

G_END_DECLS
