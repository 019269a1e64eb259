#include "library/tw-library.h"

#include "rules/tw-error.h"
#include "store/tw-game-files.h"

#include <glib/gi18n.h>

struct _TwLibrary
{
  GObject parent_instance;

  TwSettings *settings;
  TwFolder *folder;
  TwWriter *writer;
  TwWriter *slow_writer;
  TwOpenGames *open_games;
  TwStateKeeper *state;
  TwRecentPhotos *recent_photos;
  TwBoard *board;
  GSignalGroup *board_signals;
  gboolean size_changed[TW_N_GAMES]; /* in the settings, while the game was not on screen */
};

G_DEFINE_FINAL_TYPE (TwLibrary, tw_library, G_TYPE_OBJECT)

typedef enum
{
  PROP_BOARD = 1,
  PROP_PROBLEM,
} Property;

typedef enum
{
  MOVED,
  REPLACED,
  LEFT,
  NOTICE,
} Signal;

static GParamSpec *properties[PROP_PROBLEM + 1];
static guint signals[NOTICE + 1];

static TwSize
choose_size (TwSettings *settings, const TwState *state, const TwGame *game)
{
  const TwSize last = tw_state_get_size (state, game);

  if (last.width == 0 ||
      (tw_settings_can_hold_size (game, last) && tw_settings_has_chosen_size (settings, game)))
    return tw_settings_get_options (settings, game).size;
  return last;
}

TwSize
tw_library_get_size (TwLibrary *self, const TwGame *game)
{
  if (self->size_changed[game->id])
    return tw_settings_get_options (self->settings, game).size;
  return choose_size (self->settings, tw_state_keeper_get (self->state), game);
}

static TwBoard *
open_current (TwLibrary *self, const TwGame *game, TwSize size, GError **error)
{
  const char *id = tw_state_get_current (tw_state_keeper_get (self->state), game, size);

  return id != NULL ? tw_open_games_open (self->open_games, id, error) : NULL;
}

/* For a new deal, which takes the picture that its game last showed. */
static void
show_with_picture (TwLibrary *self, TwBoard *board)
{
  const TwGame *game = tw_board_get_game (board);
  const TwSize size = tw_state_get_size (tw_state_keeper_get (self->state), game);
  TwBoard *last = open_current (self, game, size, NULL);

  if (last != NULL)
    tw_board_set_picture (board, tw_board_get_details (last)->picture);
  tw_library_show (self, board);
}

void
tw_library_deal (TwLibrary *self, const TwGame *game, TwSize size, guint64 seed, TwOrigin origin)
{
  const TwOptions options = { size, tw_settings_get_options (self->settings, game).variant };
  g_autoptr (TwBoard) board = tw_board_new_deal (game, &options, seed, origin);

  show_with_picture (self, board);
}

static void
note_shown (TwLibrary *self)
{
  const TwKind kind = tw_board_get_kind (self->board);

  tw_state_keeper_set_shown (self->state, &kind, tw_library_get_game_id (self));
}

/* Makes @board the newest of the saved games. */
static void
bring_forward (TwLibrary *self, TwBoard *board)
{
  const gint64 sequence = tw_board_get_details (board)->sequence;

  if (sequence == 0 || sequence != tw_state_get_sequence (tw_state_keeper_get (self->state)))
    tw_board_set_sequence (board, tw_state_keeper_count_on (self->state, sequence));
}

static void
on_moved (TwLibrary *self)
{
  bring_forward (self, self->board);
  g_signal_emit (self, signals[MOVED], 0, self->board);
}

static void
on_replaced (TwLibrary *self)
{
  bring_forward (self, self->board);
  g_signal_emit (self, signals[REPLACED], 0, self->board);
}

static void
on_refused (TwLibrary *self)
{
  if (tw_board_is_at_limit (self->board))
    g_signal_emit (
        self, signals[NOTICE], 0,
        _ ("This game has as many moves as can be saved. Copy the board and paste it to play on."));
}

static void
on_forked (TwLibrary *self, TwBoard *board)
{
  if (board == self->board)
    note_shown (self);
  g_signal_emit (self, signals[NOTICE], 0,
                 _ ("This game was also changed elsewhere. Both versions are in Saved Games."));
}

static void
on_size_changed (TwLibrary *self, TwGameId id)
{
  const TwGame *game = tw_game_get (id);

  if (self->board != NULL && tw_board_get_game (self->board) == game)
    tw_library_show_size (self, game, tw_settings_get_options (self->settings, game).size);
  else
    self->size_changed[id] = TRUE;
}

static void
on_target_changed (TwLibrary *self)
{
  if (self->board != NULL)
    tw_board_set_target (self->board, tw_settings_get_target (self->settings), FALSE);
}

