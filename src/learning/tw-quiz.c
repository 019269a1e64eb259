#include "tw-quiz.h"

#include "library/tw-library.h"

/* In milliseconds. */
#define TAKE_BACK_DELAY 1400

struct _TwQuiz
{
  GObject parent_instance;

  TwProgramme *programme;
  TwTrainingKeeper *training;
  TwPlay *play;
  GSignalGroup *board_signals;

  TwExercise *exercise; /* NULL while waiting */
  const char *idea;
  TwTry try;
  gboolean shows_answer;
  gboolean has_slip;
  TwSlip slip;
  guint take_back_id;

  /* The next is worked out while the player looks at the result of this one. */
  gboolean has_next;
  GCancellable *fetching;
  TwExercise *next;
  const char *next_idea;
};

G_DEFINE_FINAL_TYPE (TwQuiz, tw_quiz, G_TYPE_OBJECT)

static guint changed_signal;
static guint solved_signal;

static TwBoard *
get_board (TwQuiz *self)
{
  return tw_play_get_board (self->play);
}

static guint
get_cursor (TwQuiz *self)
{
  return tw_history_get_cursor (tw_board_get_history (get_board (self)));
}

static TwDirection
get_move (TwQuiz *self, guint index)
{
  return tw_history_get_move (tw_board_get_history (get_board (self)), index).direction;
}

static gboolean
is_tutored (const TwExercise *exercise)
{
  return exercise->task.theme == TW_THEME_STAGE && exercise->line == NULL;
}

/* Returns the verdict on the latest move. *@node becomes the present one if play goes on, and
 * otherwise the one where that move was made; a stage has none. */
static TwVerdict
judge (TwQuiz *self, const TwNode **node)
{
  const TwTask *task = &self->exercise->task;
  const TwPosition *position = tw_board_get_position (get_board (self));

  *node = NULL;
  if (task->theme == TW_THEME_STAGE && task->n_moves != 0 && position->moves > task->n_moves)
    return TW_VERDICT_HOPELESS;
  if (task->theme == TW_THEME_STAGE && tw_tile_set_is_home (&task->home, &position->grid))
    return TW_VERDICT_MEETS;
  if (task->theme == TW_THEME_STAGE)
    return task->n_moves != 0 && position->moves == task->n_moves ? TW_VERDICT_HOPELESS
                                                                  : TW_VERDICT_KEEPS;

  *node = tw_exercise_get_node (self->exercise, 0);
  for (guint i = 0; i < get_cursor (self); i++)
    {
      const TwBranch *branch = &(*node)->branches[get_move (self, i)];

      if (branch->verdict != TW_VERDICT_KEEPS)
        return branch->verdict;
      *node = tw_exercise_get_node (self->exercise, branch->next);
    }

  return TW_VERDICT_KEEPS;
}

static void
put_on_board (TwQuiz *self, guint8 variant, const TwPosition *start)
{
  g_autoptr (TwBoard) board = NULL;
  g_auto (TwDetails) details;

  tw_details_init (&details, TW_ORIGIN_PRACTICE);
  board = tw_board_new (
      tw_history_new (self->programme->game, &(TwOptions){ .variant = variant }, start), &details);
  tw_play_set_board (self->play, board);
  g_signal_group_set_target (self->board_signals, board);
}

static void
start_tutor (TwQuiz *self)
{
  if (is_tutored (self->exercise))
    tw_teacher_start (tw_play_get_teacher (self->play), self->exercise->help,
                      self->exercise->task.span.order);
}

