#include "controller/tw-controller.h"

#include "controller/tw-attempts.h"
#include "controller/tw-imported-games.h"
#include "controller/tw-user-coach.h"
#include "rules/tw-error.h"
#include "store/tw-game-files.h"
#include "store/tw-import.h"

#include <glib/gi18n.h>

/* In milliseconds. The coach's moves can be played again, so they need not wear out the disk. */
#define AUTOPLAY_SAVE_DELAY 4000

struct _TwController
{
  GObject parent_instance;

  TwSettings *settings;
  TwFolder *folder;
  TwWriter *writer;
  TwOpenGames *open_games;
  TwStateKeeper *state;
  TwRecorder *recorder;
  TwTrainingKeeper *training;
  TwRecentPhotos *recent_photos;

  TwPlay *play;
  TwGameReview *review; /* the latest, or NULL */
  TwBoard *board;
  GSignalGroup *board_signals;
  gboolean size_changed[TW_N_GAMES]; /* in the settings, while the game was not on screen */
};

G_DEFINE_FINAL_TYPE (TwController, tw_controller, G_TYPE_OBJECT)

typedef enum
{
  PROP_BOARD = 1,
  PROP_PROBLEM,
} Property;

static GParamSpec *properties[PROP_PROBLEM + 1];
static guint notice_signal;

/* The size last shown, unless the setting has been changed since. */
static TwSize
choose_size (TwSettings *settings, const TwState *state, const TwGame *game)
{
  const TwSize last = tw_state_get_size (state, game);

  if (last.width == 0 ||
      (tw_settings_can_hold_size (game, last) && tw_settings_has_chosen_size (settings, game)))
    return tw_settings_get_options (settings, game).size;
  return last;
}

static TwSize
get_size (TwController *self, const TwGame *game)
{
  if (self->size_changed[game->id])
    return tw_settings_get_options (self->settings, game).size;
  return choose_size (self->settings, tw_state_keeper_get (self->state), game);
}

static TwBoard *
open_current (TwController *self, const TwGame *game, TwSize size, GError **error)
{
  const char *id = tw_state_get_current (tw_state_keeper_get (self->state), game, size);

  return id != NULL ? tw_open_games_open (self->open_games, id, error) : NULL;
}

/* For a new deal, which takes the picture that its game last showed. */
static void
show_with_picture (TwController *self, TwBoard *board)
{
  const TwGame *game = tw_board_get_game (board);
  const TwSize size = tw_state_get_size (tw_state_keeper_get (self->state), game);
  TwBoard *last = open_current (self, game, size, NULL);

  if (last != NULL)
    tw_board_set_picture (board, tw_board_get_details (last)->picture);
  tw_controller_show (self, board);
}

static void
show_deal (TwController *self, const TwGame *game, TwSize size, guint64 seed, TwOrigin origin)
{
  const TwOptions options = { size, tw_settings_get_options (self->settings, game).variant };
  g_autoptr (TwBoard) board = tw_board_new_deal (game, &options, seed, origin);

  show_with_picture (self, board);
}

static void
note_shown (TwController *self)
{
  const TwKind kind = tw_board_get_kind (self->board);

  tw_state_keeper_set_shown (self->state, &kind, tw_controller_get_game_id (self));
}

/* Makes @board the newest of the saved games. */
static void
bring_forward (TwController *self, TwBoard *board)
{
  const gint64 sequence = tw_board_get_details (board)->sequence;

  if (sequence == 0 || sequence != tw_state_get_sequence (tw_state_keeper_get (self->state)))
    tw_board_set_sequence (board, tw_state_keeper_count_on (self->state, sequence));
}

static void
on_moved (TwController *self)
{
  bring_forward (self, self->board);
  tw_recorder_note_move (self->recorder, self->board);
}

static void
on_replaced (TwController *self)
{
  bring_forward (self, self->board);
  tw_recorder_note_position (self->recorder, self->board);
}

