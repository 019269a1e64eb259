/* TwQuiz with each programme, and the daily deal. */

#include "coach/exercises/tw-exercise-text.h"
#include "learning/tw-drills.h"
#include "library/tw-saved-games.h"
#include "tw-test-quiz.h"

#define SOME_DATE 740000

static void
assert_standing (TwQuiz *quiz, const char *expected)
{
  TwProgramme *programme = tw_quiz_get_programme (quiz);

  tw_assert_text (programme->describe (programme), expected);
}

static void
assert_records_untouched (TwSession *session)
{
  g_autofree char *path = tw_test_get_path ("tilewise/records");
  g_autoptr (GDir) records = NULL;

  g_assert_cmpuint (tw_session_get_best (session), ==, 0);
  g_assert_true (tw_library_flush (session->library));
  records = g_dir_open (path, 0, NULL);
  g_assert_true (records == NULL || g_dir_read_name (records) == NULL);
}

static void
assert_no_trace_in_games (TwSession *session)
{
  assert_records_untouched (session);
  g_assert_cmpuint (tw_session_count_games (session), ==, 0);
  g_assert_cmpuint (tw_board_get_details (tw_session_get_board (session))->marks, ==, 0);
}

static void
follow_answer (TwQuiz *quiz)
{
  tw_play_ask_for_hint (tw_quiz_get_play (quiz));
  while (tw_quiz_get_phase (quiz) == TW_QUIZ_ASKING)
    {
      const TwGuidance *guidance = tw_play_get_guidance (tw_quiz_get_play (quiz));
      const int move = guidance != NULL ? guidance->goal.route[0] : tw_quiz_get_answer (quiz);

      g_assert_cmpint (move, >=, 0);
      g_assert_true (tw_play_move (tw_quiz_get_play (quiz), (TwMove){ move, 1 }));
    }
  g_assert_cmpint (tw_quiz_get_phase (quiz), ==, TW_QUIZ_SOLVED);
}

static TwQuiz *
ask (TwFixture *fixture, TwBrief brief)
{
  return tw_test_quiz_new (fixture->session, tw_programme_new_list (&brief, 1));
}

static void
test_wrong_move_is_taken_back (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwQuiz) quiz = ask (fixture, (TwBrief){ TW_THEME_SURVIVE, 1, 0, TW_HELP_NONE });
  const TwNode *root = tw_exercise_get_node (tw_quiz_get_exercise (quiz), 0);
  TwBoard *board = tw_test_quiz_get_board (quiz);
  guint n_solved = 0;
  TwNewTile reply;

  tw_test_count_signal (quiz, "solved", &n_solved);
  g_assert_cmpint (tw_quiz_get_answer (quiz), ==, -1);
  tw_test_quiz_miss (quiz);
  reply = root->branches[tw_quiz_get_slip (quiz)->move].reply;
  g_assert_cmpuint (reply.value, !=, 0);
  g_assert_cmpuint (tw_board_get_grid (board)->cells[reply.cell], ==, reply.value);

  tw_test_wait_until (tw_quiz_get_phase (quiz) == TW_QUIZ_ASKING);
  g_assert_true (tw_grid_equal (tw_board_get_grid (board), &root->grid));
  g_assert_nonnull (tw_quiz_get_slip (quiz));

  /* A key takes it back at once, and is not played. */
  tw_test_quiz_miss (quiz);
  g_assert_false (tw_play_move (tw_quiz_get_play (quiz), (TwMove){ root->answer, 1 }));
  g_assert_true (tw_grid_equal (tw_board_get_grid (board), &root->grid));

  tw_test_quiz_solve (quiz);
  g_assert_cmpint (tw_quiz_get_try (quiz), ==, TW_TRY_HELPED);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    g_assert_false (tw_play_move (tw_quiz_get_play (quiz), (TwMove){ move, 1 }));
  g_assert_cmpuint (n_solved, ==, 1);
}

static void
test_any_help_is_a_miss (TwFixture *fixture, gconstpointer unused)
{
  void (*const helps[]) (TwPlay *, gboolean) = { tw_play_set_hints_on, tw_play_set_autoplaying };

  for (guint i = 0; i < G_N_ELEMENTS (helps); i++)
    {
      g_autoptr (TwQuiz) quiz = ask (fixture, (TwBrief){ TW_THEME_BOARD, i, 0, TW_HELP_NONE });
      TwPlay *play = tw_quiz_get_play (quiz);

      tw_play_set_teaching (play, TRUE);
      g_assert_null (tw_play_get_guidance (play));
      helps[i](play, TRUE);
      g_assert_false (tw_play_get_hints_on (play) || tw_play_get_autoplaying (play));
      g_assert_cmpint (tw_quiz_get_try (quiz), ==, TW_TRY_BEGUN);
    }
}

