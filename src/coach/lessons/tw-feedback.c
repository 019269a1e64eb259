#include "coach/lessons/tw-feedback.h"

#include "coach/lessons/tw-lesson-text.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

TwFeedback
tw_feedback_give (TwCoach *coach, const TwExercise *exercise, TwDirection move)
{
  const TwKind kind = tw_exercise_get_kind (exercise);
  const gboolean is_right = (exercise->accepted & 1U << move) != 0;
  TwRisks risks;

  tw_risks_assess (coach, &kind, &exercise->grid, NULL, &risks);
  return (TwFeedback){
    is_right,
    tw_reason_find (&exercise->grid, exercise->four_percent, &risks,
                    is_right ? exercise->mistake : move, is_right ? move : exercise->answer),
  };
}

/* Whether the reason's sentence speaks of the worse move alone. */
static gboolean
keeps_answer_hidden (TwReasonKind kind)
{
  return kind == TW_REASON_RISK || kind == TW_REASON_CORNER || kind == TW_REASON_FORCED ||
         kind == TW_REASON_BURIED;
}

/* After praise, a sentence about another move needs a word of introduction. */
static char *
format_rejected_move (const TwReason *reason)
{
  g_autofree char *sentence = tw_format_reason (reason);

  /* Translators: as in “Why not Down? Down pulls your 512 out of its corner.” */
  return g_strdup_printf (_ ("Why not %s? %s"), tw_format_direction (reason->played), sentence);
}

char *
tw_feedback_format (const TwFeedback *self)
{
  const TwReason *reason = &self->reason;

  if (self->is_right && keeps_answer_hidden (reason->kind))
    return format_rejected_move (reason);
  if (self->is_right || keeps_answer_hidden (reason->kind))
    return tw_format_reason (reason);

  switch (reason->kind)
    {
    case TW_REASON_RESCUE:
    case TW_REASON_DRIFT:
      return g_strdup (_ ("Another move does more for your corner."));
    case TW_REASON_LOOSE:
      return g_strdup (_ ("After another move, the edge with your largest tile cannot slide."));
    case TW_REASON_CHAIN:
      return g_strdup (_ ("Another move keeps your big tiles side by side."));
    case TW_REASON_MERGE:
    case TW_REASON_SETUP:
    case TW_REASON_ROOM:
      return g_strdup (_ ("Look for a merge, now or on the next move."));
    default:
      return g_strdup (_ ("Another move works out better."));
    }
}
