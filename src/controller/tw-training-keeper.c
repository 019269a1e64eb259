#include "controller/tw-training-keeper.h"

#include "rules/tw-clock.h"
#include "store/tw-training-file.h"

typedef struct
{
  TwTrainingKeeper *keeper;
  GArray *changes; /* a copy, for the other thread */
  TwTraining *on_disk;
} Job;

struct _TwTrainingKeeper
{
  GObject parent_instance;

  TwWriter *writer;
  TwTraining *training;
  GArray *unsaved; /* of TwTrainingChange */
  gboolean wanted;
};

G_DEFINE_FINAL_TYPE (TwTrainingKeeper, tw_training_keeper, G_TYPE_OBJECT)

static guint changed_signal;

static void
job_prepare (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->changes, g_array_unref);
  job->changes = g_array_copy (job->keeper->unsaved);
}

static gboolean
job_run (TwFolder *folder, gpointer data, GError **error)
{
  Job *job = data;
  g_autoptr (GError) fault = NULL;

  job->on_disk =
      tw_training_file_update (folder, job->changes, job->changes->len > 0 ? error : &fault);
  if (fault != NULL)
    {
      tw_folder_add_notice (folder, "%s", fault->message);
      job->on_disk = tw_training_new ();
    }
  return job->on_disk != NULL;
}

static void
job_finish (gpointer data)
{
  Job *job = data;
  TwTrainingKeeper *self = job->keeper;

  if (job->changes->len > 0)
    g_array_remove_range (self->unsaved, 0, job->changes->len);
  g_clear_pointer (&self->training, tw_training_free);
  self->training = g_steal_pointer (&job->on_disk);
  for (guint i = 0; i < self->unsaved->len; i++)
    tw_training_apply (self->training, &g_array_index (self->unsaved, TwTrainingChange, i));
  g_signal_emit (self, changed_signal, 0);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->changes, g_array_unref);
  g_clear_pointer (&job->on_disk, tw_training_free);
  g_object_unref (job->keeper);
  g_free (job);
}

static void
queue_job (TwTrainingKeeper *self)
{
  static const TwJobClass job_class = { job_prepare, job_run, job_finish, job_free };
  Job *job = g_new0 (Job, 1);

  self->wanted = TRUE;
  job->keeper = g_object_ref (self);
  tw_writer_queue (self->writer, "training", &job_class, job);
}

static void
change (TwTrainingKeeper *self, const TwTrainingChange *change)
{
  g_array_append_vals (self->unsaved, change, 1);
  queue_job (self);
  if (self->training == NULL)
    return;

  tw_training_apply (self->training, change);
  g_signal_emit (self, changed_signal, 0);
}

static void
tw_training_keeper_finalize (GObject *object)
{
  TwTrainingKeeper *self = TW_TRAINING_KEEPER (object);

  g_clear_pointer (&self->training, tw_training_free);
  g_array_unref (self->unsaved);

  G_OBJECT_CLASS (tw_training_keeper_parent_class)->finalize (object);
}

static void
tw_training_keeper_class_init (TwTrainingKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_training_keeper_finalize;

  changed_signal = g_signal_new ("changed", TW_TYPE_TRAINING_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_training_keeper_init (TwTrainingKeeper *self)
{
  self->unsaved = g_array_new (FALSE, FALSE, sizeof (TwTrainingChange));
}

TwTrainingKeeper *
tw_training_keeper_new (TwWriter *writer)
{
  TwTrainingKeeper *self = g_object_new (TW_TYPE_TRAINING_KEEPER, NULL);

  self->writer = writer;
  return self;
}

const TwTraining *
tw_training_keeper_get (TwTrainingKeeper *self)
{
  if (!self->wanted)
    queue_job (self);
  return self->training;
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

  /* Other programs give a position without its moves, so all that there are were made here. */
  if (details->origin == TW_ORIGIN_FILE ||
      (details->imported && details->origin != TW_ORIGIN_OTHER_PROGRAM))
    return;

  for (guint i = 0;
       i < lessons->moments.count && lessons->moments.items[i].index < count_own_moves (details);
       i++)
    {
      const TwMoment *moment = &lessons->moments.items[i];
      TwTrainingChange drill = { TW_TRAINING_ADD_DRILL,
                                 { tw_moment_to_exercise (
                                     moment, tw_board_get_options (board)->variant) } };

      g_strlcpy (drill.drill.reason, tw_reason_kind_to_string (moment->reason.kind), TW_LABEL_SIZE);
      change (self, &drill);
    }

  /* A checkpoint and its copies share the id of a game that went its own way, and practice has the
   * moves of a game that is rated itself. */
  g_strlcpy (rating.rating.id, details->id, TW_ID_SIZE);
  if (lessons->is_rated && !details->checkpoint && details->origin != TW_ORIGIN_PRACTICE &&
      !(details->marks & (TW_MARK_AUTOPLAY | TW_MARK_CHECKPOINT)))
    change (self, &rating);
}

void
tw_training_keeper_note_answer (TwTrainingKeeper *self, const TwDrill *drill, gboolean right)
{
  change (self,
          &(TwTrainingChange){ TW_TRAINING_ANSWER_DRILL, *drill, right, tw_clock_get_date () });
}

void
tw_training_keeper_note_lesson (TwTrainingKeeper *self, const char *name)
{
  TwTrainingChange lesson = { TW_TRAINING_FINISH_LESSON };

  g_strlcpy (lesson.lesson, name, TW_LABEL_SIZE);
  change (self, &lesson);
}