static void
on_problem_changed (TwLibrary *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

/* Reading the records can still change a game, and writing a game can leave a picture unused. */
static gboolean
flush_writers (TwLibrary *self)
{
  gboolean saved;

  tw_open_games_finish_deletions (self->open_games);
  tw_writer_flush (self->slow_writer);
  saved = tw_writer_flush (self->writer);
  return tw_writer_flush (self->slow_writer) && saved;
}

static void
tw_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwLibrary *self = TW_LIBRARY (object);

  switch ((Property) id)
    {
    case PROP_BOARD:
      g_value_set_object (value, self->board);
      break;
    case PROP_PROBLEM:
      g_value_set_string (value, tw_library_get_problem (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_library_dispose (GObject *object)
{
  TwLibrary *self = TW_LIBRARY (object);

  /* Jobs refer to the open games, so they must end first. */
  if (self->open_games != NULL)
    flush_writers (self);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->board);
  g_clear_object (&self->recent_photos);
  g_clear_object (&self->state);
  g_clear_object (&self->open_games);
  g_clear_object (&self->writer);
  g_clear_object (&self->slow_writer);
  g_clear_object (&self->folder);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tw_library_parent_class)->dispose (object);
}

static guint
add_board_signal (const char *name)
{
  return g_signal_new (name, TW_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       1, TW_TYPE_BOARD);
}

static void
tw_library_class_init (TwLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tw_library_get_property;
  object_class->dispose = tw_library_dispose;

  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, TW_TYPE_BOARD,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PROBLEM] =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  signals[MOVED] = add_board_signal ("moved");
  signals[REPLACED] = add_board_signal ("replaced");
  signals[LEFT] = add_board_signal ("left");
  signals[NOTICE] = g_signal_new ("notice", TW_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tw_library_init (TwLibrary *self)
{
  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->board_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (on_replaced), self);
}

TwLibrary *
tw_library_new (TwSettings *settings, TwFolder *folder)
{
  TwLibrary *self = g_object_new (TW_TYPE_LIBRARY, NULL);

  self->settings = g_object_ref (settings);
  self->folder = g_object_ref (folder);
  self->writer = tw_writer_new (folder);
  self->slow_writer = tw_writer_new (folder);
  tw_writer_set_delay (self->slow_writer, 0);
  self->open_games = tw_open_games_new (folder, self->writer, self->slow_writer);
  self->state = tw_state_keeper_new (folder, self->writer);
  self->recent_photos = tw_recent_photos_new (self->writer);

  g_signal_connect_object (settings, "size-changed", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "target-changed", G_CALLBACK (on_target_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_games, "forked", G_CALLBACK (on_forked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (folder, "notice", G_CALLBACK (tw_library_tell), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writer, "notify::problem", G_CALLBACK (on_problem_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->slow_writer, "notify::problem", G_CALLBACK (on_problem_changed),
                           self, G_CONNECT_SWAPPED);
  return self;
}

TwBoard *
tw_library_get_board (TwLibrary *self)
{
  return self->board;
}

const char *
tw_library_get_game_id (TwLibrary *self)
{
  return tw_open_games_get_id (self->open_games, self->board);
}

TwSettings *
tw_library_get_settings (TwLibrary *self)
{
  return self->settings;
}

TwFolder *
tw_library_get_folder (TwLibrary *self)
{
  return self->folder;
}

TwOpenGames *
tw_library_get_open_games (TwLibrary *self)
{
  return self->open_games;
}

TwRecentPhotos *
tw_library_get_recent_photos (TwLibrary *self)
{
  return self->recent_photos;
}

TwStateKeeper *
tw_library_get_state (TwLibrary *self)
{
  return self->state;
}

TwWriter *
tw_library_get_slow_writer (TwLibrary *self)
{
  return self->slow_writer;
}

TwWriter *
tw_library_get_writer (TwLibrary *self)
{
  return self->writer;
}

void
tw_library_show_game (TwLibrary *self, const TwGame *game)
{
  tw_library_show_size (self, game, tw_library_get_size (self, game));
}

void
tw_library_show_next_game (TwLibrary *self)
{
  tw_library_show_game (self, tw_game_get ((tw_board_get_game (self->board)->id + 1) % TW_N_GAMES));
}

void
tw_library_show_size (TwLibrary *self, const TwGame *game, TwSize size)
{
  g_autoptr (GError) error = NULL;
  TwBoard *current = open_current (self, game, size, &error);

  if (error != NULL)
    tw_folder_add_notice (self->folder, "%s", error->message);
  if (current == NULL)
    tw_library_deal (self, game, size, tw_library_make_seed (), TW_ORIGIN_DEALT);
  else if (tw_board_get_details (current)->untouched &&
           tw_board_get_details (current)->picture == NULL)
    show_with_picture (self, current);
  else
    tw_library_show (self, current);
}

void
tw_library_add (TwLibrary *self, TwBoard *board)
{
  if (tw_open_games_get_id (self->open_games, board) == NULL)
    tw_open_games_add (self->open_games, board, NULL);
  if (!tw_board_get_details (board)->untouched)
    bring_forward (self, board);
}

static void
leave (TwLibrary *self, TwBoard *board)
{
  if (tw_board_get_details (board)->untouched)
    return;

  /* However long ago it was played, the player will look for it at the top of the list. */
  bring_forward (self, board);
  g_signal_emit (self, signals[LEFT], 0, board);
}

void
tw_library_show (TwLibrary *self, TwBoard *board)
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
    tw_library_add (self, board);
  if (!tw_board_get_details (board)->own_target)
    tw_board_set_target (board, tw_settings_get_target (self->settings), FALSE);

  g_set_object (&self->board, board);
  g_signal_group_set_target (self->board_signals, board);
  note_shown (self);

  /* Last, so that the state on disk never names a game that is gone. */
  if (displaced != NULL && displaced != board && tw_board_get_details (displaced)->untouched)
    tw_open_games_discard (self->open_games, displaced);
  g_signal_emit (self, signals[REPLACED], 0, board);

  self->size_changed[kind.game->id] = FALSE;
  tw_settings_set_size (self->settings, kind.game, kind.options.size);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BOARD]);
}

void
tw_library_delete (TwLibrary *self, const char *const *ids)
{
  /* Of many, all have ended, and so have been heard of already. */
  TwBoard *only =
      ids[0] != NULL && ids[1] == NULL ? tw_open_games_open (self->open_games, ids[0], NULL) : NULL;

  if (g_strv_contains (ids, tw_library_get_game_id (self)))
    tw_library_new_game (self);
  else if (only != NULL)
    g_signal_emit (self, signals[LEFT], 0, only);
  tw_open_games_delete (self->open_games, ids);
}

char *
tw_library_dup_id_to_resume (TwLibrary *self)
{
  if (tw_board_get_details (self->board)->untouched ||
      tw_status_is_final (tw_board_get_status (self->board)))
    return NULL;
  return g_strdup (tw_library_get_game_id (self));
}

void
tw_library_choose_target (TwLibrary *self, guint8 target)
{
  tw_settings_set_target (self->settings, target);
  tw_board_set_target (self->board, target, FALSE);
}

void
tw_library_choose_size (TwLibrary *self, const TwGame *game, TwSize size)
{
  const char *current = tw_state_get_current (tw_state_keeper_get (self->state), game, size);
  /* An id that names no game leads to a new deal. */
  g_autofree char *id = current != NULL ? g_strdup (current) : g_uuid_string_random ();

  if (tw_board_get_game (self->board) == game)
    {
      tw_library_show_size (self, game, size);
      return;
    }

  /* The setting cannot hold every size, but the state can. */
  tw_state_keeper_set_shown (self->state, &(TwKind){ game, { size } }, id);
  note_shown (self);
  self->size_changed[game->id] = FALSE;
  tw_settings_set_size (self->settings, game, size);
}

void
tw_library_new_game (TwLibrary *self)
{
  tw_library_deal (self, tw_board_get_game (self->board), tw_board_get_options (self->board)->size,
                   tw_library_make_seed (), TW_ORIGIN_DEALT);
}

void
tw_library_retry (TwLibrary *self)
{
  const TwHistory *history = tw_board_get_history (self->board);
  const TwDetails *first_try = tw_board_get_details (self->board);
  g_autoptr (TwBoard) board = NULL;
  g_auto (TwDetails) details = { 0 };

  if (tw_history_get_length (history) == 0)
    return;

  tw_details_init (&details,
                   tw_origin_is_replay (first_try->origin) ? TW_ORIGIN_BOARD : first_try->origin);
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
tw_library_start_from_grid (TwLibrary *self, const TwGame *game, const TwGrid *grid, guint64 seed)
{
  g_autoptr (TwBoard) board = tw_board_new_for_grid (
      game, tw_settings_get_options (self->settings, game).variant, grid, seed);

  show_with_picture (self, board);
}

gboolean
tw_library_flush (TwLibrary *self)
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
tw_library_get_problem (TwLibrary *self)
{
  const char *problem = tw_writer_get_problem (self->writer);

  return problem != NULL ? problem : tw_writer_get_problem (self->slow_writer);
}

void
tw_library_tell (TwLibrary *self, const char *notice)
{
  g_autofree char *plain = tw_plain_text (notice);

  g_signal_emit (self, signals[NOTICE], 0, plain);
}

guint64
tw_library_make_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

TwSave *
tw_library_peek (TwSettings *settings, TwFolder *folder, GError **error)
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
