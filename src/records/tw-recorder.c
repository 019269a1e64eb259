#include "records/tw-recorder.h"

#include "formats/tw-import.h"
#include "library/tw-saved-games.h"
#include "records/tw-record-book.h"
#include "store/tw-record-files.h"
#include "store/tw-series.h"

/* Something that happened to a game. */
typedef struct
{
  TwBoard *board;
  TwResult reached; /* by a move of the player's; or none */
  gboolean enters;  /* the game has been won, has ended, or has been left */
} Event;

struct _TwRecorder
{
  GObject parent_instance;

  TwLibrary *library;
  TwStateKeeper *state; /* the library's */
  TwWriter *writer;     /* likewise */
  GPtrArray *books;
  GQueue waiting; /* Events whose records are still being read */
};

G_DEFINE_FINAL_TYPE (TwRecorder, tw_recorder, G_TYPE_OBJECT)

static guint changed_signal;

static void on_book_changed (TwRecorder *self, TwRecordBook *book);

static TwRecordBook *
get_book (TwRecorder *self, const TwKind *kind)
{
  TwRecordBook *book;

  for (guint i = 0; i < self->books->len; i++)
    if (tw_kind_compare (tw_record_book_get_kind (g_ptr_array_index (self->books, i)), kind) == 0)
      return g_ptr_array_index (self->books, i);

  book = tw_record_book_new (self->writer, kind);
  g_signal_connect_object (book, "changed", G_CALLBACK (on_book_changed), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (self->books, book);
  tw_document_refresh (TW_DOCUMENT (book));
  return book;
}

/* The rules */

static gboolean
is_players_own (const TwDetails *details)
{
  return details->origin == TW_ORIGIN_DEALT && !details->checkpoint;
}

/* Any score of the player's can be Best, but only an unaided first attempt at a solve. */
static gboolean
can_be_best (const TwResult *result, TwRanking ranking)
{
  return ranking == TW_RANKING_SCORE ? !(result->marks & TW_MARK_IMPORTED)
                                     : result->won && result->marks == TW_MARK_NONE;
}

/* Either file may have been put back from before a clearing. */
static int
count_clearings (TwRecorder *self, const TwRecords *records)
{
  return MAX (records->clearings,
              tw_state_get_best (tw_state_keeper_get (self->state), &records->kind).clearings);
}

static gboolean
was_cleared (TwRecorder *self, const TwRecords *records, const TwEarnings *earnings)
{
  if (earnings->clearings != TW_CLEARINGS_UNKNOWN)
    return earnings->clearings < count_clearings (self, records);

  return count_clearings (self, records) > 0 ||
         MAX (earnings->unaided.date, earnings->aided.date) <= records->cleared;
}

static void
offer_best_score (TwRecorder *self, const TwRecords *records, guint64 score)
{
  if (tw_state_keeper_offer_best (self->state, &records->kind,
                                  (TwBest){ score, count_clearings (self, records) }))
    g_signal_emit (self, changed_signal, 0);
}

static void
enter (TwRecordBook *book, const TwEarnings *earnings)
{
  const TwRanking ranking = tw_record_book_get_kind (book)->game->ranking;
  const gboolean has_aided = tw_result_exists (&earnings->aided);

  /* The moves before a puzzle's first hint or undo have earned nothing of their own. */
  if (tw_result_exists (&earnings->unaided) &&
      (!has_aided || tw_result_ranks (&earnings->unaided, ranking)))
    tw_record_book_add (book, &earnings->unaided);
  if (has_aided)
    tw_record_book_add (book, &earnings->aided);
}

static void
weigh (TwRecorder *self, TwRecordBook *book, const Event *event)
{
  const TwRecords *records = tw_record_book_get (book);
  const TwRanking ranking = records->kind.game->ranking;
  TwEarnings earnings = tw_board_get_details (event->board)->earnings;
  TwResult *kept = event->reached.marks == TW_MARK_NONE ? &earnings.unaided : &earnings.aided;

  if (was_cleared (self, records, &earnings))
    earnings = (TwEarnings){ 0 };

  if (tw_result_exists (&event->reached) &&
      !(tw_result_exists (kept) && tw_result_covers (kept, &event->reached, ranking)))
    {
      *kept = event->reached;
      earnings.clearings = count_clearings (self, records);
      tw_board_set_earnings (event->board, &earnings);
    }

  if (ranking == TW_RANKING_SCORE)
    offer_best_score (self, records, MAX (earnings.unaided.score, earnings.aided.score));
  if (event->enters)
    enter (book, &earnings);
}

/* Their timing */

static void
event_free (gpointer data)
{
  Event *event = data;

  g_object_unref (event->board);
  g_free (event);
}

static void
note (TwRecorder *self, Event event)
{
  const TwKind kind = tw_board_get_kind (event.board);
  TwRecordBook *book = get_book (self, &kind);

  if (!is_players_own (tw_board_get_details (event.board)))
    return;

  if (tw_record_book_get (book) != NULL)
    weigh (self, book, &event);
  else
    {
      g_object_ref (event.board);
      g_queue_push_tail (&self->waiting, g_memdup2 (&event, sizeof event));
    }
}

/* Returns the best result by @standing of any game but the one with @except_id, or NULL. */
static const TwResult *
find_leader (const TwRecords *records, TwStanding standing, const char *except_id)
{
  const TwRanking ranking = records->kind.game->ranking;
  const TwResult *leader = NULL;

  for (guint i = 0; i < records->results->len; i++)
    {
      const TwResult *result = &g_array_index (records->results, TwResult, i);

      if (can_be_best (result, ranking) &&
          (leader == NULL ||
           (standing == TW_STANDING_BEST ? tw_result_compare (result, leader, ranking) < 0
                                         : result->moves < leader->moves)) &&
          g_strcmp0 (result->id, except_id) != 0)
        leader = result;
    }
  return leader;
}

static void
on_book_changed (TwRecorder *self, TwRecordBook *book)
{
  const TwRecords *records = tw_record_book_get (book);
  const TwResult *leader = find_leader (records, TW_STANDING_BEST, NULL);
  GQueue events = self->waiting;
  Event *event;

  if (records->kind.game->ranking == TW_RANKING_SCORE)
    offer_best_score (self, records, leader != NULL ? leader->score : 0);

  /* Those of other kinds go back to waiting. */
  g_queue_init (&self->waiting);
  while ((event = g_queue_pop_head (&events)) != NULL)
    {
      note (self, *event);
      event_free (event);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_moved (TwRecorder *self, TwBoard *board)
{
  /* The result stays as it was when the coach took over. */
  const gboolean frozen = tw_board_get_details (board)->marks & TW_MARK_AUTOPLAY;
  Event event = { .board = board, .enters = tw_board_get_status (board) != TW_STATUS_PLAYING };

  if (!frozen)
    event.reached = tw_board_get_result (board);
  note (self, event);
}

static void
on_replaced (TwRecorder *self, TwBoard *board)
{
  note (self, (Event){ board, .enters = tw_board_get_status (board) != TW_STATUS_PLAYING });
}

static void
on_left (TwRecorder *self, TwBoard *board)
{
  note (self, (Event){ board, .enters = TRUE });
  if (!tw_writer_is_idle (self->writer))
    tw_state_keeper_owe_results (
        self->state, tw_open_games_get_id (tw_library_get_open_games (self->library), board));
}

static void
on_written (TwRecorder *self)
{
  if (tw_writer_is_idle (self->writer))
    tw_state_keeper_settle_results (self->state);
}

/* An earlier run may have ended between leaving a game and writing the records. To enter a result
 * that is already there changes nothing. */
static void
record_what_is_owed (TwRecorder *self)
{
  g_auto (GStrv) ids = tw_state_list_unrecorded (tw_state_keeper_get (self->state));

  for (guint i = 0; ids[i] != NULL; i++)
    {
      TwBoard *board = tw_open_games_open (tw_library_get_open_games (self->library), ids[i], NULL);

      if (board != NULL)
        note (self, (Event){ board, .enters = TRUE });
    }
}

static void
tw_recorder_dispose (GObject *object)
{
  TwRecorder *self = TW_RECORDER (object);

  g_queue_clear_full (&self->waiting, event_free);
  g_clear_pointer (&self->books, g_ptr_array_unref);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tw_recorder_parent_class)->dispose (object);
}

static void
tw_recorder_class_init (TwRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_recorder_dispose;

  changed_signal = g_signal_new ("changed", TW_TYPE_RECORDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tw_recorder_init (TwRecorder *self)
{
  self->books = g_ptr_array_new_with_free_func (g_object_unref);
}

TwRecorder *
tw_recorder_new (TwLibrary *library)
{
  TwRecorder *self = g_object_new (TW_TYPE_RECORDER, NULL);

  self->library = g_object_ref (library);
  self->state = tw_library_get_state (library);
  self->writer = tw_library_get_slow_writer (library);
  g_signal_connect_object (library, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "left", G_CALLBACK (on_left), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writer, "finished", G_CALLBACK (on_written), self,
                           G_CONNECT_SWAPPED);
  record_what_is_owed (self);
  return self;
}

guint64
tw_recorder_get_best (TwRecorder *self, const TwKind *kind)
{
  const TwRecords *records = tw_recorder_get_records (self, kind);
  const TwResult *leader;

  /* A score is in the state too, since it rises before its game enters the records. */
  if (kind->game->ranking == TW_RANKING_SCORE)
    return tw_state_get_best (tw_state_keeper_get (self->state), kind).score;

  leader = records != NULL ? find_leader (records, TW_STANDING_BEST, NULL) : NULL;
  return leader != NULL ? tw_result_get_figure (leader, kind->game->ranking) : 0;
}

TwStanding
tw_recorder_get_standing (TwRecorder *self, TwBoard *board)
{
  const TwKind kind = tw_board_get_kind (board);
  const TwRanking ranking = kind.game->ranking;
  const TwRecords *records = tw_recorder_get_records (self, &kind);
  const TwResult result = tw_board_get_result (board);
  TwStanding standing = TW_STANDING_NONE;
  const TwResult *rival;

  if (records == NULL || !is_players_own (tw_board_get_details (board)) ||
      !can_be_best (&result, ranking) || (result.marks & TW_MARK_AUTOPLAY))
    return TW_STANDING_NONE;

  rival = find_leader (records, TW_STANDING_BEST, result.id);
  if (tw_result_get_figure (&result, ranking) == tw_recorder_get_best (self, &kind) &&
      (rival == NULL || tw_result_compare (&result, rival, ranking) < 0))
    standing |= TW_STANDING_BEST;
  if (ranking == TW_RANKING_SCORE || tw_recorder_get_best (self, &kind) == 0)
    return standing;

  rival = find_leader (records, TW_STANDING_FEWEST_MOVES, result.id);
  return rival == NULL || result.moves < rival->moves ? standing | TW_STANDING_FEWEST_MOVES
                                                      : standing;
}

gboolean
tw_recorder_is_highest_tile (TwRecorder *self, TwBoard *board, guint8 tile)
{
  const TwKind kind = tw_board_get_kind (board);
  const TwRecords *records = tw_recorder_get_records (self, &kind);

  for (guint i = 0; records != NULL && i < records->results->len; i++)
    if (g_array_index (records->results, TwResult, i).highest >= tile)
      return FALSE;
  return records != NULL && is_players_own (tw_board_get_details (board));
}

const TwRecords *
tw_recorder_get_records (TwRecorder *self, const TwKind *kind)
{
  return tw_record_book_get (get_book (self, kind));
}

void
tw_recorder_refresh (TwRecorder *self, const TwKind *kind)
{
  tw_document_refresh (TW_DOCUMENT (get_book (self, kind)));
}

GPtrArray *
tw_recorder_list_series (TwRecorder *self, const TwKind *kind)
{
  const TwRecords *records = tw_recorder_get_records (self, kind);

  return records != NULL
             ? tw_series_list (records,
                               tw_state_get_series (tw_state_keeper_get (self->state), kind))
             : g_ptr_array_new ();
}

char *
tw_recorder_begin_series (TwRecorder *self, const TwKind *kind, const char *id)
{
  g_autoptr (GPtrArray) series = tw_recorder_list_series (self, kind);
  char *earlier = g_strdup (tw_state_get_series (tw_state_keeper_get (self->state), kind));

  if (id == NULL)
    id = series->len > 0 ? ((const TwResult *) g_ptr_array_index (series, 0))->id : earlier;
  tw_state_keeper_begin_series (self->state, kind, id);
  g_signal_emit (self, changed_signal, 0);
  return earlier;
}

void
tw_recorder_clear (TwRecorder *self, const TwKind *kind)
{
  const TwRecords *records = tw_recorder_get_records (self, kind);

  g_return_if_fail (records != NULL);

  tw_record_book_clear (get_book (self, kind), count_clearings (self, records) + 1);
}

static void
tell_unless_missing (TwRecorder *self, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    tw_library_tell (self->library, error->message);
}

gboolean
tw_recorder_import_gnome_2048 (TwRecorder *self, const char *folder)
{
  g_autofree char *game_path = tw_import_get_game_path (folder);
  g_autoptr (GError) game_fault = NULL;
  gboolean imported = tw_saved_games_open_file (self->library, game_path, &game_fault);

  tell_unless_missing (self, game_fault);
  for (guint8 side = TW_IMPORT_MIN_SIDE; side <= TW_IMPORT_MAX_SIDE; side++)
    {
      const TwKind kind = tw_import_get_scores_kind (side);
      g_autoptr (GError) fault = NULL;
      g_autoptr (GArray) results = tw_import_read_scores (folder, side, &fault);

      tell_unless_missing (self, fault);
      if (results == NULL || results->len == 0)
        continue;
      tw_record_book_import (get_book (self, &kind), results);
      imported = TRUE;
    }
  return imported;
}

GArray *
tw_recorder_list_kinds (TwRecorder *self, const TwKind *always)
{
  GArray *kinds = tw_record_files_list_kinds (tw_library_get_folder (self->library));

  tw_kinds_add (kinds, always);
  for (guint i = 0; i < self->books->len; i++)
    {
      const TwRecords *records = tw_record_book_get (g_ptr_array_index (self->books, i));

      if (records != NULL && records->results->len > 0)
        tw_kinds_add (kinds, &records->kind);
    }
  return kinds;
}
