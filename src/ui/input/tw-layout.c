#include "ui/input/tw-layout.h"

#include <string.h>

/* The keys of QWERTY. X11 and Wayland number them alike. */
static const struct
{
  guint first_keycode;
  const char *characters;
} rows[] = { { 10, "1234567890" }, { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm," } };

/* Returns 0 for a key outside those rows. */
static char
get_qwerty_character (guint keycode)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_keycode &&
        keycode - rows[i].first_keycode < strlen (rows[i].characters))
      return rows[i].characters[keycode - rows[i].first_keycode];
  return 0;
}

/* Some layouts, such as Neo, have arrows and the like on a higher level of the letter keys. Those
 * mean what they say, wherever they lie. */
static char
get_place (guint keycode, guint typed)
{
  if (typed >= GDK_KEY_BackSpace && typed <= GDK_KEY_Delete)
    return 0;
  return get_qwerty_character (keycode);
}

static guint
get_qwerty_keycode (char character)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const char *found = strchr (rows[i].characters, character);

      if (found != NULL)
        return rows[i].first_keycode + (guint) (found - rows[i].characters);
    }
  g_return_val_if_reached (0);
}

/* What the key gives without modifiers. */
static guint
get_keyval (const TwLayout *layout, guint keycode)
{
  guint keyval = GDK_KEY_VoidSymbol;

  gdk_display_translate_key (layout->display, keycode, 0, (int) layout->index, &keyval, NULL, NULL,
                             NULL);
  return keyval;
}

static gboolean
is_of_another_script (guint keyval)
{
  const GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));

  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

guint
tw_layout_normalise (const TwLayout *layout, guint keycode, guint typed)
{
  const char character = get_place (keycode, typed);

  /* Greek and Hebrew have punctuation in the place of Q, so the layout counts too. */
  if (character != 0 && !g_ascii_isdigit (character) &&
      (is_of_another_script (typed) ||
       is_of_another_script (get_keyval (layout, get_qwerty_keycode ('a')))))
    return (guint) character;
  return gdk_keyval_to_lower (typed);
}

guint
tw_layout_get_key_at (const TwLayout *layout, char letter)
{
  const guint keycode = get_qwerty_keycode (letter);
  const guint keyval = get_keyval (layout, keycode);

  return keyval != GDK_KEY_VoidSymbol ? tw_layout_normalise (layout, keycode, keyval)
                                      : (guint) letter;
}

guint
tw_get_wasd_by_place (guint keycode, guint typed)
{
  const char character = get_place (keycode, typed);

  return character != 0 && strchr (TW_WASD, character) != NULL ? (guint) character : 0;
}

int
tw_get_top_row_digit (guint keycode, guint typed)
{
  if (typed >= GDK_KEY_0 && typed <= GDK_KEY_9)
    return (int) (typed - GDK_KEY_0);
  return g_ascii_digit_value (get_place (keycode, typed));
}
