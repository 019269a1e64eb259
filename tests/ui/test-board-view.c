#include "tw-test-color.h"
#include "tw-test-window.h"

#include "ui/board/tw-hint-view.h"
#include "ui/board/tw-motion.h"
#include "ui/board/tw-ring.h"

#define SCALE 1.25F

/* The painter hands out the very same nodes for as long as it keeps a face. Newer versions of GTK
 * put them into a container of their own. */
static GskRenderNode *
draw_face (TwBoardView *view)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) face = NULL;

  tw_painter_draw_tile (tw_board_view_get_painter (view), snapshot, 1, 0);
  face = gtk_snapshot_free_to_node (snapshot);
  return gsk_render_node_ref (gsk_container_node_get_child (face, 0));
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

static void
test_undo_slides_backwards (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--board '0 2 0 2/0 0 0 0'");
  TwPosition position = *tw_board_get_position (tw_session_get_board (test->session));
  TwSteps steps = { 0 };
  TwMotion motion;

  tw_test_window_do (test, "play.move::left");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  tw_test_window_do (test, "play.undo");
  g_assert_true (tw_board_view_is_moving (tw_test_window_get_view (test)));

  g_assert_true (tw_2048_game.slide (&position, (TwMove){ TW_DIRECTION_LEFT, 1 }, &steps));
  tw_motion_init_undo (&motion, &steps);
  g_assert_cmpuint (motion.steps.count, ==, 2);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpmem (&motion.steps.items[i], sizeof (TwStep),
                     (&(TwStep){ TW_STEP_SLIDE, 0, (guint8) (1 + 2 * i), 1 }), sizeof (TwStep));
}

static GBytes *
make_plain_picture (guint32 rgba)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 300, 300);
  char *data;
  gsize size;

  gdk_pixbuf_fill (pixbuf, rgba);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", NULL, NULL));
  return g_bytes_new_take (data, size);
}

/* Counts the pixels of another colour than @rgb, leaving out the rounded corners. */
static guint
count_other_pixels (TwBoardView *view, guint32 rgb)
{
  const int side = (int) ((float) gtk_widget_get_width (GTK_WIDGET (view)) * SCALE);
  const int margin = side / 20;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
  cairo_t *cr = cairo_create (surface);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  const guint32 *pixels;
  guint count = 0;

  gtk_snapshot_scale (snapshot, SCALE, SCALE);
  GTK_WIDGET_GET_CLASS (view)->snapshot (GTK_WIDGET (view), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);

  pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  for (int y = margin; y < side - margin; y++)
    for (int x = margin; x < side - margin; x++)
      count += (pixels[y * side + x] & 0xffffff) != rgb;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return count;
}

static void
test_solved_picture_has_no_seams (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '1 2 3/4 5 6/7 0 8'");
  g_autoptr (GBytes) picture = make_plain_picture (0x0000ffff);
  TwBoardView *view = tw_test_window_get_view (test);

  tw_board_set_picture (tw_session_get_board (test->session), picture);
  tw_test_wait_until (tw_board_view_get_picture (view) != NULL);
  tw_test_wait_for_frame (view);
  g_assert_cmpuint (count_other_pixels (view, 0x0000ff), >, 0);
  tw_test_window_do (test, "play.move::left");

  /* Among these sizes, the edges of cells fall on every quarter of a pixel. */
  for (int width = 400; width < 416; width += 3)
    {
      tw_test_window_resize (test, width, 800);
      g_assert_cmpuint (count_other_pixels (view, 0x0000ff), ==, 0);
    }
}

/* What @widget draws at a point, which is clear where it draws nothing. */
static GdkRGBA
get_node_pixel (GskRenderNode *node, int x, int y)
{
  guint32 pixel = 0;
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) &pixel, CAIRO_FORMAT_ARGB32, 1, 1, sizeof pixel);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -x, -y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (GdkRGBA){ (float) (pixel >> 16 & 0xff) / 255, (float) (pixel >> 8 & 0xff) / 255,
                    (float) (pixel & 0xff) / 255, (float) (pixel >> 24) / 255 };
}

static GdkRGBA
get_pixel (gpointer widget, int x, int y)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  return get_node_pixel (node, x, y);
}

/* In a cell of a board with three columns, at a share of its width and height. */
static GdkRGBA
get_cell_color (TwBoardView *view, int cell, double share)
{
  const int side = gtk_widget_get_width (GTK_WIDGET (view)) / 3;

  tw_test_wait_for_frame (view);
  return get_pixel (view, cell % 3 * side + (int) (share * side),
                    cell / 3 * side + (int) (share * side));
}

