#include "library/tw-state-keeper.h"

#include "rules/tw-clock.h"
#include "rules/tw-notation.h"

struct _TwStateKeeper
{
  TwDocument parent_instance;
};

G_DEFINE_FINAL_TYPE (TwStateKeeper, tw_state_keeper, TW_TYPE_DOCUMENT)

static void
clear_change (gpointer change)
{
  g_free (((TwStateChange *) change)->id);
}

static gpointer
new_value (TwDocument *self)
{
  return tw_state_new ();
}

static gboolean
apply (gpointer state, gconstpointer change)
{
  tw_state_apply (state, change);
  return TRUE;
}

static gpointer
load (TwDocument *self, TwFolder *folder, GError **error)
{
  return tw_state_load (folder, error);
}

static gboolean
store (TwDocument *self, TwFolder *folder, const GArray *changes, TwStamp *stamp, GError **error)
{
  return tw_state_apply_on_disk (folder, changes, error);
}

static void
change_state (TwStateKeeper *self, TwStateChange change)
{
  tw_document_change (TW_DOCUMENT (self), &change);
}

static void
tw_state_keeper_class_init (TwStateKeeperClass *klass)
{
  TwDocumentClass *document_class = TW_DOCUMENT_CLASS (klass);

  document_class->change_size = sizeof (TwStateChange);
  document_class->clear_change = clear_change;
  document_class->free_value = (GDestroyNotify) tw_state_free;
  document_class->new_value = new_value;
  document_class->apply = apply;
  document_class->load = load;
  document_class->store = store;
}

static void
tw_state_keeper_init (TwStateKeeper *self)
{
}

TwStateKeeper *
tw_state_keeper_new (TwFolder *folder, TwWriter *writer)
{
  TwStateKeeper *self = tw_document_new (TW_TYPE_STATE_KEEPER, writer);

  tw_document_read_now (TW_DOCUMENT (self), folder);
  return self;
}

const TwState *
tw_state_keeper_get (TwStateKeeper *self)
{
  return tw_document_get (TW_DOCUMENT (self));
}

void
tw_state_keeper_set_shown (TwStateKeeper *self, const TwKind *kind, const char *id)
{
  const TwSize size = kind->options.size;

  if (tw_state_get_game (tw_state_keeper_get (self)) != kind->game ||
      !tw_size_equal (tw_state_get_size (tw_state_keeper_get (self), kind->game), size) ||
      g_strcmp0 (tw_state_get_current (tw_state_keeper_get (self), kind->game, size), id) != 0)
    change_state (self, (TwStateChange){ TW_STATE_SHOW, *kind, .id = g_strdup (id) });
}

gboolean
tw_state_keeper_offer_best (TwStateKeeper *self, const TwKind *kind, TwBest best)
{
  if (!tw_best_replaces (best, tw_state_get_best (tw_state_keeper_get (self), kind)))
    return FALSE;

  change_state (self, (TwStateChange){ TW_STATE_OFFER_BEST, *kind, .best = best });
  return TRUE;
}

void
tw_state_keeper_owe_results (TwStateKeeper *self, const char *id)
{
  change_state (self, (TwStateChange){ TW_STATE_OWE_RESULTS, .id = g_strdup (id) });
}

void
tw_state_keeper_settle_results (TwStateKeeper *self)
{
  g_auto (GStrv) ids = tw_state_list_unrecorded (tw_state_keeper_get (self));

  for (guint i = 0; ids[i] != NULL; i++)
    change_state (self, (TwStateChange){ TW_STATE_SETTLE_RESULTS, .id = g_strdup (ids[i]) });
}

gint64
tw_state_keeper_count_on (TwStateKeeper *self, gint64 floor)
{
  /* The wall clock keeps the order if the state is lost, and the state if the clock goes back. */
  const gint64 now = tw_clock_get_date ();
  const gint64 last = MAX (tw_state_get_sequence (tw_state_keeper_get (self)), floor);

  change_state (self, (TwStateChange){ TW_STATE_RAISE_SEQUENCE, .sequence = MAX (now, last + 1) });
  return tw_state_get_sequence (tw_state_keeper_get (self));
}

void
tw_state_keeper_begin_series (TwStateKeeper *self, const TwKind *kind, const char *id)
{
  change_state (self, (TwStateChange){ TW_STATE_BEGIN_SERIES, *kind, .id = g_strdup (id) });
}
