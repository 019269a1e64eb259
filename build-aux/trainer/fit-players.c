#include "coach/players/tw-fit.h"
#include "coach/players/tw-ladder.h"
#include "formats/tw-import.h"
#include "rules/tw-2048-rules.h"

#include <math.h>
#include <stdlib.h>

/* Fits the model of a player to games that people have played, tunes the same facts for strength,
 * and measures the ladder:
 *
 *   fit-players GAME… > src/coach/players/tw-ladder-weights.inc
 */

#define FOUR_PERCENT 10
#define MEAN_NEW_TILE 2.2
#define N_GENERATIONS 40
#define N_CANDIDATES 48
#define N_ELITE 10
#define N_TRIALS 60
/* The tuning starts from a person who takes this much more care. */
#define CARE 4

static const TwSize size = { 4, 4 };

typedef struct
{
  TwFacts weights;
  double strength;
} Candidate;

/* The geometric mean of the games' lengths. */
static double
measure (const TwManner *manner, guint n_games, guint64 seed, gboolean tell)
{
  g_autoptr (TwPerson) player = tw_person_new (manner, FOUR_PERCENT);
  guint reached[5] = { 0 };
  double sum = 0;

  for (guint i = 0; i < n_games; i++)
    {
      const TwGrid last = tw_person_play (player, size, seed + i);

      sum += log ((double) tw_2048_add_up (&last) / MEAN_NEW_TILE);
      for (guint j = 0; j < G_N_ELEMENTS (reached); j++)
        reached[j] += tw_grid_get_highest (&last) >= 10 + j;
    }
  for (guint j = 0; tell && j < G_N_ELEMENTS (reached); j++)
    g_printerr ("  %u: %u%%", 1024U << j, 100 * reached[j] / n_games);
  return exp (sum / n_games);
}

static int
compare_strength (const void *a, const void *b)
{
  const double difference = ((const Candidate *) b)->strength - ((const Candidate *) a)->strength;

  return (difference > 0) - (difference < 0);
}

static double
draw_normal (GRand *random)
{
  return sqrt (-2 * log (1 - g_rand_double (random))) * cos (2 * G_PI * g_rand_double (random));
}

/* By the cross-entropy method. */
static TwFacts
tune (const TwFacts *start)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Candidate candidates[N_CANDIDATES];
  TwFacts mean;
  TwFacts spread;

  for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
    {
      mean.of[fact] = CARE * start->of[fact];
      spread.of[fact] = (fact >= TW_FACT_FORCED ? 8.0F : 1.0F) + fabsf (mean.of[fact]) / 3;
    }

  for (guint generation = 0; generation < N_GENERATIONS; generation++)
    {
      for (Candidate *candidate = candidates; candidate < candidates + N_CANDIDATES; candidate++)
        {
          for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
            candidate->weights.of[fact] =
                mean.of[fact] + spread.of[fact] * (float) draw_normal (random);
          candidate->strength =
              measure (&(TwManner){ candidate->weights }, N_TRIALS, g_rand_int (random), FALSE);
        }
      qsort (candidates, N_CANDIDATES, sizeof (Candidate), compare_strength);

      for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
        {
          float sum = 0;
          float squares = 0;

          for (guint i = 0; i < N_ELITE; i++)
            {
              sum += candidates[i].weights.of[fact];
              squares += powf (candidates[i].weights.of[fact] - mean.of[fact], 2);
            }
          mean.of[fact] = sum / N_ELITE;
          spread.of[fact] = 0.7F * spread.of[fact] + 0.3F * sqrtf (squares / N_ELITE);
        }
    }
  return mean;
}

static double
measure_agreement (const GArray *decisions, const TwFacts *weights)
{
  guint n_right = 0;

  for (guint i = 0; i < decisions->len; i++)
    {
      const TwDecision *decision = &g_array_index (decisions, TwDecision, i);
      double chances[TW_N_DIRECTIONS];

      tw_decision_lean (decision, weights, chances);
      n_right += chances[decision->played] >=
                 MAX (MAX (chances[0], chances[1]), MAX (chances[2], chances[3]));
    }
  return 100.0 * n_right / decisions->len;
}

static void
print_weights (const char *name, const TwFacts *weights)
{
  g_print ("\nconst TwFacts %s = { {\n", name);
  for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
    g_print ("  [TW_FACT_%s] = %.3fF,\n", tw_fact_get_name (fact), weights->of[fact]);
  g_print ("} };\n");
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) decisions = g_array_new (FALSE, FALSE, sizeof (TwDecision));
  TwFacts people;
  TwFacts expert;

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (TwSave) save = tw_import_file (argv[i], &error);

      if (save == NULL || tw_history_get_game (save->history)->id != TW_GAME_2048)
        {
          g_printerr ("%s\n", save == NULL ? error->message : "Only games of 2048 will do");
          return 1;
        }
      tw_decisions_add_game (decisions, save->history);
    }
  if (decisions->len == 0)
    {
      g_printerr ("Usage: fit-players GAME…\n");
      return 2;
    }

  people = tw_fit_weights (decisions, &(TwFacts){ 0 }, 1);
  g_printerr ("It predicts %.1f%% of %u moves\n", measure_agreement (decisions, &people),
              decisions->len);
  expert = tune (&people);

  g_print ("/* Made by build-aux/trainer/fit-players.c; docs/lessons.md credits the games. */\n");
  print_weights ("tw_people_weights", &people);
  print_weights ("tw_expert_weights", &expert);

  g_print ("\n/* The geometric mean of the length of each level's games. */\n"
           "static const guint usual_moves[TW_N_LEVELS] = {");
  for (guint level = 0; level < TW_N_LEVELS; level++)
    {
      const TwManner manner = tw_ladder_blend (level, &people, &expert);
      const double length = measure (&manner,
                                     manner.foresight > 1   ? 40
                                     : manner.foresight > 0 ? 200
                                                            : 2000,
                                     0, TRUE);

      g_printerr ("  level %u: %.0f moves\n", level, length);
      g_print (" %.0f,", length);
    }
  g_print (" };\n");
  return 0;
}
