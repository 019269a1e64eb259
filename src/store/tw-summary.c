#include "store/tw-summary.h"

#include "rules/tw-notation.h"

G_DEFINE_FINAL_TYPE (TwSummary, tw_summary, G_TYPE_OBJECT)

static void
tw_summary_finalize (GObject *object)
{
  TwSummary *self = TW_SUMMARY (object);

  g_free (self->id);
  g_free (self->problem);
  g_free (self->name);
  g_free (self->result_id);

  G_OBJECT_CLASS (tw_summary_parent_class)->finalize (object);
}

static void
tw_summary_class_init (TwSummaryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_summary_finalize;
}

static void
tw_summary_init (TwSummary *self)
{
}

TwSummary *
tw_summary_new (const char *id, TwStamp stamp, const TwHistory *history, const TwDetails *details)
{
  TwSummary *self = g_object_new (TW_TYPE_SUMMARY, NULL);

  self->id = g_strdup (id);
  self->stamp = stamp;
  self->kind = (TwKind){ tw_history_get_game (history), *tw_history_get_options (history) };
  self->position = *tw_history_get_position (history);
  self->position.random.state = 0;
  self->length = tw_history_get_length (history);
  self->name = g_strdup (details->name);
  self->result_id = g_strdup (details->result.id);
  self->played = details->played;
  self->elapsed = details->elapsed;
  self->marks = details->marks;
  self->untouched = details->untouched;
  self->checkpoint = details->checkpoint;
  self->imported = details->imported;
  self->has_picture = details->picture != NULL;
  return self;
}

TwSummary *
tw_summary_new_for_problem (const char *id, const char *problem)
{
  TwSummary *self = g_object_new (TW_TYPE_SUMMARY, NULL);

  self->id = g_strdup (id);
  self->problem = g_strdup (problem);
  return self;
}

GVariant *
tw_summary_to_variant (TwSummary *self)
{
  g_autofree char *kind = tw_kind_to_string (&self->kind);
  g_autofree char *board = tw_grid_to_string (self->kind.game, &self->position.grid);

  return g_variant_new (TW_SUMMARY_VARIANT_TYPE, self->id, self->stamp, kind, board,
                        self->position.score, self->position.moves, self->length, self->name,
                        self->result_id, self->played, self->elapsed, self->marks, self->untouched,
                        self->checkpoint, self->imported, self->has_picture);
}

TwSummary *
tw_summary_new_from_variant (GVariant *variant)
{
  g_autoptr (TwSummary) self = g_object_new (TW_TYPE_SUMMARY, NULL);
  g_autofree char *kind = NULL;
  g_autofree char *board = NULL;

  g_variant_get (variant, TW_SUMMARY_VARIANT_TYPE, &self->id, &self->stamp, &kind, &board,
                 &self->position.score, &self->position.moves, &self->length, &self->name,
                 &self->result_id, &self->played, &self->elapsed, &self->marks, &self->untouched,
                 &self->checkpoint, &self->imported, &self->has_picture);
  if (!tw_kind_parse (kind, &self->kind) ||
      !tw_grid_parse (self->kind.game, board, &self->position.grid, NULL))
    return NULL;
  return g_steal_pointer (&self);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const TwSummary *first = *(TwSummary *const *) a;
  const TwSummary *second = *(TwSummary *const *) b;

  if (first->played != second->played)
    return first->played > second->played ? -1 : 1;
  return g_strcmp0 (first->id, second->id);
}

void
tw_summaries_sort (GPtrArray *summaries)
{
  g_ptr_array_sort (summaries, compare_newest_first);
}
