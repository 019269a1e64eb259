#pragma once

#include "model/tw-result.h"
#include "store/tw-json.h"

G_BEGIN_DECLS

/* The parts that saves and records have in common. */

/* The end of the year 9999, in milliseconds: the limit for dates and durations. */
#define TW_MAX_TIME G_GINT64_CONSTANT (253402300799999)

/* Leaves room to count on. */
#define TW_MAX_CLEARINGS (G_MAXINT / 2)

TwResult tw_result_read (TwJsonReader reader, const TwGame *game);
JsonObject *tw_result_write (const TwResult *result, const TwGame *game);

/* The member "id". */
void tw_id_read (TwJsonReader reader, char id[TW_ID_SIZE]);

/* The member "marks". */
TwMarks tw_marks_read (TwJsonReader reader);
void tw_marks_write (JsonObject *object, TwMarks marks);
/* The names in it. */
GStrv tw_marks_to_names (TwMarks marks);

/* A cell, written as the number on its tile. */
guint8 tw_tile_read (TwJsonReader reader, const char *name, const TwGame *game);
void tw_tile_write (JsonObject *object, const char *name, const TwGame *game, guint8 cell);

gint64 tw_time_read (TwJsonReader reader, const char *name);
void tw_time_write (JsonObject *object, const char *name, gint64 time);

G_END_DECLS
