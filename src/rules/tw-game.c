#include "rules/tw-game.h"

#include "rules/tw-error.h"

#include <glib/gi18n.h>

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

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return tw_kind_compare (a, b);
}

void
tw_kinds_add (GArray *kinds, const TwKind *kind)
{
  guint place;

  if (!g_array_binary_search (kinds, kind, compare_kinds, &place))
    g_array_sort (g_array_append_vals (kinds, kind, 1), compare_kinds);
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

TwArrangement
tw_game_get_arrangement (const TwGame *game, guint8 variant)
{
  return game->variants_per_goal != 0 ? variant / game->variants_per_goal : TW_ARRANGEMENT_GAP_LAST;
}

guint8
tw_game_arrange_variant (const TwGame *game, guint8 variant, TwArrangement arrangement)
{
  const guint8 count = game->variants_per_goal;

  return count != 0 ? (guint8) (variant % count + count * arrangement) : variant;
}

guint8
tw_game_fit_target (const TwGame *game, const TwOptions *options, guint8 target)
{
  if (game->max_target == NULL)
    return 0;

  return target <= game->max_target (options) ? target : game->lower_target (options);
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
