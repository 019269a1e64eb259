#include "controller/tw-state-keeper.h"

#include "rules/tw-clock.h"
#include "rules/tw-notation.h"

struct _TwStateKeeper
{
  GObject parent_instance;

  TwWriter *writer;
  TwState *state;
};

G_DEFINE_FINAL_TYPE (TwStateKeeper, tw_state_keeper, G_TYPE_OBJECT)

static gboolean
run_state_change (TwFolder *folder, gpointer change, GError **error)
{
  return tw_state_apply_on_disk (folder, change, error);
}

static void
state_change_free (gpointer data)
{
  TwStateChange *change = data;

  g_free (change->id);
  g_free (change);
}

/* Of the changes with one key, only the last need be written. */
static char *
get_key (const TwStateChange *change)
{
  g_autofree char *kind = change->kind.game != NULL ? tw_kind_to_string (&change->kind) : NULL;

  if (change->action == TW_STATE_OWE_RESULTS || change->action == TW_STATE_SETTLE_RESULTS)
    return g_strconcat ("state/unrecorded/", change->id, NULL);
  return g_strdup_printf ("state/%u/%s", change->action, kind != NULL ? kind : "");
}

/* Takes the id in @change. */
static void
change_state (TwStateKeeper *self, TwStateChange change)
{
  static const TwJobClass job_class = { .run = run_state_change, .free = state_change_free };
  g_autofree char *key = get_key (&change);

  tw_state_apply (self->state, &change);
  tw_writer_queue (self->writer, key, &job_class, g_memdup2 (&change, sizeof change));
}

static void
tw_state_keeper_finalize (GObject *object)
{
  TwStateKeeper *self = TW_STATE_KEEPER (object);

  g_object_unref (self->writer);
  tw_state_free (self->state);

  G_OBJECT_CLASS (tw_state_keeper_parent_class)->finalize (object);
}

static void
tw_state_keeper_class_init (TwStateKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_state_keeper_finalize;
}

static void
tw_state_keeper_init (TwStateKeeper *self)
{
}

TwStateKeeper *
tw_state_keeper_new (TwFolder *folder, TwWriter *writer)
{
  TwStateKeeper *self = g_object_new (TW_TYPE_STATE_KEEPER, NULL);
  g_autoptr (GError) error = NULL;

  self->writer = g_object_ref (writer);
  self->state = tw_state_load (folder, &error);
  if (self->state == NULL)
    {
      tw_folder_add_notice (folder, "%s", error->message);
      self->state = tw_state_new ();
    }
  return self;
}

const TwState *
tw_state_keeper_get (TwStateKeeper *self)
{
  return self->state;
}

void
tw_state_keeper_set_shown (TwStateKeeper *self, const TwKind *kind, const char *id)
{
  const TwSize size = kind->options.size;

  if (tw_state_get_game (self->state) != kind->game ||
      !tw_size_equal (tw_state_get_size (self->state, kind->game), size) ||
      g_strcmp0 (tw_state_get_current (self->state, kind->game, size), id) != 0)
    change_state (self, (TwStateChange){ TW_STATE_SHOW, *kind, .id = g_strdup (id) });
}

gboolean
tw_state_keeper_offer_best (TwStateKeeper *self, const TwKind *kind, TwBest best)
{
  if (!tw_best_replaces (best, tw_state_get_best (self->state, kind)))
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
  g_auto (GStrv) ids = tw_state_list_unrecorded (self->state);

  for (guint i = 0; ids[i] != NULL; i++)
    change_state (self, (TwStateChange){ TW_STATE_SETTLE_RESULTS, .id = g_strdup (ids[i]) });
}

gint64
tw_state_keeper_count_on (TwStateKeeper *self, gint64 floor)
{
  /* The wall clock keeps the order if the state is lost, and the state if the clock goes back. */
  const gint64 now = tw_clock_get_date ();
  const gint64 last = MAX (tw_state_get_sequence (self->state), floor);

  change_state (self, (TwStateChange){ TW_STATE_RAISE_SEQUENCE, .sequence = MAX (now, last + 1) });
  return tw_state_get_sequence (self->state);
}

void
tw_state_keeper_begin_series (TwStateKeeper *self, const TwKind *kind, const char *id)
{
  change_state (self, (TwStateChange){ TW_STATE_BEGIN_SERIES, *kind, .id = g_strdup (id) });
}
