#include "store/tw-training-file.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT "tilewise-training"
/* More than fit in the largest file, so that nothing is written that cannot be read. */
#define MAX_VALUES 4000000

static void
read_label (TwJsonReader reader, const char *name, char label[TW_LABEL_SIZE])
{
  if (g_strlcpy (label, tw_json_read_string (reader, name), TW_LABEL_SIZE) >= TW_LABEL_SIZE &&
      tw_json_ok (reader))
    tw_refuse (reader.error, _ ("“%s” is not valid text"), name);
}

/* Returns a bit for each of the moves in the member @name, and the @first of them. */
static guint
read_moves (TwJsonReader reader, const char *name, const TwGrid *grid, TwDirection *first)
{
  const char *text = tw_json_read_string (reader, name);
  guint moves = 0;
  TwMove move;

  while (tw_json_ok (reader) && (moves == 0 || *text != '\0'))
    if (!tw_move_read (&text, &move) || move.count != 1 ||
        !tw_2048_game.slide (&(TwPosition){ .grid = *grid }, move, NULL))
      tw_refuse (reader.error, _ ("“%s” does not hold moves that fit its board"), name);
    else
      {
        *first = moves == 0 ? move.direction : *first;
        moves |= 1U << move.direction;
      }
  return moves;
}

static void
read_drill (TwJsonReader reader, TwTraining *training)
{
  const char *board = tw_json_read_string (reader, "board");
  TwDrill drill = { 0 };
  TwExercise *exercise = &drill.exercise;

  if (!tw_json_ok (reader) ||
      !tw_grid_parse_start (&tw_2048_game, board, &exercise->grid, reader.error))
    return;

  exercise->four_percent =
      (guint8) tw_json_read_number (reader, "variant", tw_2048_game.max_variant);
  exercise->accepted = read_moves (reader, "answers", &exercise->grid, &exercise->answer);
  read_moves (reader, "played", &exercise->grid, &exercise->mistake);
  read_label (reader, "reason", drill.reason);
  drill.level = (guint) tw_json_read_number (reader, "level", TW_DRILL_LEARNT);
  drill.n_tries = (guint) tw_json_read_number (reader, "tries", G_MAXUINT);
  drill.answered = tw_time_read (reader, "answered");
  g_array_append_val (training->drills, drill);
}

static void
read_rating (TwJsonReader reader, TwTraining *training)
{
  TwGameRating rating = { 0 };

  tw_id_read (reader, rating.id);
  rating.accuracy = (guint) tw_json_read_number (reader, "accuracy", 100);
  g_array_append_val (training->ratings, rating);
}

static void
read_lesson (TwJsonReader reader, TwTraining *training)
{
  char name[TW_LABEL_SIZE];

  read_label (reader, "name", name);
  g_ptr_array_add (training->lessons, g_strdup (name));
}

static void
read_list (TwJsonReader reader, const char *name,
           void (*read) (TwJsonReader reader, TwTraining *training), TwTraining *training)
{
  JsonArray *list = tw_json_read_array (reader, name);

  for (guint i = 0; tw_json_ok (reader) && i < json_array_get_length (list); i++)
    read (tw_json_read_element (reader, name, json_array_get_element (list, i)), training);
}

TwTraining *
tw_training_parse (const char *text, GError **error)
{
  g_autoptr (TwTraining) training = tw_training_new ();
  GError *fault = NULL;
  g_autoptr (JsonObject) object = tw_json_parse (text, MAX_VALUES, &fault);
  const TwJsonReader reader = { object, &fault };

  tw_json_read_header (reader, FORMAT);
  read_list (reader, "drills", read_drill, training);
  read_list (reader, "games", read_rating, training);
  read_list (reader, "lessons", read_lesson, training);
  if (tw_json_ok (reader))
    return g_steal_pointer (&training);

  g_propagate_error (error, fault);
  return NULL;
}

static void
write_moves (JsonObject *object, const char *name, TwDirection first, guint moves)
{
  g_autoptr (GString) text = g_string_new (NULL);

  tw_move_append (text, (TwMove){ first, 1 });
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (direction != first && (moves & 1U << direction))
      tw_move_append (text, (TwMove){ direction, 1 });
  json_object_set_string_member (object, name, text->str);
}

static void
write_drill (JsonObject *object, const TwDrill *drill)
{
  const TwExercise *exercise = &drill->exercise;
  g_autofree char *board = tw_grid_to_string (&tw_2048_game, &exercise->grid);

  json_object_set_string_member (object, "board", board);
  json_object_set_int_member (object, "variant", exercise->four_percent);
  write_moves (object, "answers", exercise->answer, exercise->accepted);
  write_moves (object, "played", exercise->mistake, 0);
  json_object_set_string_member (object, "reason", drill->reason);
  json_object_set_int_member (object, "level", drill->level);
  json_object_set_int_member (object, "tries", drill->n_tries);
  tw_time_write (object, "answered", drill->answered);
}

static void
write_rating (JsonObject *object, const TwGameRating *rating)
{
  json_object_set_string_member (object, "id", rating->id);
  json_object_set_int_member (object, "accuracy", rating->accuracy);
}

/* Returns a new object at the end of the list @name. */
static JsonObject *
append_to (JsonObject *document, const char *name)
{
  JsonObject *element = json_object_new ();

  json_array_add_object_element (json_object_get_array_member (document, name), element);
  return element;
}

char *
tw_training_to_text (const TwTraining *training)
{
  g_autoptr (JsonObject) document = tw_json_new_document (FORMAT);

  json_object_set_array_member (document, "drills", json_array_new ());
  json_object_set_array_member (document, "games", json_array_new ());
  json_object_set_array_member (document, "lessons", json_array_new ());
  for (guint i = 0; i < training->drills->len; i++)
    write_drill (append_to (document, "drills"), &g_array_index (training->drills, TwDrill, i));
  for (guint i = 0; i < training->ratings->len; i++)
    write_rating (append_to (document, "games"),
                  &g_array_index (training->ratings, TwGameRating, i));
  for (guint i = 0; i < training->lessons->len; i++)
    json_object_set_string_member (append_to (document, "lessons"), "name",
                                   g_ptr_array_index (training->lessons, i));
  return tw_json_to_text (document, FALSE);
}

static gpointer
parse_document (const char *text, GError **error)
{
  return tw_training_parse (text, error);
}

TwTraining *
tw_training_file_load (TwFolder *folder, GError **error)
{
  GError *fault = NULL;
  TwTraining *training = tw_folder_read (folder, TW_TRAINING_FILE, parse_document, NULL, &fault);

  if (fault == NULL)
    return training != NULL ? training : tw_training_new ();

  g_propagate_error (error, fault);
  return NULL;
}

gboolean
tw_training_file_update (TwFolder *folder, const GArray *changes, GError **error)
{
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, error);
  g_autoptr (TwTraining) training = lock != NULL ? tw_training_file_load (folder, error) : NULL;
  g_autofree char *text = NULL;

  if (training == NULL)
    return FALSE;

  for (guint i = 0; i < changes->len; i++)
    tw_training_apply (training, &g_array_index (changes, TwTrainingChange, i));
  text = tw_training_to_text (training);
  return tw_folder_write (lock, TW_TRAINING_FILE, text, NULL, error);
}
