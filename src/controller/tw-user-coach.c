#include "controller/tw-user-coach.h"

#include "settings/tw-paths.h"
#include "store/tw-folder.h"

TwCoach *
tw_user_coach_new (void)
{
  g_autofree char *weights = tw_paths_get_weights ();
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);

  return tw_coach_new (weights, tw_folder_get_cache_path (folder));
}