static void
test_list (TwFixture *fixture, gconstpointer unused)
{
  const TwBrief briefs[] = { { TW_THEME_ROW, 1, 0, TW_HELP_NONE },
                             { TW_THEME_BOARD, 2, 0, TW_HELP_NONE } };
  g_autoptr (TwQuiz) quiz = tw_test_quiz_new (fixture->session, tw_programme_new_list (briefs, 2));

  assert_standing (quiz, "Position 1 of 2");
  follow_answer (quiz);
  tw_test_quiz_advance (quiz);
  g_assert_cmpint (tw_quiz_get_answer (quiz), ==, -1);
  tw_test_quiz_solve (quiz);

  /* To do it once more counts for nothing. */
  tw_board_seek (tw_test_quiz_get_board (quiz), 0);
  tw_board_resume (tw_test_quiz_get_board (quiz));
  tw_test_quiz_solve (quiz);
  assert_standing (quiz, "Finished: 1 of 2 right at the first try");
  g_assert_false (tw_quiz_has_next (quiz));
  assert_no_trace_in_games (fixture->session);
  g_assert_false (tw_test_exists ("tilewise/training.json"));
}

static void
test_left_while_waiting (TwFixture *fixture, gconstpointer unused)
{
  TwQuiz *quiz;

  tw_session_get_training (fixture->session);
  quiz =
      tw_quiz_new (fixture->session->learning, tw_programme_new_rated (&tw_2048_game, TW_N_THEMES));
  g_assert_false (tw_play_press (tw_quiz_get_play (quiz), TW_DIRECTION_UP));
  tw_play_ask_for_hint (tw_quiz_get_play (quiz));
  g_assert_cmpint (tw_quiz_get_phase (quiz), ==, TW_QUIZ_WAITING);
  tw_test_finalize (quiz);
}

static void
test_rated (TwFixture *fixture, gconstpointer unused)
{
  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    {
      const TwGame *game = tw_theme_get_game (theme);
      TwQuiz *quiz = tw_test_quiz_new (fixture->session, tw_programme_new_rated (game, theme));
      const TwSkill first = tw_session_get_training (fixture->session)->skills[game->id];
      TwSkill expected = tw_skill_attempt (first, tw_quiz_get_exercise (quiz)->rating, TRUE);

      g_assert_cmpint (tw_quiz_get_exercise (quiz)->task.theme, ==, theme);
      tw_test_quiz_solve (quiz);
      tw_test_quiz_advance (quiz);

      /* A miss counts once, and to be shown the answer is one. */
      expected = tw_skill_attempt (expected, tw_quiz_get_exercise (quiz)->rating, FALSE);
      if (theme % 2 == 0)
        tw_test_quiz_miss (quiz);
      follow_answer (quiz);
      tw_test_finalize (quiz);

      tw_session_relaunch (&fixture->session, "");
      g_assert_cmpfloat (tw_session_get_training (fixture->session)->skills[game->id].rating, ==,
                         expected.rating);
      g_assert_cmpuint (tw_session_get_training (fixture->session)->theme_skills[theme].n_attempts,
                        ==, 2);
    }
  assert_no_trace_in_games (fixture->session);
}

static void
test_streak (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwQuiz) quiz =
      tw_test_quiz_new (fixture->session, tw_programme_new_streak (&tw_puzzle_game));
  const guint easy = tw_quiz_get_exercise (quiz)->rating;
  guint hard;

  assert_standing (quiz, "Streak: 0");
  for (guint i = 0; i < 10; i++)
    {
      tw_test_quiz_solve (quiz);
      tw_test_quiz_advance (quiz);
    }
  hard = tw_quiz_get_exercise (quiz)->rating;
  g_assert_cmpuint (hard, >, easy + 400);
  follow_answer (quiz);
  assert_standing (quiz, "The streak ends at 10 · A new best");

  tw_test_quiz_advance (quiz);
  g_assert_cmpuint (tw_quiz_get_exercise (quiz)->rating, <, hard - 400);
  tw_test_quiz_solve (quiz);
  assert_standing (quiz, "Streak: 1 · Best: 10");
  g_assert_cmpuint (tw_session_get_training (fixture->session)->attempts->len, ==, 0);
  assert_no_trace_in_games (fixture->session);
}

