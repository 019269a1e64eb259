#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The processor time that the calling thread has used, in microseconds. Searches go by it so that
 * a busy machine does not play worse. */
gint64 tw_get_thread_time (void);

G_END_DECLS
