/* The review of solves whose stages are shortest by a search of this file's own. */

#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-stage-text.h"
#include "coach/puzzle/tw-tutor.h"
#include "formats/tw-import.h"
#include "tw-test-cli.h"

#define FRINGE_EXAMPLE "9 1 4 10/8 2 13 5/0 15 6 11/3 14 7 12"
#define UNREACHED G_MAXUINT8

/* Some tiles that a player brings home together, on at most 16 cells. */
typedef struct
{
  TwSize size;
  guint locked;  /* a bit for each cell that earlier groups fill */
  guint homes;   /* likewise for this one */
  guint8 *steps; /* to go, by the rank of a board */
  guint8 free_cells[16];
  guint8 free_ranks[16];
  guint n_free;
  guint n_tiles;
} Group;

/* The cells of the gap and then of the tiles, as the digits of a number. */
static guint
rank (const Group *self, const guint8 *cells)
{
  guint number = 0;

  for (guint i = self->n_tiles + 1; i-- > 0;)
    number = number * self->n_free + self->free_ranks[cells[i]];
  return number;
}

static int
make_move (const Group *self, guint number, TwDirection move)
{
  const TwGrid shape = { self->size.width, self->size.height };
  const guint8 gap = self->free_cells[number % self->n_free];
  const int from = tw_grid_get_neighbour (&shape, gap, tw_direction_reverse (move));
  guint8 cells[16] = { (guint8) from };

  if (from < 0 || (self->locked & 1U << from))
    return -1;
  for (guint i = 1; i <= self->n_tiles; i++)
    {
      number /= self->n_free;
      cells[i] = self->free_cells[number % self->n_free];
      cells[i] = cells[i] == from ? gap : cells[i];
    }
  return (int) rank (self, cells);
}

static guint
rank_grid (const Group *self, const TwGrid *grid, int gap)
{
  guint8 cells[16] = { (guint8) gap };

  for (guint cell = 0, count = 0; cell < tw_grid_count_cells (grid); cell++)
    if (self->homes & 1U << cell)
      cells[++count] = (guint8) tw_grid_find (grid, (guint8) (cell + 1));
  return rank (self, cells);
}

/* Searches breadth first from the goal, once for all boards. */
static Group
make_group (TwSize size, guint locked, guint homes)
{
  const TwGrid goal = tw_puzzle_get_goal (size);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  Group self = { size, locked, homes, .n_tiles = __builtin_popcount (homes) };
  gsize n_ranks = 1;

  for (guint cell = 0; cell < tw_grid_count_cells (&goal); cell++)
    if (!(locked & 1U << cell))
      {
        self.free_ranks[cell] = (guint8) self.n_free;
        self.free_cells[self.n_free++] = (guint8) cell;
      }
  for (guint i = 0; i <= self.n_tiles; i++)
    n_ranks *= self.n_free;
  self.steps = memset (g_malloc (n_ranks), UNREACHED, n_ranks);

  for (guint i = 0; i < self.n_free; i++)
    if (!(homes & 1U << self.free_cells[i]))
      {
        const guint number = rank_grid (&self, &goal, self.free_cells[i]);

        self.steps[number] = 0;
        g_array_append_val (queue, number);
      }

  for (guint head = 0; head < queue->len; head++)
    for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
      {
        const guint number = g_array_index (queue, guint, head);
        const int next = make_move (&self, number, move);

        if (next >= 0 && self.steps[next] == UNREACHED)
          {
            self.steps[next] = self.steps[number] + 1;
            g_array_append_val (queue, next);
          }
      }
  return self;
}

static void
clear_group (gpointer group)
{
  g_free (((Group *) group)->steps);
}

