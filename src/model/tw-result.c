#include "model/tw-result.h"

#include <glib/gi18n.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

guint64
tw_result_get_figure (const TwResult *result, TwRanking ranking)
{
  /* A time of 0 would pass for none. */
  return ranking == TW_RANKING_SCORE ? result->score : (guint64) MAX (result->duration, 1);
}

int
tw_result_compare (const TwResult *a, const TwResult *b, TwRanking ranking)
{
  if (ranking == TW_RANKING_SCORE)
    return COMPARE (b->score, a->score);
  if (a->won && b->won)
    return COMPARE (a->duration, b->duration);
  return COMPARE (b->won, a->won);
}

gboolean
tw_result_covers (const TwResult *a, const TwResult *b, TwRanking ranking)
{
  const gboolean a_is_unaided = a->marks == TW_MARK_NONE;
  const gboolean b_is_unaided = b->marks == TW_MARK_NONE;

  if ((b_is_unaided && !a_is_unaided) || (b->won && !a->won) || b->target > a->target)
    return FALSE;

  /* Moves that gain nothing still belong to a game's last result, but earn no aided one. */
  if (ranking == TW_RANKING_SCORE)
    return a->score > b->score ||
           (a->score == b->score && (a->moves >= b->moves || a_is_unaided != b_is_unaided));

  if (b->won)
    return a->duration <= b->duration && a->moves <= b->moves;
  return a->won || a->duration > b->duration ||
         (a->duration == b->duration && a->moves >= b->moves);
}

char *
tw_marks_describe (TwMarks marks)
{
  /* Translators: these label a game or a result, in the order of TwMarks. */
  static const char *const names[] = { N_ ("undo"),  N_ ("hints"),    N_ ("coach"),
                                       N_ ("retry"), N_ ("imported"), N_ ("checkpoint"),
                                       N_ ("pause") };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (marks & (1U << i))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", _ (names[i]));
  return g_string_free (text, FALSE);
}
