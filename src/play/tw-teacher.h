#pragma once

#include "coach/puzzle/tw-tutor.h"
#include "model/tw-board.h"

G_BEGIN_DECLS

typedef enum
{
  TW_REMARK_NONE,
  TW_REMARK_FINISHED, /* a line has just been finished */
  TW_REMARK_WARNING,  /* a move was held back, because it would break a finished line */
} TwRemark;

/* What the tutor has to show and say about a position. */
typedef struct
{
  TwGoal goal;
  TwHelp help; /* for this step, which is all of it where the player asked or is stuck */
  TwRemark remark;
  TwPuzzleLine line; /* that the remark is about */
} TwGuidance;

static inline gboolean
tw_guidance_is_shown (const TwGuidance *self)
{
  return self != NULL && self->help <= TW_HELP_GOAL;
}

char *tw_guidance_format (const TwGuidance *self);

#define TW_TYPE_TEACHER (tw_teacher_get_type ())

/* The part of a TwPlay that follows the player with the tutor's goals.
 *
 * Signal: changed, when the guidance has come, gone or changed.
 */
G_DECLARE_FINAL_TYPE (TwTeacher, tw_teacher, TW, TEACHER, GObject)

TwTeacher *tw_teacher_new (void);

/* Ends any teaching. */
void tw_teacher_set_board (TwTeacher *self, TwBoard *board);

gboolean tw_teacher_can_teach (TwBoard *board);
/* Marks the game as hinted. Teaching ends when the puzzle is solved. */
void tw_teacher_start (TwTeacher *self, TwHelp help, TwSolveOrder order);
void tw_teacher_stop (TwTeacher *self);

/* NULL unless it is teaching. */
const TwGuidance *tw_teacher_get_guidance (TwTeacher *self);

/* Gives all help until the step is done. */
void tw_teacher_show_way (TwTeacher *self);

/* Whether @move may be made. One that breaks a finished line may be, once it has been warned of. */
gboolean tw_teacher_allow (TwTeacher *self, TwMove move);

G_END_DECLS