/* Line by line until no more than @last_cells are left, which are one group. */
static GArray *
make_method (TwSize size, TwSolveOrder order, guint last_cells)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (Group));
  const guint n_cells = size.width * size.height;
  guint locked = 0;

  g_array_set_clear_func (groups, clear_group);
  for (guint top = 0, left = 0; locked != (1U << (n_cells - 1)) - 1;)
    {
      const guint width = size.width - left;
      const guint height = size.height - top;
      const gboolean wants_row =
          order == TW_SOLVE_BY_FRINGE ? width <= height : order == TW_SOLVE_BY_ROWS;
      const gboolean is_row = width == 2 || (height > 2 && wants_row);
      guint homes = 0;
      Group group;

      for (guint cell = 0; cell + 1 < n_cells; cell++)
        if (width * height <= last_cells ||
            (is_row ? cell / size.width == top : cell % size.width == left))
          homes |= 1U << cell & ~locked;
      group = make_group (size, locked, homes);
      g_array_append_val (groups, group);
      locked |= homes;
      *(is_row ? &top : &left) += 1;
    }
  return groups;
}

/* Takes any of the shortest ways for each group, and notes in @ends where each ends. */
static GByteArray *
solve (const GArray *method, TwGrid grid, TwRandom *random, guint *ends)
{
  GByteArray *plan = g_byte_array_new ();

  for (guint i = 0; i < method->len; i++)
    {
      const Group *group = &g_array_index (method, Group, i);

      for (guint number = rank_grid (group, &grid, tw_grid_find (&grid, 0));
           group->steps[number] > 0;)
        {
          const TwDirection move = tw_random_below (random, TW_N_DIRECTIONS);
          const int next = make_move (group, number, move);

          if (next >= 0 && group->steps[next] < group->steps[number])
            {
              tw_plan_play (plan, &grid, move);
              number = (guint) next;
            }
        }
      if (ends != NULL)
        ends[i] = plan->len;
    }
  return plan;
}

static TwHistory *
new_history (const TwGrid *start, const GByteArray *plan)
{
  TwHistory *history = tw_history_new (&tw_puzzle_game, &(TwOptions){ .variant = TW_SHUFFLE_FULL },
                                       &(TwPosition){ .grid = *start });

  for (guint i = 0; i < plan->len; i++)
    g_assert_true (tw_history_play (history, (TwMove){ plan->data[i], 1 }, NULL));
  return history;
}

static char *
write_solve (const TwGrid *start, const GByteArray *plan)
{
  g_autofree char *board = tw_grid_to_string (&tw_puzzle_game, start);
  g_autofree char *runs = tw_format_line (plan);

  return g_strjoin ("\n", board, runs, NULL);
}

static const TwLeg *
get_leg (const TwStageReview *review, guint index)
{
  g_assert_cmpuint (index, <, review->legs->len);
  return &g_array_index (review->legs, TwLeg, index);
}

/* Also checks what holds of any review: the legs add up, and each shorter line does its stage. */
static TwStageReview *
review_history (const TwHistory *history)
{
  TwStageReview *review = tw_stage_review_run (history, &(int){ 0 }, NULL);
  guint n_moves = 0;

  for (guint i = 0; i < review->legs->len; i++)
    {
      const TwLeg *leg = get_leg (review, i);
      const TwScheme scheme = tw_scheme_for_grid (&leg->split.grid, leg->split.span.order);
      TwGrid grid = leg->split.grid;

      n_moves += leg->split.moves;
      if (leg->shortest == NULL)
        continue;
      g_assert_cmpuint (leg->shortest->len, <=, leg->split.moves);
      for (guint j = 0; j < leg->shortest->len; j++)
        g_assert_true (tw_puzzle_play (&grid, leg->shortest->data[j]));
      g_assert_cmpuint (tw_scheme_count_finished (&scheme, &grid), >=, leg->split.span.end);
    }
  g_assert_cmpuint (n_moves, ==, tw_history_get_position (history)->moves);
  g_assert_cmpuint (review->n_home->len, ==, tw_history_get_cursor (history) + 1);
  return review;
}

static TwStageReview *
review_plan (const TwGrid *start, const GByteArray *plan, gboolean is_pasted)
{
  g_autofree char *text = write_solve (start, plan);
  g_autoptr (TwSave) save = tw_import_parse (text, NULL);
  g_autoptr (TwHistory) history = new_history (start, plan);

  return review_history (is_pasted ? save->history : history);
}

