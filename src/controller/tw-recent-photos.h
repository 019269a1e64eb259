#pragma once

#include "controller/tw-writer.h"

G_BEGIN_DECLS

#define TW_TYPE_RECENT_PHOTOS (tw_recent_photos_get_type ())

/* The photos that the picker offers again. They are read and written by @writer's thread, and not
 * before somebody asks.
 *
 * Signal: changed. */
G_DECLARE_FINAL_TYPE (TwRecentPhotos, tw_recent_photos, TW, RECENT_PHOTOS, GObject)

/* @writer is borrowed, since its jobs hold on to this object. */
TwRecentPhotos *tw_recent_photos_new (TwWriter *writer);

/* Returns pictures as GBytes, the newest first; none until they have been read. */
const GPtrArray *tw_recent_photos_get (TwRecentPhotos *self);

void tw_recent_photos_add (TwRecentPhotos *self, GBytes *picture);
void tw_recent_photos_clear (TwRecentPhotos *self);

G_END_DECLS
