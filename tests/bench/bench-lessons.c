/* Whether the lessons of a review would help a person, judged by players that had no part in
 * choosing them. Seeds start at 1001; those below served for tuning. */

#include "coach/lessons/tw-lesson-text.h"
#include "rules/tw-clock.h"
#include "controller/tw-controller.h"
#include "tw-test-players.h"
#include "tw-test.h"

#include <locale.h>
#include <stdlib.h>

#define JUDGE_GAMES 400
#define REAL_GAIN 0.10
#define REAL_HARM 0.07
#define LONG_GAME_MOVES 1500
#define SHORT_GAME_MOVES 40
/* Keeps the engine's games as long as a good person's. */
#define MAX_MOVES 2000

static const TwKind kind = { &tw_2048_game, { { 4, 4 }, 10 } };
static const TwPlayer people[] = { TW_PLAYER_MERGER, TW_PLAYER_SLOPE, TW_PLAYER_SNAKE,
                                   TW_PLAYER_PLANNER };

static int n_games = 10;
static int first_seed = 1001;
static gboolean show_moments;
static TwCoach *coach;
static gboolean missed;

static void
report (const char *what, guint count, guint total, double least, double most)
{
  const double percent = 100.0 * count / MAX (total, 1);
  const gboolean met = percent >= least && percent <= most;

  g_print ("  %-52s %3u of %3u, %3.0f%% (%s %.0f%%: %s)\n", what, count, total, percent,
           least > 0 ? "at least" : "at most", least > 0 ? least : most, met ? "met" : "MISSED");
  missed |= !met;
}

static TwLessons *
review (const TwHistory *history)
{
  int progress;

  return tw_lessons_draw (coach, history, &progress, NULL);
}

static void
show_moment (const TwLessons *lessons, const TwMoment *moment, double gain)
{
  g_autofree char *title = tw_format_moment_title (moment);
  g_autofree char *board = tw_grid_to_table (kind.game, &moment->grid);
  g_autofree char *text = tw_format_moment (lessons, moment);

  g_print ("%s (of %u moves; the judge gains %.0f)\n%s%s\n\n", title, lessons->notes->len,
           100 * gain, board, text);
}

static void
measure_moments (void)
{
  guint by_reason[TW_N_REASONS] = { 0 };
  guint n_moments = 0, n_helpful = 0, n_harmful = 0, n_lost = 0, n_explained = 0;

  for (guint i = 0; i < G_N_ELEMENTS (people) * n_games; i++)
    {
      g_autoptr (TwHistory) game =
          tw_player_play (people[i / n_games], coach, &kind, MAX_MOVES, first_seed + i);
      g_autoptr (TwLessons) lessons = review (game);

      n_lost += lessons->lost;
      n_explained += lessons->lost && lessons->moments.count > 0;
      for (const TwMoment *moment = lessons->moments.items;
           moment < lessons->moments.items + lessons->moments.count; moment++)
        {
          const double gain =
              tw_judge_try (&kind, &moment->grid, moment->reason.better, JUDGE_GAMES) -
              tw_judge_try (&kind, &moment->grid, moment->reason.played, JUDGE_GAMES);

          if (show_moments)
            show_moment (lessons, moment, gain);
          n_moments++;
          n_helpful += gain >= REAL_GAIN;
          n_harmful += gain <= -REAL_HARM;
          by_reason[moment->reason.kind]++;
        }
    }

  g_print ("Key moments in %d games each of four players\n", n_games);
  report ("the better move gains 10 points of chance or more", n_helpful, n_moments, 60, 100);
  report ("it loses 7 or more", n_harmful, n_moments, 0, 6);
  report ("with a named reason", n_moments - by_reason[TW_REASON_NONE], n_moments, 80, 100);
  report ("lost games with a moment", n_explained, n_lost, 80, 100);
  for (TwReasonKind reason = 0; reason < TW_N_REASONS; reason++)
    g_print ("    %-20s %u\n", tw_reason_kind_to_string (reason), by_reason[reason]);
}