static TwTry
get_daily_try (TwSession *session, TwDate date)
{
  return tw_days_get (tw_session_get_training (session)->days, date, TW_GAME_2048).exercise;
}

static void
test_daily_exercise (TwFixture *fixture, gconstpointer unused)
{
  const TwDate date = tw_date_today ();
  TwQuiz *quiz = tw_test_quiz_new (fixture->session, tw_programme_new_daily (&tw_2048_game, date));
  const TwGrid start = tw_quiz_get_exercise (quiz)->start.grid;

  tw_test_quiz_miss (quiz);
  tw_test_finalize (quiz);

  /* A restart gives the same one, and no new first try. */
  tw_session_relaunch (&fixture->session, "");
  quiz = tw_test_quiz_new (fixture->session, tw_programme_new_daily (&tw_2048_game, date));
  g_assert_true (tw_grid_equal (&tw_quiz_get_exercise (quiz)->start.grid, &start));
  tw_test_quiz_solve (quiz);
  g_assert_false (tw_quiz_has_next (quiz));
  g_assert_cmpint (get_daily_try (fixture->session, date), ==, TW_TRY_HELPED);
  tw_test_finalize (quiz);

  tw_test_shift_clock (1);
  quiz = tw_test_quiz_new (fixture->session, tw_programme_new_daily (&tw_2048_game, date + 1));
  tw_test_quiz_solve (quiz);
  g_assert_cmpint (get_daily_try (fixture->session, date + 1), ==, TW_TRY_CLEAN);
  assert_standing (quiz, "2 days in a row");
  tw_test_finalize (quiz);
  assert_no_trace_in_games (fixture->session);
}

static TwChapterProgress
get_progress (TwSession *session, const TwChapter *chapter)
{
  return tw_chapter_get_progress (chapter, tw_session_get_training (session));
}

static void
test_chapter_needs_passes (TwFixture *fixture, gconstpointer unused)
{
  const TwChapter *chapter = tw_course_find ("corner");
  TwQuiz *quiz = tw_test_quiz_new (fixture->session, tw_programme_new_chapter (chapter));

  /* The example shows its answer, and cannot be missed. */
  g_assert_nonnull (tw_quiz_get_idea (quiz));
  g_assert_cmpint (tw_quiz_get_answer (quiz), >=, 0);
  tw_test_quiz_miss (quiz);
  follow_answer (quiz);
  for (guint i = 0; i <= chapter->length; i++)
    {
      tw_test_quiz_advance (quiz);
      follow_answer (quiz);
      g_assert_cmpuint (get_progress (fixture->session, chapter).n_passed, ==, 1);
    }

  for (guint i = 0; i < 2; i++)
    {
      tw_test_quiz_advance (quiz);
      tw_test_quiz_solve (quiz);
    }
  tw_test_quiz_advance (quiz);
  tw_test_quiz_miss (quiz);
  tw_test_finalize (quiz);

  /* It goes on where it was left, less the pass that the miss took back. */
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (get_progress (fixture->session, chapter).n_passed, ==, 2);
  quiz = tw_test_quiz_new (fixture->session, tw_programme_new_chapter (chapter));
  g_assert_cmpint (tw_quiz_get_answer (quiz), ==, -1);
  tw_test_finalize (quiz);
}

static void
test_tutors_help_is_no_pass (TwFixture *fixture, gconstpointer unused)
{
  const TwChapter *chapter = tw_course_find ("row-end");
  g_autoptr (TwQuiz) quiz = tw_test_quiz_new (fixture->session, tw_programme_new_chapter (chapter));
  TwPlay *play = tw_quiz_get_play (quiz);

  for (TwHelp help = TW_HELP_ROUTE; help <= TW_HELP_GOAL; help++)
    {
      tw_play_set_teaching (play, FALSE);
      g_assert_cmpint (tw_play_get_guidance (play)->help, ==, help);
      tw_test_quiz_solve (quiz);
      tw_test_quiz_advance (quiz);
    }
  g_assert_false (tw_guidance_is_shown (tw_play_get_guidance (play)));
  follow_answer (quiz);
  g_assert_cmpuint (get_progress (fixture->session, chapter).n_passed, ==, 2);
}

