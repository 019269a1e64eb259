#include "store/tw-training-file.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT "tilewise-training"
/* More than fit in the largest file, so that nothing is written that cannot be read. */
#define MAX_VALUES 4000000

static const char *const try_names[] = { "none", "begun", "helped", "clean", NULL };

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
read_schedule (TwJsonReader reader, TwDrill *drill)
{
  drill->level = (guint) tw_json_read_number (reader, "level", TW_DRILL_LEARNT);
  drill->n_tries = (guint) tw_json_read_number (reader, "tries", G_MAXUINT);
  drill->answered = tw_time_read (reader, "answered");
}

static void
read_stage (TwJsonReader reader, TwTraining *training)
{
  const char *board = tw_json_read_string (reader, "board");
  const TwArrangement goal = tw_json_read_choice (reader, "goal", tw_arrangement_names);
  TwDrill drill = { .span.order = tw_json_read_choice (reader, "order", tw_solve_order_names) };
  TwScheme scheme;

  if (!tw_json_ok (reader) ||
      !tw_grid_parse_start (&tw_puzzle_game, tw_game_arrange_variant (&tw_puzzle_game, 0, goal),
                            board, &drill.dilemma.grid, reader.error))
    return;

  scheme = tw_scheme_for_grid (&drill.dilemma.grid, drill.span.order);
  drill.span.first = (guint) tw_json_read_number (
      reader, "first", tw_scheme_count_finished (&scheme, &drill.dilemma.grid));
  drill.span.end = (guint) tw_json_read_number (reader, "end", tw_scheme_count_stages (&scheme));
  read_schedule (reader, &drill);

  if (tw_json_ok (reader) &&
      drill.span.end <= tw_scheme_count_finished (&scheme, &drill.dilemma.grid))
    tw_refuse (reader.error, _ ("The board is already solved"));
  g_array_append_val (training->drills, drill);
}