static gboolean
have_same_color (TwBoardView *view, int a, int b)
{
  const GdkRGBA first = get_cell_color (view, a, 0.15);
  const GdkRGBA second = get_cell_color (view, b, 0.15);

  return gdk_rgba_equal (&first, &second);
}

static void
test_colors_by_solving_order (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '1 2 3/4 5 6/7 0 8'");
  TwBoardView *view = tw_test_window_get_view (test);

  g_settings_set_boolean (test->outside, "puzzle-color-lines", TRUE);
  g_assert_true (have_same_color (view, 3, 6));
  g_assert_false (have_same_color (view, 3, 4));
  g_settings_set_string (test->outside, "puzzle-solve-order", "rows");
  g_assert_false (have_same_color (view, 3, 6));
  g_assert_true (have_same_color (view, 3, 4));
}

static void
test_plain_pieces_and_faint_picture (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '1 2 3/4 5 6/7 0 8'");
  g_autoptr (GBytes) picture = make_plain_picture (0x0000ffff);
  TwBoardView *view = tw_test_window_get_view (test);
  GdkRGBA gap;

  tw_board_set_picture (tw_session_get_board (test->session), picture);
  tw_test_wait_until (tw_board_view_get_picture (view) != NULL);
  /* The dark disc behind a number. */
  g_assert_cmpfloat (get_cell_color (view, 0, 0.12).blue, <, 0.5);

  gap = get_cell_color (view, 7, 0.5);
  g_settings_set_boolean (test->outside, "puzzle-faint-picture", TRUE);
  g_assert_cmpfloat_with_epsilon (get_cell_color (view, 7, 0.5).red, 0.7 * gap.red, 0.05);
}

static void
test_ring_shows_on_every_color (void)
{
  g_autoptr (TwTestWindow) test = tw_test_window_open ("--game puzzle --board '1 2 3/4 5 6/7 0 8'");
  TwPlay *play = tw_controller_get_play (test->session->controller);
  GtkWidget *hint = tw_test_find_shown (test->window, TW_TYPE_HINT_VIEW);
  GdkRGBA ring[12];

  tw_test_window_do (test, "play.hint");
  tw_test_wait_until (tw_play_get_hint (play) != NULL);
  tw_test_wait_for_frame (hint);
  for (int i = 0; i < (int) G_N_ELEMENTS (ring); i++)
    ring[i] = get_pixel (hint, gtk_widget_get_width (hint) + (int) G_N_ELEMENTS (ring) / 2 - i,
                         gtk_widget_get_height (hint) * 5 / 6);

  for (guint palette = 0; palette < 2 * TW_N_PALETTES; palette++)
    for (guint color = 0; color < TW_N_TILE_COLORS; color++)
      {
        const GdkRGBA tile =
            tw_palette_get_tile (tw_palette_get (palette / 2, palette % 2 == 1), color);
        double contrast = 0;

        for (guint i = 0; i < G_N_ELEMENTS (ring); i++)
          if (ring[i].alpha == 1)
            contrast = MAX (contrast, tw_test_get_contrast (ring[i], tile));
        g_assert_cmpfloat (contrast, >=, 4.5);
      }
}

/* A number takes up to four fifths of its tile. */
static void
test_ring_leaves_the_number_clear (void)
{
  for (int side = 22; side <= 200; side++)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      g_autoptr (GskRenderNode) ring = NULL;

      tw_ring_draw (snapshot, GRAPHENE_RECT_INIT (0, 0, (float) side, (float) side),
                    (GdkRGBA){ 0, 0, 1, 1 }, TW_RING_SOLID);
      ring = gtk_snapshot_free_to_node (snapshot);
      g_assert_cmpfloat (get_node_pixel (ring, 0, side / 2).blue, ==, 1);
      g_assert_cmpfloat (get_node_pixel (ring, 1 + (side - 2) / 10, side / 2).alpha, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  tw_test_window_init (&argc, &argv);
  tw_test_add ("/board-view/faces-outlast-other-settings", test_faces_outlast_other_settings);
  tw_test_add ("/board-view/undo-slides-backwards", test_undo_slides_backwards);
  tw_test_add ("/board-view/solved-picture-has-no-seams", test_solved_picture_has_no_seams);
  tw_test_add ("/board-view/colors-by-solving-order", test_colors_by_solving_order);
  tw_test_add ("/board-view/plain-pieces-and-faint-picture", test_plain_pieces_and_faint_picture);
  tw_test_add ("/board-view/ring-shows-on-every-color", test_ring_shows_on_every_color);
  tw_test_add ("/board-view/ring-leaves-the-number-clear", test_ring_leaves_the_number_clear);
  return g_test_run ();
}