/* Whether @review parts the solve at no other moves than the @ends of its groups. */
static gboolean
parts_as_played (const TwStageReview *review, const guint *ends, guint n_groups)
{
  for (guint i = 0, n_moves = 0, group = 0; i < review->legs->len; i++)
    {
      n_moves += get_leg (review, i)->split.moves;
      while (group + 1 < n_groups && ends[group] < n_moves)
        group++;
      if (ends[group] != n_moves && group + 1 < n_groups)
        return FALSE;
    }
  return TRUE;
}

/* Two orders can come to the same lines, as fringe and rows do on 3×3. */
static gboolean
has_same_lines (TwSize size, TwSolveOrder order, TwSolveOrder other, guint last_cells)
{
  const TwScheme schemes[] = { { size, order }, { size, other } };
  guint n_left = size.width * size.height;

  for (guint i = 0; n_left > last_cells; i++)
    {
      const TwStage stages[] = { tw_scheme_get_stage (&schemes[0], i),
                                 tw_scheme_get_stage (&schemes[1], i) };

      if (memcmp (stages[0].tiles, stages[1].tiles, sizeof stages[0].tiles) != 0)
        return FALSE;
      n_left -= stages[0].n_tiles;
    }
  return TRUE;
}

typedef struct
{
  const char *name;
  TwSize size;
  guint last_cells;
  guint n_seeds;
} Case;

static void
test_shortest (gconstpointer data)
{
  const Case *self = data;

  for (TwSolveOrder order = 0; order < TW_N_SOLVE_ORDERS; order++)
    {
      g_autoptr (GArray) method = make_method (self->size, order, self->last_cells);
      const guint n_seeds = tw_test_scale (self->n_seeds);
      guint n_misnamed = 0;

      for (guint seed = 0; seed < n_seeds; seed++)
        {
          TwPosition deal =
              tw_game_deal (&tw_puzzle_game, &(TwOptions){ self->size, TW_SHUFFLE_FULL }, seed);
          guint ends[2 * TW_MAX_SIDE] = { 0 };
          g_autoptr (GByteArray) plan = solve (method, deal.grid, &deal.random, ends);
          g_autoptr (TwStageReview) review = review_plan (&deal.grid, plan, seed % 2);
          const TwSolveOrder found = get_leg (review, 0)->split.span.order;

          if (tw_stage_review_find_costliest (review) != NULL)
            {
              g_autofree char *text = write_solve (&deal.grid, plan);
              g_autofree char *story = tw_format_stage_review (review);

              g_error ("By %s: %s: %s", tw_solve_order_names[order], text, story);
            }
          g_assert_cmpuint (review->flaws->len, ==, 0);
          n_misnamed += !has_same_lines (self->size, order, found, self->last_cells) &&
                        !parts_as_played (review, ends, method->len);
        }

      /* By chance, a solve can be just as short by the stages of another order. */
      g_test_message ("By %s: %u of %u misnamed", tw_solve_order_names[order], n_misnamed, n_seeds);
      g_assert_cmpuint (n_misnamed, <=,
                        self->size.width * self->size.height < 16 ? n_seeds / 15 + 1 : 0);
    }
}

static GByteArray *
solve_fringe_example (TwGrid *start, guint *ends)
{
  g_autoptr (GArray) method = make_method ((TwSize){ 4, 4 }, TW_SOLVE_BY_FRINGE, 4);

  *start = tw_test_parse_grid (&tw_puzzle_game, FRINGE_EXAMPLE);
  return solve (method, *start, &(TwRandom){ 0 }, ends);
}