static void
test_whole_course (TwFixture *fixture, gconstpointer unused)
{
  guint n_finished = 0;

  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    for (const TwChapter *chapter = tw_course_find_next (
             tw_game_get (id), tw_session_get_training (fixture->session), NULL);
         chapter != NULL; n_finished++)
      {
        g_autoptr (TwQuiz) quiz =
            tw_test_quiz_new (fixture->session, tw_programme_new_chapter (chapter));

        for (guint i = 1; i < chapter->length; i++)
          {
            tw_test_quiz_solve (quiz);
            tw_test_quiz_advance (quiz);
          }
        g_assert_false (get_progress (fixture->session, chapter).finished);
        tw_test_quiz_solve (quiz);
        g_assert_false (tw_quiz_has_next (quiz));
        assert_standing (quiz, "Chapter finished");
        chapter = tw_quiz_get_programme (quiz)->sequel;
      }
  g_assert_cmpuint (n_finished, ==, tw_course_get ()->len);

  tw_session_relaunch (&fixture->session, "");
  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    g_assert_null (
        tw_course_find_next (tw_game_get (id), tw_session_get_training (fixture->session), NULL));
  assert_no_trace_in_games (fixture->session);
}

static void
keep_stage (TwSession *session, const char *board, TwSpan span)
{
  tw_training_keeper_change (
      tw_learning_get_training (session->learning),
      (TwTrainingChange){
          TW_TRAINING_ADD_DRILL,
          { .dilemma.grid = tw_test_parse_grid (&tw_puzzle_game, board), .span = span } });
}

static void
test_stage_drills (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (GArray) drills = NULL;
  g_autoptr (TwQuiz) quiz = NULL;
  const TwTraining *training;

  keep_stage (fixture->session, "0 1 2/4 5 3/7 8 6", (TwSpan){ TW_SOLVE_BY_ROWS, 0, 2 });
  keep_stage (fixture->session, "1 2 3/5 0 7/8 6 4", (TwSpan){ TW_SOLVE_BY_ROWS, 2, 4 });
  tw_session_relaunch (&fixture->session, "");
  training = tw_session_get_training (fixture->session);
  g_assert_cmpuint (tw_drills_count (training, &tw_2048_game).n_drills, ==, 0);
  drills = tw_drills_list (training, &tw_puzzle_game, NULL);
  quiz = tw_test_quiz_new (fixture->session, tw_programme_new_drills (drills));

  /* Three would do. Once the moves are used up, it starts over. */
  tw_assert_text (tw_format_task (tw_quiz_get_exercise (quiz)),
                  "Bring 1, 2 and 3 home in 5 moves.");
  for (guint i = 0; i < 5; i++)
    g_assert_true (tw_play_move (tw_quiz_get_play (quiz),
                                 (TwMove){ i % 2 ? TW_DIRECTION_DOWN : TW_DIRECTION_UP, 1 }));
  g_assert_cmpint (tw_quiz_get_phase (quiz), ==, TW_QUIZ_WRONG);
  follow_answer (quiz);
  g_assert_cmpuint (tw_board_get_position (tw_test_quiz_get_board (quiz))->moves, ==, 3);

  tw_test_quiz_advance (quiz);
  tw_test_quiz_solve (quiz);
  training = tw_session_get_training (fixture->session);
  g_assert_cmpuint (g_array_index (training->drills, TwDrill, 0).level, ==, 0);
  g_assert_cmpuint (g_array_index (training->drills, TwDrill, 1).level, ==, 1);
  assert_no_trace_in_games (fixture->session);
}

static TwToday *
new_today (TwSession *session, const TwGame *game)
{
  TwToday *today =
      tw_today_new (tw_play_get_coach (tw_learning_get_play (session->learning)), game, SOME_DATE);

  tw_test_wait_until (tw_today_get_exercise (today) != NULL);
  return today;
}

/* As for its own page, beside the game on screen. */
static TwBoard *
open_deal (TwSession *session, const TwGame *game)
{
  g_autoptr (TwToday) today = new_today (session, game);

  tw_session_get_training (session);
  return tw_today_open_deal (today, session->library, tw_learning_get_training (session->learning));
}

static TwPosition
begin_deal (TwSession *session, const TwGame *game, guint n_moves)
{
  g_autoptr (TwBoard) board = open_deal (session, game);

  tw_test_play_on (board, n_moves);
  return *tw_board_get_position (board);
}

static char *
dup_id_of_deal (TwSession *session)
{
  g_autoptr (GPtrArray) summaries = tw_session_list (session);

  g_assert_cmpuint (summaries->len, ==, 1);
  return g_strdup (TW_SUMMARY (summaries->pdata[0])->id);
}

static TwDay
get_day (TwSession *session, const TwGame *game)
{
  return tw_days_get (tw_session_get_training (session)->days, SOME_DATE, game->id);
}

