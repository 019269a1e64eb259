#include "tw-test-window.h"

/* The painter hands out the very same node for as long as it keeps a face. */
static GskRenderNode *
draw_face (TwBoardView *view)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  tw_painter_draw_tile (tw_board_view_get_painter (view), snapshot, 1, 0);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
test_faces_outlast_other_settings (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--board '2 0/0 0'");
  TwBoardView *view = tw_test_window_get_view (test);
  g_autoptr (GskRenderNode) before = draw_face (view);
  g_autoptr (GskRenderNode) after_pace = NULL;
  g_autoptr (GskRenderNode) after_palette = NULL;

  g_settings_set_int (test->outside, "autoplay-pace", 5);
  tw_test_wait_for_frame (view);
  after_pace = draw_face (view);
  g_assert_true (after_pace == before);

  g_settings_set_string (test->outside, "palette", "muted");
  after_palette = draw_face (view);
  g_assert_true (after_palette != before);
}

int
main (int argc, char **argv)
{
  tw_test_window_init (&argc, &argv);
  tw_test_add ("/board-view/faces-outlast-other-settings", test_faces_outlast_other_settings);
  return g_test_run ();
}
