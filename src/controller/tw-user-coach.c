#include "controller/tw-user-coach.h"

#include "settings/tw-paths.h"

TwCoach *
tw_user_coach_new (void)
{
  g_autofree char *weights = tw_paths_get_weights ();
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);

  return tw_coach_new (weights, tw_folder_get_cache_path (folder));
}

void
tw_user_coach_tell_problem (TwCoach *coach, TwController *controller)
{
  g_autofree char *problem = tw_coach_take_problem (coach);

  if (problem == NULL)
    return;

  tw_folder_add_notice (tw_controller_get_folder (controller), "%s", problem);
  tw_controller_tell_notices (controller);
}
