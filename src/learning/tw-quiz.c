#include "learning/tw-quiz.h"

typedef struct
{
  TwExercise exercise;
  TwReasonKind theme;
  guint64 score;
  TwRandom random;
  guint n_stages; /* for the tutor to guide through, or 0 */
} Item;

typedef struct
{
  TwExercise exercise;
  TwReasonKind theme;
  TwDirection move;
  TwFeedback feedback;
} Question;

struct _TwQuiz
{
  GObject parent_instance;

  TwTrainingKeeper *training;
  TwPlay *play;
  GSignalGroup *board_signals;

  GArray *items;
  GArray *drills;               /* that the items were made from, or NULL */
  const TwCourseLesson *lesson; /* likewise */
  guint index;
  guint n_right;

  TwQuizPhase phase;
  gboolean tried;
  gboolean given_away;
  GCancellable *thinking;
  TwFeedback *feedback;
};

G_DEFINE_FINAL_TYPE (TwQuiz, tw_quiz, G_TYPE_OBJECT)

static guint changed_signal;

static void
think_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  Question *question = data;

  question->feedback =
      tw_feedback_give (coach, &question->exercise, question->theme, question->move);
  g_task_return_boolean (task, TRUE);
}

static void
on_thought (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  const Question *question = g_task_get_task_data (G_TASK (result));
  TwQuiz *self = user_data;

  /* It is cancelled when the phase is over, and when the quiz is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self->feedback = g_memdup2 (&question->feedback, sizeof question->feedback);
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_feedback (TwQuiz *self)
{
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_pointer (&self->feedback, g_free);
}

/* Any phase but the first is about a @move. */
static void
enter_phase (TwQuiz *self, TwQuizPhase phase, TwDirection move)
{
  const Question question = { *tw_quiz_get_exercise (self),
                              g_array_index (self->items, Item, self->index).theme, move };

  drop_feedback (self);
  self->phase = phase;
  if (phase != TW_QUIZ_ASKING)
    {
      g_autoptr (GTask) task = NULL;

      self->thinking = g_cancellable_new ();
      task = g_task_new (tw_play_get_coach (self->play), self->thinking, on_thought, self);
      g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
      g_task_run_in_thread (task, think_in_thread);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
ask (TwQuiz *self)
{
  enter_phase (self, self->given_away ? TW_QUIZ_SHOWING : TW_QUIZ_ASKING,
               tw_quiz_get_exercise (self)->answer);
}

static void
note_try (TwQuiz *self, gboolean right)
{
  if (self->tried)
    return;

  self->tried = TRUE;
  self->n_right += right;
  if (self->drills != NULL)
    tw_training_keeper_note_answer (self->training,
                                    &g_array_index (self->drills, TwDrill, self->index), right);
}

static gboolean
is_asking (TwQuiz *self)
{
  return self->phase == TW_QUIZ_ASKING || self->phase == TW_QUIZ_SHOWING;
}

static guint
count_stages (TwQuiz *self)
{
  return g_array_index (self->items, Item, self->index).n_stages;
}

static void
note_answer (TwQuiz *self, gboolean right)
{
  note_try (self, right);
  if (right && self->lesson != NULL && self->index + 1 == self->items->len)
    tw_training_keeper_note_lesson (self->training, self->lesson->name);
}

static void
on_guidance_changed (TwQuiz *self)
{
  const TwGuidance *guidance = tw_play_get_guidance (self->play);

  if (count_stages (self) == 0 || guidance == NULL)
    return;
  if (guidance->is_done)
    note_answer (self, TRUE);
  self->phase = guidance->is_done ? TW_QUIZ_RIGHT : TW_QUIZ_ASKING;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_board_changed (TwQuiz *self, TwBoard *board)
{
  const TwHistory *history = tw_board_get_history (board);
  TwDirection move;
  gboolean right;

  if (is_asking (self) == (tw_history_get_cursor (history) == 0))
    return;
  if (!is_asking (self))
    {
      ask (self);
      return;
    }

  move = tw_history_get_move (history, 0).direction;
  right = (tw_quiz_get_exercise (self)->accepted & 1U << move) != 0;
  note_answer (self, right);
  enter_phase (self, right ? TW_QUIZ_RIGHT : TW_QUIZ_WRONG, move);
}

/* The engine's own favourite need not be the answer, which is the best move for a person. */
static void
on_coach_called (TwQuiz *self)
{
  if (count_stages (self) == 0 && is_asking (self) &&
      (tw_play_is_thinking (self->play) || tw_play_get_autoplaying (self->play)))
    tw_quiz_show_answer (self);
}

static void
put_on_board (TwQuiz *self)
{
  const Item *item = &g_array_index (self->items, Item, self->index);
  const TwGame *game =
      self->lesson != NULL ? self->lesson->game : tw_exercise_get_kind (&item->exercise).game;
  const TwOptions options = { .variant = item->exercise.four_percent };
  const TwPosition start = { item->exercise.grid, .score = item->score, .random = item->random };
  g_autoptr (TwBoard) board = NULL;
  g_auto (TwDetails) details;

  tw_details_init (&details, TW_ORIGIN_PRACTICE);
  board = tw_board_new (tw_history_new (game, &options, &start), &details);
  g_signal_group_set_target (self->board_signals, item->n_stages == 0 ? board : NULL);
  tw_play_set_board (self->play, board);
  if (item->n_stages > 0)
    tw_play_start_lesson (self->play, item->n_stages);
  else
    ask (self);
}

static void
tw_quiz_finalize (GObject *object)
{
  TwQuiz *self = TW_QUIZ (object);

  drop_feedback (self);
  g_object_unref (self->board_signals);
  g_object_unref (self->play);
  g_object_unref (self->training);
  g_array_unref (self->items);
  g_clear_pointer (&self->drills, g_array_unref);

  G_OBJECT_CLASS (tw_quiz_parent_class)->finalize (object);
}

static void
tw_quiz_class_init (TwQuizClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_quiz_finalize;

  changed_signal = g_signal_new ("changed", TW_TYPE_QUIZ, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tw_quiz_init (TwQuiz *self)
{
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "changed", G_CALLBACK (on_board_changed),
                                  self);
}

/* The first move is an answer. Whoever goes on from it is playing. */
static void
on_played (TwLearning *learning, TwPlay *play)
{
  if (!tw_play_get_teaching (play) &&
      tw_history_get_cursor (tw_board_get_history (tw_play_get_board (play))) > 1)
    tw_library_add (tw_learning_get_library (learning), tw_play_get_board (play));
}

static TwQuiz *
new_quiz (TwLearning *learning)
{
  TwQuiz *self = g_object_new (TW_TYPE_QUIZ, NULL);

  self->training = g_object_ref (tw_learning_get_training (learning));
  self->play = tw_play_new_beside (tw_learning_get_play (learning));
  g_signal_connect_object (self->play, "played", G_CALLBACK (on_played), learning,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play, "notify::guidance", G_CALLBACK (on_guidance_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play, "notify::hint", G_CALLBACK (on_coach_called), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play, "notify::autoplaying", G_CALLBACK (on_coach_called), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
add_exercise (TwQuiz *self, TwExercise exercise, TwReasonKind theme, guint n_stages)
{
  g_array_append_vals (
      self->items, &(Item){ exercise, theme, .random = { tw_library_make_seed () }, n_stages }, 1);
}

TwQuiz *
tw_quiz_new_for_moments (TwLearning *learning, TwGameReview *review, guint first, guint count)
{
  const TwMoments *moments = &tw_game_review_get_lessons (review)->moments;
  g_autoptr (TwHistory) game =
      tw_history_copy (tw_board_get_history (tw_game_review_get_board (review)));
  TwQuiz *self = new_quiz (learning);

  for (const TwMoment *moment = moments->items + first; moment < moments->items + first + count;
       moment++)
    {
      Item item = { tw_moment_to_exercise (moment, tw_history_get_options (game)->variant),
                    moment->reason.kind };

      tw_history_seek (game, moment->index);
      item.score = tw_history_get_position (game)->score;
      item.random = tw_history_get_position (game)->random;
      g_array_append_val (self->items, item);
    }
  put_on_board (self);
  return self;
}

TwQuiz *
tw_quiz_new_for_drills (TwLearning *learning, const GArray *drills)
{
  TwQuiz *self = new_quiz (learning);

  self->drills = g_array_copy ((GArray *) drills);
  for (guint i = 0; i < drills->len; i++)
    add_exercise (self, tw_drill_get_exercise (&g_array_index (drills, TwDrill, i)),
                  tw_reason_kind_from_string (g_array_index (drills, TwDrill, i).reason), 0);
  put_on_board (self);
  return self;
}

TwQuiz *
tw_quiz_new_for_lesson (TwLearning *learning, const TwCourseLesson *lesson)
{
  TwQuiz *self = new_quiz (learning);

  self->lesson = lesson;
  for (guint i = 0; i < lesson->length; i++)
    add_exercise (self, tw_course_get_exercise (lesson, i), lesson->reason,
                  lesson->positions[i].n_stages);
  put_on_board (self);
  return self;
}

TwPlay *
tw_quiz_get_play (TwQuiz *self)
{
  return self->play;
}

const TwCourseLesson *
tw_quiz_get_lesson (TwQuiz *self)
{
  return self->lesson;
}

guint
tw_quiz_get_length (TwQuiz *self)
{
  return self->items->len;
}

guint
tw_quiz_get_index (TwQuiz *self)
{
  return self->index;
}

const TwExercise *
tw_quiz_get_exercise (TwQuiz *self)
{
  return &g_array_index (self->items, Item, self->index).exercise;
}

guint
tw_quiz_count_right (TwQuiz *self)
{
  return self->n_right;
}

TwQuizPhase
tw_quiz_get_phase (TwQuiz *self)
{
  return self->phase;
}

gboolean
tw_quiz_was_given_away (TwQuiz *self)
{
  return self->given_away;
}

const TwFeedback *
tw_quiz_get_feedback (TwQuiz *self)
{
  return self->feedback;
}

void
tw_quiz_try_again (TwQuiz *self)
{
  put_on_board (self);
}

void
tw_quiz_show_answer (TwQuiz *self)
{
  if (count_stages (self) > 0)
    {
      tw_play_ask_for_hint (self->play);
      return;
    }

  note_try (self, FALSE);
  self->given_away = TRUE;
  put_on_board (self);
}

gboolean
tw_quiz_advance (TwQuiz *self)
{
  if (self->index + 1 == self->items->len)
    return FALSE;

  self->index++;
  self->tried = self->given_away = FALSE;
  put_on_board (self);
  return TRUE;
}
