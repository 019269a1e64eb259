#include "rules/tw-game.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>

/* Apart from tw-game.c, which the games are built on and which therefore must not know them. */
static const TwGame *const games[TW_N_GAMES] = {
  [TW_GAME_2048] = &tw_2048_game,
  [TW_GAME_PUZZLE] = &tw_puzzle_game,
};

const TwGame *
tw_game_get (TwGameId id)
{
  g_assert (id < TW_N_GAMES);

  return games[id];
}

const TwGame *
tw_game_find (const char *name, GError **error)
{
  g_autofree char *excerpt = NULL;

  for (guint i = 0; i < TW_N_GAMES; i++)
    if (g_ascii_strcasecmp (games[i]->name, name) == 0)
      return games[i];

  excerpt = tw_excerpt (name);
  tw_refuse (error, _ ("“%s” is not a game; use 2048 or puzzle"), excerpt);
  return NULL;
}
