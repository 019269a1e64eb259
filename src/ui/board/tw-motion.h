#pragma once

#include "ui/board/tw-painter.h"

G_BEGIN_DECLS

/* One animation of the board, as a function of its progress. In a move the tiles first travel;
 * then merged ones pop and new ones fade in. */
typedef struct
{
  float progress;     /* from 0 to 1, at which nothing is animated */
  guint duration;     /* in milliseconds, at normal speed */
  float travel_share; /* of the duration */
  graphene_point_t nudge;
  TwSteps steps;
} TwMotion;

/* How the tile that now holds a cell is drawn. */
typedef struct
{
  float opacity;
  gboolean scaled;
  float scale;
} TwPose;

void tw_motion_init_move (TwMotion *self, const TwSteps *steps);
void tw_motion_init_deal (TwMotion *self, const TwGrid *grid);
void tw_motion_init_nudge (TwMotion *self, TwDirection direction);

TwPose tw_motion_get_pose (const TwMotion *self, guint cell);
graphene_point_t tw_motion_get_nudge (const TwMotion *self);

/* Draws the tiles that are under way, with the values they set out with. */
void tw_motion_draw_travellers (const TwMotion *self, TwPainter *painter, GtkSnapshot *snapshot);

/* Applies the player's animation speed. */
guint tw_motion_scale_duration (TwSettings *settings, guint duration);

G_END_DECLS
