#include "coach/lessons/tw-feedback.h"

#include "coach/lessons/tw-reason-text.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

TwFeedback
tw_feedback_give (TwCoach *coach, const TwDilemma *dilemma, TwReasonKind theme, TwDirection move)
{
  const TwKind kind = tw_dilemma_get_kind (dilemma);
  const gboolean is_right = (dilemma->accepted & 1U << move) != 0;
  const TwDirection worse = is_right ? dilemma->mistake : move;
  const TwDirection better = is_right ? move : dilemma->answer;
  TwSituation situation;
  TwReason reason;

  tw_situation_assess (&situation, coach, &kind, &dilemma->grid, NULL);
  /* That a wrong move loses at once can be said without giving the answer away. */
  reason = tw_reason_check (
      &situation,
      !is_right && situation.risk_at_once[worse] > situation.risk_at_once[better] ? TW_REASON_RISK
                                                                                  : theme,
      worse, better);
  return (TwFeedback){ is_right, reason.kind != TW_REASON_NONE
                                     ? reason
                                     : tw_reason_find (&situation, worse, better) };
}

/* Whether the reason's sentence speaks of the worse move alone. */
static gboolean
keeps_answer_hidden (TwReasonKind kind)
{
  return kind == TW_REASON_RISK || kind == TW_REASON_CORNER || kind == TW_REASON_FORCED ||
         kind == TW_REASON_BURIED || kind == TW_REASON_DRIFT || kind == TW_REASON_ORDER;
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

  return g_strdup (tw_format_rule (reason->kind));
}
