#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* As a share of a cell. */
#define TW_RING_RADIUS 0.12F

typedef enum
{
  TW_RING_SOLID,
  TW_RING_DASHED,
} TwRingStyle;

/* Draws a ring that shows on any tile or photo. It lies on the edge of @cell, between the tiles, so
 * that it hides no number. */
void tw_ring_draw (GtkSnapshot *snapshot, graphene_rect_t cell, GdkRGBA color, TwRingStyle style);

G_END_DECLS
