#pragma once

#include "model/tw-board.h"

G_BEGIN_DECLS

/* Everything that the terminal shows of a game. */
typedef struct
{
  TwBoard *board;
  guint64 best;
  gboolean show_timer;
  const char *message; /* or NULL */
  guint columns;
  guint rows;
  gboolean colored;
} TwScreen;

char *tw_screen_render (const TwScreen *screen);

G_END_DECLS