static void
on_refused (TwController *self)
{
  if (tw_board_is_at_limit (self->board))
    g_signal_emit (
        self, notice_signal, 0,
        _ ("This game has as many moves as can be saved. Copy the board and paste it to play on."));
}

static void
on_forked (TwController *self, TwBoard *board)
{
  if (board == self->board)
    note_shown (self);
  g_signal_emit (self, notice_signal, 0,
                 _ ("This game was also changed elsewhere. Both versions are in Saved Games."));
}

static void
on_size_changed (TwController *self, TwGameId id)
{
  const TwGame *game = tw_game_get (id);

  if (self->board != NULL && tw_board_get_game (self->board) == game)
    tw_controller_show_size (self, game, tw_settings_get_options (self->settings, game).size);
  else
    self->size_changed[id] = TRUE;
}

static void
on_target_changed (TwController *self)
{
  if (self->board != NULL)
    tw_board_set_target (self->board, tw_settings_get_target (self->settings), FALSE);
}

static void
on_autoplaying_changed (TwController *self, GParamSpec *pspec, TwPlay *play)
{
  tw_writer_set_delay (self->writer,
                       tw_play_get_autoplaying (play) ? AUTOPLAY_SAVE_DELAY : TW_WRITER_DELAY);
}

static void
on_problem_changed (TwController *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

static void
on_records_written (TwController *self, TwWriter *writer)
{
  if (tw_writer_is_idle (writer))
    tw_state_keeper_settle_results (self->state);
}

/* An earlier run may have ended between leaving a game and writing the records. To enter a result
 * that is already there changes nothing. */
static void
record_what_is_owed (TwController *self)
{
  g_auto (GStrv) ids = tw_state_list_unrecorded (tw_state_keeper_get (self->state));

  for (guint i = 0; ids[i] != NULL; i++)
    {
      TwBoard *board = tw_open_games_open (self->open_games, ids[i], NULL);

      if (board != NULL)
        tw_recorder_note_leaving (self->recorder, board);
    }
}

/* Reading the records can still change a game, and writing a game can leave a picture unused. */
static gboolean
flush_writers (TwController *self)
{
  TwWriter *slow_writer = tw_recorder_get_writer (self->recorder);
  gboolean saved;

  tw_open_games_finish_deletions (self->open_games);
  tw_writer_flush (slow_writer);
  saved = tw_writer_flush (self->writer);
  return tw_writer_flush (slow_writer) && saved;
}

static void
tw_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwController *self = TW_CONTROLLER (object);

  switch ((Property) id)
    {
    case PROP_BOARD:
      g_value_set_object (value, self->board);
      break;
    case PROP_PROBLEM:
      g_value_set_string (value, tw_controller_get_problem (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_controller_dispose (GObject *object)
{
  TwController *self = TW_CONTROLLER (object);

  if (self->play != NULL)
    tw_play_set_autoplaying (self->play, FALSE);
  /* Jobs refer to the open games, so they must end first. */
  if (self->recorder != NULL)
    flush_writers (self);
  g_clear_object (&self->review);
  g_clear_object (&self->play);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->board);
  g_clear_object (&self->training);
  g_clear_object (&self->recent_photos);
  g_clear_object (&self->recorder);
  g_clear_object (&self->state);
  g_clear_object (&self->open_games);
  g_clear_object (&self->writer);
  g_clear_object (&self->folder);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tw_controller_parent_class)->dispose (object);
}

static void
tw_controller_class_init (TwControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tw_controller_get_property;
  object_class->dispose = tw_controller_dispose;

  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, TW_TYPE_BOARD,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PROBLEM] =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  notice_signal = g_signal_new ("notice", TW_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tw_controller_init (TwController *self)
{
  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->board_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (on_replaced), self);
}

TwController *
tw_controller_new (TwSettings *settings, TwFolder *folder)
{
  TwController *self = g_object_new (TW_TYPE_CONTROLLER, NULL);
  g_autoptr (TwCoach) coach = tw_user_coach_new ();
  g_autoptr (TwWriter) slow_writer = tw_writer_new (folder);

  self->settings = g_object_ref (settings);
  self->folder = g_object_ref (folder);
  self->writer = tw_writer_new (folder);
  tw_writer_set_delay (slow_writer, 0);
  self->open_games = tw_open_games_new (folder, self->writer, slow_writer);
  self->state = tw_state_keeper_new (folder, self->writer);
  self->recorder = tw_recorder_new (folder, slow_writer, self->state);
  self->training = tw_training_keeper_new (tw_recorder_get_writer (self->recorder));
  self->recent_photos = tw_recent_photos_new (self->writer);
  self->play = tw_play_new (coach, settings);

  g_signal_connect_object (self->play, "notice", G_CALLBACK (tw_controller_tell), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play, "notify::autoplaying", G_CALLBACK (on_autoplaying_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "size-changed", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "target-changed", G_CALLBACK (on_target_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_games, "forked", G_CALLBACK (on_forked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (folder, "notice", G_CALLBACK (tw_controller_tell), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writer, "notify::problem", G_CALLBACK (on_problem_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_recorder_get_writer (self->recorder), "notify::problem",
                           G_CALLBACK (on_problem_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_recorder_get_writer (self->recorder), "finished",
                           G_CALLBACK (on_records_written), self, G_CONNECT_SWAPPED);

  record_what_is_owed (self);
  return self;
}

TwBoard *
tw_controller_get_board (TwController *self)
{
  return self->board;
}

const char *
tw_controller_get_game_id (TwController *self)
{
  return tw_open_games_get_id (self->open_games, self->board);
}

TwPlay *
tw_controller_get_play (TwController *self)
{
  return self->play;
}

TwPlay *
tw_controller_make_play (TwController *self, TwBoard *board)
{
  TwPlay *play = tw_play_new (tw_play_get_coach (self->play), self->settings);

  g_signal_connect_object (play, "notice", G_CALLBACK (tw_controller_tell), self,
                           G_CONNECT_SWAPPED);
  if (board == NULL)
    return play;

  tw_attempts_mark_standing_alike (self->open_games, board);
  tw_play_set_board (play, board);
  return play;
}

static void
on_practice_played (TwController *self, TwPlay *play)
{
  tw_controller_add (self, tw_play_get_board (play));
}

TwPlay *
tw_controller_make_practice (TwController *self, TwBoard *source)
{
  g_autoptr (TwBoard) board = tw_board_new_for_practice (source);
  TwPlay *play = tw_controller_make_play (self, board);

  g_signal_connect_object (play, "played", G_CALLBACK (on_practice_played), self,
                           G_CONNECT_SWAPPED);
  return play;
}

TwSettings *
tw_controller_get_settings (TwController *self)
{
  return self->settings;
}

TwFolder *
tw_controller_get_folder (TwController *self)
{
  return self->folder;
}

TwOpenGames *
tw_controller_get_open_games (TwController *self)
{
  return self->open_games;
}

TwRecentPhotos *
tw_controller_get_recent_photos (TwController *self)
{
  return self->recent_photos;
}

TwRecorder *
tw_controller_get_recorder (TwController *self)
{
  return self->recorder;
}

TwTrainingKeeper *
tw_controller_get_training (TwController *self)
{
  return self->training;
}

TwWriter *
tw_controller_get_writer (TwController *self)
{
  return self->writer;
}

gboolean
tw_controller_request (TwController *self, const TwRequest *request, GError **error)
{
  const TwGame *game =
      request->game != NULL ? request->game : tw_state_get_game (tw_state_keeper_get (self->state));
  const TwSize size = request->size.width != 0 ? request->size : get_size (self, game);

  if (request->file != NULL)
    {
      if (!tw_controller_open_file (self, request->file, error))
        return FALSE;
    }
  else if (request->grid.width != 0)
    tw_controller_start_from_grid (self, game, &request->grid,
                                   request->has_seed ? request->seed : tw_controller_make_seed ());
  else if (request->has_seed)
    show_deal (self, game, size, request->seed, TW_ORIGIN_SEED);
  else
    tw_controller_show_size (self, game, size);

  if (request->has_target)
    tw_board_set_target (self->board, request->target, TRUE);
  return TRUE;
}

void
tw_controller_show_game (TwController *self, const TwGame *game)
{
  tw_controller_show_size (self, game, get_size (self, game));
}

void
tw_controller_show_next_game (TwController *self)
{
  tw_controller_show_game (self,
                           tw_game_get ((tw_board_get_game (self->board)->id + 1) % TW_N_GAMES));
}

void
tw_controller_show_size (TwController *self, const TwGame *game, TwSize size)
{
  g_autoptr (GError) error = NULL;
  TwBoard *current = open_current (self, game, size, &error);

  if (error != NULL)
    tw_folder_add_notice (self->folder, "%s", error->message);
  if (current == NULL)
    show_deal (self, game, size, tw_controller_make_seed (), TW_ORIGIN_DEALT);
  else if (tw_board_get_details (current)->untouched &&
           tw_board_get_details (current)->picture == NULL)
    show_with_picture (self, current);
  else
    tw_controller_show (self, current);
}

void
tw_controller_add (TwController *self, TwBoard *board)
{
  if (tw_open_games_get_id (self->open_games, board) == NULL)
    tw_open_games_add (self->open_games, board, NULL);
  if (!tw_board_get_details (board)->untouched)
    bring_forward (self, board);
}

static void
leave (TwController *self, TwBoard *board)
{
  if (tw_board_get_details (board)->untouched)
    return;

  /* However long ago it was played, the player will look for it at the top of the list. */
  bring_forward (self, board);
  tw_recorder_note_leaving (self->recorder, board);
  if (!tw_writer_is_idle (tw_recorder_get_writer (self->recorder)))
    tw_state_keeper_owe_results (self->state, tw_open_games_get_id (self->open_games, board));
}

void
tw_controller_show (TwController *self, TwBoard *board)
{
  const TwKind kind = tw_board_get_kind (board);
  TwBoard *displaced;

  if (board == self->board)
    return;

  displaced = open_current (self, kind.game, kind.options.size, NULL);
  if (self->board != NULL)
    tw_board_pause (self->board);
  if (displaced != NULL && displaced != board)
    leave (self, displaced);
  if (tw_open_games_get_id (self->open_games, board) == NULL)
    tw_controller_add (self, board);
  if (!tw_board_get_details (board)->own_target)
    tw_board_set_target (board, tw_settings_get_target (self->settings), FALSE);

  g_set_object (&self->board, board);
  g_signal_group_set_target (self->board_signals, board);
  note_shown (self);

  /* Last, so that the state on disk never names a game that is gone. */
  if (displaced != NULL && displaced != board && tw_board_get_details (displaced)->untouched)
    tw_open_games_discard (self->open_games, displaced);
  tw_recorder_note_position (self->recorder, board);

  self->size_changed[kind.game->id] = FALSE;
  tw_settings_set_size (self->settings, kind.game, kind.options.size);
  tw_play_set_board (self->play, board);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BOARD]);
}

char *
tw_controller_dup_id_to_resume (TwController *self)
{
  if (tw_board_get_details (self->board)->untouched ||
      tw_status_is_final (tw_board_get_status (self->board)))
    return NULL;
  return g_strdup (tw_controller_get_game_id (self));
}

void
tw_controller_choose_target (TwController *self, guint8 target)
{
  tw_settings_set_target (self->settings, target);
  tw_board_set_target (self->board, target, FALSE);
}

void
tw_controller_new_game (TwController *self)
{
  show_deal (self, tw_board_get_game (self->board), tw_board_get_options (self->board)->size,
             tw_controller_make_seed (), TW_ORIGIN_DEALT);
}

void
tw_controller_retry (TwController *self)
{
  const TwHistory *history = tw_board_get_history (self->board);
  const TwDetails *first_try = tw_board_get_details (self->board);
  g_autoptr (TwBoard) board = NULL;
  g_auto (TwDetails) details = { 0 };

  if (tw_history_get_length (history) == 0)
    return;

  tw_details_init (&details, first_try->origin);
  details.marks = TW_MARK_RETRY;
  if (first_try->marks & (TW_MARK_HINT | TW_MARK_AUTOPLAY))
    details.marks |= TW_MARK_HINT;

  board =
      tw_board_new (tw_history_new (tw_history_get_game (history), tw_history_get_options (history),
                                    tw_history_get_start (history)),
                    &details);
  show_with_picture (self, board);
}

void
tw_controller_start_from_grid (TwController *self, const TwGame *game, const TwGrid *grid,
                               guint64 seed)
{
  g_autoptr (TwBoard) board = tw_board_new_for_grid (
      game, tw_settings_get_options (self->settings, game).variant, grid, seed);

  show_with_picture (self, board);
}

gboolean
tw_controller_open_file (TwController *self, const char *path, GError **error)
{
  g_autoptr (TwSave) save = tw_import_file (path, error);

  if (save != NULL)
    tw_controller_show_import (self, save);
  return save != NULL;
}

void
tw_controller_show_import (TwController *self, TwSave *save)
{
  TwBoard *board = tw_imported_games_adopt (self->open_games, save);

  bring_forward (self, board);
  tw_controller_show (self, board);
}

static void
on_reviewed (TwController *self, GParamSpec *pspec, TwGameReview *review)
{
  if (tw_game_review_get_lessons (review) != NULL)
    tw_training_keeper_note_review (self->training, tw_game_review_get_board (review),
                                    tw_game_review_get_lessons (review));
}

TwGameReview *
tw_controller_review (TwController *self, TwBoard *board)
{
  /* Without chance, a review shows the way to every attempt at the same start. */
  if (tw_coach_makes_plans (tw_board_get_game (board)))
    tw_attempts_mark_started_alike (self->open_games, board);

  if (self->review == NULL || !tw_game_review_is_of (self->review, board))
    {
      g_clear_object (&self->review);
      self->review = tw_game_review_new (tw_play_get_coach (self->play), board);
      g_signal_connect_object (self->review, "notice", G_CALLBACK (tw_controller_tell), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->review, "notify::ready", G_CALLBACK (on_reviewed), self,
                               G_CONNECT_SWAPPED);
    }
  tw_game_review_start (self->review);
  return self->review;
}

gboolean
tw_controller_flush (TwController *self)
{
  gboolean saved;

  if (self->board != NULL)
    tw_board_pause (self->board);
  g_settings_sync ();
  saved = flush_writers (self);
  tw_folder_deliver_notices (self->folder);
  return saved;
}

const char *
tw_controller_get_problem (TwController *self)
{
  const char *problem = tw_writer_get_problem (self->writer);

  return problem != NULL ? problem
                         : tw_writer_get_problem (tw_recorder_get_writer (self->recorder));
}

void
tw_controller_tell (TwController *self, const char *notice)
{
  g_autofree char *plain = tw_plain_text (notice);

  g_signal_emit (self, notice_signal, 0, plain);
}

guint64
tw_controller_make_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

TwSave *
tw_controller_peek (TwSettings *settings, TwFolder *folder, GError **error)
{
  g_autoptr (TwState) state = tw_state_load (folder, error);
  GError *fault = NULL;
  const TwGame *game;
  const char *id;
  TwSave *save;

  if (state == NULL)
    return NULL;

  game = tw_state_get_game (state);
  id = tw_state_get_current (state, game, choose_size (settings, state, game));
  save = id != NULL ? tw_game_files_load (folder, id, NULL, &fault) : NULL;
  if (fault != NULL)
    g_propagate_error (error, fault);
  else if (save == NULL)
    tw_refuse (error, _ ("There is no game to resume"));
  return save;
}
