#pragma once

#include <gdk/gdk.h>

G_BEGIN_DECLS

/* Colour science for the tests, which shares no code with the palettes. */

/* The smallest distance that people notice between colours side by side. */
#define TW_TEST_NOTICEABLE 2.0

typedef enum
{
  TW_VISION_NORMAL,
  TW_VISION_PROTANOPIA,
  TW_VISION_DEUTERANOPIA,
  TW_VISION_TRITANOPIA,
} TwVision;

/* Oklab, scaled so that lightness runs from 0 to 100. */
typedef struct
{
  double lightness;
  double a;
  double b;
} TwLab;

TwLab tw_test_perceive (GdkRGBA color, TwVision vision);
double tw_test_get_distance (TwLab one, TwLab other);
double tw_test_get_chroma (TwLab color);

/* The ratio of WCAG 2, from 1 to 21. */
double tw_test_get_contrast (GdkRGBA one, GdkRGBA other);

G_END_DECLS
