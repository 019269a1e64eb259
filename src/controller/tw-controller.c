#include "controller/tw-controller.h"

#include "library/tw-saved-games.h"
#include "settings/tw-paths.h"

/* In milliseconds. The coach's moves can be played again, so they need not wear out the disk. */
#define AUTOPLAY_SAVE_DELAY 4000

struct _TwController
{
  GObject parent_instance;

  TwLibrary *library;
  TwRecorder *recorder;
  TwPlay *play;
  TwLearning *learning;
};

G_DEFINE_FINAL_TYPE (TwController, tw_controller, G_TYPE_OBJECT)

static void
on_board_changed (TwController *self)
{
  tw_play_set_board (self->play, tw_library_get_board (self->library));
}

static void
on_autoplaying_changed (TwController *self)
{
  tw_writer_set_delay (tw_library_get_writer (self->library), tw_play_get_autoplaying (self->play)
                                                                  ? AUTOPLAY_SAVE_DELAY
                                                                  : TW_WRITER_DELAY);
}

static void
tw_controller_dispose (GObject *object)
{
  TwController *self = TW_CONTROLLER (object);

  /* While the recorder is there to finish what it has begun. */
  if (self->library != NULL)
    {
      tw_play_set_autoplaying (self->play, FALSE);
      tw_library_flush (self->library);
    }
  g_clear_object (&self->learning);
  g_clear_object (&self->play);
  g_clear_object (&self->recorder);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tw_controller_parent_class)->dispose (object);
}

static void
tw_controller_class_init (TwControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_controller_dispose;
}

static void
tw_controller_init (TwController *self)
{
}

TwController *
tw_controller_new (TwSettings *settings, TwFolder *folder)
{
  TwController *self = g_object_new (TW_TYPE_CONTROLLER, NULL);
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();

  self->library = tw_library_new (settings, folder);
  self->recorder = tw_recorder_new (self->library);
  self->play = tw_play_new (coach, settings);
  self->learning = tw_learning_new (self->library, self->recorder, self->play);

  g_signal_connect_object (self->library, "notify::board", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play, "notify::autoplaying", G_CALLBACK (on_autoplaying_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play, "notice", G_CALLBACK (tw_library_tell), self->library,
                           G_CONNECT_SWAPPED);
  return self;
}

TwLibrary *
tw_controller_get_library (TwController *self)
{
  return self->library;
}

TwRecorder *
tw_controller_get_recorder (TwController *self)
{
  return self->recorder;
}

TwPlay *
tw_controller_get_play (TwController *self)
{
  return self->play;
}

TwLearning *
tw_controller_get_learning (TwController *self)
{
  return self->learning;
}

gboolean
tw_controller_request (TwController *self, const TwRequest *request, GError **error)
{
  TwLibrary *library = self->library;
  const TwGame *game =
      request->game != NULL
          ? request->game
          : tw_state_get_game (tw_state_keeper_get (tw_library_get_state (library)));
  const TwSize size =
      request->size.width != 0 ? request->size : tw_library_get_size (library, game);

  if (request->has_goal)
    tw_settings_set_value (tw_library_get_settings (library), TW_VALUE_GOAL, request->goal);

  if (request->file != NULL)
    {
      if (!tw_saved_games_open_file (library, request->file, error))
        return FALSE;
    }
  else if (request->grid.width != 0)
    tw_library_start_from_grid (library, game, &request->grid,
                                request->has_seed ? request->seed : tw_library_make_seed ());
  else if (request->has_seed)
    tw_library_deal (library, game, size, request->seed, TW_ORIGIN_SEED);
  else
    tw_library_show_size (library, game, size);

  if (request->has_goal &&
      tw_board_get_grid (tw_library_get_board (library))->arrangement != request->goal)
    tw_library_new_game (library);
  if (request->has_target)
    tw_board_set_target (tw_library_get_board (library), request->target, TRUE);
  return TRUE;
}

TwCoach *
tw_controller_new_coach (void)
{
  g_autofree char *weights = tw_paths_get_weights ();
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);

  return tw_coach_new (weights, tw_folder_get_cache_path (folder));
}
