/* Reads the tutor's English as a learner would, and holds each sentence against the board. */

#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-tutor-text.h"
#include "tw-test.h"

#define MOST_NUMBERS 3
#define N_STRAYS 12
#define MOST_IN_A_STRAY 4
/* No stage takes more, even across 10×10. */
#define LONGEST_STAGE 400

/* What is on the screen: the board, the marked tile and cell, and the route. */
typedef struct
{
  const TwGoal *goal;
  const TwGrid *grid;
  TwGrid solved;
  TwGrid end; /* of the route */
  TwStage stage;
  int numbers[MOST_NUMBERS]; /* in the sentence */
} Scene;

static int
place (const Scene *self, guint index)
{
  return tw_grid_find (self->grid, (guint8) self->numbers[index]);
}

static int
home (const Scene *self, guint index)
{
  return tw_grid_find (&self->solved, (guint8) self->numbers[index]);
}

static gboolean
are_neighbours (const Scene *self, int cell, int other)
{
  const int width = self->grid->width;

  return ABS (cell / width - other / width) + ABS (cell % width - other % width) == 1;
}

/* Whether the tile in the sentence at @index is the marked one, and the route takes it to @cell. */
static gboolean
goes_to (const Scene *self, guint index, int cell)
{
  return self->numbers[index] == self->goal->tile && self->goal->target == cell &&
         place (self, index) != cell && self->end.cells[cell] == self->numbers[index];
}

static gboolean
stays (const Scene *self, int tile)
{
  const int cell = tw_grid_find (self->grid, (guint8) tile);
  TwGrid grid = *self->grid;

  for (guint i = 0; i < self->goal->n_moves && grid.cells[cell] == tile; i++)
    tw_puzzle_play (&grid, self->goal->route[i]);
  return grid.cells[cell] == tile;
}

static gboolean
is_pair (const Scene *self, int first, int second)
{
  return self->stage.n_tiles == 2 && self->stage.tiles[0] == first &&
         self->stage.tiles[1] == second;
}

static gboolean
check_solved (const Scene *self)
{
  return tw_grid_equal (self->grid, &self->solved);
}

static gboolean
check_home (const Scene *self)
{
  return home (self, 0) == (self->numbers[1] - 1) * self->grid->width + self->numbers[2] - 1 &&
         goes_to (self, 0, home (self, 0));
}

static gboolean
check_marked (const Scene *self)
{
  return self->numbers[0] == self->goal->tile;
}

static gboolean
check_to_row (const Scene *self)
{
  return goes_to (self, 0, self->goal->target) &&
         self->goal->target / self->grid->width == self->numbers[1] - 1 &&
         place (self, 0) / self->grid->width != self->numbers[1] - 1;
}

static gboolean
check_to_column (const Scene *self)
{
  return goes_to (self, 0, self->goal->target) &&
         self->goal->target % self->grid->width == self->numbers[1] - 1 &&
         place (self, 0) % self->grid->width != self->numbers[1] - 1;
}

static gboolean
check_parking (const Scene *self)
{
  return self->numbers[1] == self->goal->tile && is_pair (self, self->numbers[0], self->numbers[1]);
}

static gboolean
check_park (const Scene *self)
{
  return goes_to (self, 0, home (self, 1));
}

static gboolean
check_waits (const Scene *self)
{
  return is_pair (self, self->numbers[0], self->numbers[1]) && check_park (self);
}

static gboolean
check_join (const Scene *self, int offset)
{
  return self->numbers[1] == self->numbers[2] && place (self, 1) == home (self, 0) &&
         stays (self, self->numbers[1]) && goes_to (self, 0, place (self, 1) + offset) &&
         are_neighbours (self, place (self, 1), self->goal->target);
}

static gboolean
check_above (const Scene *self)
{
  return check_join (self, -self->grid->width);
}

static gboolean
check_below (const Scene *self)
{
  return check_join (self, self->grid->width);
}

static gboolean
check_left (const Scene *self)
{
  return check_join (self, -1);
}

static gboolean
check_right (const Scene *self)
{
  return check_join (self, 1);
}

static gboolean
check_lead (const Scene *self)
{
  return stays (self, self->numbers[0]) && goes_to (self, 1, home (self, 1)) &&
         are_neighbours (self, place (self, 1), home (self, 1));
}

/* Where the route ends, the pair is ready: one slide brings each home. */
static gboolean
check_follows (const Scene *self)
{
  const guint8 *tiles = self->stage.tiles;
  const guint8 *homes = self->stage.cells;
  const guint leader =
      self->end.cells[homes[1]] == tiles[0] || self->end.cells[homes[0]] == tiles[0] ? 0 : 1;

  return self->stage.n_tiles == 2 &&
         are_neighbours (self, tw_grid_find (&self->end, tiles[1 - leader]), homes[1 - leader]) &&
         (self->end.cells[homes[0]] == tiles[leader] || self->end.cells[homes[1]] == tiles[leader]);
}

