#pragma once

#include "cli/tw-lines.h"
#include "model/tw-board.h"

G_BEGIN_DECLS

/* Everything that the terminal shows of a game. */
typedef struct
{
  TwBoard *board;
  guint64 best;
  gboolean show_timer;
  const char *message; /* or NULL */
  const char *keys;
  TwRoom room;
  gboolean colored;
} TwScreen;

/* Whether there is room for the board. If not, a notice is rendered in its place. */
gboolean tw_screen_fits (const TwScreen *screen);
GPtrArray *tw_screen_render (const TwScreen *screen);

G_END_DECLS
