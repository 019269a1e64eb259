#include "tw-teacher.h"

#include "coach/puzzle/tw-tutor-text.h"

#include <glib/gi18n.h>

/* A player is stuck after this many seconds without a move, or after twice the tutor's moves for a
 * stage and this many more. */
#define PATIENCE_SECONDS 20
#define SPARE_MOVES 12

struct _TwTeacher
{
  GObject parent_instance;

  TwBoard *board;
  GSignalGroup *board_signals;
  gboolean is_teaching;
  TwHelp help;
  TwGuidance guidance;

  guint furthest_stage;
  guint patience; /* in moves */
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (TwTeacher, tw_teacher, G_TYPE_OBJECT)

static guint changed_signal;

static char *
word_remark (const TwGuidance *self)
{
  const guint number = self->line.number;

  if (self->remark == TW_REMARK_FINISHED)
    return self->line.is_row ? g_strdup_printf (_ ("Row %u is finished."), number)
                             : g_strdup_printf (_ ("Column %u is finished."), number);

  return self->line.is_row
             ? g_strdup_printf (_ ("That would break row %u, which is finished. Repeat the move "
                                   "if you mean it."),
                                number)
             : g_strdup_printf (_ ("That would break column %u, which is finished. Repeat the "
                                   "move if you mean it."),
                                number);
}

char *
tw_guidance_format (const TwGuidance *self)
{
  g_autofree char *remark = self->remark != TW_REMARK_NONE ? word_remark (self) : NULL;
  g_autofree char *goal =
      self->help == TW_HELP_ROUTE ? tw_explain_goal (&self->goal) : tw_format_goal (&self->goal);

  if (!tw_guidance_is_shown (self))
    return g_strdup (_ ("Go ahead. The tutor speaks up if you get stuck."));
  if (self->remark == TW_REMARK_WARNING)
    return g_steal_pointer (&remark);

  return remark != NULL ? g_strjoin (" ", remark, goal, NULL) : g_steal_pointer (&goal);
}

/* Finds the last whole line among the finished stages that has @tile, or any for 0. */
static gboolean
find_finished_line (const TwGoal *goal, guint8 tile, TwPuzzleLine *line)
{
  TwStage stages[TW_MAX_CELLS];

  tw_scheme_list_stages (&goal->scheme, stages);
  for (guint i = goal->stage; i-- > 0 && goal->tile != 0;)
    if (stages[i].line.index < stages[goal->stage].line.index &&
        (tile == 0 || memchr (stages[i].tiles, tile, stages[i].n_tiles) != NULL))
      {
        *line = stages[i].line;
        return TRUE;
      }

  return FALSE;
}

static void
on_idle (gpointer user_data)
{
  TwTeacher *self = user_data;

  self->idle_id = 0;
  if (!tw_board_is_paused (self->board))
    tw_teacher_show_way (self);
}

/* Returns whether the player is stuck, if the tutor is to watch for that. */
static gboolean
lose_patience (TwTeacher *self, const TwGoal *goal)
{
  g_clear_handle_id (&self->idle_id, g_source_remove);
  if (self->help != TW_HELP_STUCK || goal->tile == 0)
    return FALSE;

  self->idle_id = g_timeout_add_once (PATIENCE_SECONDS * 1000, on_idle, self);
  if (goal->stage >= self->furthest_stage)
    {
      g_autoptr (GByteArray) way =
          tw_tutor_solve (&goal->grid, goal->scheme.order, goal->stage + 1);

      self->furthest_stage = goal->stage + 1;
      self->patience = 2 * way->len + SPARE_MOVES;
    }

  self->patience -= self->patience > 0;
  return self->patience == 0;
}

static void
set_goal (TwTeacher *self, TwGoal goal)
{
  const TwGuidance before = self->guidance;
  const gboolean is_same_step = tw_goal_is_same_step (&goal, &before.goal);
  TwGuidance *guidance = &self->guidance;
  TwPuzzleLine earlier;

  *guidance = (TwGuidance){ goal, is_same_step ? before.help : self->help };
  if (lose_patience (self, &goal))
    guidance->help = TW_HELP_ROUTE;
  self->is_teaching = goal.tile != 0;

  /* The news stays as long as the sentence that it came with. */
  if (find_finished_line (&goal, 0, &guidance->line) &&
      (is_same_step ? before.remark == TW_REMARK_FINISHED
                    : !find_finished_line (&before.goal, 0, &earlier) ||
                          earlier.index < guidance->line.index))
    guidance->remark = TW_REMARK_FINISHED;

  g_signal_emit (self, changed_signal, 0);
}

static void
follow (TwTeacher *self)
{
  if (self->is_teaching)
    set_goal (self, tw_goal_follow (&self->guidance.goal, tw_board_get_grid (self->board)));
}

static void
tw_teacher_dispose (GObject *object)
{
  TwTeacher *self = TW_TEACHER (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (tw_teacher_parent_class)->dispose (object);
}

static void
tw_teacher_class_init (TwTeacherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_teacher_dispose;

  changed_signal = g_signal_new ("changed", TW_TYPE_TEACHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tw_teacher_init (TwTeacher *self)
{
  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (follow), self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (follow), self);
}

TwTeacher *
tw_teacher_new (void)
{
  return g_object_new (TW_TYPE_TEACHER, NULL);
}

void
tw_teacher_set_board (TwTeacher *self, TwBoard *board)
{
  tw_teacher_stop (self);
  g_set_object (&self->board, board);
  g_signal_group_set_target (self->board_signals, board);
}

gboolean
tw_teacher_can_teach (TwBoard *board)
{
  return tw_tutor_suits (tw_board_get_game (board)) && !tw_board_has_ended (board);
}

void
tw_teacher_start (TwTeacher *self, TwHelp help, TwSolveOrder order)
{
  if (!tw_teacher_can_teach (self->board))
    return;

  tw_board_add_marks (self->board, TW_MARK_HINT);
  tw_board_resume (self->board);
  self->help = help;
  self->furthest_stage = 0;
  self->guidance = (TwGuidance){ tw_goal_find (tw_board_get_grid (self->board), order), help };
  set_goal (self, self->guidance.goal);
}

void
tw_teacher_stop (TwTeacher *self)
{
  g_clear_handle_id (&self->idle_id, g_source_remove);
  if (!self->is_teaching)
    return;

  self->is_teaching = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

const TwGuidance *
tw_teacher_get_guidance (TwTeacher *self)
{
  return self->is_teaching ? &self->guidance : NULL;
}

void
tw_teacher_show_way (TwTeacher *self)
{
  if (!self->is_teaching)
    return;

  tw_board_resume (self->board);
  if (self->guidance.remark == TW_REMARK_WARNING)
    self->guidance.remark = TW_REMARK_NONE;
  self->guidance.help = TW_HELP_ROUTE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
tw_teacher_allow (TwTeacher *self, TwMove move)
{
  TwGuidance *guidance = &self->guidance;
  TwPosition position = *tw_board_get_position (self->board);
  TwSteps steps = { 0 };
  TwPuzzleLine line;

  /* On a paused board a move only lifts the pause. */
  if (!tw_guidance_is_shown (tw_teacher_get_guidance (self)) || tw_board_is_paused (self->board) ||
      !tw_board_get_game (self->board)->slide (&position, move, &steps) ||
      !find_finished_line (&guidance->goal, steps.items[steps.count - 1].value, &line) ||
      (guidance->remark == TW_REMARK_WARNING && guidance->line.index == line.index))
    return TRUE;

  guidance->remark = TW_REMARK_WARNING;
  guidance->line = line;
  g_signal_emit (self, changed_signal, 0);
  return FALSE;
}
