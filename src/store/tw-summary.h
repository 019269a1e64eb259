#pragma once

#include "model/tw-details.h"
#include "model/tw-history.h"
#include "store/tw-folder.h"

G_BEGIN_DECLS

#define TW_TYPE_SUMMARY (tw_summary_get_type ())

/* What a list needs to know of a saved game. It never changes once made, so its fields are open to
 * reading; it is an object only to sit in a GListModel. */
G_DECLARE_FINAL_TYPE (TwSummary, tw_summary, TW, SUMMARY, GObject)

struct _TwSummary
{
  GObject parent_instance;

  char *id;
  TwStamp stamp; /* of the file that it was read from, or 0 */
  char *problem; /* why the file cannot be read, in which case the rest is unset */

  TwKind kind;
  TwGrid start;
  TwPosition position; /* without its random state */
  guint length;        /* of the history, undone moves included */
  char *name;
  char *source;
  char *result_id;
  char *picture_id; /* NULL also for a picture that is not in a file of its own yet */
  TwOrigin origin;
  gint64 sequence;
  gint64 played;
  gint64 elapsed;
  TwMarks marks;
  gboolean untouched;
  gboolean checkpoint;
  gboolean claimed;
  gboolean imported;
  gboolean has_picture;
  gboolean has_ended;
};

TwSummary *tw_summary_new (const char *id, const TwHistory *history, const TwDetails *details);
TwSummary *tw_summary_new_for_problem (const char *id, const char *problem);

/* Whether a list would show the two alike. */
gboolean tw_summary_equal (const TwSummary *a, const TwSummary *b);

/* For the cache, which must hold tens of thousands and be read in a moment. The bytes are this
 * machine's own, and unpacking trusts them. It advances *@packed past the summary. */
void tw_summary_pack (const TwSummary *self, GByteArray *packed);
TwSummary *tw_summary_unpack (const guint8 **packed);

/* Puts the last played first, given pointers to two elements of an array of summaries. */
int tw_summary_compare (gconstpointer a, gconstpointer b);

G_END_DECLS
