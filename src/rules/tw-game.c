#include "rules/tw-game.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>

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

static int
get_rank (const TwKind *kind)
{
  return (int) (kind->game->id << 24) | kind->options.size.width << 16 |
         kind->options.size.height << 8 | kind->options.variant;
}

int
tw_kind_compare (const TwKind *a, const TwKind *b)
{
  return get_rank (a) - get_rank (b);
}

TwOptions
tw_game_get_default_options (const TwGame *game)
{
  return (TwOptions){ .size = { 4, 4 }, .variant = game->default_variant };
}

gboolean
tw_game_check_size (const TwGame *game, guint64 width, guint64 height, GError **error)
{
  if (MIN (width, height) >= TW_MIN_SIDE && MAX (width, height) <= game->max_side)
    return TRUE;

  return tw_refuse (error, _ ("The board is %u×%u, but each side must be from %u to %u"),
                    (guint) MIN (width, G_MAXUINT), (guint) MIN (height, G_MAXUINT),
                    (guint) TW_MIN_SIDE, (guint) game->max_side);
}

gboolean
tw_game_check_start (const TwGame *game, const TwGrid *grid, GError **error)
{
  if (tw_grid_get_highest (grid) == 0)
    return tw_refuse (error, _ ("The board is empty"));
  return game->validate (grid, error);
}

TwPosition
tw_game_deal (const TwGame *game, const TwOptions *options, guint64 seed)
{
  TwPosition position = {
    .grid = { .width = options->size.width, .height = options->size.height },
    .random = { seed },
  };

  game->deal (options, &position);
  return position;
}

gboolean
tw_game_apply (const TwGame *game, const TwOptions *options, TwPosition *position, TwMove move,
               TwSteps *steps)
{
  if (steps != NULL)
    steps->count = 0;
  if (!game->slide (position, move, steps))
    return FALSE;

  position->moves += move.count;
  if (game->replenish != NULL)
    game->replenish (options, position, steps);
  return TRUE;
}