static void
read_drill (TwJsonReader reader, TwTraining *training)
{
  const char *board = tw_json_read_string (reader, "board");
  TwDrill drill = { 0 };
  TwDilemma *dilemma = &drill.dilemma;

  if (!tw_json_ok (reader) ||
      !tw_grid_parse_start (&tw_2048_game, 0, board, &dilemma->grid, reader.error))
    return;

  dilemma->four_percent =
      (guint8) tw_json_read_number (reader, "variant", tw_2048_game.max_variant);
  dilemma->accepted = read_moves (reader, "answers", &dilemma->grid, &dilemma->answer);
  read_moves (reader, "played", &dilemma->grid, &dilemma->mistake);
  read_label (reader, "reason", drill.reason);
  read_schedule (reader, &drill);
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
read_progress (TwJsonReader reader, TwTraining *training, gboolean finished)
{
  TwTrainingChange change = { TW_TRAINING_ADVANCE_CHAPTER, .chapter.finished = finished };

  read_label (reader, "name", change.chapter.name);
  change.chapter.n_passed = (guint) tw_json_read_optional_number (reader, "passed", G_MAXUINT16);
  tw_training_apply (training, &change);
}

static void
read_lesson (TwJsonReader reader, TwTraining *training)
{
  read_progress (reader, training, TRUE);
}

static void
read_chapter (TwJsonReader reader, TwTraining *training)
{
  read_progress (reader, training, FALSE);
}

static void
read_attempt (TwJsonReader reader, TwTraining *training)
{
  TwTrainingChange change = { TW_TRAINING_ADD_ATTEMPT };

  change.attempt.theme = tw_json_read_choice (reader, "theme", tw_theme_names);
  change.attempt.rating = (guint) tw_json_read_number (reader, "rating", TW_HIGHEST_RATING);
  change.attempt.solved = tw_json_read_flag (reader, "solved");
  if (change.attempt.theme < TW_N_RATED_THEMES)
    tw_training_apply (training, &change);
  else if (tw_json_ok (reader))
    tw_refuse (reader.error, _ ("“%s” is not valid text"), "theme");
}

static TwGameId
read_game (TwJsonReader reader)
{
  const char *name = tw_json_read_string (reader, "game");
  const TwGame *game = tw_json_ok (reader) ? tw_game_find (name, reader.error) : NULL;

  return game != NULL ? game->id : TW_GAME_2048;
}

static void
read_streak (TwJsonReader reader, TwTraining *training)
{
  const TwGameId game = read_game (reader);

  training->best_streaks[game] = (guint) tw_json_read_number (reader, "best", G_MAXUINT);
}

static void
read_day (TwJsonReader reader, TwTraining *training)
{
  const char *date = tw_json_read_string (reader, "date");
  TwDay day = { .game = read_game (reader) };

  day.exercise = tw_json_read_choice (reader, "exercise", try_names);
  day.deal = tw_json_read_choice (reader, "deal", try_names);
  day.figure = tw_json_read_number (reader, "figure", TW_JSON_MAX_NUMBER);
  day.time = tw_time_read (reader, "time");
  day.expires = tw_time_read (reader, "expires");
  if (tw_json_ok (reader) && tw_date_parse (date, &day.date, reader.error))
    tw_days_merge (training->days, &day);
}

static void
read_list (TwJsonReader reader, const char *name,
           void (*read) (TwJsonReader reader, TwTraining *training), TwTraining *training)
{
  JsonArray *list = tw_json_read_array (reader, name);

  for (guint i = 0; tw_json_ok (reader) && i < json_array_get_length (list); i++)
    read (tw_json_read_element (reader, name, json_array_get_element (list, i)), training);
}

static void
read_optional_list (TwJsonReader reader, const char *name,
                    void (*read) (TwJsonReader reader, TwTraining *training), TwTraining *training)
{
  if (tw_json_has (reader, name))
    read_list (reader, name, read, training);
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
  read_optional_list (reader, "stages", read_stage, training);
  read_optional_list (reader, "chapters", read_chapter, training);
  read_optional_list (reader, "attempts", read_attempt, training);
  read_optional_list (reader, "streaks", read_streak, training);
  read_optional_list (reader, "days", read_day, training);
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
  const TwDilemma *dilemma = &drill->dilemma;
  g_autofree char *board =
      tw_grid_to_string (tw_game_get (tw_drill_get_game (drill)), &dilemma->grid);

  json_object_set_string_member (object, "board", board);
  if (tw_drill_get_game (drill) == TW_GAME_PUZZLE)
    {
      json_object_set_string_member (object, "goal",
                                     tw_arrangement_names[dilemma->grid.arrangement]);
      json_object_set_string_member (object, "order", tw_solve_order_names[drill->span.order]);
      json_object_set_int_member (object, "first", drill->span.first);
      json_object_set_int_member (object, "end", drill->span.end);
    }
  else
    {
      json_object_set_int_member (object, "variant", dilemma->four_percent);
      write_moves (object, "answers", dilemma->answer, dilemma->accepted);
      write_moves (object, "played", dilemma->mistake, 0);
      json_object_set_string_member (object, "reason", drill->reason);
    }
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

static void
write_progress (JsonObject *object, const TwChapterProgress *progress)
{
  json_object_set_string_member (object, "name", progress->name);
  json_object_set_int_member (object, "passed", progress->n_passed);
}

static void
write_attempt (JsonObject *object, const TwAttempt *attempt)
{
  json_object_set_string_member (object, "theme", tw_theme_names[attempt->theme]);
  json_object_set_int_member (object, "rating", attempt->rating);
  json_object_set_boolean_member (object, "solved", attempt->solved);
}

static void
write_streak (JsonObject *object, TwGameId game, guint best)
{
  json_object_set_string_member (object, "game", tw_game_get (game)->name);
  json_object_set_int_member (object, "best", best);
}

static void
write_day (JsonObject *object, const TwDay *day)
{
  g_autofree char *date = tw_date_to_string (day->date);

  json_object_set_string_member (object, "date", date);
  json_object_set_string_member (object, "game", tw_game_get (day->game)->name);
  json_object_set_string_member (object, "exercise", try_names[day->exercise]);
  json_object_set_string_member (object, "deal", try_names[day->deal]);
  json_object_set_int_member (object, "figure", (gint64) day->figure);
  tw_time_write (object, "time", day->time);
  tw_time_write (object, "expires", day->expires);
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
  static const char *const lists[] = { "drills",   "stages",   "games",   "lessons",
                                       "chapters", "attempts", "streaks", "days" };
  g_autoptr (JsonObject) document = tw_json_new_document (FORMAT);

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    json_object_set_array_member (document, lists[i], json_array_new ());

  for (guint i = 0; i < training->drills->len; i++)
    {
      const TwDrill *drill = &g_array_index (training->drills, TwDrill, i);

      write_drill (
          append_to (document, tw_drill_get_game (drill) == TW_GAME_PUZZLE ? "stages" : "drills"),
          drill);
    }
  for (guint i = 0; i < training->ratings->len; i++)
    write_rating (append_to (document, "games"),
                  &g_array_index (training->ratings, TwGameRating, i));
  for (guint i = 0; i < training->chapters->len; i++)
    {
      const TwChapterProgress *progress = &g_array_index (training->chapters, TwChapterProgress, i);

      write_progress (append_to (document, progress->finished ? "lessons" : "chapters"), progress);
    }
  for (guint i = 0; i < training->attempts->len; i++)
    write_attempt (append_to (document, "attempts"),
                   &g_array_index (training->attempts, TwAttempt, i));
  for (TwGameId game = 0; game < TW_N_GAMES; game++)
    write_streak (append_to (document, "streaks"), game, training->best_streaks[game]);
  for (guint i = 0; i < training->days->len; i++)
    write_day (append_to (document, "days"), &g_array_index (training->days, TwDay, i));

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
