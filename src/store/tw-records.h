#pragma once

#include "model/tw-result.h"

G_BEGIN_DECLS

/* The results of all games of one kind. */
typedef struct
{
  TwKind kind;
  int clearings;  /* how often they have been cleared */
  gint64 cleared; /* when version 1 of the format last cleared them, or 0 */
  /* Of TwResult. Games stand in the order in which they entered, each with its results side by
   * side, none of which covers another. */
  GArray *results;
} TwRecords;

TwRecords *tw_records_new (const TwKind *kind);
void tw_records_free (TwRecords *self);

/* Returns whether @result added anything. */
gboolean tw_records_add (TwRecords *self, const TwResult *result);

/* Puts results that were appended as they came into the order described above. */
void tw_records_tidy (TwRecords *self);

/* Returns the index after the last result of the game whose first is at @first. */
guint tw_records_skip_game (const TwRecords *self, guint first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwRecords, tw_records_free)

G_END_DECLS
