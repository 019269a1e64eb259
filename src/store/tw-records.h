#pragma once

#include "model/tw-details.h"
#include "store/tw-folder.h"

G_BEGIN_DECLS

/* Keeps the file within TW_MAX_FILE_SIZE. Beyond it the oldest results outside the top tens go. */
#define TW_MAX_RESULTS 100000

/* The results of all games of one kind. */
typedef struct
{
  TwKind kind;
  gint64 cleared;  /* when; results from before then stay out, though their games live on */
  GArray *results; /* of TwResult, oldest first */
} TwRecords;

/* Like a TwStateChange, this is applied to whatever the file holds at the time. */
typedef struct
{
  TwKind kind;
  gint64 clear;    /* if not 0, the time at which the records were cleared */
  GArray *results; /* of TwResult, each new or merged with the one of its id; or NULL */
} TwRecordsChange;

TwRecords *tw_records_new (const TwKind *kind);
TwRecords *tw_records_parse (const char *text, GError **error);
/* Gives empty records where there is no file. */
TwRecords *tw_records_load (TwFolder *folder, const TwKind *kind, GError **error);
char *tw_records_to_text (const TwRecords *self);
void tw_records_free (TwRecords *self);

/* Returns the TwKinds that have a file. */
GArray *tw_records_list_kinds (TwFolder *folder);

void tw_records_apply (TwRecords *self, const TwRecordsChange *change);
gboolean tw_records_apply_on_disk (TwFolder *folder, const TwRecordsChange *change, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwRecords, tw_records_free)

G_END_DECLS
