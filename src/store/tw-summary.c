#include "store/tw-summary.h"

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
  self->claimed = details->claimed;
  self->has_picture = details->picture != NULL;
  self->has_ended = tw_status_is_final (self->kind.game->status (&self->position.grid));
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
tw_summary_equal (const TwSummary *a, const TwSummary *b)
{
  /* Every move changes the date. */
  return g_str_equal (a->id, b->id) && g_strcmp0 (a->problem, b->problem) == 0 &&
         g_strcmp0 (a->name, b->name) == 0 && a->played == b->played && a->marks == b->marks &&
         a->position.moves == b->position.moves && a->has_picture == b->has_picture;
}

/* The cells of both grids follow, and then the texts, each with its final zero. */
typedef struct
{
  TwStamp stamp;
  guint64 score;
  gint64 sequence;
  gint64 played;
  gint64 elapsed;
  guint32 moves;
  guint32 length;
  TwMarks marks;
  TwOrigin origin;
  TwGameId game;
  TwOptions options;
  guint8 flags[6];
} Packed;

static void
pack_text (const char *text, GByteArray *packed)
{
  g_byte_array_append (packed, (const guint8 *) (text != NULL ? text : ""),
                       text != NULL ? (guint) strlen (text) + 1 : 1);
}

void
tw_summary_pack (const TwSummary *self, GByteArray *packed)
{
  const Packed head = { self->stamp,
                        self->position.score,
                        self->sequence,
                        self->played,
                        self->elapsed,
                        self->position.moves,
                        self->length,
                        self->marks,
                        self->origin,
                        self->kind.game->id,
                        self->kind.options,
                        { !!self->untouched, !!self->checkpoint, !!self->imported,
                          !!self->has_picture, !!self->has_ended, !!self->claimed } };

  g_byte_array_append (packed, (const guint8 *) &head, sizeof head);
  g_byte_array_append (packed, self->start.cells, tw_grid_count_cells (&self->start));
  g_byte_array_append (packed, self->position.grid.cells, tw_grid_count_cells (&self->start));
  pack_text (self->id, packed);
  pack_text (self->name, packed);
  pack_text (self->source, packed);
  pack_text (self->result_id, packed);
  pack_text (self->picture_id, packed);
}

static TwGrid
unpack_grid (const TwKind *kind, const guint8 **packed)
{
  TwGrid grid = { kind->options.size.width, kind->options.size.height,
                  .arrangement = tw_game_get_arrangement (kind->game, kind->options.variant) };

  memcpy (grid.cells, *packed, tw_grid_count_cells (&grid));
  *packed += tw_grid_count_cells (&grid);
  return grid;
}

static char *
unpack_text (const guint8 **packed)
{
  const char *text = (const char *) *packed;

  *packed += strlen (text) + 1;
  return *text != '\0' ? g_strdup (text) : NULL;
}

TwSummary *
tw_summary_unpack (const guint8 **packed)
{
  TwSummary *self = g_object_new (TW_TYPE_SUMMARY, NULL);
  Packed head;

  memcpy (&head, *packed, sizeof head);
  *packed += sizeof head;
  self->stamp = head.stamp;
  self->position.score = head.score;
  self->sequence = head.sequence;
  self->played = head.played;
  self->elapsed = head.elapsed;
  self->position.moves = head.moves;
  self->length = head.length;
  self->marks = head.marks;
  self->origin = head.origin;
  self->kind = (TwKind){ tw_game_get (head.game), head.options };
  self->untouched = head.flags[0];
  self->checkpoint = head.flags[1];
  self->imported = head.flags[2];
  self->has_picture = head.flags[3];
  self->has_ended = head.flags[4];
  self->claimed = head.flags[5];
  self->start = unpack_grid (&self->kind, packed);
  self->position.grid = unpack_grid (&self->kind, packed);
  self->id = unpack_text (packed);
  self->name = unpack_text (packed);
  self->source = unpack_text (packed);
  self->result_id = unpack_text (packed);
  self->picture_id = unpack_text (packed);
  return self;
}

int
tw_summary_compare (gconstpointer a, gconstpointer b)
{
  const TwSummary *first = *(TwSummary *const *) a;
  const TwSummary *second = *(TwSummary *const *) b;

  if (first->sequence != second->sequence)
    return first->sequence > second->sequence ? -1 : 1;
  if (first->played != second->played)
    return first->played > second->played ? -1 : 1;
  return g_strcmp0 (first->id, second->id);
}
