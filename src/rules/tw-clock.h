#pragma once

#include <glib.h>
#include <time.h>

G_BEGIN_DECLS

/* The wall clock, in the unit of all stored dates: milliseconds since 1970. */
static inline gint64
tw_clock_get_date (void)
{
  return g_get_real_time () / G_TIME_SPAN_MILLISECOND;
}

/* The processor time that the calling thread has used, in microseconds. Searches go by it so that
 * a busy machine does not play worse. */
static inline gint64
tw_get_thread_time (void)
{
  struct timespec now = { 0 };

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

G_END_DECLS
