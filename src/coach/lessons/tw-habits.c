#include "coach/lessons/tw-habits.h"

#include "coach/players/tw-fit.h"
#include "coach/players/tw-ladder.h"
#include "rules/tw-2048-rules.h"

#include <math.h>

/* Of each game, the last ones. */
#define MOST_MOVES 3000
#define PRIOR_STRENGTH 3

#define N_GAMES 500
#define MOST_WORK 1500000
#define CARE_STEP 1.25F
#define MOST_CARE_STEPS 5
/* As a share of the length of a game. */
#define LEAST_GAIN 0.06
/* A habit that is missed this much more often than is sound is named even if the games show less.
 */
#define GLARING_MARGIN 0.4

/* As exponents. */
#define LEAST_CORNER_TILE 6
#define LEAST_PAIR 4
#define LEAST_DISORDER 0.3F
#define LEAST_RISK 0.3
#define CROWDED_CELLS 2
/* A key is shunned if it makes no more than one move in so many. */
#define SHUNNED_MOVES 20
/* In moves. */
#define RISK_HORIZON 2
#define SURE_HORIZON 4
#define ENDGAME 100

/* One of the player's moves. */
typedef struct
{
  TwCoach *coach;
  TwKind kind;
  const TwStance *stance;
  TwDecision decision;
  TwDirection fourth_key;
  guint n_left; /* until the game was lost; G_MAXUINT if it was not */
} Turn;

/* Returns whether there was occasion for the habit. Sets *@missed if the player did without it, and
 * *@better if another move would then have kept to it. */
typedef gboolean (*ObserveFunc) (const Turn *turn, gboolean *missed, int *better);

/* Compares @merits. The fourth key is left out unless it was played: that is a habit of its own. */
static gboolean
compare_moves (const Turn *turn, const double merits[TW_N_DIRECTIONS], double margin,
               gboolean *missed, int *better)
{
  const TwDirection played = turn->decision.played;
  TwDirection best = played;
  double least = merits[played];

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if ((turn->decision.legal & 1U << move) && move != turn->fourth_key)
      {
        best = merits[move] > merits[best] ? move : best;
        least = MIN (least, merits[move]);
      }

  *missed = merits[best] - merits[played] >= margin;
  *better = *missed ? (int) best : -1;
  return merits[best] - least >= margin;
}

static gboolean
compare_fact (const Turn *turn, TwFact fact, double sign, double margin, gboolean *missed,
              int *better)
{
  double merits[TW_N_DIRECTIONS];

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    merits[move] = sign * turn->decision.facts[move].of[fact];
  return compare_moves (turn, merits, margin, missed, better);
}

static gboolean
observe_corner (const Turn *turn, gboolean *missed, int *better)
{
  TwGrid after;

  compare_fact (turn, TW_FACT_IN_CORNER, 1, 1, missed, better);
  tw_shape_slide (&turn->stance->grid, turn->decision.played, &after);
  *missed = !tw_grid_has_highest_in_corner (&after);
  return tw_grid_get_highest (&after) >= LEAST_CORNER_TILE;
}

static gboolean
observe_line_up (const Turn *turn, gboolean *missed, int *better)
{
  double merits[TW_N_DIRECTIONS];

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    {
      TwCellSet cells;
      TwGrid after;

      tw_shape_slide (&turn->stance->grid, move, &after);
      merits[move] = MAX (MAX (tw_shape_find_merge (&turn->stance->grid, move, &cells),
                               tw_shape_find_pair (&after, &cells)),
                          LEAST_PAIR - 1);
    }
  return compare_moves (turn, merits, 1, missed, better);
}

static gboolean
observe_order (const Turn *turn, gboolean *missed, int *better)
{
  return compare_fact (turn, TW_FACT_EDGE_DISORDER, -1, LEAST_DISORDER, missed, better);
}

static gboolean
observe_last_look (const Turn *turn, gboolean *missed, int *better)
{
  compare_fact (turn, TW_FACT_ENDS, -1, LEAST_RISK, missed, better);
  return turn->n_left == 1;
}

static gboolean
is_only_way_out (const Turn *turn)
{
  const TwGrid *grid = &turn->stance->grid;
  const TwSureTile sure = turn->n_left <= ENDGAME ? tw_sure_tile_find (grid) : (TwSureTile){ 0 };
  Tw2048Risk risk = { 0 };
  double least_risk = 1;
  gboolean another_is_sure = FALSE;

  if (tw_grid_count_empty (grid) <= CROWDED_CELLS)
    tw_coach_assess_risk (turn->coach, &turn->kind, grid, RISK_HORIZON, NULL, &risk);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (move != turn->fourth_key)
      {
        least_risk = MIN (least_risk, risk.chances[move]);
        another_is_sure |= sure.within[move] != 0;
      }
  return (sure.within[turn->fourth_key] != 0 && sure.within[turn->fourth_key] <= SURE_HORIZON &&
          !another_is_sure) ||
         least_risk - risk.chances[turn->fourth_key] >= LEAST_RISK;
}

