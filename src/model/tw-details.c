#include "model/tw-details.h"

#include "rules/tw-clock.h"

void
tw_details_init (TwDetails *details, TwOrigin origin)
{
  g_autofree char *id = g_uuid_string_random ();

  *details = (TwDetails){
    .origin = origin,
    .played = tw_clock_get_date (),
    .untouched = origin == TW_ORIGIN_DEALT || origin == TW_ORIGIN_SEED,
  };
  g_strlcpy (details->id, id, sizeof details->id);
}

TwDetails
tw_details_copy (const TwDetails *details)
{
  TwDetails copy = *details;

  copy.name = g_strdup (details->name);
  copy.source = g_strdup (details->source);
  if (copy.picture != NULL)
    g_bytes_ref (copy.picture);
  return copy;
}

void
tw_details_clear (TwDetails *details)
{
  g_clear_pointer (&details->name, g_free);
  g_clear_pointer (&details->source, g_free);
  g_clear_pointer (&details->picture, g_bytes_unref);
}

gboolean
tw_details_have_same_picture (const TwDetails *a, const TwDetails *b)
{
  return a->picture == b->picture ||
         (a->picture != NULL && b->picture != NULL && g_bytes_equal (a->picture, b->picture));
}

gboolean
tw_details_came_with_moves (const TwDetails *details)
{
  return tw_origin_is_replay (details->origin) || details->origin == TW_ORIGIN_FILE ||
         (details->imported && details->origin != TW_ORIGIN_OTHER_PROGRAM);
}
