#include "store/tw-details-json.h"

#include "rules/tw-error.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>

/* In the order of TwOrigin. */
static const char *const origin_names[] = { "dealt",    "seed",     "board", "other-program",
                                            "file",     "practice", "log",   "2048verse",
                                            "slidysim", "solution", NULL };

static GBytes *
read_picture (TwJsonReader reader)
{
  const char *text = tw_json_read_string (reader, "picture");
  g_autofree guchar *data = NULL;
  gsize size = 0;

  if (*text == '\0')
    return NULL;

  data = g_base64_decode (text, &size);
  if (size > TW_MAX_PICTURE_SIZE)
    tw_refuse (reader.error, _ ("“%s” is too long"), "picture");
  return size > 0 ? g_bytes_new_take (g_steal_pointer (&data), size) : NULL;
}

static char *
read_name (TwJsonReader reader, const char *member)
{
  const char *name = tw_json_has (reader, member) ? tw_json_read_string (reader, member) : "";

  if (g_utf8_strlen (name, -1) > TW_MAX_NAME_LENGTH)
    tw_refuse (reader.error, _ ("“%s” is too long"), member);
  return tw_json_ok (reader) && *name != '\0' ? g_strdup (name) : NULL;
}

/* Version 1 had one result, which held the id too, and no origin for a game from a file. */
static void
read_version_1 (TwJsonReader reader, const TwGame *game, TwDetails *details)
{
  const TwResult result = tw_result_read (tw_json_read_object (reader, "result"), game);
  TwEarnings *earnings = &details->earnings;

  g_strlcpy (details->id, result.id, sizeof details->id);
  if (details->imported && details->origin == TW_ORIGIN_DEALT)
    details->origin = TW_ORIGIN_FILE;
  if (result.won)
    details->target_won = details->target_passed;
  if (result.date != 0)
    *(result.marks == TW_MARK_NONE ? &earnings->unaided : &earnings->aided) = result;
  earnings->clearings = TW_CLEARINGS_UNKNOWN;
}

static TwResult
read_optional_result (TwJsonReader reader, const char *member, const TwGame *game)
{
  return tw_json_has (reader, member) ? tw_result_read (tw_json_read_object (reader, member), game)
                                      : (TwResult){ 0 };
}

static void
read_version_2 (TwJsonReader reader, const TwGame *game, TwDetails *details)
{
  TwEarnings *earnings = &details->earnings;

  tw_id_read (reader, details->id);
  details->source = read_name (reader, "source");
  details->sequence = tw_time_read (reader, "sequence");
  details->target_won = tw_tile_read (reader, "target_won", game);
  earnings->unaided = read_optional_result (reader, "unaided", game);
  earnings->aided = read_optional_result (reader, "aided", game);
  earnings->clearings = tw_json_has (reader, "clearings")
                            ? (int) tw_json_read_number (reader, "clearings", TW_MAX_CLEARINGS)
                            : TW_CLEARINGS_UNKNOWN;
}

void
tw_details_read (TwJsonReader reader, guint version, const TwGame *game, TwDetails *details)
{
  details->name = read_name (reader, "name");
  if (tw_json_has (reader, "picture"))
    details->picture = read_picture (reader);

  details->origin = tw_json_read_choice (reader, "origin", origin_names);
  details->marks = tw_marks_read (reader);
  details->played = tw_time_read (reader, "played");
  details->elapsed = tw_time_read (reader, "elapsed");
  details->target = tw_tile_read (reader, "target", game);
  details->target_passed = tw_tile_read (reader, "target_passed", game);
  details->own_target = tw_json_read_flag (reader, "own_target");
  details->celebrating = tw_json_read_flag (reader, "celebrating") && game->max_target != NULL;
  details->untouched = tw_json_read_flag (reader, "untouched");
  details->checkpoint = tw_json_read_flag (reader, "checkpoint");
  details->imported = tw_json_read_flag (reader, "imported");
  details->claimed = tw_json_read_flag (reader, "claimed");

  if (version == 1)
    read_version_1 (reader, game, details);
  else
    read_version_2 (reader, game, details);
}

static void
write_earnings (JsonObject *object, const TwGame *game, const TwEarnings *earnings)
{
  if (tw_result_exists (&earnings->unaided))
    json_object_set_object_member (object, "unaided", tw_result_write (&earnings->unaided, game));
  if (tw_result_exists (&earnings->aided))
    json_object_set_object_member (object, "aided", tw_result_write (&earnings->aided, game));
  if (earnings->clearings != TW_CLEARINGS_UNKNOWN)
    json_object_set_int_member (object, "clearings", earnings->clearings);
}

void
tw_details_write (JsonObject *object, const TwGame *game, const TwDetails *details)
{
  json_object_set_string_member (object, "id", details->id);
  if (details->name != NULL)
    json_object_set_string_member (object, "name", details->name);
  if (details->source != NULL)
    json_object_set_string_member (object, "source", details->source);
  json_object_set_string_member (object, "origin", origin_names[details->origin]);
  tw_marks_write (object, details->marks);
  tw_time_write (object, "played", details->played);
  tw_time_write (object, "sequence", details->sequence);
  tw_time_write (object, "elapsed", details->elapsed);
  tw_tile_write (object, "target", game, details->target);
  tw_tile_write (object, "target_passed", game, details->target_passed);
  tw_tile_write (object, "target_won", game, details->target_won);
  json_object_set_boolean_member (object, "own_target", details->own_target);
  json_object_set_boolean_member (object, "celebrating", details->celebrating);
  json_object_set_boolean_member (object, "untouched", details->untouched);
  json_object_set_boolean_member (object, "checkpoint", details->checkpoint);
  json_object_set_boolean_member (object, "imported", details->imported);
  if (details->claimed)
    json_object_set_boolean_member (object, "claimed", TRUE);
  write_earnings (object, game, &details->earnings);
}

void
tw_details_write_picture (JsonObject *object, const TwDetails *details)
{
  g_autofree char *text = NULL;

  if (!tw_details_can_save_picture (details))
    return;

  text = g_base64_encode (g_bytes_get_data (details->picture, NULL),
                          g_bytes_get_size (details->picture));
  json_object_set_string_member (object, "picture", text);
}

gboolean
tw_details_can_save_picture (const TwDetails *details)
{
  return details->picture != NULL && g_bytes_get_size (details->picture) <= TW_MAX_PICTURE_SIZE;
}
