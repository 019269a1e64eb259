#include "cli/tw-key-map.h"

#include "cli/tw-terminal.h"

#include <glib/gi18n.h>

#define LABEL_WIDTH 8

static const struct
{
  const char *keys;
  const char *label;
  const char *description;
} orders[] = {
  [TW_ORDER_UNDO] = { "u\b", "U", N_ ("Undo") },
  [TW_ORDER_REDO] = { "y", "Y", N_ ("Redo") },
  [TW_ORDER_HINT] = { "hi", "H, I", N_ ("Hint") },
  [TW_ORDER_NEW_GAME] = { "rn", "R", N_ ("New Game") },
  [TW_ORDER_RETRY] = { "t", "T", N_ ("Same Shuffle Again") },
  [TW_ORDER_PAUSE] = { "p", "P", N_ ("Pause") },
  [TW_ORDER_NEXT_GAME] = { "g", "G", N_ ("Switch Game") },
  [TW_ORDER_SIZE] = { "b", "B", N_ ("Board Size") },
  [TW_ORDER_SAVED_GAMES] = { "o", "O", N_ ("Saved Games") },
  [TW_ORDER_KEYS] = { "?", "?", N_ ("Keyboard Shortcuts") },
  [TW_ORDER_QUIT] = { "q", "Q", N_ ("Save and Quit") },
};

gboolean
tw_key_map_find_direction (TwLetters letters, guint key, TwDirection *direction)
{
  static const guchar wasd[TW_N_DIRECTIONS] = { 'w', 'd', 's', 'a' };
  static const guchar hjkl[TW_N_DIRECTIONS] = { 'k', 'l', 'j', 'h' };

  for (*direction = 0; *direction < TW_N_DIRECTIONS; (*direction)++)
    if (key == TW_KEY_ARROW + *direction || key == wasd[*direction] ||
        (letters == TW_LETTERS_HJKL && key == hjkl[*direction]))
      return TRUE;
  return FALSE;
}

TwOrder
tw_key_map_find_order (guint key)
{
  for (TwOrder order = TW_ORDER_UNDO; order < G_N_ELEMENTS (orders); order++)
    for (const char *next = orders[order].keys; *next != '\0'; next++)
      if (key == (guchar) *next)
        return order;
  return TW_ORDER_NONE;
}

const char *
tw_key_map_summarize (TwLetters letters)
{
  if (letters == TW_LETTERS_HJKL)
    /* Translators: keep the letters; they are the keys to press. */
    return _ ("HJKL move, U undo, I hint, R new game, G other game, Q quit, ? all keys");
  /* Translators: keep the letters; they are the keys to press. */
  return _ ("Arrows move, U undo, H hint, R new game, G other game, Q quit, ? all keys");
}

GPtrArray *
tw_key_map_list (TwLetters letters, guint columns)
{
  const gboolean h_moves = letters == TW_LETTERS_HJKL;
  GPtrArray *lines = tw_lines_new ();

  tw_lines_add_labelled (lines, "WASD", LABEL_WIDTH, _ ("Move, as the arrows do"), columns);
  if (h_moves)
    tw_lines_add_labelled (lines, "HJKL", LABEL_WIDTH, _ ("Move, as the arrows do"), columns);
  for (TwOrder order = TW_ORDER_UNDO; order < G_N_ELEMENTS (orders); order++)
    tw_lines_add_labelled (lines, order == TW_ORDER_HINT && h_moves ? "I" : orders[order].label,
                           LABEL_WIDTH, _ (orders[order].description), columns);
  return lines;
}
