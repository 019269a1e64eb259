#pragma once

#include "cli/tw-lines.h"
#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* What the keys of “tilewise-cli play” do, and how that is told to the player. */

typedef enum
{
  TW_LETTERS_WASD,
  TW_LETTERS_HJKL, /* beside WASD; H is then no longer the hint */
} TwLetters;

typedef enum
{
  TW_ORDER_NONE,
  TW_ORDER_UNDO,
  TW_ORDER_REDO,
  TW_ORDER_HINT,
  TW_ORDER_NEW_GAME,
  TW_ORDER_RETRY,
  TW_ORDER_PAUSE,
  TW_ORDER_NEXT_GAME, /* from here on, orders that change nothing in the game */
  TW_ORDER_SIZE,
  TW_ORDER_SAVED_GAMES,
  TW_ORDER_KEYS,
  TW_ORDER_QUIT,
} TwOrder;

/* A key that is a direction is not to be taken as an order. */
gboolean tw_key_map_find_direction (TwLetters letters, guint key, TwDirection *direction);
TwOrder tw_key_map_find_order (guint key);

/* The few keys that stand under the board, and lines for all of them. */
const char *tw_key_map_summarize (TwLetters letters);
GPtrArray *tw_key_map_list (TwLetters letters, guint columns);

G_END_DECLS
