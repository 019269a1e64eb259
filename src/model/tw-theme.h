#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* What an exercise asks for. */
typedef enum
{
  TW_THEME_SURE_TILE,
  TW_THEME_SURVIVE,
  TW_THEME_CORNER,
  TW_THEME_FREE_TILE,
  TW_THEME_ROW,
  TW_THEME_BOARD,

  /* These have no proof, and so no rating. */
  TW_THEME_BETTER_MOVE, /* a TwDilemma */
  TW_THEME_STAGE,       /* to bring some tiles of the puzzle home, in any way */
} TwTheme;

#define TW_N_RATED_THEMES (TW_THEME_BOARD + 1)
#define TW_N_THEMES (TW_THEME_STAGE + 1)

/* In files and on the command line, up to a NULL. */
extern const char *const tw_theme_names[TW_N_THEMES + 1];

const TwGame *tw_theme_get_game (TwTheme theme);
gboolean tw_theme_find (const char *name, TwTheme *theme);

/* One of the rated themes of @game, by turns. */
TwTheme tw_theme_pick (const TwGame *game, guint64 turn);

G_END_DECLS
