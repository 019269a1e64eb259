#include "learning/tw-drills.h"

#include "rules/tw-clock.h"

static gint64
get_wait (const TwDrill *drill)
{
  return tw_drill_get_wait (drill, tw_clock_get_date ());
}

TwDrillCounts
tw_drills_count (const TwTraining *training, const TwGame *game)
{
  TwDrillCounts counts = { .wait = G_MAXINT64 };

  for (guint i = 0; i < training->drills->len; i++)
    {
      const TwDrill *drill = &g_array_index (training->drills, TwDrill, i);
      const gint64 wait = get_wait (drill);

      if (tw_drill_get_game (drill) != game->id)
        continue;

      counts.n_drills++;
      counts.n_due += wait == 0;
      counts.n_learnt += drill->level == TW_DRILL_LEARNT;
      counts.wait = MIN (counts.wait, wait);
      counts.by_reason[tw_reason_kind_from_string (drill->reason)]++;
    }
  return counts;
}

static int
compare_need (gconstpointer a, gconstpointer b)
{
  const TwDrill *first = a;
  const TwDrill *second = b;

  if (first->level != second->level)
    return first->level < second->level ? -1 : 1;
  return (first->n_tries > second->n_tries) - (first->n_tries < second->n_tries);
}

GArray *
tw_drills_list (const TwTraining *training, const TwGame *game, const char *reason)
{
  GArray *drills = g_array_new (FALSE, FALSE, sizeof (TwDrill));

  for (guint i = 0; i < training->drills->len; i++)
    {
      const TwDrill *drill = &g_array_index (training->drills, TwDrill, i);

      if (tw_drill_get_game (drill) == game->id &&
          (reason == NULL
               ? get_wait (drill) == 0
               : tw_reason_kind_from_string (drill->reason) == tw_reason_kind_from_string (reason)))
        g_array_append_vals (drills, drill, 1);
    }

  g_array_sort (drills, compare_need);
  return g_array_set_size (drills, MIN (drills->len, TW_DRILLS_PER_ROUND));
}
