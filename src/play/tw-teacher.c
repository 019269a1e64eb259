#include "play/tw-teacher.h"

#include "coach/puzzle/tw-tutor-text.h"

#include <glib/gi18n.h>

struct _TwTeacher
{
  GObject parent_instance;

  TwBoard *board;
  GSignalGroup *board_signals;

  gboolean is_teaching;
  guint lesson_stages; /* 0 outside a lesson */
  TwGuidance guidance;
};

G_DEFINE_FINAL_TYPE (TwTeacher, tw_teacher, G_TYPE_OBJECT)

static guint changed_signal;

static char *
word_remark (const TwGuidance *self)
{
  const guint row = self->remark_cell / self->goal.size.width + 1;
  const guint column = self->remark_cell % self->goal.size.width + 1;
  const gboolean is_row = row + 1 < self->goal.size.height;

  if (self->remark == TW_REMARK_FINISHED)
    return is_row ? g_strdup_printf (_ ("Row %u is finished."), row)
                  : g_strdup_printf (_ ("Column %u is finished."), column);
  return is_row ? g_strdup_printf (_ ("That would break row %u, which is finished. Repeat the move "
                                      "if you mean it."),
                                   row)
                : g_strdup_printf (_ ("That would break column %u, which is finished. Repeat the "
                                      "move if you mean it."),
                                   column);
}

char *
tw_guidance_format (const TwGuidance *self)
{
  g_autofree char *remark = NULL;
  g_autofree char *goal = NULL;

  if (self->is_done)
    return g_strdup (_ ("Well played!"));
  if (self->remark == TW_REMARK_NONE)
    return tw_format_goal (&self->goal);

  remark = word_remark (self);
  goal = self->remark == TW_REMARK_FINISHED ? tw_format_goal (&self->goal) : NULL;
  return g_strjoin (" ", remark, goal, NULL);
}

static void
set_goal (TwTeacher *self, TwGoal goal)
{
  const TwGuidance before = self->guidance;

  self->guidance = (TwGuidance){
    .goal = goal,
    .is_done = self->lesson_stages > 0 && goal.stage >= self->lesson_stages,
    .move = -1,
  };
  self->is_teaching = goal.tile != 0 || self->lesson_stages > 0;

  /* The news stays as long as the sentence that it came with. */
  for (guint cell = 0; cell < tw_grid_count_cells (tw_board_get_grid (self->board)); cell++)
    if (tw_goal_has_finished_line (&goal, cell) &&
        (!tw_goal_has_finished_line (&before.goal, cell) ||
         (before.remark == TW_REMARK_FINISHED && goal.tile == before.goal.tile &&
          goal.target == before.goal.target)))
      {
        self->guidance.remark = TW_REMARK_FINISHED;
        self->guidance.remark_cell = cell;
      }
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
  self->lesson_stages = 0;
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
tw_teacher_start (TwTeacher *self)
{
  if (self->is_teaching || !tw_teacher_can_teach (self->board))
    return;

  tw_board_add_marks (self->board, TW_MARK_HINT);
  tw_board_resume (self->board);
  self->guidance = (TwGuidance){ .goal = tw_goal_find (tw_board_get_grid (self->board)) };
  set_goal (self, self->guidance.goal);
}

void
tw_teacher_start_lesson (TwTeacher *self, guint n_stages)
{
  self->lesson_stages = n_stages;
  tw_teacher_start (self);
}

void
tw_teacher_stop (TwTeacher *self)
{
  if (!self->is_teaching || self->lesson_stages > 0)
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
tw_teacher_show_move (TwTeacher *self)
{
  if (!self->is_teaching || self->guidance.is_done)
    return;

  tw_board_resume (self->board);
  if (self->guidance.remark == TW_REMARK_WARNING)
    self->guidance.remark = TW_REMARK_NONE;
  self->guidance.move =
      (int) tw_goal_get_move (&self->guidance.goal, tw_board_get_grid (self->board));
  g_signal_emit (self, changed_signal, 0);
}

/* Returns the furthest cell of a finished line that @move would disturb, or -1. */
static int
find_damage (TwTeacher *self, TwMove move)
{
  TwPosition position = *tw_board_get_position (self->board);
  TwSteps steps = { 0 };
  guint8 last;

  if (!tw_board_get_game (self->board)->slide (&position, move, &steps))
    return -1;

  last = steps.items[steps.count - 1].from;
  return tw_goal_has_finished_line (&self->guidance.goal, last) ? last : -1;
}

gboolean
tw_teacher_allow (TwTeacher *self, TwMove move)
{
  TwGuidance *guidance = &self->guidance;
  int cell;

  /* On a paused board a move only lifts the pause. */
  if (!self->is_teaching || tw_board_is_paused (self->board))
    return TRUE;
  if (guidance->is_done)
    return FALSE;

  cell = find_damage (self, move);
  if (cell < 0 || (guidance->remark == TW_REMARK_WARNING && guidance->remark_cell == (guint) cell))
    return TRUE;

  guidance->remark = TW_REMARK_WARNING;
  guidance->remark_cell = (guint) cell;
  g_signal_emit (self, changed_signal, 0);
  return FALSE;
}
