#include "ui/compat/tw-gpu.h"

#include "ui/compat/tw-compat.h"

/* Asking OpenGL would load it, so this looks for the devices that its drivers need. */
static gboolean
has_gpu (void)
{
  g_autoptr (GDir) devices = g_dir_open ("/dev/dri", 0, NULL);
  const char *name;

  while (devices != NULL && (name = g_dir_read_name (devices)) != NULL)
    if (g_str_has_prefix (name, "renderD"))
      return TRUE;

  /* NVIDIA's own driver, and the Windows Subsystem for Linux. */
  return g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS) ||
         g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

void
tw_gpu_avoid_emulation (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || has_gpu ())
    return;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  tw_compat_disable_gpu ();
}
