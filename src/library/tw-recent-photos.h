#pragma once

#include "library/tw-document.h"

G_BEGIN_DECLS

#define TW_TYPE_RECENT_PHOTOS (tw_recent_photos_get_type ())

/* The photos that the picker offers again. */
G_DECLARE_FINAL_TYPE (TwRecentPhotos, tw_recent_photos, TW, RECENT_PHOTOS, TwDocument)

TwRecentPhotos *tw_recent_photos_new (TwWriter *writer);

/* Returns pictures as GBytes, the newest first; NULL until they have been read. */
const GPtrArray *tw_recent_photos_get (TwRecentPhotos *self);

void tw_recent_photos_add (TwRecentPhotos *self, GBytes *picture);
void tw_recent_photos_clear (TwRecentPhotos *self);

G_END_DECLS
