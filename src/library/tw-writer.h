#pragma once

#include "store/tw-folder.h"

G_BEGIN_DECLS

#define TW_TYPE_WRITER (tw_writer_get_type ())

/* Carries out writes in order, off the main thread, and retries those that fail.
 *
 * Property: problem, why the last attempt failed, or NULL.
 * Signal: finished, after each batch of jobs. */
G_DECLARE_FINAL_TYPE (TwWriter, tw_writer, TW, WRITER, GObject)

/* In milliseconds: long enough to gather a burst of keys, short enough to leave the disk most of
 * the half second within which a move must be safe. */
#define TW_WRITER_DELAY 100

typedef struct
{
  /* Optional, on the main thread before each attempt: the time to take a snapshot. */
  void (*prepare) (gpointer data);
  /* On another thread. */
  gboolean (*run) (TwFolder *folder, gpointer data, GError **error);
  /* Optional, on the main thread after success. */
  void (*finish) (gpointer data);
  GDestroyNotify free;
} TwJobClass;

TwWriter *tw_writer_new (TwFolder *folder);

/* Takes @data. A waiting job with the same @key is dropped. */
void tw_writer_queue (TwWriter *self, const char *key, const TwJobClass *job_class, gpointer data);

void tw_writer_set_delay (TwWriter *self, guint milliseconds);

/* Blocks until all is written. Returns FALSE if something could not be. */
gboolean tw_writer_flush (TwWriter *self);

/* Whether all that was queued has been written. */
gboolean tw_writer_is_idle (TwWriter *self);

const char *tw_writer_get_problem (TwWriter *self);

G_END_DECLS
