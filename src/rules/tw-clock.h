#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The wall clock, in the unit of all stored dates: milliseconds since 1970. */
static inline gint64
tw_clock_get_date (void)
{
  return g_get_real_time () / G_TIME_SPAN_MILLISECOND;
}

G_END_DECLS
