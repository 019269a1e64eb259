#include "coach/tw-coach.h"

#include "coach/perfect/tw-perfect-tables.h"
#include "coach/puzzle/tw-puzzle-solver.h"

#include <string.h>

/* The largest boards that are searched in earnest at every move of a review. */
#define SMALL_BOARD_CELLS 16

/* A search that stands in for perfect play goes as deep as a hint has time for. */
#define STAND_IN_WORK 170000

/* With two rows a game is lost in a few moves, and no network helps to see that coming. */
#define QUICK_DEPTH 2
#define QUICK_STRIP_DEPTH 6

struct _TwCoach
{
  GObject parent_instance;

  char *weights_path;
  GAsyncQueue *idle_engines; /* an engine serves one thread at a time */
  TwPuzzleTables *tables;
  TwPerfectTables *perfect;
  int n_preparing;

  GMutex mutex;
  gboolean has_had_problem;
  char *problem;
};

G_DEFINE_FINAL_TYPE (TwCoach, tw_coach, G_TYPE_OBJECT)

typedef gboolean (*AdviseFunc) (TwCoach *self, const TwKind *kind, const TwGrid *grid,
                                TwEffort effort, GCancellable *cancellable, TwAdvice *advice);

/* What the coach knows of one game. */
typedef struct
{
  AdviseFunc advise;
  AdviseFunc choose; /* need only find the best move or the plan */
  gboolean (*prepare) (TwCoach *self, const TwKind *kind, const TwGrid *grid,
                       GCancellable *cancellable);
  gboolean makes_plans;
  TwEffort hint;
  TwEffort small_review;
  TwEffort large_review;
} Method;

static void
note_problem (TwCoach *self, const GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (!self->has_had_problem)
    self->problem = g_strdup (error->message);
  self->has_had_problem = TRUE;
}

static Tw2048Engine *
borrow_engine (TwCoach *self)
{
  Tw2048Engine *engine = g_async_queue_try_pop (self->idle_engines);

  return engine != NULL ? engine : tw_2048_engine_new (self->weights_path);
}

static void
return_engine (TwCoach *self, Tw2048Engine *engine)
{
  if (tw_2048_engine_get_problem (engine) != NULL)
    note_problem (self, tw_2048_engine_get_problem (engine));
  g_async_queue_push (self->idle_engines, engine);
}

static gboolean
prepare_2048 (TwCoach *self, const TwKind *kind, const TwGrid *grid, GCancellable *cancellable)
{
  return !tw_coach_can_be_exact (kind) ||
         tw_perfect_tables_prepare (self->perfect, grid, kind->options.variant, cancellable);
}

/* Returns whether it could. */
static gboolean
advise_exactly (TwCoach *self, const TwKind *kind, const TwGrid *grid, TwEffort effort,
                GCancellable *cancellable, TwAdvice *advice)
{
  TwPerfectPlay play;

  if (effort.exactness == TW_EXACT_NEVER || !tw_coach_can_be_exact (kind))
    return FALSE;

  while (!tw_perfect_tables_consult (self->perfect, grid, kind->options.variant, &play))
    if (effort.exactness != TW_EXACT_ALWAYS || !prepare_2048 (self, kind, grid, cancellable))
      return FALSE;

  for (int move = 0; move < TW_N_DIRECTIONS; move++)
    if (play.legal[move] && (advice->best < 0 || play.points[move] > play.points[advice->best]))
      advice->best = move;

  advice->in_points = advice->is_exact = TRUE;
  memcpy (advice->legal, play.legal, sizeof advice->legal);
  memcpy (advice->values, play.points, sizeof advice->values);
  memcpy (advice->chances, play.chances, sizeof advice->chances);
  return TRUE;
}

static gboolean
choose_2048 (TwCoach *self, const TwKind *kind, const TwGrid *grid, TwEffort effort,
             GCancellable *cancellable, TwAdvice *advice)
{
  Tw2048Engine *engine;
  gboolean finished;

  if (advise_exactly (self, kind, grid, effort, cancellable, advice))
    return !g_cancellable_is_cancelled (cancellable);

  engine = borrow_engine (self);
  finished = tw_2048_engine_choose (engine, grid, kind->options.variant,
                                    (Tw2048Limits){ effort.depth, effort.time }, cancellable,
                                    &advice->best);

  return_engine (self, engine);
  return finished;
}