static void
begin_if_ready (TwQuiz *self)
{
  if (self->exercise == NULL && self->next != NULL)
    {
      g_autoptr (TwExercise) exercise = g_steal_pointer (&self->next);

      put_on_board (self, exercise->variant, &exercise->start);
      self->exercise = g_steal_pointer (&exercise);
      self->idea = self->next_idea;
      self->try = TW_TRY_NONE;
      self->shows_answer = self->exercise->help == TW_HELP_ROUTE;
      self->has_slip = FALSE;
      if (self->programme->begin != NULL)
        self->programme->begin (self->programme);
      start_tutor (self);
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
fetch_in_thread (GTask *task, gpointer coach, gpointer brief, GCancellable *cancellable)
{
  g_task_return_pointer (task, tw_brief_fulfil (brief, coach), (GDestroyNotify) tw_exercise_free);
}

static void
on_fetched (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  TwExercise *exercise = g_task_propagate_pointer (G_TASK (result), NULL);
  TwQuiz *self = user_data;

  /* It is cancelled when the quiz is gone. */
  if (exercise == NULL)
    return;

  self->next = exercise;
  if (self->exercise == NULL)
    begin_if_ready (self);
}

static void
fetch_next (TwQuiz *self)
{
  g_autoptr (GTask) task = NULL;
  TwBrief brief;

  self->next_idea = NULL;
  self->has_next = self->programme->plan (self->programme, &brief, &self->next_idea);
  if (!self->has_next)
    return;

  task = g_task_new (tw_play_get_coach (self->play), self->fetching, on_fetched, self);
  g_task_set_task_data (task, g_memdup2 (&brief, sizeof brief), g_free);
  g_task_run_in_thread (task, fetch_in_thread);
}

static void
note (TwQuiz *self, gboolean is_solved)
{
  const TwTry before = self->try;

  /* An example cannot be missed. */
  if (before > TW_TRY_BEGUN ||
      (!is_solved && (before == TW_TRY_BEGUN || self->exercise->help == TW_HELP_ROUTE)))
    return;

  if (!is_solved)
    self->try = TW_TRY_BEGUN;
  else
    self->try = before == TW_TRY_NONE ? TW_TRY_CLEAN : TW_TRY_HELPED;

  self->programme->note (self->programme, self->exercise, self->try);
  if (before == TW_TRY_NONE)
    fetch_next (self);
}

static void
take_back (TwQuiz *self)
{
  tw_board_seek (get_board (self), self->slip.node != NULL ? get_cursor (self) - 1 : 0);
}

static void
on_wrong_move_seen (gpointer user_data)
{
  TwQuiz *self = user_data;

  self->take_back_id = 0;
  take_back (self);
}

static void
on_replaced (TwQuiz *self)
{
  g_clear_handle_id (&self->take_back_id, g_source_remove);
  if (tw_quiz_get_phase (self) == TW_QUIZ_ASKING && !tw_play_get_teaching (self->play))
    start_tutor (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_moved (TwQuiz *self)
{
  const TwVerdict verdict = judge (self, &self->slip.node);

  self->slip.move = get_move (self, get_cursor (self) - 1);
  self->has_slip = tw_verdict_is_wrong (verdict);
  if (self->has_slip)
    self->take_back_id = g_timeout_add_once (TAKE_BACK_DELAY, on_wrong_move_seen, self);
  if (verdict != TW_VERDICT_KEEPS)
    {
      note (self, verdict == TW_VERDICT_MEETS);
      tw_teacher_stop (tw_play_get_teacher (self->play));
    }

  g_signal_emit (self, changed_signal, 0);
}

static gboolean
play_step (TwQuiz *self, const TwNode *node, TwDirection direction)
{
  const TwBranch *branch = &node->branches[direction];

  if (branch->verdict == TW_VERDICT_NOT_OFFERED)
    {
      self->slip = (TwSlip){ node, direction };
      self->has_slip = TRUE;
      g_signal_emit (self, changed_signal, 0);
      return FALSE;
    }
  if (branch->reply.value == 0)
    return tw_board_move (get_board (self), (TwMove){ direction, 1 });

  tw_board_move_with_tile (get_board (self), (TwMove){ direction, 1 }, branch->reply);
  return TRUE;
}

static gboolean
referee_move (gpointer user_data, TwMove move)
{
  TwQuiz *self = user_data;
  const TwQuizPhase phase = tw_quiz_get_phase (self);
  gboolean has_moved = FALSE;
  const TwNode *node;

  /* The key may be the next of a plan that has just failed. */
  if (phase == TW_QUIZ_WRONG)
    take_back (self);
  else if (tw_board_is_paused (get_board (self)))
    tw_board_resume (get_board (self));
  else if (phase == TW_QUIZ_ASKING && self->exercise->task.theme == TW_THEME_STAGE)
    has_moved = tw_board_move (get_board (self), move);
  else if (phase == TW_QUIZ_ASKING)
    for (guint i = 0; i < move.count && judge (self, &node) == TW_VERDICT_KEEPS; i++)
      has_moved |= play_step (self, node, move.direction);

  if (has_moved && tw_quiz_get_phase (self) == TW_QUIZ_SOLVED)
    g_signal_emit (self, solved_signal, 0);
  return has_moved;
}

static void
referee_help (gpointer self)
{
  tw_quiz_show_answer (self);
}

static void
start_once_read (TwQuiz *self)
{
  if (tw_training_keeper_get (self->training) == NULL)
    return;

  g_signal_handlers_disconnect_by_func (self->training, start_once_read, self);
  fetch_next (self);
}

static void
tw_quiz_finalize (GObject *object)
{
  TwQuiz *self = TW_QUIZ (object);

  g_cancellable_cancel (self->fetching);
  g_clear_handle_id (&self->take_back_id, g_source_remove);
  tw_play_set_referee (self->play, NULL, NULL);
  g_object_unref (self->fetching);
  g_object_unref (self->board_signals);
  g_object_unref (self->play);
  g_object_unref (self->training);
  g_clear_pointer (&self->exercise, tw_exercise_free);
  g_clear_pointer (&self->next, tw_exercise_free);
  g_free (self->programme);

  G_OBJECT_CLASS (tw_quiz_parent_class)->finalize (object);
}

static void
tw_quiz_class_init (TwQuizClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_quiz_finalize;

  changed_signal = g_signal_new ("changed", TW_TYPE_QUIZ, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  solved_signal =
      g_signal_new ("solved", TW_TYPE_QUIZ, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_quiz_init (TwQuiz *self)
{
  self->fetching = g_cancellable_new ();
  self->board_signals = tw_board_signal_group_new ();
  /* After the board's view, whose marks a move clears. */
  g_signal_group_connect_data (self->board_signals, "moved", G_CALLBACK (on_moved), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_data (self->board_signals, "replaced", G_CALLBACK (on_replaced), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

TwQuiz *
tw_quiz_new (TwLearning *learning, TwProgramme *programme)
{
  static const TwReferee referee = { referee_move, referee_help };
  TwQuiz *self = g_object_new (TW_TYPE_QUIZ, NULL);

  self->programme = programme;
  self->training = programme->keeper = g_object_ref (tw_learning_get_training (learning));
  self->play = tw_play_new_beside (tw_learning_get_play (learning));
  tw_play_set_referee (self->play, &referee, self);
  put_on_board (self, programme->game->default_variant, &(TwPosition){ { 4, 4 } });

  g_signal_connect_object (self->training, "changed", G_CALLBACK (start_once_read), self,
                           G_CONNECT_SWAPPED);
  start_once_read (self);
  return self;
}

TwPlay *
tw_quiz_get_play (TwQuiz *self)
{
  return self->play;
}

TwProgramme *
tw_quiz_get_programme (TwQuiz *self)
{
  return self->programme;
}

TwQuizPhase
tw_quiz_get_phase (TwQuiz *self)
{
  TwVerdict verdict;

  if (self->exercise == NULL)
    return TW_QUIZ_WAITING;

  verdict = judge (self, &(const TwNode *){ NULL });
  if (tw_verdict_is_wrong (verdict))
    return TW_QUIZ_WRONG;

  return verdict == TW_VERDICT_MEETS ? TW_QUIZ_SOLVED : TW_QUIZ_ASKING;
}

const TwExercise *
tw_quiz_get_exercise (TwQuiz *self)
{
  return self->exercise;
}

const char *
tw_quiz_get_idea (TwQuiz *self)
{
  return self->idea;
}

TwTry
tw_quiz_get_try (TwQuiz *self)
{
  return self->try;
}

const TwSlip *
tw_quiz_get_slip (TwQuiz *self)
{
  return self->has_slip ? &self->slip : NULL;
}

static gboolean
is_on_line (TwQuiz *self)
{
  const GByteArray *line = self->exercise->line;
  TwPosition position = self->exercise->start;

  for (guint i = 0; i < MIN (tw_board_get_position (get_board (self))->moves, line->len); i++)
    self->programme->game->slide (&position, (TwMove){ line->data[i], 1 }, NULL);

  return tw_grid_equal (&position.grid, tw_board_get_grid (get_board (self)));
}

int
tw_quiz_get_answer (TwQuiz *self)
{
  const TwNode *node;

  if (!self->shows_answer || is_tutored (self->exercise) || judge (self, &node) != TW_VERDICT_KEEPS)
    return -1;
  if (node != NULL)
    return (int) node->answer;

  return is_on_line (self)
             ? self->exercise->line->data[tw_board_get_position (get_board (self))->moves]
             : -1;
}

void
tw_quiz_show_answer (TwQuiz *self)
{
  if (tw_quiz_get_phase (self) == TW_QUIZ_WRONG)
    take_back (self);
  if (tw_quiz_get_phase (self) != TW_QUIZ_ASKING)
    return;

  note (self, FALSE);
  self->shows_answer = TRUE;
  self->has_slip = FALSE;
  if (self->exercise->line != NULL && !is_on_line (self))
    tw_board_seek (get_board (self), 0);
  tw_board_resume (get_board (self));
  tw_teacher_show_way (tw_play_get_teacher (self->play));
  g_signal_emit (self, changed_signal, 0);
}

gboolean
tw_quiz_has_next (TwQuiz *self)
{
  return self->has_next;
}

void
tw_quiz_advance (TwQuiz *self)
{
  g_return_if_fail (self->exercise != NULL && self->try != TW_TRY_NONE && self->has_next);

  g_clear_handle_id (&self->take_back_id, g_source_remove);
  g_signal_group_set_target (self->board_signals, NULL);
  g_clear_pointer (&self->exercise, tw_exercise_free);
  begin_if_ready (self);
}
