/* Prints src/coach/lessons/tw-course-positions.inc: positions from scripted games in which one move
 * is clearly the best, and every other is wrong for the reason that the lesson teaches. */

#include "coach/lessons/tw-course.h"
#include "coach/lessons/tw-reference-player.h"
#include "controller/tw-controller.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-notation.h"
#include "tw-test-players.h"

#define QUICK_GAMES 100
#define THOROUGH_GAMES 2000
#define JUDGE_GAMES 600

/* How much the answer must add to the chance of the next tile, over every other move. */
#define LEAST_LEAD 0.06

/* As exponents: enough to be worth guarding, and familiar to a beginner. */
#define LEAST_TILE 7
#define GREATEST_TILE 9
#define LEAST_FINAL_MERGE 4

static const TwKind kind = { &tw_2048_game, { { 4, 4 }, 10 } };

typedef struct
{
  TwCoach *coach;
  TwReferencePlayer *player;
} Maker;

/* Whether @answer completes a chain that reaches all the way up to the highest tile. */
static gboolean
starts_last_merges (const TwGrid *grid, TwDirection answer)
{
  const guint8 highest = tw_grid_get_highest (grid);
  TwCellSet cells;
  const guint8 merged = tw_shape_find_merge (grid, answer, &cells);
  TwGrid after;
  int last;
  int next;

  tw_shape_slide (grid, answer, &after);
  return merged >= LEAST_FINAL_MERGE && merged + 2 <= highest &&
         tw_shape_follow_chain (&after, &last, &next) >= (guint) (highest - merged + 1) &&
         tw_shape_find_all (&after, highest - 1) != 0 &&
         __builtin_popcountll (tw_shape_find_all (&after, merged + 1)) == 2;
}

/* A lesson shows the board of a good player: its largest tiles are in the top row, in order. */
static gboolean
is_orderly (const TwGrid *grid)
{
  guint8 previous = tw_grid_get_highest (grid);
  guint n_in_order = 0;

  for (guint cell = 0; cell < grid->width; cell++)
    if (grid->cells[cell] != 0)
      {
        if (grid->cells[cell] > previous || (n_in_order == 0 && grid->cells[cell] != previous))
          return FALSE;
        previous = grid->cells[cell];
        n_in_order++;
      }
  for (guint cell = grid->width; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] > MIN (grid->cells[1], tw_grid_get_highest (grid) - 1))
      return FALSE;
  return n_in_order >= 3;
}

/* The task must single the answer out, so each other move fails it, or gives up the corner. */
static gboolean
fits (const Maker *maker, const TwCourseLesson *lesson, TwExercise *exercise)
{
  const TwGrid *grid = &exercise->grid;
  const guint legal = tw_shape_get_legal (grid);
  gboolean found = FALSE;
  TwRisks risks = { 0 };
  TwGrid after;

  /* No answer goes against an earlier lesson. */
  tw_shape_slide (grid, exercise->answer, &after);
  if (exercise->answer == TW_DIRECTION_DOWN || after.cells[0] != tw_grid_get_highest (&after))
    return FALSE;

  for (TwDirection other = 0; other < TW_N_DIRECTIONS; other++)
    {
      TwReason reason;

      if (other == exercise->answer || !(legal & 1U << other))
        continue;

      reason = tw_reason_find (grid, exercise->four_percent, &risks, other, exercise->answer);
      if (reason.kind == lesson->reason && (reason.kind != TW_REASON_LOOSE || reason.in_row) &&
          (reason.kind != TW_REASON_FORCED || reason.better_chance <= 0))
        {
          exercise->mistake = other;
          found = TRUE;
        }
      else if (reason.kind != TW_REASON_CORNER)
        return FALSE;
    }

  return found &&
         (lesson->reason != TW_REASON_MERGE || starts_last_merges (grid, exercise->answer)) &&
         tw_risks_assess (maker->coach, &kind, grid, NULL, &risks) &&
         risks.soon[exercise->answer] <= 0 &&
         tw_reason_find (grid, exercise->four_percent, &risks, exercise->mistake, exercise->answer)
                 .kind == lesson->reason;
}

/* By the reference player in @n_games, or with 0 by the judge. */
static gboolean
leads (const Maker *maker, const TwExercise *exercise, guint n_games)
{
  const TwAim aim = { .tile = tw_grid_get_highest (&exercise->grid) + 1 };
  const guint legal = tw_shape_get_legal (&exercise->grid);
  double chances[TW_N_DIRECTIONS] = { 0 };
  double rival = 0;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      if (legal & 1U << direction)
        chances[direction] = n_games > 0
                                 ? tw_reference_player_try (maker->player, &exercise->grid,
                                                            (int) direction, aim, n_games, n_games)
                                 : tw_judge_try (&kind, &exercise->grid, direction, JUDGE_GAMES);
      if (direction != exercise->answer)
        rival = MAX (rival, chances[direction]);
    }
  return chances[exercise->answer] - rival >= LEAST_LEAD;
}

static gboolean
find_in_game (const Maker *maker, const TwCourseLesson *lesson, guint64 seed, TwExercise *exercise)
{
  g_autoptr (TwHistory) game = tw_player_play (seed % 2 == 0 ? TW_PLAYER_SNAKE : TW_PLAYER_SLOPE,
                                               maker->coach, &kind, 600, seed);

  for (tw_history_seek (game, 0); tw_history_advance (game, NULL);)
    {
      g_auto (TwAdvice) advice = { 0 };

      *exercise = (TwExercise){ tw_history_get_position (game)->grid, kind.options.variant };
      if (tw_grid_get_highest (&exercise->grid) < LEAST_TILE ||
          tw_grid_get_highest (&exercise->grid) > GREATEST_TILE ||
          tw_grid_count_empty (&exercise->grid) < 2 || !is_orderly (&exercise->grid))
        continue;

      tw_coach_advise (maker->coach, &kind, &exercise->grid, (TwEffort){ .depth = 2 }, NULL,
                       &advice);
      exercise->answer = (TwDirection) advice.best;
      if (fits (maker, lesson, exercise) && leads (maker, exercise, QUICK_GAMES) &&
          leads (maker, exercise, THOROUGH_GAMES) && leads (maker, exercise, 0))
        return TRUE;
    }
  return FALSE;
}

static void
print_exercise (const TwExercise *exercise)
{
  g_autofree char *board = tw_grid_to_string (kind.game, &exercise->grid);
  g_autofree char *answer = g_ascii_strup (tw_direction_to_string (exercise->answer), -1);
  g_autofree char *mistake = g_ascii_strup (tw_direction_to_string (exercise->mistake), -1);

  g_print ("  { \"%s\", TW_DIRECTION_%s, TW_DIRECTION_%s },\n", board, answer, mistake);
}

int
main (void)
{
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  g_autoptr (TwReferencePlayer) player = tw_reference_player_new (&kind.options);
  const Maker maker = { coach, player };
  guint64 seed = 1;

  g_print ("/* Made by tests/tools/make-course.c. */\n");
  for (guint lesson = 0; tw_course_lessons[lesson].game == kind.game; lesson++)
    {
      g_print ("{\n");
      for (guint index = 0; index < tw_course_lessons[lesson].length; index++)
        {
          TwExercise exercise;

          while (!find_in_game (&maker, &tw_course_lessons[lesson], seed++, &exercise))
            continue;

          /* The corners take turns, so that one key does not solve a whole lesson. */
          exercise = tw_exercise_map (&exercise, index);
          print_exercise (&exercise);
        }
      g_print ("},\n");
    }
  return 0;
}