static gboolean
observe_fourth_key (const Turn *turn, gboolean *missed, int *better)
{
  *missed = turn->decision.played != turn->fourth_key;
  *better = (int) turn->fourth_key;
  return (turn->decision.legal & 1U << turn->fourth_key) &&
         turn->decision.legal != 1U << turn->fourth_key && is_only_way_out (turn);
}

static const struct
{
  const char *name;
  ObserveFunc observe;
  double tolerance; /* the share of occasions that a sound player misses too, and a margin */
  TwFacts change;   /* of the weights of a usual player who takes it up */
} habits[TW_N_HABITS] = {
  [TW_HABIT_CORNER] = { "corner",
                        observe_corner,
                        0.3,
                        { { [TW_FACT_IN_CORNER] = 3, [TW_FACT_ON_EDGE] = 1 } } },
  [TW_HABIT_LINE_UP] = { "line-up",
                         observe_line_up,
                         0.2,
                         { { [TW_FACT_PAIR_SIZE] = 0.8F,
                             [TW_FACT_BIG_PAIRS] = 0.8F,
                             [TW_FACT_MERGED_SIZE] = 0.8F,
                             [TW_FACT_MERGED_BIG] = 0.8F } } },
  [TW_HABIT_ORDER] = { "order", observe_order, 0.3, { { [TW_FACT_EDGE_DISORDER] = -2 } } },
  [TW_HABIT_LAST_LOOK] = { "last-look", observe_last_look, 0.15, { { [TW_FACT_ENDS] = -20 } } },
  [TW_HABIT_FOURTH_KEY] = { "fourth-key", observe_fourth_key, 0.6, { { [TW_FACT_ENDS] = -10 } } },
};

const char *
tw_habit_kind_to_string (TwHabitKind kind)
{
  return habits[kind].name;
}

TwFacts
tw_habit_apply (TwHabitKind kind, const TwFacts *weights)
{
  /* Someone who is set in their ways has large weights, and it takes as much more to change them.
   */
  TwFacts usual = *weights;
  float amount;
  TwFacts changed = *weights;

  usual.of[TW_FACT_KEY_AWAY] = usual.of[TW_FACT_FORCED] = usual.of[TW_FACT_ENDS] = 0;
  amount = MAX (sqrtf (tw_facts_weigh (&usual, &usual) /
                       tw_facts_weigh (&tw_people_weights, &tw_people_weights)),
                1);
  for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
    {
      const float change = amount * habits[kind].change.of[fact];

      /* A leaning the other way is given up first. */
      changed.of[fact] = change + (change * changed.of[fact] < 0 ? 0 : changed.of[fact]);
    }
  if (kind == TW_HABIT_FOURTH_KEY)
    changed.of[TW_FACT_KEY_AWAY] = MAX (changed.of[TW_FACT_KEY_AWAY], 0);
  return changed;
}

static void
observe_turn (const Turn *turn, gboolean is_later, TwHabit *habit)
{
  TwTally *tally = is_later ? &habit->later : &habit->earlier;
  gboolean missed = FALSE;
  int better = -1;

  if (!habits[habit->kind].observe (turn, &missed, &better))
    return;

  tally->n_occasions++;
  tally->n_missed += (guint) missed;
  if (missed && better >= 0)
    {
      habit->grid = turn->stance->grid;
      habit->played = turn->decision.played;
      habit->better = (TwDirection) better;
    }
}

/* A corner has two edges. The one that the player keeps lies opposite the key that they shun. */
static void
settle_edge (const TwHistory *game, GArray *stances)
{
  guint uses[TW_N_DIRECTIONS] = { 0 };
  TwDirection rarest = 0;

  for (guint i = 0; i + 1 < stances->len; i++)
    uses[tw_history_get_move (game, i).direction]++;
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    rarest = uses[move] < uses[rarest] ? move : rarest;
  for (guint i = 0; i < stances->len && uses[rarest] * SHUNNED_MOVES < stances->len; i++)
    g_array_index (stances, TwStance, i).edge = tw_direction_reverse (rarest);
}

static void
observe_game (TwCoach *coach, const TwHistory *game, gboolean is_later, TwHabit found[TW_N_HABITS],
              GArray *decisions)
{
  g_autoptr (GArray) stances = tw_stances_for_game (game);
  const guint n_moves = stances->len - 1;
  const gboolean lost =
      tw_2048_game.status (&tw_history_get_position (game)->grid) == TW_STATUS_OVER;

  settle_edge (game, stances);
  for (guint i = n_moves - MIN (n_moves, MOST_MOVES); i < n_moves; i++)
    {
      const TwStance *stance = &g_array_index (stances, TwStance, i);
      const Turn turn = { coach,
                          { &tw_2048_game, *tw_history_get_options (game) },
                          stance,
                          tw_decision_measure (stance, tw_history_get_options (game)->variant,
                                               tw_history_get_move (game, i).direction),
                          tw_direction_reverse (stance->edge),
                          lost ? n_moves - i : G_MAXUINT };

      g_array_append_val (decisions, turn.decision);
      for (TwHabitKind kind = 0; kind < TW_N_HABITS; kind++)
        observe_turn (&turn, is_later, &found[kind]);
    }
}

