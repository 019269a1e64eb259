#pragma once

#include "rules/tw-game.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define TW_TYPE_SETTINGS (tw_settings_get_type ())

/* Typed access to GSettings, and the only place that knows the keys.
 *
 * Signals, for changes from here or from outside:
 *   size-changed (TwGameId)  the board size of a game
 *   target-changed
 *   changed::KEY             any key, with its name as the detail */
G_DECLARE_FINAL_TYPE (TwSettings, tw_settings, TW, SETTINGS, GObject)

#define TW_MIN_BOARD_SIZE 3

/* The sizes that the window offers in a list. */
#define TW_N_LISTED_SIZES 9
extern const TwSize tw_listed_sizes[TW_N_LISTED_SIZES];

/* Returns TW_N_LISTED_SIZES for any other. */
guint tw_listed_sizes_find (TwSize size);

typedef enum
{
  TW_FLAG_BARE_KEYS,
  TW_FLAG_ENTER_QUITS,
  TW_FLAG_INVERT_KEYS,
  TW_FLAG_HOVER_MOVES,
  TW_FLAG_ALLOW_UNDO,
  TW_FLAG_WATCH_MOVES,
  TW_FLAG_SHOW_MOVES,       /* beside a score */
  TW_FLAG_SHOW_TIMED_MOVES, /* beside a timer */
  TW_FLAG_SHOW_CLOCK,       /* beside a score */
  TW_FLAG_SHOW_TIMER,       /* of a race */
  TW_FLAG_SHOW_SERIES,
  TW_FLAG_COLOR_LINES,
  TW_FLAG_NUMBER_BADGES,
  TW_FLAG_FAINT_PICTURE,
  TW_FLAG_IMPORT_OFFERED,
  TW_FLAG_WINDOW_MAXIMIZED,
} TwFlag;

#define TW_N_FLAGS (TW_FLAG_WINDOW_MAXIMIZED + 1)

/* Keys that hold a number, or one of the enumerations below. */
typedef enum
{
  TW_VALUE_FOUR_CHANCE,
  TW_VALUE_SHUFFLE,         /* TwShuffle */
  TW_VALUE_GOAL,            /* TwArrangement */
  TW_VALUE_TUTOR_HELP,      /* TwHelp */
  TW_VALUE_LEARN_VISIT,     /* TwDate, or 0 */
  TW_VALUE_SOLVE_ORDER,     /* TwSolveOrder */
  TW_VALUE_PALETTE,         /* TwPaletteId */
  TW_VALUE_STYLE,           /* TwStyle */
  TW_VALUE_ANIMATION_SPEED, /* TwAnimationSpeed */
  TW_VALUE_AUTOPLAY_PACE,
  TW_VALUE_WINDOW_WIDTH,
  TW_VALUE_WINDOW_HEIGHT,
} TwValue;

typedef enum
{
  TW_PALETTE_CLASSIC,
  TW_PALETTE_MUTED,
  TW_PALETTE_COLOR_BLIND,
} TwPaletteId;

#define TW_N_PALETTES 3

typedef enum
{
  TW_STYLE_SYSTEM,
  TW_STYLE_LIGHT,
  TW_STYLE_DARK,
} TwStyle;

typedef enum
{
  TW_ANIMATION_OFF,
  TW_ANIMATION_FAST,
  TW_ANIMATION_NORMAL,
  TW_ANIMATION_SLOW,
} TwAnimationSpeed;

/* Fails where the schema is not installed. */
TwSettings *tw_settings_new (GError **error);

/* These call @callback with @object, for as long as that lives, whenever the one key changes. */
void tw_settings_watch_flag (TwSettings *self, TwFlag flag, GCallback callback, gpointer object);
void tw_settings_watch_value (TwSettings *self, TwValue key, GCallback callback, gpointer object);

gboolean tw_settings_get_flag (TwSettings *self, TwFlag flag);
void tw_settings_set_flag (TwSettings *self, TwFlag flag, gboolean value);
void tw_settings_bind_flag (TwSettings *self, TwFlag flag, gpointer object, const char *property);

guint tw_settings_get_value (TwSettings *self, TwValue key);
void tw_settings_set_value (TwSettings *self, TwValue key, guint value);
/* Binds a property that is a guint or a double. */
void tw_settings_bind_value (TwSettings *self, TwValue key, gpointer object, const char *property);

/* The size and variant for a new game. */
TwOptions tw_settings_get_options (TwSettings *self, const TwGame *game);

/* Whether the key for @game can express @size. Setting any other size does nothing. */
gboolean tw_settings_can_hold_size (const TwGame *game, TwSize size);
void tw_settings_set_size (TwSettings *self, const TwGame *game, TwSize size);
/* Whether the size was ever set, rather than being the default. */
gboolean tw_settings_has_chosen_size (TwSettings *self, const TwGame *game);

/* Whether the player has ever made a move in @game. */
gboolean tw_settings_has_played (TwSettings *self, const TwGame *game);
void tw_settings_note_played (TwSettings *self, const TwGame *game);

/* The way the tiles of @game travel when the key for @direction is pressed. */
TwDirection tw_settings_orient_key (TwSettings *self, const TwGame *game, TwDirection direction);

/* As an exponent; 0 is endless. */
guint8 tw_settings_get_target (TwSettings *self);
void tw_settings_set_target (TwSettings *self, guint8 target);

G_END_DECLS
