#include "rules/tw-error.h"
#include "settings/tw-paths.h"
#include "ui/compat/tw-compat.h"
#include "ui/compat/tw-gpu.h"
#include "ui/tw-application.h"

#include <malloc.h>

#define LARGE_BLOCK_SIZE (2 * 1000 * 1000)

/* Left to itself, glibc keeps what a solver has freed, once for each thread that has run one. */
static void
return_large_blocks_to_system (void)
{
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, LARGE_BLOCK_SIZE);
#endif
}

int
main (int argc, char **argv)
{
  g_autoptr (TwApplication) application = NULL;

  return_large_blocks_to_system ();
  tw_paths_init_translations ();
  tw_keep_stderr_plain ();
  tw_compat_drop_false_warning ();
  tw_gpu_avoid_emulation ();

  application = tw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
