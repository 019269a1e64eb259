#pragma once

#include "store/tw-folder.h"

G_BEGIN_DECLS

/* The player's latest photos. They have files of their own, so they outlast their games. */

#define TW_MAX_RECENT_PHOTOS 7

/* Returns the pictures as GBytes, the newest first. */
GPtrArray *tw_recent_files_load (TwFolder *folder);

/* @picture takes the place of the same photo with another crop, or of the oldest. */
gboolean tw_recent_files_add (TwFolder *folder, GBytes *picture, GError **error);
gboolean tw_recent_files_clear (TwFolder *folder, GError **error);

G_END_DECLS
