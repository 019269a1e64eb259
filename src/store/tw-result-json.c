#include "store/tw-result-json.h"

#include "rules/tw-error.h"

#include <glib/gi18n.h>

/* In the order of TwMarks. */
static const char *const mark_names[] = { "undo",     "hint",       "autoplay", "retry",
                                          "imported", "checkpoint", "pause" };

TwMarks
tw_marks_read (TwJsonReader reader)
{
  JsonArray *array = tw_json_read_array (reader, "marks");
  TwMarks marks = TW_MARK_NONE;

  for (guint i = 0; tw_json_ok (reader) && i < json_array_get_length (array); i++)
    {
      JsonNode *node = json_array_get_element (array, i);
      TwMarks mark = TW_MARK_NONE;

      if (json_node_get_value_type (node) != G_TYPE_STRING)
        {
          tw_refuse (reader.error, _ ("“%s” must hold strings"), "marks");
          break;
        }
      for (guint bit = 0; bit < G_N_ELEMENTS (mark_names); bit++)
        if (g_str_equal (json_node_get_string (node), mark_names[bit]))
          mark = 1U << bit;

      /* To pass over it would make an aided result unaided. */
      if (mark == TW_MARK_NONE)
        {
          g_autofree char *excerpt = tw_excerpt (json_node_get_string (node));

          tw_refuse (reader.error, _ ("“%s” cannot be “%s”"), "marks", excerpt);
        }
      marks |= mark;
    }
  return marks;
}

GStrv
tw_marks_to_names (TwMarks marks)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint bit = 0; bit < G_N_ELEMENTS (mark_names); bit++)
    if (marks & (1U << bit))
      g_strv_builder_add (names, mark_names[bit]);
  return g_strv_builder_end (names);
}

void
tw_marks_write (JsonObject *object, TwMarks marks)
{
  g_auto (GStrv) names = tw_marks_to_names (marks);
  JsonArray *array = json_array_new ();

  for (guint i = 0; names[i] != NULL; i++)
    json_array_add_string_element (array, names[i]);
  json_object_set_array_member (object, "marks", array);
}

guint8
tw_tile_read (TwJsonReader reader, const char *name, const TwGame *game)
{
  const guint64 number = tw_json_read_number (reader, name, TW_JSON_MAX_NUMBER);
  guint8 cell = 0;

  if (tw_json_ok (reader))
    game->number_to_cell (number, &cell, reader.error);
  return cell;
}

void
tw_tile_write (JsonObject *object, const char *name, const TwGame *game, guint8 cell)
{
  json_object_set_int_member (object, name, (gint64) game->cell_to_number (cell));
}

gint64
tw_time_read (TwJsonReader reader, const char *name)
{
  return (gint64) tw_json_read_number (reader, name, TW_MAX_TIME);
}

void
tw_time_write (JsonObject *object, const char *name, gint64 time)
{
  json_object_set_int_member (object, name, CLAMP (time, 0, TW_MAX_TIME));
}

void
tw_id_read (TwJsonReader reader, char id[TW_ID_SIZE])
{
  if (g_strlcpy (id, tw_json_read_string (reader, "id"), TW_ID_SIZE) >= TW_ID_SIZE)
    tw_refuse (reader.error, _ ("“%s” is too long"), "id");
}

TwResult
tw_result_read (TwJsonReader reader, const TwGame *game)
{
  TwResult result = { 0 };

  tw_id_read (reader, result.id);
  result.date = tw_time_read (reader, "date");
  result.duration = tw_time_read (reader, "duration");
  result.score = tw_json_read_number (reader, "score", TW_JSON_MAX_NUMBER);
  result.moves = (guint32) tw_json_read_number (reader, "moves", G_MAXUINT32);
  result.pushes = (guint32) tw_json_read_number (reader, "pushes", G_MAXUINT32);
  result.highest = tw_tile_read (reader, "highest", game);
  if (tw_json_has (reader, "target"))
    result.target = tw_tile_read (reader, "target", game);
  result.won = tw_json_read_flag (reader, "won");
  result.marks = tw_marks_read (reader);
  return result;
}

JsonObject *
tw_result_write (const TwResult *result, const TwGame *game)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", result->id);
  tw_time_write (object, "date", result->date);
  tw_time_write (object, "duration", result->duration);
  json_object_set_int_member (object, "score", (gint64) result->score);
  json_object_set_int_member (object, "moves", result->moves);
  json_object_set_int_member (object, "pushes", result->pushes);
  tw_tile_write (object, "highest", game, result->highest);
  if (result->target != 0)
    tw_tile_write (object, "target", game, result->target);
  json_object_set_boolean_member (object, "won", result->won);
  tw_marks_write (object, result->marks);
  return object;
}
