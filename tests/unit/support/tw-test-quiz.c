#include "tw-test-quiz.h"

const TwTraining *
tw_session_get_training (TwSession *self)
{
  TwTrainingKeeper *keeper = tw_learning_get_training (self->learning);

  tw_test_wait_until (tw_training_keeper_get (keeper) != NULL);
  return tw_training_keeper_get (keeper);
}

static void
await_exercise (TwQuiz *quiz)
{
  tw_test_wait_until (tw_quiz_get_phase (quiz) != TW_QUIZ_WAITING);
  g_assert_cmpint (tw_quiz_get_phase (quiz), ==, TW_QUIZ_ASKING);
}

TwQuiz *
tw_test_quiz_new (TwSession *session, TwProgramme *programme)
{
  TwQuiz *quiz = tw_quiz_new (session->learning, programme);

  await_exercise (quiz);
  return quiz;
}

void
tw_test_quiz_advance (TwQuiz *quiz)
{
  g_assert_true (tw_quiz_has_next (quiz));
  tw_quiz_advance (quiz);
  await_exercise (quiz);
}

TwBoard *
tw_test_quiz_get_board (TwQuiz *quiz)
{
  return tw_play_get_board (tw_quiz_get_play (quiz));
}

static void
play (TwQuiz *quiz, TwDirection direction)
{
  g_assert_true (tw_play_move (tw_quiz_get_play (quiz), (TwMove){ direction, 1 }));
}

static void
solve_stage (TwQuiz *quiz, const TwExercise *exercise)
{
  g_autoptr (GByteArray) way =
      exercise->line != NULL ? g_byte_array_ref (exercise->line)
                             : tw_tutor_solve (tw_board_get_grid (tw_test_quiz_get_board (quiz)),
                                               exercise->task.span.order, exercise->task.span.end);

  for (guint i = 0; i < way->len && tw_quiz_get_phase (quiz) == TW_QUIZ_ASKING; i++)
    play (quiz, way->data[i]);
}

static void
solve_tree (TwQuiz *quiz, const TwExercise *exercise)
{
  for (guint index = 0; tw_quiz_get_phase (quiz) == TW_QUIZ_ASKING;)
    {
      const TwNode *node = tw_exercise_get_node (exercise, index);

      g_assert_true (
          tw_grid_equal (tw_board_get_grid (tw_test_quiz_get_board (quiz)), &node->grid));
      play (quiz, node->answer);
      index = node->branches[node->answer].next;
    }
}

void
tw_test_quiz_solve (TwQuiz *quiz)
{
  const TwExercise *exercise = tw_quiz_get_exercise (quiz);

  g_assert_cmpint (tw_quiz_get_phase (quiz), ==, TW_QUIZ_ASKING);
  if (exercise->task.theme == TW_THEME_STAGE)
    solve_stage (quiz, exercise);
  else
    solve_tree (quiz, exercise);
  g_assert_cmpint (tw_quiz_get_phase (quiz), ==, TW_QUIZ_SOLVED);
}

void
tw_test_quiz_miss (TwQuiz *quiz)
{
  const TwNode *root = tw_exercise_get_node (tw_quiz_get_exercise (quiz), 0);

  play (quiz, g_bit_nth_lsf (tw_node_get_offered (root) & ~tw_node_get_right (root), -1));
  g_assert_cmpint (tw_quiz_get_phase (quiz), ==, TW_QUIZ_WRONG);
}