static void
test_fringe_example (void)
{
  static const char *const titles[] = { "Row 1", "Column 1", "Row 2", "Column 2" };
  TwGrid start;
  g_autoptr (GByteArray) plan = solve_fringe_example (&start, NULL);

  /* The same moves, turned, solve the same board for the other goals. */
  for (TwArrangement goal = 0; goal < TW_N_ARRANGEMENTS; goal++)
    {
      const TwGrid grid = tw_grid_rearrange (&start, goal);
      g_autoptr (GByteArray) turned = g_byte_array_set_size (g_byte_array_new (), plan->len);
      g_autoptr (TwStageReview) review = NULL;

      for (guint i = 0; i < plan->len; i++)
        turned->data[i] = tw_arrangement_turn_move (goal, (TwSize){ 4, 4 }, plan->data[i]);
      review = review_plan (&grid, turned, TRUE);
      tw_assert_text (tw_format_stage_review (review),
                      "You solved by fringe. No stage has a shorter way.");
      for (guint i = 0; i < G_N_ELEMENTS (titles) && goal == TW_ARRANGEMENT_GAP_LAST; i++)
        {
          tw_assert_text (tw_format_span (&grid, get_leg (review, i)->split.span), titles[i]);
          tw_assert_text (tw_format_leg (review, i), "Yours is a shortest way.");
        }
    }
}

/* Returns @plan with a loop of four moves before the one at @index: two ahead, and back. */
static GByteArray *
plant_loop (const GByteArray *plan, guint index)
{
  const guint8 back[] = { tw_direction_reverse (plan->data[index + 1]),
                          tw_direction_reverse (plan->data[index]) };
  GByteArray *longer = g_byte_array_append (g_byte_array_new (), plan->data, index + 2);

  g_byte_array_append (longer, back, sizeof back);
  return g_byte_array_append (longer, plan->data + index, plan->len - index);
}

static void
test_planted_loop (void)
{
  guint ends[2 * TW_MAX_SIDE] = { 0 };
  TwGrid start;
  g_autoptr (GByteArray) plan = solve_fringe_example (&start, ends + 1);

  for (guint stage = 0; stage < 3; stage++)
    for (gboolean is_pasted = FALSE; is_pasted <= TRUE; is_pasted++)
      for (guint index = ends[stage]; index <= ends[stage] + 1; index++)
        {
          g_autoptr (GByteArray) longer = plant_loop (plan, index);
          g_autoptr (TwStageReview) review = review_plan (&start, longer, is_pasted);
          const TwFlaw *loop = &g_array_index (review->flaws, TwFlaw, 0);
          g_autofree char *text = tw_format_leg (review, stage);

          g_assert_true (tw_stage_review_find_costliest (review) == get_leg (review, stage));
          g_assert_cmpuint (tw_leg_count_extra_moves (get_leg (review, stage)), ==, 4);
          g_assert_cmpuint (review->flaws->len, ==, 1);
          g_assert_cmpint (loop->kind, ==, TW_FLAW_LOOP);
          g_assert_cmpuint (loop->leg, ==, stage);
          g_assert_cmpint (loop->size, ==, 4);
          g_assert_true (is_pasted || (loop->start == index && loop->end == index + 4));
          g_assert_true (tw_stage_review_find_flaw (review, loop->start) == loop);
          tw_assert_contains (text, "a loop of 4 moves");
        }
}

static void
test_pause (void)
{
  guint ends[2 * TW_MAX_SIDE] = { 0 };
  TwGrid start;
  g_autoptr (GByteArray) plan = solve_fringe_example (&start, ends);
  g_autoptr (TwHistory) history = new_history (&start, plan);
  g_autoptr (TwStageReview) review = NULL;
  g_autofree char *expected = g_strdup_printf ("A pause of 9.250 before move %u.", ends[1] + 1);

  /* The player looks for the tiles of the third stage. */
  for (guint i = 0; i < plan->len; i++)
    tw_history_set_time (history, i, 250 * (gint64) i + (i >= ends[1] ? 9000 : 0));
  review = review_history (history);
  g_assert_cmpuint (review->flaws->len, ==, 1);
  g_assert_cmpuint (g_array_index (review->flaws, TwFlaw, 0).leg, ==, 2);
  tw_assert_text (tw_format_flaw (tw_stage_review_find_flaw (review, ends[1])), expected);
  tw_assert_text (tw_format_stage_review (review),
                  "You solved by fringe. No stage has a shorter way. “Row 2” took the longest.");
}

