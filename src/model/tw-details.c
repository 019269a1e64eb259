#include "model/tw-details.h"

#include <glib/gi18n.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

void
tw_details_init (TwDetails *details, TwOrigin origin)
{
  g_autofree char *id = g_uuid_string_random ();

  *details = (TwDetails){
    .origin = origin,
    .played = g_get_real_time () / G_TIME_SPAN_MILLISECOND,
    .untouched = origin == TW_ORIGIN_DEALT || origin == TW_ORIGIN_SEED,
  };
  g_strlcpy (details->result.id, id, sizeof details->result.id);
}

TwDetails
tw_details_copy (const TwDetails *details)
{
  TwDetails copy = *details;

  copy.name = g_strdup (details->name);
  if (copy.picture != NULL)
    g_bytes_ref (copy.picture);
  return copy;
}

void
tw_details_clear (TwDetails *details)
{
  g_clear_pointer (&details->name, g_free);
  g_clear_pointer (&details->picture, g_bytes_unref);
}

gboolean
tw_details_have_same_picture (const TwDetails *a, const TwDetails *b)
{
  return a->picture == b->picture ||
         (a->picture != NULL && b->picture != NULL && g_bytes_equal (a->picture, b->picture));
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

void
tw_result_merge (TwResult *result, const TwResult *later, TwRanking ranking)
{
  const gboolean won = result->won || later->won;

  if (tw_result_compare (later, result, ranking) <= 0)
    *result = *later;
  else if (won && !result->won)
    result->marks |= later->marks;
  result->won = won;
}

char *
tw_marks_describe (TwMarks marks)
{
  /* Translators: these label a game or a result, in the order of TwMarks. */
  static const char *const names[] = { N_ ("undo"), N_ ("hints"), N_ ("coach"), N_ ("retry"),
                                       N_ ("imported") };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (marks & (1U << i))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", _ (names[i]));
  return g_string_free (text, FALSE);
}
