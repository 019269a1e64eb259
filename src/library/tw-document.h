#pragma once

#include "library/tw-writer.h"

G_BEGIN_DECLS

#define TW_TYPE_DOCUMENT (tw_document_get_type ())

/* Keeps a value in memory in step with its files. A change shows in the value at once. The writer's
 * thread then applies it to what the files hold at that moment, so two processes keep each other's
 * changes. Nothing is read before somebody asks.
 *
 * Signal: changed, when the value has been read or changed.
 */
G_DECLARE_DERIVABLE_TYPE (TwDocument, tw_document, TW, DOCUMENT, GObject)

struct _TwDocumentClass
{
  GObjectClass parent_class;

  guint change_size;
  GDestroyNotify clear_change; /* optional */
  GDestroyNotify free_value;
  /* Stands in for a value that cannot be read. */
  gpointer (*new_value) (TwDocument *self);
  /* Returns FALSE if the change makes no difference, and so need not be stored. */
  gboolean (*apply) (gpointer value, gconstpointer change);

  /* The rest run on the writer's thread. */
  gpointer (*load) (TwDocument *self, TwFolder *folder, GError **error);
  /* It may move *@stamp on, if nobody else has changed the files, to spare reading them again. */
  gboolean (*store) (TwDocument *self, TwFolder *folder, const GArray *changes, TwStamp *stamp,
                     GError **error);
  /* Optional. Without it the files are read once, and other processes' changes do not show. */
  TwStamp (*get_stamp) (TwDocument *self, TwFolder *folder);
};

/* For subclasses. @writer is borrowed, since its jobs hold on to the document. */
gpointer tw_document_new (GType type, TwWriter *writer);

/* NULL until it has been read. */
gconstpointer tw_document_get (TwDocument *self);
/* For a document that cannot be waited for. Blocks. */
void tw_document_read_now (TwDocument *self, TwFolder *folder);
/* Looks for what another process has changed. */
void tw_document_refresh (TwDocument *self);
/* Takes what @change holds. */
void tw_document_change (TwDocument *self, gpointer change);

G_END_DECLS