/* The moves come a second apart. */
static TwStageReview *
review_moves (const char *board, const char *moves)
{
  const TwPosition start = { .grid = tw_test_parse_grid (&tw_puzzle_game, board) };
  g_autoptr (TwHistory) history = tw_history_new (&tw_puzzle_game, &(TwOptions){ 0 }, &start);
  TwMove move;

  for (guint i = 0; tw_move_read (&moves, &move); i++)
    {
      g_assert_true (tw_history_play (history, move, NULL));
      g_assert_true (tw_history_set_time (history, i, (gint64) i * 1000));
    }
  return review_history (history);
}

static void
test_wording (void)
{
  g_autoptr (TwStageReview) review = review_moves ("0 1 2/4 5 3/7 8 6", "U2D2LLUDURLU");

  /* The row that is broken later counts for the corner. */
  g_assert_cmpuint (review->legs->len, ==, 3);
  tw_assert_text (tw_format_split (&get_leg (review, 0)->split),
                  "5 moves · 2.000 · 2.5 tiles a second");
  tw_assert_text (tw_format_leg (review, 0),
                  "Shortest: 1 move. From move 1, a loop of 4 moves comes back to the same board.");
  tw_assert_text (tw_format_line (get_leg (review, 0)->shortest), "L");
  tw_assert_text (
      tw_format_stage_review (review),
      "You solved by columns. Your biggest detour was “Column 1”: 5 moves, where 1 would do. "
      "“The last corner” took the longest.");
}

/* The first row comes home by chance, one move after the column. */
static void
test_order_is_not_mistaken (void)
{
  g_autoptr (TwStageReview) review = review_moves ("2 4 3/0 6 5/1 8 7", "LULDR2ULD2RUL2URDLU");

  g_assert_cmpint (get_leg (review, 0)->split.span.order, ==, TW_SOLVE_BY_COLUMNS);
  g_assert_null (tw_stage_review_find_costliest (review));
}

static void
test_mid_solve (void)
{
  g_autoptr (TwStageReview) review = review_moves ("0 1 2/4 5 3/7 8 6", "U");

  tw_assert_text (tw_format_leg (review, 0), "Not finished.");
  tw_assert_text (tw_format_stage_review (review), "No line is finished yet.");
  g_assert_null (tw_stage_review_find_costliest (review));
}

/* Too large for a proof, but the tutor's way is still beaten, and its order found. */
static void
test_large_boards (void)
{
  const TwGrid start =
      tw_game_deal (&tw_puzzle_game, &(TwOptions){ { 6, 5 }, TW_SHUFFLE_FULL }, 1).grid;

  for (TwSolveOrder order = 0; order < TW_N_SOLVE_ORDERS; order++)
    {
      g_autoptr (GByteArray) plan = tw_tutor_solve (&start, order, 5 * 4);
      g_autoptr (TwStageReview) review = review_plan (&start, plan, FALSE);
      g_autofree char *text = tw_format_leg (review, 0);

      g_assert_cmpint (get_leg (review, 0)->split.span.order, ==, order);
      tw_assert_contains (text, "Shortest known: ");
    }
}

/* Such play finishes lines by chance and breaks them again, and on 2×2 goes on past the goal. */
static void
test_aimless_play (void)
{
  for (guint seed = 0; seed < tw_test_scale (300); seed++)
    {
      const TwOptions options = { { 2 + seed % 2, (guint8) (2 + seed / 2 % 3) },
                                  (guint8) (seed % (tw_puzzle_game.max_variant + 1U)) };
      TwPosition start = tw_game_deal (&tw_puzzle_game, &options, seed);
      g_autoptr (TwHistory) history = tw_history_new (&tw_puzzle_game, &options, &start);
      g_autoptr (TwStageReview) review = NULL;

      while (tw_history_get_cursor (history) <= seed)
        tw_history_play (history,
                         (TwMove){ tw_random_below (&start.random, TW_N_DIRECTIONS),
                                   (guint8) (1 + tw_random_below (&start.random, 2)) },
                         NULL);
      review = review_history (history);
      g_free (tw_format_stage_review (review));
      for (guint i = 0; i < review->legs->len; i++)
        g_free (tw_format_leg (review, i));
      for (guint i = 0; i < review->flaws->len; i++)
        g_assert_cmpuint (g_array_index (review->flaws, TwFlaw, i).leg, <, review->legs->len);
    }
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const TwGrid start = tw_test_parse_grid (&tw_puzzle_game, FRINGE_EXAMPLE);
  g_autoptr (GByteArray) plan = tw_tutor_solve (&start, TW_SOLVE_BY_ROWS, 9);
  g_autoptr (TwHistory) history = new_history (&start, plan);

  g_cancellable_cancel (cancellable);
  g_assert_null (tw_stage_review_run (history, &(int){ 0 }, cancellable));
}

