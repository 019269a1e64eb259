#include "learning/tw-learning.h"

#include "library/tw-attempts.h"

/* The games that tell a player's level: the latest so many that were not given up early. */
#define N_FORM_GAMES 10
#define LEAST_FORM_MOVES 100

struct _TwLearning
{
  GObject parent_instance;

  TwLibrary *library;
  TwPlay *play;
  TwRecorder *recorder;
  TwTrainingKeeper *training;
  TwHabitFinder *habits;
  TwToday *todays[TW_N_GAMES]; /* NULL until wanted */
  TwGameReview *review;        /* the latest, or NULL */
};

G_DEFINE_FINAL_TYPE (TwLearning, tw_learning, G_TYPE_OBJECT)

static void
on_reviewed (TwLearning *self, GParamSpec *pspec, TwGameReview *review)
{
  if (tw_game_review_get_lessons (review) != NULL)
    tw_training_keeper_note_review (self->training, tw_game_review_get_original (review),
                                    tw_game_review_get_lessons (review));
}

/* A daily deal counts also when it is resumed from the saved games. */
static void
on_board_shown (TwLearning *self)
{
  tw_today_watch_deal (self->library, self->training, tw_library_get_board (self->library));
}

static void
tw_learning_dispose (GObject *object)
{
  TwLearning *self = TW_LEARNING (object);

  g_clear_object (&self->review);
  g_clear_object (&self->training);
  g_clear_object (&self->habits);
  for (TwGameId game = 0; game < TW_N_GAMES; game++)
    g_clear_object (&self->todays[game]);
  g_clear_object (&self->recorder);
  g_clear_object (&self->play);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tw_learning_parent_class)->dispose (object);
}

static void
tw_learning_class_init (TwLearningClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_learning_dispose;
}

static void
tw_learning_init (TwLearning *self)
{
}

TwLearning *
tw_learning_new (TwLibrary *library, TwRecorder *recorder, TwPlay *play)
{
  TwLearning *self = g_object_new (TW_TYPE_LEARNING, NULL);

  self->library = g_object_ref (library);
  self->play = g_object_ref (play);
  self->recorder = g_object_ref (recorder);
  self->habits = tw_habit_finder_new (library, tw_play_get_coach (play));
  self->training = tw_training_keeper_new (tw_library_get_slow_writer (library));
  g_signal_connect_object (library, "notify::board", G_CALLBACK (on_board_shown), self,
                           G_CONNECT_SWAPPED);
  return self;
}

TwPlay *
tw_learning_get_play (TwLearning *self)
{
  return self->play;
}

TwTrainingKeeper *
tw_learning_get_training (TwLearning *self)
{
  return self->training;
}

TwHabitFinder *
tw_learning_get_habits (TwLearning *self)
{
  return self->habits;
}

TwToday *
tw_learning_get_today (TwLearning *self, const TwGame *game)
{
  TwToday **today = &self->todays[game->id];

  if (*today == NULL || tw_today_get_date (*today) != tw_date_today ())
    {
      g_clear_object (today);
      *today = tw_today_new (tw_play_get_coach (self->play), game, tw_date_today ());
    }

  return *today;
}

/* From the records up to that game, so that its review stays the same as more are played. */
static TwForm
recall_form (TwLearning *self, TwBoard *board)
{
  const TwDetails *details = tw_board_get_details (board);
  const TwKind kind = tw_board_get_kind (board);
  const gboolean tells = tw_lessons_suit (kind.game) &&
                         tw_size_equal (kind.options.size, (TwSize){ 4, 4 }) &&
                         !tw_details_came_with_moves (details);
  const TwRecords *records = tells ? tw_recorder_get_records (self->recorder, &kind) : NULL;
  TwForm form = { 0 };

  for (guint i = records != NULL ? records->results->len : 0;
       i-- > 0 && form.n_games < N_FORM_GAMES;)
    {
      const TwResult *result = &g_array_index (records->results, TwResult, i);

      if (result->date <= details->played && result->moves >= LEAST_FORM_MOVES &&
          !g_str_equal (result->id, details->id))
        tw_form_add_game (&form, result->moves);
    }
  return form;
}

TwGameReview *
tw_learning_review (TwLearning *self, TwBoard *board)
{
  /* Without chance, a review shows the way to every attempt at the same start. */
  if (tw_coach_makes_plans (tw_board_get_game (board)))
    tw_attempts_mark_started_alike (tw_library_get_open_games (self->library), board);

  if (self->review == NULL || !tw_game_review_is_of (self->review, board))
    {
      g_clear_object (&self->review);
      self->review =
          tw_game_review_new (tw_play_get_coach (self->play), board, recall_form (self, board));
      g_signal_connect_object (self->review, "notice", G_CALLBACK (tw_library_tell), self->library,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->review, "notify::ready", G_CALLBACK (on_reviewed), self,
                               G_CONNECT_SWAPPED);
    }
  tw_game_review_start (self->review);
  return self->review;
}

void
tw_learning_claim (TwLearning *self)
{
  if (self->review == NULL)
    return;

  tw_board_claim (tw_game_review_get_original (self->review));
  on_reviewed (self, NULL, self->review);
  tw_habit_finder_refresh (self->habits);
}
