#include "ui/board/tw-motion.h"

#include <adwaita.h>
#include <math.h>

/* In milliseconds. */
#define TRAVEL_TIME 100
#define SETTLE_TIME 130
#define NUDGE_TIME 140

#define NUDGE_PIXELS 4
#define POP_GROWTH 0.14F
#define APPEAR_SCALE 0.5F

void
tw_motion_init_move (TwMotion *self, const TwSteps *steps)
{
  gboolean settles = FALSE;

  for (guint i = 0; i < steps->count; i++)
    settles |= steps->items[i].kind != TW_STEP_SLIDE;

  *self = (TwMotion){ .duration = TRAVEL_TIME + (settles ? SETTLE_TIME : 0), .steps = *steps };
  self->travel_share = (float) TRAVEL_TIME / (float) self->duration;
}

void
tw_motion_init_deal (TwMotion *self, const TwGrid *grid)
{
  *self = (TwMotion){ .duration = SETTLE_TIME };
  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    tw_steps_add (&self->steps, TW_STEP_APPEAR, cell, cell, grid->cells[cell]);
}

void
tw_motion_init_nudge (TwMotion *self, TwDirection direction)
{
  *self = (TwMotion){ .duration = NUDGE_TIME };
  self->nudge.x = (float) ((direction == TW_DIRECTION_RIGHT) - (direction == TW_DIRECTION_LEFT));
  self->nudge.y = (float) ((direction == TW_DIRECTION_DOWN) - (direction == TW_DIRECTION_UP));
}

static float
ease_out (float progress)
{
  return (float) adw_easing_ease (ADW_EASE_OUT_CUBIC, progress);
}

static float
there_and_back (float progress)
{
  return sinf (progress * (float) G_PI);
}

TwPose
tw_motion_get_pose (const TwMotion *self, guint cell)
{
  for (guint i = 0; self->progress < 1 && i < self->steps.count; i++)
    {
      const TwStep *step = &self->steps.items[i];
      float settled;

      if (step->to != cell)
        continue;
      if (self->progress < self->travel_share)
        return (TwPose){ .opacity = 0 };

      settled = (self->progress - self->travel_share) / (1 - self->travel_share);
      if (step->kind == TW_STEP_MERGE)
        return (TwPose){ 1, TRUE, 1 + POP_GROWTH * there_and_back (settled) };
      if (step->kind == TW_STEP_APPEAR)
        return (TwPose){ ease_out (settled), TRUE,
                         APPEAR_SCALE + (1 - APPEAR_SCALE) * ease_out (settled) };
    }
  return (TwPose){ .opacity = 1 };
}

graphene_point_t
tw_motion_get_nudge (const TwMotion *self)
{
  const float distance = roundf (NUDGE_PIXELS * there_and_back (self->progress));

  return GRAPHENE_POINT_INIT (self->nudge.x * distance, self->nudge.y * distance);
}

void
tw_motion_draw_travellers (const TwMotion *self, TwPainter *painter, GtkSnapshot *snapshot)
{
  for (guint i = 0; self->progress < self->travel_share && i < self->steps.count; i++)
    {
      const TwStep *step = &self->steps.items[i];
      const graphene_point_t from = tw_painter_locate (painter, step->from);
      const graphene_point_t to = tw_painter_locate (painter, step->to);
      graphene_point_t now;

      if (step->kind != TW_STEP_SLIDE)
        continue;

      graphene_point_interpolate (&from, &to, ease_out (self->progress / self->travel_share), &now);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (now.x), roundf (now.y)));
      tw_painter_draw_tile (painter, snapshot, step->value, step->to);
      gtk_snapshot_restore (snapshot);
    }
}

guint
tw_motion_scale_duration (TwSettings *settings, guint duration)
{
  static const guint percentages[] = {
    [TW_ANIMATION_OFF] = 0,
    [TW_ANIMATION_FAST] = 55,
    [TW_ANIMATION_NORMAL] = 100,
    [TW_ANIMATION_SLOW] = 200,
  };

  return duration * percentages[tw_settings_get_value (settings, TW_VALUE_ANIMATION_SPEED)] / 100;
}