static void
test_command (void)
{
  static const char *const tiles[] = { "[1,2,3,4]", "[5,9,13]", "[6,7,8]" };
  guint ends[2 * TW_MAX_SIDE] = { 0 };
  TwGrid start;
  g_autoptr (GByteArray) plan = solve_fringe_example (&start, ends + 1);
  g_autoptr (GByteArray) longer = plant_loop (plan, ends[1] + 1);
  g_autofree char *text = write_solve (&start, longer);
  g_autoptr (GPtrArray) stages = NULL;

  tw_test_write ("solve.txt", text);
  stages = tw_test_run_cli_for_json ("lessons --json solve.txt");
  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      JsonObject *stage = stages->pdata[i];
      const gint64 shortest = ends[i + 1] - ends[i];

      tw_assert_text (json_to_string (json_object_get_member (stage, "tiles"), FALSE), tiles[i]);
      g_assert_cmpint (json_object_get_int_member (stage, "shortest"), ==, shortest);
      g_assert_cmpint (json_object_get_int_member (stage, "moves"), ==,
                       shortest + (i == 1 ? 4 : 0));
      g_assert_cmpstr (json_object_get_string_member (stage, "order"), ==, "fringe");
      tw_assert_contains (json_object_get_string_member (stage, "text"),
                          i == 1 ? "a loop of 4 moves" : "a shortest way");
    }

  tw_test_write ("begun.txt", "0 1 2/4 5 3/7 8 6\nU");
  tw_assert_cli_prints ("lessons --json begun.txt",
                        "{\"tiles\":[1,2,3],\"order\":\"rows\",\"moves\":1,\"time_ms\":0,"
                        "\"shortest\":null,\"text\":\"Row 1: 1 move. Not finished.\"}\n");
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "3x3", { 3, 3 }, 4, 500 },           { "3x3-last-six", { 3, 3 }, 6, 500 },
    { "4x3", { 4, 3 }, 4, 150 },           { "3x4", { 3, 4 }, 4, 150 },
    { "3x4-last-six", { 3, 4 }, 6, 150 },  { "5x2", { 5, 2 }, 4, 20 },
    { "2x6-last-eight", { 2, 6 }, 8, 20 }, { "4x4", { 4, 4 }, 4, 20 },
    { "4x4-last-six", { 4, 4 }, 6, 10 },   { "4x4-last-eight", { 4, 4 }, 8, 20 },
  };

  tw_test_init (&argc, &argv);
  tw_test_add ("/stage-review/fringe-example", test_fringe_example);
  tw_test_add ("/stage-review/planted-loop", test_planted_loop);
  tw_test_add ("/stage-review/pause", test_pause);
  tw_test_add ("/stage-review/wording", test_wording);
  tw_test_add ("/stage-review/order-is-not-mistaken", test_order_is_not_mistaken);
  tw_test_add ("/stage-review/mid-solve", test_mid_solve);
  tw_test_add ("/stage-review/large-boards", test_large_boards);
  tw_test_add ("/stage-review/aimless-play", test_aimless_play);
  tw_test_add ("/stage-review/cancel", test_cancel);
  tw_test_add ("/stage-review/command", test_command);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/stage-review/shortest/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_shortest);
    }
  return g_test_run ();
}
