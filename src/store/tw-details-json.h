#pragma once

#include "model/tw-details.h"
#include "store/tw-json.h"

G_BEGIN_DECLS

/* The members of a save that hold its TwDetails. */

/* With the longest history, an exported game then stays under TW_MAX_FILE_SIZE. */
#define TW_MAX_PICTURE_SIZE ((gsize) 8 * 1024 * 1024)

void tw_details_read (TwJsonReader reader, guint version, const TwGame *game, TwDetails *details);

/* The picture is written apart, since a game in the data folder only refers to it. */
void tw_details_write (JsonObject *object, const TwGame *game, const TwDetails *details);
void tw_details_write_picture (JsonObject *object, const TwDetails *details);

/* A picture too large to be read back would take the game with it, and so is not saved. */
gboolean tw_details_can_save_picture (const TwDetails *details);

G_END_DECLS
