#pragma once

#include "library/tw-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_PREFERENCES (tw_preferences_get_type ())

G_DECLARE_FINAL_TYPE (TwPreferences, tw_preferences, TW, PREFERENCES, AdwPreferencesPage)

GtkWidget *tw_preferences_new (TwLibrary *library);

G_END_DECLS