static void
test_deal_has_one_try (TwFixture *fixture, gconstpointer unused)
{
  TwPosition position;
  TwBoard *board;

  /* To look is no try. */
  begin_deal (fixture->session, &tw_2048_game, 0);
  g_assert_cmpint (get_day (fixture->session, &tw_2048_game).deal, ==, TW_TRY_NONE);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 0);

  begin_deal (fixture->session, &tw_2048_game, 10);
  position = begin_deal (fixture->session, &tw_2048_game, 10);
  g_assert_cmpuint (position.moves, ==, 20);

  tw_session_relaunch (&fixture->session, "");
  board = open_deal (fixture->session, &tw_2048_game);
  g_assert_true (tw_test_positions_equal (tw_board_get_position (board), &position));
  tw_test_play_on (board, G_MAXUINT);
  position = *tw_board_get_position (board);

  /* To go back and end otherwise changes nothing. */
  for (guint i = 0; i < 30; i++)
    tw_board_undo (board);
  tw_board_move (board, (TwMove){ TW_DIRECTION_LEFT, 1 });
  tw_test_play_on (board, G_MAXUINT);
  g_assert_cmpuint (tw_board_get_position (board)->score, !=, position.score);
  g_object_unref (board);

  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpint (get_day (fixture->session, &tw_2048_game).deal, ==, TW_TRY_CLEAN);
  g_assert_cmpuint (get_day (fixture->session, &tw_2048_game).figure, ==, position.score);
  assert_records_untouched (fixture->session);
}

static void
test_deal_counts_from_saved_games (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwToday) today = NULL;
  g_autofree char *id = NULL;

  begin_deal (fixture->session, &tw_puzzle_game, 1);
  id = dup_id_of_deal (fixture->session);
  g_assert_true (tw_saved_games_resume (fixture->session->library, id, NULL));
  tw_session_relaunch (&fixture->session, "");
  tw_session_solve (fixture->session);
  g_assert_cmpint (get_day (fixture->session, &tw_puzzle_game).deal, ==, TW_TRY_CLEAN);
  g_assert_cmpuint (get_day (fixture->session, &tw_puzzle_game).figure, ==,
                    tw_session_get_moves (fixture->session));

  today = new_today (fixture->session, &tw_puzzle_game);
  tw_assert_text (
      tw_today_format_result (today, tw_session_get_training (fixture->session)),
      "Tilewise · Sliding Puzzle · 2027-01-19 · Deal: 30 moves · par 30 · 1 day in a row");
  assert_records_untouched (fixture->session);
}

static void
test_deleted_deal_is_no_new_try (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *id = NULL;

  begin_deal (fixture->session, &tw_2048_game, 20);
  id = dup_id_of_deal (fixture->session);
  tw_session_delete (fixture->session, id);
  tw_session_relaunch (&fixture->session, "");

  g_assert_cmpuint (begin_deal (fixture->session, &tw_2048_game, 5).moves, ==, 5);
  begin_deal (fixture->session, &tw_2048_game, G_MAXUINT);
  g_assert_cmpint (get_day (fixture->session, &tw_2048_game).deal, ==, TW_TRY_HELPED);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_fixture_add_test ("/quiz/wrong-move-is-taken-back", test_wrong_move_is_taken_back);
  tw_fixture_add_test ("/quiz/any-help-is-a-miss", test_any_help_is_a_miss);
  tw_fixture_add_test ("/quiz/list", test_list);
  tw_fixture_add_test ("/quiz/left-while-waiting", test_left_while_waiting);
  tw_fixture_add_test ("/quiz/rated", test_rated);
  tw_fixture_add_test ("/quiz/streak", test_streak);
  tw_fixture_add_test ("/quiz/daily-exercise", test_daily_exercise);
  tw_fixture_add_test ("/quiz/chapter-needs-passes", test_chapter_needs_passes);
  tw_fixture_add_test ("/quiz/tutors-help-is-no-pass", test_tutors_help_is_no_pass);
  tw_fixture_add_test ("/quiz/whole-course", test_whole_course);
  tw_fixture_add_test ("/quiz/stage-drills", test_stage_drills);
  tw_fixture_add_test ("/quiz/deal-has-one-try", test_deal_has_one_try);
  tw_fixture_add_test ("/quiz/deal-counts-from-saved-games", test_deal_counts_from_saved_games);
  tw_fixture_add_test ("/quiz/deleted-deal-is-no-new-try", test_deleted_deal_is_no_new_try);
  return g_test_run ();
}
