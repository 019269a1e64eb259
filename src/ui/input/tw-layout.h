#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The keys that move by their place, whatever they bear. */
#define TW_WASD "wasd"

/* What the keys of one keyboard layout mean to the game. */
typedef struct
{
  GdkDisplay *display;
  guint index; /* among the layouts that the user has set up */
} TwLayout;

/* The key value that shortcuts know a key by: lower case, and on a layout for another script the
 * Latin letter that such keyboards also bear. @typed is what the key gave. */
guint tw_layout_normalise (const TwLayout *layout, guint keycode, guint typed);

/* The normalised key value of the key that is where QWERTY has @letter. */
guint tw_layout_get_key_at (const TwLayout *layout, char letter);

/* 'w', 'a', 's' or 'd' for the keys that are in those places, or else 0. */
guint tw_get_wasd_by_place (guint keycode, guint typed);

/* The digit of a key in the top row, even where that needs Shift; or else -1. */
int tw_get_top_row_digit (guint keycode, guint typed);

G_END_DECLS
