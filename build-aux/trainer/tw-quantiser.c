#include "tw-quantiser.h"

#include <float.h>

/* The steps that are tried fall by this factor, from the one that spans all weights. Finer ones
 * cut off weights at the ends, which pays if those are seldom used. */
#define STEP_FACTOR 0.9
#define N_STEPS_TRIED 16

typedef struct
{
  float weights[TW_BLOCK_WEIGHTS];
  float usage[TW_BLOCK_WEIGHTS];
  float lowest;
  float highest;
} Sample;

/* The weights of the result count in @points. */
static Sample
take_sample (const TwLearner *learner, gsize block, double points)
{
  Sample sample = { .lowest = FLT_MAX, .highest = -FLT_MAX };

  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    {
      sample.weights[i] = (float) (learner->weights[block * TW_BLOCK_WEIGHTS + i] / points);
      sample.usage[i] = tw_learner_get_usage (learner, block * TW_BLOCK_WEIGHTS + i);
      sample.lowest = MIN (sample.lowest, sample.weights[i]);
      sample.highest = MAX (sample.highest, sample.weights[i]);
    }

  return sample;
}

static inline int
get_code (float weight, int step, int offset)
{
  const int code = (int) (weight / (float) step - (float) offset + 0.5f);

  return CLAMP (code, 0, TW_MAX_CODE);
}

static float
measure_error (const Sample *sample, int step, int offset)
{
  float sum = 0;

  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    {
      const float weight = sample->weights[i];
      const float error = (float) ((offset + get_code (weight, step, offset)) * step) - weight;

      sum += sample->usage[i] * error * error;
    }

  return sum;
}

/* Replaces @best if some offset makes @step better than @least_error. */
static void
try_step (const Sample *sample, int step, TwBlock *best, float *least_error)
{
  const int low = (int) floorf (sample->lowest / (float) step);
  const int high = (int) ceilf (sample->highest / (float) step) - TW_MAX_CODE;
  const int last = CLAMP (MAX (low, high), G_MININT8, G_MAXINT8);

  for (int offset = CLAMP (MIN (low, high), G_MININT8, G_MAXINT8); offset <= last; offset++)
    {
      const float error = measure_error (sample, step, offset);

      if (error < *least_error)
        {
          *least_error = error;
          *best = (TwBlock){ (guint8) step, (gint8) offset };
        }
    }
}

TwBlock
tw_quantise_coarsely (const TwLearner *learner, gsize block, double points_per_unit, float *error)
{
  const Sample sample = take_sample (learner, block, points_per_unit * TW_UNITS_PER_STEP);
  /* The codes must span the weights, and the offset must reach the lowest. */
  const float widest =
      MAX ((sample.highest - sample.lowest) / TW_MAX_CODE, fabsf (sample.lowest) / G_MAXINT8);
  int step = MIN ((int) widest + 2, G_MAXUINT8);
  TwBlock best = { .step = 1 };
  guint64 codes = 0;

  *error = FLT_MAX;
  for (guint n = 0; n < N_STEPS_TRIED && step > 0; n++, step = (int) (step * STEP_FACTOR))
    try_step (&sample, step, &best, error);

  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    codes |= (guint64) get_code (sample.weights[i], best.step, best.offset) << (TW_CODE_BITS * i);

  memcpy (best.payload, &(guint64){ GUINT64_TO_LE (codes) }, sizeof best.payload);
  return best;
}

TwBlock
tw_quantise_finely (const TwLearner *learner, gsize block, double points_per_unit, guint32 number,
                    TwFineBlock *fine)
{
  const Sample sample = take_sample (learner, block, points_per_unit);
  const float base = floorf (sample.lowest);
  const float step = floorf ((sample.highest - base) / G_MAXUINT8) + 1;
  const TwFineReference reference = { GUINT32_TO_LE (number), GINT16_TO_LE ((gint16) base),
                                      GUINT16_TO_LE ((guint16) step) };
  TwBlock result = { 0 };

  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    fine->codes[i] = (guint8) lroundf ((sample.weights[i] - base) / step);

  memcpy (result.payload, &reference, sizeof result.payload);
  return result;
}
