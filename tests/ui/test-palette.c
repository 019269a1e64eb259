#include "tw-test-color.h"
#include "tw-test.h"

#include "ui/board/tw-palette.h"

#define MIN_CONTRAST 4.5

/* Distances in Oklab. Tiles are seen apart and at a glance, so merely noticeable will not do. */
#define DISTINCT (2 * TW_TEST_NOTICEABLE)
#define CLEARLY_APART (4 * TW_TEST_NOTICEABLE)

/* Pure red has a chroma of 26. */
#define MAX_MUTED_CHROMA 6

/* The highest tile that a board may hold is 2^48. */
#define N_TILES 48

typedef struct
{
  const char *name;
  TwPaletteId id;
  gboolean dark;
} Subject;

static const Subject subjects[] = {
  { "classic-light", TW_PALETTE_CLASSIC, FALSE },
  { "classic-dark", TW_PALETTE_CLASSIC, TRUE },
  { "muted-light", TW_PALETTE_MUTED, FALSE },
  { "muted-dark", TW_PALETTE_MUTED, TRUE },
  { "color-blind-light", TW_PALETTE_COLOR_BLIND, FALSE },
  { "color-blind-dark", TW_PALETTE_COLOR_BLIND, TRUE },
};

G_STATIC_ASSERT (G_N_ELEMENTS (subjects) / 2 == TW_N_PALETTES);
G_STATIC_ASSERT (TW_N_TILE_COLORS >= 20);

static GdkRGBA
get_tile (const Subject *subject, guint index)
{
  return tw_palette_get_tile (tw_palette_get (subject->id, subject->dark), index);
}

/* Goes on after a failure, so that one run names every colour to mend. */
static void
check_apart (GdkRGBA one, GdkRGBA other, TwVision vision, double minimum)
{
  const double distance =
      tw_test_get_distance (tw_test_perceive (one, vision), tw_test_perceive (other, vision));

  if (distance < minimum)
    {
      g_autofree char *one_name = gdk_rgba_to_string (&one);
      g_autofree char *other_name = gdk_rgba_to_string (&other);

      g_test_message ("%s and %s are %.1f apart, not %.1f, for vision %d", one_name, other_name,
                      distance, minimum, vision);
      g_test_fail ();
    }
}

static void
check_tiles (const Subject *subject, TwVision vision)
{
  const GdkRGBA well = tw_palette_get_well (tw_palette_get (subject->id, subject->dark));

  for (guint i = 0; i < TW_N_TILE_COLORS; i++)
    {
      check_apart (get_tile (subject, i), well, vision, DISTINCT);
      for (guint j = 0; j < i; j++)
        check_apart (get_tile (subject, j), get_tile (subject, i), vision, DISTINCT);
    }
  for (guint i = 1; i < N_TILES; i++)
    check_apart (get_tile (subject, i - 1), get_tile (subject, i), vision, CLEARLY_APART);
}

static void
test_apart (gconstpointer subject)
{
  check_tiles (subject, TW_VISION_NORMAL);
}

static void
test_apart_for_color_blind (gconstpointer subject)
{
  check_tiles (subject, TW_VISION_PROTANOPIA);
  check_tiles (subject, TW_VISION_DEUTERANOPIA);
  check_tiles (subject, TW_VISION_TRITANOPIA);
}

static void
test_contrast (gconstpointer subject)
{
  for (guint i = 0; i < N_TILES; i++)
    {
      const GdkRGBA fill = get_tile (subject, i);

      g_assert_cmpfloat (tw_test_get_contrast (fill, tw_palette_choose_ink (&fill)), >=,
                         MIN_CONTRAST);
    }
}

static void
test_low_saturation (gconstpointer subject)
{
  for (guint i = 0; i < TW_N_TILE_COLORS; i++)
    g_assert_cmpfloat (
        tw_test_get_chroma (tw_test_perceive (get_tile (subject, i), TW_VISION_NORMAL)), <=,
        MAX_MUTED_CHROMA);
}

static void
test_ink_suits_any_fill (void)
{
  for (guint rgb = 0; rgb <= 0xfff; rgb++)
    {
      const GdkRGBA fill = { (float) (rgb >> 8) / 15, (float) (rgb >> 4 & 0xf) / 15,
                             (float) (rgb & 0xf) / 15, 1 };

      g_assert_cmpfloat (tw_test_get_contrast (fill, tw_palette_choose_ink (&fill)), >=,
                         MIN_CONTRAST);
    }
}

/* The other tests are only as good as their yardstick. */
static void
test_yardstick (void)
{
  const GdkRGBA white = { 1, 1, 1, 1 };
  const GdkRGBA black = { 0, 0, 0, 1 };
  const GdkRGBA grey = { 0x76 / 255.0F, 0x76 / 255.0F, 0x76 / 255.0F, 1 };
  const GdkRGBA brick = { 0.8F, 0.3F, 0.2F, 1 };
  const GdkRGBA grass = { 0.4F, 0.58F, 0.2F, 1 };
  const TwLab red = tw_test_perceive ((GdkRGBA){ 1, 0, 0, 1 }, TW_VISION_NORMAL);

  g_assert_cmpfloat_with_epsilon (tw_test_get_contrast (black, white), 21, 0.001);
  g_assert_cmpfloat_with_epsilon (tw_test_get_contrast (white, grey), 4.54, 0.005);
  g_assert_cmpfloat (tw_test_get_distance (red, (TwLab){ 62.80, 22.49, 12.58 }), <, 0.02);

  g_assert_cmpfloat (tw_test_get_distance (tw_test_perceive (brick, TW_VISION_NORMAL),
                                           tw_test_perceive (grass, TW_VISION_NORMAL)),
                     >, CLEARLY_APART);
  g_assert_cmpfloat (tw_test_get_distance (tw_test_perceive (brick, TW_VISION_DEUTERANOPIA),
                                           tw_test_perceive (grass, TW_VISION_DEUTERANOPIA)),
                     <, DISTINCT);
}

static void
add_test (const Subject *subject, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/palette/%s/%s", subject->name, name);

  g_test_add_data_func (path, subject, test);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);

  g_test_add_func ("/palette/yardstick", test_yardstick);
  g_test_add_func ("/palette/ink-suits-any-fill", test_ink_suits_any_fill);
  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      add_test (&subjects[i], "apart", test_apart);
      add_test (&subjects[i], "contrast", test_contrast);
      if (subjects[i].id == TW_PALETTE_MUTED)
        add_test (&subjects[i], "low-saturation", test_low_saturation);
      if (subjects[i].id == TW_PALETTE_COLOR_BLIND)
        add_test (&subjects[i], "apart-for-color-blind", test_apart_for_color_blind);
    }
  return g_test_run ();
}
