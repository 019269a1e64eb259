#include "ui/board/tw-motion.h"

#include <adwaita.h>
#include <math.h>

/* In milliseconds. */
#define TRAVEL_TIME 100
#define SETTLE_TIME 130
#define NUDGE_TIME 140
#define CHEER_TIME 700

#define NUDGE_PIXELS 4
#define POP_GROWTH 0.14F
#define APPEAR_SCALE 0.5F
#define CHEER_GROWTH 0.2F
#define WAVE_DEPTH 0.16F
#define WAVE_LENGTH 0.5F /* as a share of the cheer's time */

/* As shares of a cell. */
#define SPARK_SIZE 0.16F
#define SPARK_START 0.5F
#define SPARK_REACH 0.8F
#define N_SPARKS 16

void
tw_motion_init_move (TwMotion *self, const TwSteps *steps)
{
  gboolean settles = FALSE;

  for (guint i = 0; i < steps->count; i++)
    settles |= steps->items[i].kind != TW_STEP_SLIDE;

  *self = (TwMotion){ .travel_end = TRAVEL_TIME, .steps = *steps };
  self->end = self->settle_end = TRAVEL_TIME + (settles ? SETTLE_TIME : 0);
}

/* The new tile is gone at once, and a merged one parts again. */
void
tw_motion_init_undo (TwMotion *self, const TwSteps *steps)
{
  TwSteps back = { 0 };

  for (guint i = 0; i < steps->count; i++)
    if (steps->items[i].kind == TW_STEP_SLIDE)
      tw_steps_add (&back, TW_STEP_SLIDE, steps->items[i].to, steps->items[i].from,
                    steps->items[i].value);
  tw_motion_init_move (self, &back);
}

void
tw_motion_init_deal (TwMotion *self, const TwGrid *grid)
{
  *self = (TwMotion){ .settle_end = SETTLE_TIME, .end = SETTLE_TIME };
  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    tw_steps_add (&self->steps, TW_STEP_APPEAR, cell, cell, grid->cells[cell]);
}

void
tw_motion_init_nudge (TwMotion *self, TwDirection direction)
{
  *self = (TwMotion){ .end = NUDGE_TIME };
  self->nudge.x = (float) ((direction == TW_DIRECTION_RIGHT) - (direction == TW_DIRECTION_LEFT));
  self->nudge.y = (float) ((direction == TW_DIRECTION_DOWN) - (direction == TW_DIRECTION_UP));
}

void
tw_motion_add_wave (TwMotion *self, TwSize size)
{
  self->cheer = TW_CHEER_WAVE;
  self->size = size;
  self->end += CHEER_TIME;
}

void
tw_motion_add_cheer (TwMotion *self, TwBoard *board)
{
  const TwStatus status = tw_board_get_status (board);
  const guint8 passed = tw_board_get_details (board)->target_passed;
  guint8 highest = 0;

  if (status != TW_STATUS_WON && status != TW_STATUS_SOLVED &&
      (passed == 0 || tw_board_get_new_highest (board) <= passed))
    return;

  tw_motion_add_wave (self, tw_board_get_options (board)->size);
  if (status != TW_STATUS_SOLVED)
    self->cheer = TW_CHEER_TILE;
  for (guint i = 0; i < self->steps.count; i++)
    if (self->steps.items[i].kind == TW_STEP_MERGE && self->steps.items[i].value > highest)
      {
        highest = self->steps.items[i].value;
        self->cheered_cell = self->steps.items[i].to;
      }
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

static gboolean
is_cheering (const TwMotion *self, TwCheer cheer)
{
  return self->cheer == cheer && self->time >= self->settle_end && self->time < self->end;
}

static float
get_cheer_progress (const TwMotion *self)
{
  return (self->time - self->settle_end) / CHEER_TIME;
}

static TwPose
get_wave_pose (const TwMotion *self, guint cell)
{
  const guint diagonal = cell % self->size.width + cell / self->size.width;
  const float start =
      (1 - WAVE_LENGTH) * (float) diagonal / (float) (self->size.width + self->size.height - 2);
  const float progress = (get_cheer_progress (self) - start) / WAVE_LENGTH;

  return (TwPose){ 1, progress > 0 && progress < 1, 1 - WAVE_DEPTH * there_and_back (progress) };
}

TwPose
tw_motion_get_pose (const TwMotion *self, guint cell)
{
  if (is_cheering (self, TW_CHEER_WAVE))
    return get_wave_pose (self, cell);

  for (guint i = 0; self->time < self->settle_end && i < self->steps.count; i++)
    {
      const TwStep *step = &self->steps.items[i];
      float settled;

      if (step->to != cell)
        continue;
      if (self->time < self->travel_end)
        return (TwPose){ .opacity = 0 };

      settled = (self->time - self->travel_end) / (self->settle_end - self->travel_end);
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
  const float distance = roundf (NUDGE_PIXELS * there_and_back (self->time / MAX (self->end, 1)));

  return GRAPHENE_POINT_INIT (self->nudge.x * distance, self->nudge.y * distance);
}

void
tw_motion_draw_travellers (const TwMotion *self, TwPainter *painter, GtkSnapshot *snapshot)
{
  for (guint i = 0; self->time < self->travel_end && i < self->steps.count; i++)
    {
      const TwStep *step = &self->steps.items[i];
      const graphene_point_t from = tw_painter_locate (painter, step->from);
      const graphene_point_t to = tw_painter_locate (painter, step->to);
      graphene_point_t now;

      if (step->kind != TW_STEP_SLIDE)
        continue;

      graphene_point_interpolate (&from, &to, ease_out (self->time / self->travel_end), &now);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (now.x), roundf (now.y)));
      tw_painter_draw_tile (painter, snapshot, step->value, step->to);
      gtk_snapshot_restore (snapshot);
    }
}

/* Every other spark flies a shorter way. */
static void
draw_sparks (TwPainter *painter, GtkSnapshot *snapshot, float cell_size, float progress)
{
  for (guint i = 0; i < N_SPARKS; i++)
    {
      const float angle = 2 * (float) G_PI * (float) i / N_SPARKS;
      const float reach = i % 2 == 0 ? SPARK_REACH : SPARK_REACH / 2;
      const float distance = cell_size * (SPARK_START + reach * ease_out (progress));

      tw_painter_draw_spark (painter, snapshot,
                             GRAPHENE_POINT_INIT (distance * cosf (angle), distance * sinf (angle)),
                             cell_size * SPARK_SIZE * (1 - progress * progress), i);
    }
}

void
tw_motion_draw_cheer (const TwMotion *self, TwPainter *painter, GtkSnapshot *snapshot,
                      const TwGrid *grid)
{
  const float progress = get_cheer_progress (self);
  const float half = (float) tw_painter_get_cell_size (painter) / 2;
  const float scale = 1 + CHEER_GROWTH * there_and_back (ease_out (progress));
  const graphene_point_t corner = tw_painter_locate (painter, self->cheered_cell);

  if (!is_cheering (self, TW_CHEER_TILE))
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner.x + half, corner.y + half));
  draw_sparks (painter, snapshot, 2 * half, progress);
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-half, -half));
  tw_painter_draw_tile (painter, snapshot, grid->cells[self->cheered_cell], self->cheered_cell);
  gtk_snapshot_restore (snapshot);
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
