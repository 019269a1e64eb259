#include "ui/compat/tw-gpu.h"

#include "ui/compat/tw-compat.h"

/* A virtual machine's card has a render node even without 3D. Its features are a string of bits, of
 * which the first tells. */
static gboolean
is_virtio_without_3d (const char *root, const char *node)
{
  g_autofree char *card = g_build_filename (root, "sys/class/drm", node, "device", NULL);
  g_autoptr (GDir) children = g_dir_open (card, 0, NULL);
  const char *name;

  while (children != NULL && (name = g_dir_read_name (children)) != NULL)
    if (g_str_has_prefix (name, "virtio"))
      {
        g_autofree char *path = g_build_filename (card, name, "features", NULL);
        g_autofree char *features = NULL;

        return g_file_get_contents (path, &features, NULL, NULL) && features[0] == '0';
      }
  return FALSE;
}

/* Asking OpenGL would load it, so this looks for the devices that its drivers need. */
gboolean
tw_gpu_is_present (const char *root)
{
  g_autofree char *folder = g_build_filename (root, "dev/dri", NULL);
  /* NVIDIA's own driver, and the Windows Subsystem for Linux. */
  g_autofree char *nvidia = g_build_filename (root, "dev/nvidiactl", NULL);
  g_autofree char *windows = g_build_filename (root, "dev/dxg", NULL);
  g_autoptr (GDir) devices = g_dir_open (folder, 0, NULL);
  const char *name;

  while (devices != NULL && (name = g_dir_read_name (devices)) != NULL)
    if (g_str_has_prefix (name, "renderD") && !is_virtio_without_3d (root, name))
      return TRUE;
  return g_file_test (nvidia, G_FILE_TEST_EXISTS) || g_file_test (windows, G_FILE_TEST_EXISTS);
}

void
tw_gpu_avoid_emulation (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || tw_gpu_is_present ("/"))
    return;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  tw_compat_disable_gpu ();
}
