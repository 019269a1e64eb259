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
  g_free (self->source);
  g_free (self->result_id);
  g_free (self->picture_id);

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
tw_summary_new (const char *id, const TwHistory *history, const TwDetails *details)
{
  TwSummary *self = g_object_new (TW_TYPE_SUMMARY, NULL);

  self->id = g_strdup (id);
  self->kind = (TwKind){ tw_history_get_game (history), *tw_history_get_options (history) };
  self->position = *tw_history_get_position (history);
  self->position.random.state = 0;
  self->start = tw_history_get_start (history)->grid;
  self->length = tw_history_get_length (history);
  self->name = g_strdup (details->name);
  self->result_id = g_strdup (details->id);
  self->source = g_strdup (details->source);
  self->sequence = details->sequence;
  self->origin = details->origin;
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

gboolean
tw_summary_has_ended (const TwSummary *self)
{
  return self->problem == NULL &&
         tw_status_is_final (self->kind.game->status (&self->position.grid));
}

gboolean
tw_summary_equal (const TwSummary *a, const TwSummary *b)
{
  /* Every move changes the date. */
  return g_str_equal (a->id, b->id) && g_strcmp0 (a->problem, b->problem) == 0 &&
         g_strcmp0 (a->name, b->name) == 0 && a->played == b->played && a->marks == b->marks &&
         a->position.moves == b->position.moves && a->has_picture == b->has_picture;
}

GVariant *
tw_summary_to_variant (TwSummary *self)
{
  g_autofree char *kind = tw_kind_to_string (&self->kind);
  g_autofree char *board = tw_grid_to_string (self->kind.game, &self->position.grid);
  g_autofree char *start = tw_grid_to_string (self->kind.game, &self->start);

  return g_variant_new (TW_SUMMARY_VARIANT_TYPE, self->id, self->stamp, kind, board,
                        self->position.score, self->position.moves, self->length, self->name,
                        self->result_id, self->played, self->elapsed, self->marks, self->untouched,
                        self->checkpoint, self->imported, self->has_picture, start, self->source,
                        self->picture_id, self->sequence, self->origin);
}

TwSummary *
tw_summary_new_from_variant (GVariant *variant)
{
  g_autoptr (TwSummary) self = g_object_new (TW_TYPE_SUMMARY, NULL);
  g_autofree char *kind = NULL;
  g_autofree char *board = NULL;
  g_autofree char *start = NULL;

  g_variant_get (variant, TW_SUMMARY_VARIANT_TYPE, &self->id, &self->stamp, &kind, &board,
                 &self->position.score, &self->position.moves, &self->length, &self->name,
                 &self->result_id, &self->played, &self->elapsed, &self->marks, &self->untouched,
                 &self->checkpoint, &self->imported, &self->has_picture, &start, &self->source,
                 &self->picture_id, &self->sequence, &self->origin);
  if (!tw_kind_parse (kind, &self->kind) ||
      !tw_grid_parse (self->kind.game, board, &self->position.grid, NULL) ||
      !tw_grid_parse_cells (self->kind.game, start, &self->start, NULL))
    return NULL;
  return g_steal_pointer (&self);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const TwSummary *first = *(TwSummary *const *) a;
  const TwSummary *second = *(TwSummary *const *) b;

  if (first->sequence != second->sequence)
    return first->sequence > second->sequence ? -1 : 1;
  if (first->played != second->played)
    return first->played > second->played ? -1 : 1;
  return g_strcmp0 (first->id, second->id);
}

void
tw_summaries_sort (GPtrArray *summaries)
{
  g_ptr_array_sort (summaries, compare_newest_first);
}