static gboolean
advise_2048 (TwCoach *self, const TwKind *kind, const TwGrid *grid, TwEffort effort,
             GCancellable *cancellable, TwAdvice *advice)
{
  Tw2048Engine *engine;
  Tw2048Advice found;
  gboolean finished;

  if (advise_exactly (self, kind, grid, effort, cancellable, advice))
    return !g_cancellable_is_cancelled (cancellable);

  engine = borrow_engine (self);
  finished = tw_2048_engine_advise (engine, grid, kind->options.variant,
                                    (Tw2048Limits){ effort.depth, effort.time, effort.work },
                                    cancellable, &found);

  return_engine (self, engine);
  if (!finished)
    return FALSE;

  advice->best = found.best;
  advice->in_points = found.in_points;
  advice->depth = found.depth;
  memcpy (advice->legal, found.legal, sizeof advice->legal);
  memcpy (advice->values, found.values, sizeof advice->values);
  return TRUE;
}

/* The solver knows only the usual goal. */
static gboolean
advise_puzzle (TwCoach *self, const TwKind *kind, const TwGrid *grid, TwEffort effort,
               GCancellable *cancellable, TwAdvice *advice)
{
  const TwGrid usual = tw_grid_rearrange (grid, TW_ARRANGEMENT_GAP_LAST);
  GByteArray *plan =
      tw_puzzle_solve (self->tables, &usual, effort.time, cancellable, &advice->optimal);

  for (guint i = 0; plan != NULL && i < plan->len; i++)
    plan->data[i] =
        tw_arrangement_turn_move (grid->arrangement, tw_grid_get_size (grid), plan->data[i]);
  if (plan != NULL && plan->len > 0)
    advice->best = plan->data[0];

  advice->plan = plan;
  return plan != NULL;
}

static gboolean
prepare_puzzle (TwCoach *self, const TwKind *kind, const TwGrid *grid, GCancellable *cancellable)
{
  gboolean finished;

  if (!tw_puzzle_tables_are_missing (self->tables, kind->options.size))
    return TRUE;

  g_atomic_int_inc (&self->n_preparing);
  finished = tw_puzzle_tables_prepare (self->tables, cancellable);
  g_atomic_int_add (&self->n_preparing, -1);
  return finished;
}

static const Method methods[TW_N_GAMES] = {
  [TW_GAME_2048] = {
    .advise = advise_2048,
    .choose = choose_2048,
    .prepare = prepare_2048,
    .hint = { .time = 40 * G_TIME_SPAN_MILLISECOND },
    /* By depth, so that a review comes out the same every time. */
    .small_review = { .depth = 3 },
    .large_review = { .depth = 2 },
  },
  [TW_GAME_PUZZLE] = {
    .advise = advise_puzzle,
    .choose = advise_puzzle,
    .prepare = prepare_puzzle,
    .makes_plans = TRUE,
    .hint = { .time = 500 * G_TIME_SPAN_MILLISECOND },
    .small_review = { .time = G_TIME_SPAN_SECOND },
    .large_review = { .time = 15 * G_TIME_SPAN_MILLISECOND },
  },
};

void
tw_advice_clear (TwAdvice *advice)
{
  g_clear_pointer (&advice->plan, g_byte_array_unref);
  *advice = (TwAdvice){ .best = -1 };
}

static void
tw_coach_finalize (GObject *object)
{
  TwCoach *self = TW_COACH (object);

  g_async_queue_unref (self->idle_engines);
  tw_puzzle_tables_free (self->tables);
  tw_perfect_tables_free (self->perfect);
  g_mutex_clear (&self->mutex);
  g_free (self->weights_path);
  g_free (self->problem);

  G_OBJECT_CLASS (tw_coach_parent_class)->finalize (object);
}