static gboolean
check_slide (const Scene *self)
{
  /* The last three tiles are not marked. */
  return self->goal->n_moves == 1 && self->grid->cells[home (self, 0)] == 0 &&
         (self->stage.kind == TW_STAGE_CORNER ? tw_grid_equal (&self->end, &self->solved)
                                              : goes_to (self, 0, home (self, 0)));
}

static gboolean
check_turning (const Scene *self)
{
  return tw_grid_equal (&self->end, &self->solved) && self->goal->n_moves >= 2 &&
         self->goal->n_moves <= 6;
}

static gboolean
check_circle (const Scene *self)
{
  for (guint cell = 0; cell < tw_grid_count_cells (self->grid); cell++)
    {
      const int tile = self->grid->cells[cell];

      if (tile != 0 && tile != self->numbers[0] && tile != self->numbers[1] &&
          tile != self->numbers[2] && (tile != self->solved.cells[cell] || !stays (self, tile)))
        return FALSE;
    }
  return check_turning (self);
}

static gboolean
check_leaves (const Scene *self)
{
  return check_marked (self) && place (self, 0) == home (self, 0) &&
         !stays (self, self->numbers[0]) && place (self, 1) != home (self, 1) &&
         are_neighbours (self, home (self, 0), home (self, 1));
}

static gboolean
check_swapped (const Scene *self)
{
  return place (self, 0) == home (self, 1) && place (self, 1) == home (self, 0);
}

static gboolean
check_mirrored (const Scene *self)
{
  return is_pair (self, self->numbers[1], self->numbers[0]) && place (self, 0) == home (self, 1);
}

/* A # stands for a number. */
static const struct
{
  const char *wording;
  gboolean (*is_true) (const Scene *self);
} sentences[] = {
  { "Every tile is home.", check_solved },
  { "Bring # home, to row #, column #.", check_home },
  { "Lead the gap around # to the side where it should go, slide it in, and do that again.",
    check_marked },
  { "First take # away, to row #.", check_to_row },
  { "First take # away, to column #.", check_to_column },
  { "That makes room: # is parked next, and # would be shut in beside it.", check_parking },
  { "Park # where # belongs.", check_park },
  { "The last two of a line go in together, so # waits there for #.", check_waits },
  { "Bring # above #, and leave # parked.", check_above },
  { "Bring # below #, and leave # parked.", check_below },
  { "Bring # to the left of #, and leave # parked.", check_left },
  { "Bring # to the right of #, and leave # parked.", check_right },
  { "Leave # where it is, bring the gap to where # belongs, and slide that in.", check_lead },
  { "Then one slides home, and the other follows it.", check_follows },
  { "Now slide # into the gap.", check_slide },
  { "Move #, # and # around in a circle until they are home.", check_circle },
  { "They are already in the right order, so turning them is all it takes.", check_turning },
  { "# is home, but has to leave: # could not get in beside it.", check_leaves },
  { "# and # are in each other’s places, and there is no room to swap them.", check_swapped },
  { "By luck, # is parked where # belongs.", check_mirrored },
  { "The trick works this way around too.", check_follows },
  { "The other can then follow it home.", check_follows },
};

static guint times_said[G_N_ELEMENTS (sentences)];

/* Returns what follows the sentence, or NULL if @text begins with another. */
static const char *
read_sentence (const char *text, const char *wording, int *numbers)
{
  for (char *end; *wording != '\0'; wording++)
    if (*wording == '#' && g_ascii_isdigit (*text))
      {
        *numbers++ = (int) g_ascii_strtoll (text, &end, 10);
        text = end;
      }
    else if (*text++ != *wording)
      return NULL;

  return text + (*text == ' ');
}

static void
fail_at (const Scene *scene, const char *fault, const char *text)
{
  g_autofree char *board = tw_grid_to_string (&tw_puzzle_game, scene->grid);

  g_error ("%s on %s, %s by %s: %s", fault, board, tw_arrangement_names[scene->grid->arrangement],
           tw_solve_order_names[scene->goal->scheme.order], text);
}

static void
check_text (Scene *scene, const char *text)
{
  while (*text != '\0')
    {
      const char *rest = NULL;
      guint i = 0;

      while (i < G_N_ELEMENTS (sentences) &&
             (rest = read_sentence (text, sentences[i].wording, scene->numbers)) == NULL)
        i++;
      if (rest == NULL || !sentences[i].is_true (scene))
        {
          fail_at (scene, rest == NULL ? "Not known" : "Not true", text);
          return;
        }
      times_said[i]++;
      text = rest;
    }
}

