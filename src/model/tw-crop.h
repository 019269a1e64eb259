#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* Beyond this, the game's copy of a photo has too few pixels to look sharp. */
#define TW_CROP_MAX_ZOOM 3.0

/* The part of a picture that a board shows, in a form that suits a board of any shape. The point at
 * the shares @x and @y of the picture lies at the same shares of the frame, so it is always in. */
typedef struct
{
  double x;
  double y;
  double zoom; /* 1 is the largest frame that fits */
} TwCrop;

#define TW_CROP_MIDDLE ((TwCrop){ 0.5, 0.5, 1 })
/* For a photo that has not been cropped yet: faces are mostly near the top. */
#define TW_CROP_HIGH ((TwCrop){ 0.5, 0.15, 1 })

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} TwFrame;

/* Where a board of @size lies on a picture of @width by @height. */
TwFrame tw_crop_get_frame (TwCrop crop, TwSize size, double width, double height);

/* Returns the board that wastes little of such a picture, and is about as hard as @size. */
TwSize tw_crop_suggest_size (TwSize size, double width, double height);

/* A game's picture is an encoded image, and perhaps a line with its crop after that. The two thus
 * travel as one, into the next shuffle, a checkpoint or an exported game. */
GBytes *tw_crop_attach (GBytes *picture, TwCrop crop);
/* Returns the image alone. @crop may be NULL. */
GBytes *tw_crop_detach (GBytes *picture, TwCrop *crop);

gboolean tw_crop_is_same_image (GBytes *picture, GBytes *other);

G_END_DECLS