static void
tw_coach_class_init (TwCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_coach_finalize;
}

static void
tw_coach_init (TwCoach *self)
{
  self->idle_engines = g_async_queue_new_full ((GDestroyNotify) tw_2048_engine_free);
  g_mutex_init (&self->mutex);
}

TwCoach *
tw_coach_new (const char *weights_path, const char *cache_path)
{
  TwCoach *self = g_object_new (TW_TYPE_COACH, NULL);

  self->weights_path = g_strdup (weights_path);
  self->tables = tw_puzzle_tables_new (cache_path);
  self->perfect = tw_perfect_tables_new (cache_path);
  return self;
}

gboolean
tw_coach_advise (TwCoach *self, const TwKind *kind, const TwGrid *grid, TwEffort effort,
                 GCancellable *cancellable, TwAdvice *advice)
{
  *advice = (TwAdvice){ .best = -1 };
  return methods[kind->game->id].advise (self, kind, grid, effort, cancellable, advice);
}

gboolean
tw_coach_assess_risk (TwCoach *self, const TwKind *kind, const TwGrid *grid, guint n_moves,
                      GCancellable *cancellable, Tw2048Risk *risk)
{
  Tw2048Engine *engine;
  gboolean finished;

  g_return_val_if_fail (kind->game->id == TW_GAME_2048, FALSE);

  engine = borrow_engine (self);
  finished =
      tw_2048_engine_assess_risk (engine, grid, kind->options.variant, n_moves, cancellable, risk);
  return_engine (self, engine);
  return finished;
}

gboolean
tw_coach_play (TwCoach *self, const TwKind *kind, TwPosition *position, TwEffort effort,
               GCancellable *cancellable, GByteArray *moves)
{
  const guint first = moves->len;
  g_auto (TwAdvice) advice = { .best = -1 };

  if (!methods[kind->game->id].choose (self, kind, &position->grid, effort, cancellable, &advice))
    return FALSE;

  if (advice.plan != NULL)
    g_byte_array_append (moves, advice.plan->data, advice.plan->len);
  else if (advice.best >= 0)
    g_byte_array_append (moves, &(guint8){ (guint8) advice.best }, 1);

  for (guint i = first; i < moves->len; i++)
    tw_game_apply (kind->game, &kind->options, position, (TwMove){ moves->data[i], 1 }, NULL);
  return TRUE;
}

gboolean
tw_coach_makes_plans (const TwGame *game)
{
  return methods[game->id].makes_plans;
}

gboolean
tw_coach_can_be_exact (const TwKind *kind)
{
  return kind->game->id == TW_GAME_2048 && tw_size_is_small (kind->options.size);
}

TwEffort
tw_coach_get_hint_effort (const TwKind *kind)
{
  return methods[kind->game->id].hint;
}

TwEffort
tw_coach_get_review_effort (const TwKind *kind)
{
  const Method *method = &methods[kind->game->id];

  if (tw_coach_can_be_exact (kind))
    return (TwEffort){ .work = STAND_IN_WORK };

  return kind->options.size.width * kind->options.size.height <= SMALL_BOARD_CELLS
             ? method->small_review
             : method->large_review;
}

TwEffort
tw_coach_get_quick_effort (const TwKind *kind)
{
  const gboolean is_strip = MIN (kind->options.size.width, kind->options.size.height) == 2;

  return (TwEffort){ is_strip ? QUICK_STRIP_DEPTH : QUICK_DEPTH, .exactness = TW_EXACT_ALWAYS };
}

gboolean
tw_coach_prepare (TwCoach *self, const TwKind *kind, const TwGrid *grid, GCancellable *cancellable)
{
  return methods[kind->game->id].prepare (self, kind, grid, cancellable);
}

double
tw_coach_get_progress (TwCoach *self)
{
  return g_atomic_int_get (&self->n_preparing) > 0 ? tw_puzzle_tables_get_progress (self->tables)
                                                   : tw_perfect_tables_get_progress (self->perfect);
}

char *
tw_coach_take_problem (TwCoach *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return g_steal_pointer (&self->problem);
}
