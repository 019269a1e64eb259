#include "settings/tw-paths.h"
#include "ui/tw-application.h"
#include "ui/tw-renderer.h"

int
main (int argc, char **argv)
{
  g_autoptr (TwApplication) application = NULL;

  tw_paths_init_translations ();
  tw_renderer_choose ();

  application = tw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
