#include "coach/2048/tw-search.h"

#include "rules/tw-clock.h"

/* Reading the CPU clock is a system call, and costs as much as expanding an afterstate. */
#define POLL_INTERVAL 32

#define RARE_PERCENT 20

static void
add_spawn (TwSearch *self, guint8 tile, guint percent)
{
  if (percent > 0)
    self->spawns[self->n_spawns++] =
        (TwSpawn){ tile, percent / 100.0, percent <= RARE_PERCENT ? 2 : 1 };
}

void
tw_search_begin (TwSearch *self, TwSize size, guint four_percent, TwSearchKind kind,
                 GCancellable *cancellable)
{
  self->n_spawns = 0;
  add_spawn (self, 1, 100 - four_percent);
  add_spawn (self, 2, four_percent);

  self->context =
      four_percent << 8 | (guint) size.width << 16 | (guint) size.height << 20 | (guint) kind << 24;
  self->cancellable = cancellable;
  self->deadline = self->work_left = G_MAXINT64;
  self->until_poll = POLL_INTERVAL;
  self->stopped = FALSE;
}

void
tw_search_poll (TwSearch *self)
{
  self->until_poll = POLL_INTERVAL;

  self->work_left -= POLL_INTERVAL;

  if (g_cancellable_is_cancelled (self->cancellable) || self->work_left < 0 ||
      (self->deadline != G_MAXINT64 && tw_get_thread_time () >= self->deadline))
    self->stopped = TRUE;
}
