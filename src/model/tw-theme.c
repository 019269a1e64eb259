#include "model/tw-theme.h"

const char *const tw_theme_names[TW_N_THEMES + 1] = { "sure-tile",   "survive", "corner",
                                                      "free-tile",   "row",     "board",
                                                      "better-move", "stage",   NULL };

const TwGame *
tw_theme_get_game (TwTheme theme)
{
  return tw_game_get (
      theme <= TW_THEME_FREE_TILE || theme == TW_THEME_BETTER_MOVE ? TW_GAME_2048 : TW_GAME_PUZZLE);
}

gboolean
tw_theme_find (const char *name, TwTheme *theme)
{
  for (*theme = 0; *theme < TW_N_THEMES; (*theme)++)
    if (g_str_equal (tw_theme_names[*theme], name))
      return TRUE;

  return FALSE;
}

TwTheme
tw_theme_pick (const TwGame *game, guint64 turn)
{
  TwTheme themes[TW_N_RATED_THEMES] = { 0 };
  guint count = 0;

  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    if (tw_theme_get_game (theme) == game)
      themes[count++] = theme;

  return themes[turn % MAX (count, 1)];
}
