#pragma once

#include "store/tw-folder.h"
#include "store/tw-records.h"

G_BEGIN_DECLS

/* The records on disk, as a log for each kind. New results go to a small document, the head, from
 * which the older ones move on to pages that never change. A write therefore costs the same however
 * many results there are. A result that stands twice, as after a kill, does no harm. */

#define TW_RESULTS_PER_PAGE 200

/* One document, with its results as they were logged. */
TwRecords *tw_records_parse (const char *text, GError **error);
char *tw_records_to_text (const TwRecords *records);

/* Returns the TwKinds that have records, in order. */
GArray *tw_record_files_list_kinds (TwFolder *folder);

/* Differs after each change to the records of @kind. */
TwStamp tw_record_files_get_stamp (TwFolder *folder, const TwKind *kind);

/* Gives empty records where there are no files. */
TwRecords *tw_record_files_load (TwFolder *folder, const TwKind *kind, GError **error);

/* Logs the results of @news. With @clear they replace all others, and @news must count that
 * clearing. *@known, if given, follows the stamp unless someone else has changed that. */
gboolean tw_record_files_append (TwFolder *folder, const TwRecords *news, gboolean clear,
                                 TwStamp *known, GError **error);

G_END_DECLS