/* Returns a move that gives up a well-built corner for nothing, or that nearly surely loses where
 * another nearly surely does not; or -1. */
static int
find_blunder (const TwGrid *grid, TwReasonKind wanted)
{
  const guint legal = tw_shape_get_legal (grid);
  TwRisks risks;
  TwGrid after;

  if (tw_grid_count_empty (grid) > (wanted == TW_REASON_RISK ? 1 : 4) ||
      !tw_risks_assess (coach, &kind, grid, NULL, &risks))
    return -1;

  for (int blunder = 0; blunder < TW_N_DIRECTIONS; blunder++)
    for (int sound = 0; (legal & 1U << blunder) && sound < TW_N_DIRECTIONS; sound++)
      {
        if (!tw_shape_slide (grid, sound, &after) || risks.soon[sound] > 0.05)
          continue;
        if (wanted == TW_REASON_RISK && risks.at_once[blunder] >= 0.9)
          return blunder;
        if (wanted == TW_REASON_CORNER && risks.soon[blunder] < 0.05 && after.cells[0] >= 8 &&
            grid->cells[0] == tw_grid_get_highest (grid) &&
            tw_shape_slide (grid, blunder, &after) && after.cells[0] == 0 &&
            tw_judge_try (&kind, grid, sound, 100) - tw_judge_try (&kind, grid, blunder, 100) >=
                0.25)
          return blunder;
      }
  return -1;
}

static void
show_miss (TwHistory *game, const TwLessons *lessons, guint index)
{
  g_autofree char *board = NULL;

  tw_history_seek (game, index);
  board = tw_grid_to_string (kind.game, &tw_history_get_position (game)->grid);
  g_print ("Missed move %u of %u on %s; listed:", index + 1, lessons->notes->len, board);
  for (guint i = 0; i < lessons->moments.count; i++)
    g_print (" %u %s", lessons->moments.items[i].index + 1,
             tw_reason_kind_to_string (lessons->moments.items[i].reason.kind));
  g_print ("\n");
}

static void
measure_planted_blunders (TwReasonKind wanted)
{
  guint n_planted = 0, n_found = 0;

  for (guint64 seed = first_seed; n_planted < 2U * n_games; seed++)
    {
      g_autoptr (TwHistory) game =
          tw_player_play (TW_PLAYER_PLANNER, coach, &kind, MAX_MOVES, seed);
      g_autoptr (TwLessons) lessons = NULL;
      const TwMoment *moment;
      int blunder = -1;
      guint index = 100;

      for (; blunder < 0 && ++index + 50 < tw_history_get_length (game);)
        {
          tw_history_seek (game, index);
          blunder = find_blunder (&tw_history_get_position (game)->grid, wanted);
        }
      if (blunder < 0)
        continue;

      tw_history_play (game, (TwMove){ blunder, 1 }, NULL);
      tw_player_play_on (TW_PLAYER_PLANNER, coach, game, MAX_MOVES, seed);
      lessons = review (game);
      moment = tw_moments_find (&lessons->moments, index);
      if (show_moments && (moment == NULL || moment->reason.kind != wanted))
        show_miss (game, lessons, index);
      n_planted++;
      n_found += moment != NULL && moment->reason.kind == wanted;
    }
  report (tw_reason_kind_to_string (wanted), n_found, n_planted, 90, 100);
}

static double
get_rank (const double values[TW_N_PLAYERS], TwPlayer player)
{
  double rank = 0;

  for (TwPlayer other = 0; other < TW_N_PLAYERS; other++)
    rank += values[other] < values[player] ? 1 : values[other] > values[player] ? 0 : 0.5;
  return rank;
}