static void
check_goal (const TwGoal *goal, const TwGrid *grid)
{
  Scene scene = { goal, grid, tw_grid_get_goal (grid), *grid,
                  tw_scheme_get_stage (&goal->scheme, goal->stage) };
  g_autofree char *instruction = tw_format_goal (goal);
  g_autofree char *explanation = tw_explain_goal (goal);

  g_assert_true (tw_grid_equal (&goal->grid, grid));
  g_assert_cmpint (goal->n_moves == 0, ==, check_solved (&scene));
  for (guint i = 0; i < goal->n_moves; i++)
    {
      const int gap = tw_grid_find (&scene.end, 0);

      g_assert_true (tw_puzzle_play (&scene.end, goal->route[i]));
      g_assert_false (tw_tile_set_has (&goal->finished, scene.end.cells[gap]));
    }

  /* So the one is checked with the other. */
  tw_assert_contains (explanation, instruction);
  check_text (&scene, explanation);

  /* No tile is sent from its home without a reason. */
  if (goal->step != TW_GOAL_CIRCLE && goal->tile != 0 &&
      tw_grid_find (grid, goal->tile) == tw_grid_find (&scene.solved, goal->tile))
    tw_assert_contains (explanation, "has to leave");
}

/* Follows the tutor to the end, but strays @n_strays times on the way. */
static void
check_solve (TwGrid grid, TwSolveOrder order, guint n_strays, TwRandom *random)
{
  const guint stray_odds = tw_grid_count_cells (&grid) * (grid.width + grid.height) / N_STRAYS + 1;
  TwGoal goal = tw_goal_find (&grid, order);
  guint n_followed = 0;
  int way_back = -1;

  for (check_goal (&goal, &grid); goal.tile != 0;)
    {
      const gboolean strays = n_strays > 0 && tw_random_below (random, stray_odds) == 0;
      const guint stage = goal.stage;

      if (!strays && goal.route[0] == way_back)
        fail_at (&(Scene){ &goal, &grid }, "A move is taken back", tw_explain_goal (&goal));
      way_back = strays ? -1 : (int) tw_direction_reverse (goal.route[0]);
      n_strays -= strays;

      for (guint n = strays ? 1 + tw_random_below (random, MOST_IN_A_STRAY) : 1; n > 0; n--)
        {
          tw_puzzle_play (&grid,
                          strays ? tw_random_below (random, TW_N_DIRECTIONS) : goal.route[0]);
          goal = tw_goal_follow (&goal, &grid);
          check_goal (&goal, &grid);
        }

      n_followed = strays || goal.stage > stage ? 0 : n_followed + 1;
      g_assert_true (strays || goal.stage >= stage);
      g_assert_cmpuint (n_followed, <, LONGEST_STAGE);
    }
}

/* The seeds take the goals and the orders by turns, so nine of them have each pair. */
static void
check_seed (TwSize size, guint seed)
{
  const guint8 variant = tw_game_arrange_variant (&tw_puzzle_game, TW_SHUFFLE_FULL,
                                                  seed / TW_N_SOLVE_ORDERS % TW_N_ARRANGEMENTS);
  TwPosition deal = tw_game_deal (&tw_puzzle_game, &(TwOptions){ size, variant }, seed);

  check_solve (deal.grid, seed % TW_N_SOLVE_ORDERS, 0, &deal.random);
  check_solve (deal.grid, seed % TW_N_SOLVE_ORDERS, N_STRAYS, &deal.random);
}

static void
test_every_size (void)
{
  const guint n_seeds = tw_test_scale (TW_N_SOLVE_ORDERS * TW_N_ARRANGEMENTS);
  guint seed = 0;

  memset (times_said, 0, sizeof times_said);
  for (guint8 width = TW_MIN_SIDE; width <= TW_MAX_SIDE; width++)
    for (guint8 height = TW_MIN_SIDE; height <= TW_MAX_SIDE; height++)
      for (guint i = 0; i < n_seeds; i++)
        check_seed ((TwSize){ width, height }, seed++);

  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    g_assert_cmpuint (times_said[i], >, 0);
}

/* Most players have these, and their rare cases take many solves to come up. */
static void
test_small_sizes (void)
{
  static const TwSize sizes[] = { { 3, 3 }, { 4, 4 }, { 3, 2 }, { 2, 4 }, { 4, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (guint seed = 0; seed < tw_test_scale (1500); seed++)
      check_seed (sizes[i], seed);
}

/* The second of the pair is home here, and the gap is in the home of the first. */
static void
test_gap_in_the_dead_end (void)
{
  for (TwSolveOrder order = 0; order < TW_N_SOLVE_ORDERS; order++)
    check_solve (tw_test_parse_grid (&tw_puzzle_game, "1 2 3 4/5 6 7 8/0 10 11 14/13 9 12 15"),
                 order, 0, &(TwRandom){ 0 });
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/tutor-sentences/gap-in-the-dead-end", test_gap_in_the_dead_end);
  tw_test_add ("/tutor-sentences/small-sizes", test_small_sizes);
  tw_test_add ("/tutor-sentences/every-size", test_every_size);
  return g_test_run ();
}
