#pragma once

#include "rules/tw-game.h"
#include "rules/tw-puzzle-lines.h"

G_BEGIN_DECLS

/* How one game looks and is explained: the window's counterpart to its TwGame. */
typedef struct
{
  const char *short_title; /* to be translated */
  const char *tip;         /* likewise: how to play, in one line */
  gboolean is_shuffled;    /* its variant is a TwShuffle */
  float gap;               /* between tiles, as a share of a cell */

  /* Returns an index into the palette. @lines is NULL unless tiles are coloured by those. */
  guint (*get_color) (const TwGrid *goal, guint8 value, gboolean at_home,
                      const TwSolveOrder *lines);
} TwGameStyle;

const TwGameStyle *tw_game_style_get (const TwGame *game);

G_END_DECLS