static void
measure_accuracy (void)
{
  double scores[TW_N_PLAYERS] = { 0 };
  double accuracies[TW_N_PLAYERS] = { 0 };
  double squares = 0;
  guint n_not_rewarded = 0;

  g_print ("Accuracy: mean score, whole games, and their first %d moves\n", SHORT_GAME_MOVES);
  for (TwPlayer player = 0; player < TW_N_PLAYERS; player++)
    {
      double of_openings = 0;

      for (int i = 0; i < n_games; i++)
        {
          g_autoptr (TwHistory) game =
              tw_player_play (player, coach, &kind, MAX_MOVES, first_seed + i);
          g_autoptr (TwLessons) whole = review (game);
          g_autoptr (TwLessons) opening = NULL;

          scores[player] += (double) tw_history_get_position (game)->score / n_games;
          accuracies[player] += (double) whole->accuracy / n_games;
          tw_history_seek (game, MIN (SHORT_GAME_MOVES, tw_history_get_length (game)));
          opening = review (game);
          of_openings += (double) opening->accuracy / n_games;
        }
      n_not_rewarded += of_openings <= accuracies[player] + 2;
      g_print ("  %-10s %6.0f %5.1f %5.1f\n", tw_player_get_name (player), scores[player],
               accuracies[player], of_openings);
    }

  for (TwPlayer player = 0; player < TW_N_PLAYERS; player++)
    squares += (get_rank (scores, player) - get_rank (accuracies, player)) *
               (get_rank (scores, player) - get_rank (accuracies, player));
  squares = 1 - 6 * squares / (TW_N_PLAYERS * (TW_N_PLAYERS * TW_N_PLAYERS - 1));
  g_print ("  rank correlation %.2f (at least 0.9: %s)\n", squares,
           squares >= 0.9 ? "met" : "MISSED");
  missed |= squares < 0.9;
  report ("players whose openings score at most 2 more", n_not_rewarded, TW_N_PLAYERS, 100, 100);
}

static void
measure_time (void)
{
  gint64 slowest = 0;

  for (guint64 seed = first_seed, n_timed = 0; n_timed < 5; seed++)
    {
      g_autoptr (TwHistory) game =
          tw_player_play (TW_PLAYER_PLANNER, coach, &kind, LONG_GAME_MOVES, seed);
      const gint64 start = tw_get_thread_time ();

      if (tw_history_get_length (game) < LONG_GAME_MOVES)
        continue;
      tw_lessons_free (review (game));
      slowest = MAX (slowest, tw_get_thread_time () - start);
      n_timed++;
    }
  g_print ("The slowest of five reviews of %d moves takes %.2f s of CPU (at most 3: %s)\n",
           LONG_GAME_MOVES, (double) slowest / G_USEC_PER_SEC,
           slowest <= 3 * G_TIME_SPAN_SECOND ? "met" : "MISSED");
  missed |= slowest > 3 * G_TIME_SPAN_SECOND;
}

int
main (int argc, char **argv)
{
  g_autofree char *part = NULL;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games for each player (10)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &first_seed, "The first seed (1001)", "N" },
    { "only", 0, 0, G_OPTION_ARG_STRING, &part, "One of moments, blunders, accuracy and time",
      "PART" },
    { "show", 0, 0, G_OPTION_ARG_NONE, &show_moments,
      "Print each moment, and each blunder that was missed" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  (void) setlocale (LC_CTYPE, "C.UTF-8");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || n_games < 1)
    {
      g_printerr ("See --help\n");
      return EXIT_FAILURE;
    }

  coach = tw_controller_new_coach ();
  if (part == NULL || g_str_equal (part, "moments"))
    measure_moments ();
  if (part == NULL || g_str_equal (part, "blunders"))
    {
      g_print ("Planted blunders that are listed with their reason\n");
      measure_planted_blunders (TW_REASON_RISK);
      measure_planted_blunders (TW_REASON_CORNER);
    }
  if (part == NULL || g_str_equal (part, "accuracy"))
    measure_accuracy ();
  if (part == NULL || g_str_equal (part, "time"))
    measure_time ();
  g_object_unref (coach);
  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
