#pragma once

#include "model/tw-board.h"
#include "ui/board/tw-painter.h"

G_BEGIN_DECLS

/* What follows a move that wins or solves. */
typedef enum
{
  TW_CHEER_NONE,
  TW_CHEER_TILE, /* the winning tile, or a higher one yet, swells, among sparks */
  TW_CHEER_WAVE, /* a ripple runs across the board */
} TwCheer;

/* One animation of the board, as a function of its time. In a move the tiles first travel; then
 * merged ones pop and new ones fade in; then may come a cheer. Times are in milliseconds at normal
 * speed. */
typedef struct
{
  float time; /* from 0 to the end, at which nothing is animated */
  float travel_end;
  float settle_end;
  float end;

  TwSteps steps;
  graphene_point_t nudge;
  TwCheer cheer;
  guint cheered_cell;
  TwSize size;
} TwMotion;

/* How the tile that now holds a cell is drawn. */
typedef struct
{
  float opacity;
  gboolean scaled;
  float scale;
} TwPose;

void tw_motion_init_move (TwMotion *self, const TwSteps *steps);
/* Takes back the move that had these @steps. */
void tw_motion_init_undo (TwMotion *self, const TwSteps *steps);
void tw_motion_init_deal (TwMotion *self, const TwGrid *grid);
void tw_motion_init_nudge (TwMotion *self, TwDirection direction);

/* Adds the cheer, if any, for the move that has just been made on @board. */
void tw_motion_add_cheer (TwMotion *self, TwBoard *board);

void tw_motion_add_wave (TwMotion *self, TwSize size);

TwPose tw_motion_get_pose (const TwMotion *self, guint cell);
graphene_point_t tw_motion_get_nudge (const TwMotion *self);

/* Draws the tiles that are under way, with the values they set out with. */
void tw_motion_draw_travellers (const TwMotion *self, TwPainter *painter, GtkSnapshot *snapshot);

/* Draws the cheered tile above the others, with its sparks. */
void tw_motion_draw_cheer (const TwMotion *self, TwPainter *painter, GtkSnapshot *snapshot,
                           const TwGrid *grid);

/* Applies the player's animation speed. */
guint tw_motion_scale_duration (TwSettings *settings, guint duration);

G_END_DECLS