/* How a player fares on 4×4. */
typedef struct
{
  double length;                /* the mean logarithm of the sum of the last tiles */
  double reached[TW_MAX_CELLS]; /* the share of games with each tile */
} Results;

static Results
simulate (const TwFacts *weights, guint four_percent)
{
  g_autoptr (TwPerson) person = tw_person_new (&(TwManner){ *weights }, four_percent);
  Results results = { 0 };
  guint n_games = 0;

  for (; n_games < N_GAMES && tw_person_get_work (person) < MOST_WORK; n_games++)
    {
      const TwGrid last = tw_person_play (person, (TwSize){ 4, 4 }, n_games);

      results.length += log ((double) tw_2048_add_up (&last));
      for (guint tile = 0; tile <= tw_grid_get_highest (&last); tile++)
        results.reached[tile]++;
    }

  results.length /= n_games;
  for (guint tile = 0; tile < G_N_ELEMENTS (results.reached); tile++)
    results.reached[tile] /= n_games;
  return results;
}

/* A fitted copy is sloppier than its player, as it takes for chance all that it cannot explain. So
 * it is made more careful, until it lasts as long as they did on 4×4. */
static Results
match_results (TwFacts *weights, const GPtrArray *games, guint four_percent)
{
  Results results = simulate (weights, four_percent);
  double length = 0;
  guint count = 0;

  for (guint i = 0; i < games->len; i++)
    {
      const TwGrid *last = &tw_history_get_position (games->pdata[i])->grid;

      if (tw_size_equal (tw_grid_get_size (last), (TwSize){ 4, 4 }) &&
          tw_shape_get_legal (last) == 0)
        {
          length += log ((double) tw_2048_add_up (last));
          count++;
        }
    }

  for (guint step = 0;
       step < MOST_CARE_STEPS && count > 0 && results.length + LEAST_GAIN < length / count; step++)
    {
      for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
        weights->of[fact] *= CARE_STEP;
      results = simulate (weights, four_percent);
    }
  return results;
}

static gboolean
is_evident (const TwHabit *habit, const TwFacts *weights)
{
  const TwTally tally = tw_habit_get_tally (habit);

  /* Someone who is not shy of that key has missed those moves for another reason. */
  if (habit->kind == TW_HABIT_FOURTH_KEY &&
      weights->of[TW_FACT_KEY_AWAY] > tw_people_weights.of[TW_FACT_KEY_AWAY] * 0.75F)
    return FALSE;

  return habit->grid.width != 0 && tally.n_missed > 1 &&
         tw_tally_get_share (tally) > habits[habit->kind].tolerance;
}

static void
rank (TwHabits *self, double gains[TW_MAX_HABITS], const TwHabit *habit, double gain)
{
  guint place = self->count;

  for (; place > 0 && gain > gains[place - 1]; place--)
    if (place < TW_MAX_HABITS)
      {
        self->items[place] = self->items[place - 1];
        gains[place] = gains[place - 1];
      }
  if (place < TW_MAX_HABITS)
    {
      self->items[place] = *habit;
      gains[place] = gain;
    }
  self->count = MIN (self->count + 1, TW_MAX_HABITS);
}

TwHabits
tw_habits_find (TwCoach *coach, const GPtrArray *games, GCancellable *cancellable)
{
  g_autoptr (GArray) decisions = g_array_new (FALSE, FALSE, sizeof (TwDecision));
  TwHabits self = { games->len };
  TwHabit found[TW_N_HABITS];
  double gains[TW_MAX_HABITS] = { 0 };
  guint four_percent;
  guint8 tile = 1;
  TwFacts fitted;
  TwFacts weights;
  Results now;

  for (TwHabitKind kind = 0; kind < TW_N_HABITS; kind++)
    found[kind] = (TwHabit){ kind };
  for (guint i = 0; i < games->len && !g_cancellable_is_cancelled (cancellable); i++)
    observe_game (coach, games->pdata[i], i >= games->len / 2, found, decisions);
  if (games->len < TW_LEAST_HABIT_GAMES || g_cancellable_is_cancelled (cancellable))
    return self;

  four_percent = tw_history_get_options (games->pdata[games->len - 1])->variant;
  weights = fitted = tw_fit_weights (decisions, &tw_people_weights, PRIOR_STRENGTH);
  now = match_results (&weights, games, four_percent);
  while (now.reached[tile] > 0.6)
    tile++;

  for (TwHabit *habit = found;
       habit < found + TW_N_HABITS && !g_cancellable_is_cancelled (cancellable); habit++)
    if (is_evident (habit, &fitted))
      {
        const TwFacts changed = tw_habit_apply (habit->kind, &weights);
        const Results then = simulate (&changed, four_percent);

        habit->tile = tile;
        habit->chance = now.reached[tile];
        habit->better_chance = then.reached[tile];
        if (then.length - now.length >= LEAST_GAIN ||
            tw_tally_get_share (tw_habit_get_tally (habit)) >=
                habits[habit->kind].tolerance + GLARING_MARGIN)
          rank (&self, gains, habit, then.length - now.length);
      }
  return self;
}
