#include "tw-test.h"

#include "ui/compat/tw-gpu.h"

static gboolean
has_gpu (void)
{
  g_autofree char *root = tw_test_get_path ("root");

  return tw_gpu_is_present (root);
}

static void
test_render_node (void)
{
  tw_test_write ("root/dev/dri/card0", "");
  g_assert_false (has_gpu ());
  tw_test_write ("root/dev/dri/renderD128", "");
  g_assert_true (has_gpu ());
}

static void
test_own_driver (void)
{
  tw_test_write ("root/dev/nvidiactl", "");
  g_assert_true (has_gpu ());
}

static void
test_virtual_machine (void)
{
  const char *features = "root/sys/class/drm/renderD128/device/virtio3/features";

  tw_test_write ("root/dev/dri/renderD128", "");
  tw_test_write (features, "1100000000000000000000000000110010000000\n");
  g_assert_true (has_gpu ());
  tw_test_write (features, "0100000000000000000000000000110010000000\n");
  g_assert_false (has_gpu ());

  /* A real card, passed through beside it. */
  tw_test_write ("root/dev/dri/renderD129", "");
  g_assert_true (has_gpu ());
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);

  tw_test_add ("/gpu/render-node", test_render_node);
  tw_test_add ("/gpu/own-driver", test_own_driver);
  tw_test_add ("/gpu/virtual-machine", test_virtual_machine);
  return g_test_run ();
}
