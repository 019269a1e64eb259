#include "tw-test-color.h"

#include <math.h>

typedef double Matrix[3][3];

/* For linear RGB, at full severity. Machado, Oliveira and Fernandes, 2009. */
static const Matrix deficiencies[] = {
  [TW_VISION_NORMAL] = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  [TW_VISION_PROTANOPIA] = { { 0.152286, 1.052583, -0.204868 },
                             { 0.114503, 0.786281, 0.099216 },
                             { -0.003882, -0.048116, 1.051998 } },
  [TW_VISION_DEUTERANOPIA] = { { 0.367322, 0.860646, -0.227968 },
                               { 0.280085, 0.672501, 0.047413 },
                               { -0.011820, 0.042940, 0.968881 } },
  [TW_VISION_TRITANOPIA] = { { 1.255528, -0.076749, -0.178779 },
                             { -0.078411, 0.930809, 0.147602 },
                             { 0.004733, 0.691367, 0.303900 } },
};

/* The two steps of Oklab. Ottosson, 2020. */
static const Matrix rgb_to_cones = {
  { 0.4122214708, 0.5363325363, 0.0514459929 },
  { 0.2119034982, 0.6806995451, 0.1073969566 },
  { 0.0883024619, 0.2817188376, 0.6299787005 },
};
static const Matrix cones_to_lab = {
  { 0.2104542553, 0.7936177850, -0.0040720468 },
  { 1.9779984951, -2.4285922050, 0.4505937099 },
  { 0.0259040371, 0.7827717662, -0.8086757660 },
};

static void
transform (const Matrix matrix, double vector[3])
{
  const double old[3] = { vector[0], vector[1], vector[2] };

  for (guint i = 0; i < 3; i++)
    vector[i] = matrix[i][0] * old[0] + matrix[i][1] * old[1] + matrix[i][2] * old[2];
}

static double
remove_gamma (double value)
{
  return value > 0.04045 ? pow ((value + 0.055) / 1.055, 2.4) : value / 12.92;
}

TwLab
tw_test_perceive (GdkRGBA color, TwVision vision)
{
  double vector[3] = { remove_gamma (color.red), remove_gamma (color.green),
                       remove_gamma (color.blue) };

  transform (deficiencies[vision], vector);
  for (guint i = 0; i < 3; i++)
    vector[i] = CLAMP (vector[i], 0, 1);
  transform (rgb_to_cones, vector);
  for (guint i = 0; i < 3; i++)
    vector[i] = cbrt (vector[i]);
  transform (cones_to_lab, vector);
  return (TwLab){ 100 * vector[0], 100 * vector[1], 100 * vector[2] };
}

double
tw_test_get_distance (TwLab one, TwLab other)
{
  return hypot (one.lightness - other.lightness, hypot (one.a - other.a, one.b - other.b));
}

double
tw_test_get_chroma (TwLab color)
{
  return hypot (color.a, color.b);
}

static double
get_luminance (GdkRGBA color)
{
  return 0.2126 * remove_gamma (color.red) + 0.7152 * remove_gamma (color.green) +
         0.0722 * remove_gamma (color.blue);
}

double
tw_test_get_contrast (GdkRGBA one, GdkRGBA other)
{
  const double ratio = (get_luminance (one) + 0.05) / (get_luminance (other) + 0.05);

  return MAX (ratio, 1 / ratio);
}
