#include "learning/tw-training-keeper.h"

#include "store/tw-training-file.h"

struct _TwTrainingKeeper
{
  TwDocument parent_instance;
};

G_DEFINE_FINAL_TYPE (TwTrainingKeeper, tw_training_keeper, TW_TYPE_DOCUMENT)

static gpointer
new_value (TwDocument *self)
{
  return tw_training_new ();
}

static gboolean
apply (gpointer training, gconstpointer change)
{
  tw_training_apply (training, change);
  return TRUE;
}

static gpointer
load (TwDocument *self, TwFolder *folder, GError **error)
{
  return tw_training_file_load (folder, error);
}

static gboolean
store (TwDocument *self, TwFolder *folder, const GArray *changes, TwStamp *stamp, GError **error)
{
  return tw_training_file_update (folder, changes, error);
}

static TwStamp
get_stamp (TwDocument *self, TwFolder *folder)
{
  return tw_folder_get_stamp (folder, TW_TRAINING_FILE);
}

static void
tw_training_keeper_class_init (TwTrainingKeeperClass *klass)
{
  TwDocumentClass *document_class = TW_DOCUMENT_CLASS (klass);

  document_class->change_size = sizeof (TwTrainingChange);
  document_class->free_value = (GDestroyNotify) tw_training_free;
  document_class->new_value = new_value;
  document_class->apply = apply;
  document_class->load = load;
  document_class->store = store;
  document_class->get_stamp = get_stamp;
}

static void
tw_training_keeper_init (TwTrainingKeeper *self)
{
}

TwTrainingKeeper *
tw_training_keeper_new (TwWriter *writer)
{
  return tw_document_new (TW_TYPE_TRAINING_KEEPER, writer);
}

const TwTraining *
tw_training_keeper_get (TwTrainingKeeper *self)
{
  return tw_document_get (TW_DOCUMENT (self));
}

/* How many of the first moves are known to be the player's. */
static guint
count_own_moves (const TwDetails *details)
{
  return details->marks & TW_MARK_AUTOPLAY
             ? MAX (details->earnings.unaided.pushes, details->earnings.aided.pushes)
             : G_MAXUINT;
}

void
tw_training_keeper_note_review (TwTrainingKeeper *self, TwBoard *board, const TwLessons *lessons)
{
  const TwDetails *details = tw_board_get_details (board);
  TwTrainingChange rating = { TW_TRAINING_RATE_GAME, .rating.accuracy = lessons->accuracy };

  if (tw_details_came_with_moves (details) && !details->claimed)
    return;

  for (guint i = 0;
       i < lessons->moments.count && lessons->moments.items[i].index < count_own_moves (details);
       i++)
    {
      const TwMoment *moment = &lessons->moments.items[i];
      TwTrainingChange drill = { TW_TRAINING_ADD_DRILL,
                                 { tw_moment_to_dilemma (moment,
                                                         tw_board_get_options (board)->variant) } };

      g_strlcpy (drill.drill.reason, tw_reason_kind_to_string (moment->reason.kind), TW_LABEL_SIZE);
      tw_document_change (TW_DOCUMENT (self), &drill);
    }

  /* A checkpoint and its copies share the id of a game that went its own way, and practice has the
   * moves of a game that is rated itself. */
  g_strlcpy (rating.rating.id, details->id, TW_ID_SIZE);
  if (lessons->is_rated && !details->checkpoint && !details->claimed &&
      details->origin != TW_ORIGIN_PRACTICE &&
      !(details->marks & (TW_MARK_AUTOPLAY | TW_MARK_CHECKPOINT)))
    tw_document_change (TW_DOCUMENT (self), &rating);
}

void
tw_training_keeper_change (TwTrainingKeeper *self, TwTrainingChange change)
{
  tw_document_change (TW_DOCUMENT (self), &change);
}
