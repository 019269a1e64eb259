#include "config.h"

#include "settings/tw-settings.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "settings/tw-paths.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

#define TARGET_KEY "target-value"
#define PLAYED_KEY "played-games"

static const char *const flag_keys[TW_N_FLAGS] = {
  [TW_FLAG_BARE_KEYS] = "bare-keys",
  [TW_FLAG_ENTER_QUITS] = "enter-quits",
  [TW_FLAG_INVERT_KEYS] = "puzzle-invert-keys",
  [TW_FLAG_HOVER_MOVES] = "puzzle-hover-moves",
  [TW_FLAG_ALLOW_UNDO] = "allow-undo",
  [TW_FLAG_WATCH_MOVES] = "watch-moves",
  [TW_FLAG_SHOW_MOVES] = "show-moves",
  [TW_FLAG_SHOW_TIMED_MOVES] = "puzzle-show-moves",
  [TW_FLAG_SHOW_CLOCK] = "show-timer",
  [TW_FLAG_SHOW_TIMER] = "puzzle-show-timer",
  [TW_FLAG_SHOW_SERIES] = "puzzle-show-series",
  [TW_FLAG_COLOR_LINES] = "puzzle-color-lines",
  [TW_FLAG_NUMBER_BADGES] = "puzzle-number-badges",
  [TW_FLAG_FAINT_PICTURE] = "puzzle-faint-picture",
  [TW_FLAG_IMPORT_OFFERED] = "import-offered",
  [TW_FLAG_WINDOW_MAXIMIZED] = "window-maximized",
};

typedef struct
{
  const char *name;
  gboolean is_enum;
} ValueKey;

static const ValueKey value_keys[] = {
  [TW_VALUE_FOUR_CHANCE] = { "four-chance", FALSE },
  [TW_VALUE_SHUFFLE] = { "puzzle-shuffle", TRUE },
  [TW_VALUE_GOAL] = { "puzzle-goal", TRUE },
  [TW_VALUE_TUTOR_HELP] = { "tutor-help", TRUE },
  [TW_VALUE_LEARN_VISIT] = { "learn-visit", FALSE },
  [TW_VALUE_SOLVE_ORDER] = { "puzzle-solve-order", TRUE },
  [TW_VALUE_PALETTE] = { "palette", TRUE },
  [TW_VALUE_STYLE] = { "style", TRUE },
  [TW_VALUE_ANIMATION_SPEED] = { "animation-speed", TRUE },
  [TW_VALUE_AUTOPLAY_PACE] = { "autoplay-pace", FALSE },
  [TW_VALUE_WINDOW_WIDTH] = { "window-width", FALSE },
  [TW_VALUE_WINDOW_HEIGHT] = { "window-height", FALSE },
};

static const struct
{
  const char *size_key;
  gboolean square; /* the key holds one side, not columns and rows */
  TwValue variant;
  gboolean invertible;
} game_keys[TW_N_GAMES] = {
  [TW_GAME_2048] = { "board-size", TRUE, TW_VALUE_FOUR_CHANCE, FALSE },
  [TW_GAME_PUZZLE] = { "puzzle-size", FALSE, TW_VALUE_SHUFFLE, TRUE },
};

struct _TwSettings
{
  GObject parent_instance;

  GSettings *settings;

  /* As last announced. A backend may report a key that has not changed, and that must not switch
   * the game on screen. */
  TwSize sizes[TW_N_GAMES];
  guint8 target;
};

G_DEFINE_FINAL_TYPE (TwSettings, tw_settings, G_TYPE_OBJECT)

enum
{
  SIZE_CHANGED,
  TARGET_CHANGED,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static TwSize
read_size (TwSettings *self, TwGameId id)
{
  const int max_side = tw_game_get (id)->max_side;
  int width;
  int height;

  if (game_keys[id].square)
    width = height = g_settings_get_int (self->settings, game_keys[id].size_key);
  else
    g_settings_get (self->settings, game_keys[id].size_key, "(ii)", &width, &height);
  return (TwSize){ (guint8) CLAMP (width, TW_MIN_SIDE, max_side),
                   (guint8) CLAMP (height, TW_MIN_SIDE, max_side) };
}

/* A schema cannot demand a power of two, so other values count as the next one up. */
static guint8
read_target (TwSettings *self)
{
  const guint value = (guint) g_settings_get_int (self->settings, TARGET_KEY);

  return value == 0 ? 0 : (guint8) MAX (g_bit_storage (value - 1), TW_2048_MIN_TARGET);
}

static void
update_sizes_and_target (TwSettings *self)
{
  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    {
      const TwSize size = read_size (self, id);

      if (!tw_size_equal (size, self->sizes[id]))
        {
          self->sizes[id] = size;
          g_signal_emit (self, signals[SIZE_CHANGED], 0, id);
        }
    }

  if (self->target != read_target (self))
    {
      self->target = read_target (self);
      g_signal_emit (self, signals[TARGET_CHANGED], 0);
    }
}

static void
on_key_changed (TwSettings *self, const char *key)
{
  update_sizes_and_target (self);
  g_signal_emit (self, signals[CHANGED], g_quark_from_string (key));
}

static void
tw_settings_finalize (GObject *object)
{
  g_clear_object (&TW_SETTINGS (object)->settings);

  G_OBJECT_CLASS (tw_settings_parent_class)->finalize (object);
}

static void
tw_settings_class_init (TwSettingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_settings_finalize;

  signals[SIZE_CHANGED] = g_signal_new ("size-changed", TW_TYPE_SETTINGS, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[TARGET_CHANGED] = g_signal_new ("target-changed", TW_TYPE_SETTINGS, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CHANGED] =
      g_signal_new ("changed", TW_TYPE_SETTINGS, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_settings_init (TwSettings *self)
{
}

/* Our own prefix comes first: it need not be among XDG_DATA_DIRS. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *folder = tw_paths_get_schemas ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;

  return source != NULL ? g_settings_schema_source_lookup (source, APPLICATION_ID, TRUE) : NULL;
}

/* dconf writes through the session bus, which a login over SSH may lack. It then warns and takes
 * the change back, which would switch the board under the player. */
static gboolean
can_store (void)
{
  g_autoptr (GSettingsBackend) backend = g_settings_backend_get_default ();
  g_autoptr (GDBusConnection) bus = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (backend), "DConfSettingsBackend"))
    return TRUE;

  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  return bus != NULL;
}

TwSettings *
tw_settings_new (GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();
  TwSettings *self;

  if (schema == NULL)
    {
      tw_refuse (error, _ ("The settings schema %s is not installed"), APPLICATION_ID);
      return NULL;
    }

  self = g_object_new (TW_TYPE_SETTINGS, NULL);
  self->settings = g_settings_new_full (schema, NULL, NULL);
  if (!can_store ())
    g_settings_delay (self->settings);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (on_key_changed), self,
                           G_CONNECT_SWAPPED);
  update_sizes_and_target (self);
  return self;
}

static void
watch_key (TwSettings *self, const char *key, GCallback callback, gpointer object)
{
  g_autofree char *signal = g_strconcat ("changed::", key, NULL);

  g_signal_connect_object (self, signal, callback, object, G_CONNECT_SWAPPED);
}

void
tw_settings_watch_flag (TwSettings *self, TwFlag flag, GCallback callback, gpointer object)
{
  watch_key (self, flag_keys[flag], callback, object);
}

void
tw_settings_watch_value (TwSettings *self, TwValue key, GCallback callback, gpointer object)
{
  watch_key (self, value_keys[key].name, callback, object);
}

gboolean
tw_settings_get_flag (TwSettings *self, TwFlag flag)
{
  return g_settings_get_boolean (self->settings, flag_keys[flag]);
}

void
tw_settings_set_flag (TwSettings *self, TwFlag flag, gboolean value)
{
  if (tw_settings_get_flag (self, flag) != value)
    g_settings_set_boolean (self->settings, flag_keys[flag], value);
}

void
tw_settings_bind_flag (TwSettings *self, TwFlag flag, gpointer object, const char *property)
{
  g_settings_bind (self->settings, flag_keys[flag], object, property, G_SETTINGS_BIND_DEFAULT);
}

guint
tw_settings_get_value (TwSettings *self, TwValue key)
{
  const char *name = value_keys[key].name;

  return (guint) (value_keys[key].is_enum ? g_settings_get_enum (self->settings, name)
                                          : g_settings_get_int (self->settings, name));
}

void
tw_settings_set_value (TwSettings *self, TwValue key, guint value)
{
  if (tw_settings_get_value (self, key) == value)
    return;

  if (value_keys[key].is_enum)
    g_settings_set_enum (self->settings, value_keys[key].name, (int) value);
  else
    g_settings_set_int (self->settings, value_keys[key].name, (int) value);
}

/* The schema lists an enumeration's names in the order of their values. */
static gboolean
name_to_index (GValue *value, GVariant *name, gpointer names)
{
  guint index = 0;

  while (!g_str_equal (((GStrv) names)[index], g_variant_get_string (name, NULL)))
    index++;
  g_value_set_uint (value, index);
  return TRUE;
}

static GVariant *
index_to_name (const GValue *value, const GVariantType *type, gpointer names)
{
  const guint index = g_value_get_uint (value);

  return index < g_strv_length (names) ? g_variant_new_string (((GStrv) names)[index]) : NULL;
}

static GStrv
get_enum_names (TwSettings *self, const char *name)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) key = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) names = NULL;

  g_object_get (self->settings, "settings-schema", &schema, NULL);
  key = g_settings_schema_get_key (schema, name);
  range = g_settings_schema_key_get_range (key);
  g_variant_get (range, "(&sv)", NULL, &names);
  return g_variant_dup_strv (names, NULL);
}

void
tw_settings_bind_value (TwSettings *self, TwValue key, gpointer object, const char *property)
{
  const char *name = value_keys[key].name;

  if (value_keys[key].is_enum)
    g_settings_bind_with_mapping (self->settings, name, object, property, G_SETTINGS_BIND_DEFAULT,
                                  name_to_index, index_to_name, get_enum_names (self, name),
                                  (GDestroyNotify) g_strfreev);
  else
    g_settings_bind (self->settings, name, object, property, G_SETTINGS_BIND_DEFAULT);
}

TwOptions
tw_settings_get_options (TwSettings *self, const TwGame *game)
{
  const guint8 variant = (guint8) tw_settings_get_value (self, game_keys[game->id].variant);

  return (TwOptions){ self->sizes[game->id],
                      tw_game_arrange_variant (game, variant,
                                               tw_settings_get_value (self, TW_VALUE_GOAL)) };
}

const TwSize tw_listed_sizes[TW_N_LISTED_SIZES] = { { 3, 3 }, { 4, 4 }, { 5, 5 },
                                                    { 6, 6 }, { 7, 7 }, { 8, 8 },
                                                    { 4, 2 }, { 4, 3 }, { 5, 4 } };

guint
tw_listed_sizes_find (TwSize size)
{
  guint index = 0;

  while (index < TW_N_LISTED_SIZES && !tw_size_equal (tw_listed_sizes[index], size))
    index++;
  return index;
}

gboolean
tw_settings_can_hold_size (const TwGame *game, TwSize size)
{
  return !game_keys[game->id].square ||
         (size.width == size.height && size.width >= TW_MIN_BOARD_SIZE);
}

void
tw_settings_set_size (TwSettings *self, const TwGame *game, TwSize size)
{
  const char *key = game_keys[game->id].size_key;

  if (!tw_settings_can_hold_size (game, size) || tw_size_equal (size, self->sizes[game->id]))
    return;

  if (game_keys[game->id].square)
    g_settings_set_int (self->settings, key, size.width);
  else
    g_settings_set (self->settings, key, "(ii)", size.width, size.height);
}

gboolean
tw_settings_has_chosen_size (TwSettings *self, const TwGame *game)
{
  g_autoptr (GVariant) value =
      g_settings_get_user_value (self->settings, game_keys[game->id].size_key);

  return value != NULL;
}

gboolean
tw_settings_has_played (TwSettings *self, const TwGame *game)
{
  g_auto (GStrv) names = g_settings_get_strv (self->settings, PLAYED_KEY);

  return g_strv_contains ((const char *const *) names, game->name);
}

void
tw_settings_note_played (TwSettings *self, const TwGame *game)
{
  const char *names[TW_N_GAMES + 1] = { NULL };
  guint count = 0;

  if (tw_settings_has_played (self, game))
    return;

  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    if (id == game->id || tw_settings_has_played (self, tw_game_get (id)))
      names[count++] = tw_game_get (id)->name;
  g_settings_set_strv (self->settings, PLAYED_KEY, names);
}

TwDirection
tw_settings_orient_key (TwSettings *self, const TwGame *game, TwDirection direction)
{
  return game_keys[game->id].invertible && tw_settings_get_flag (self, TW_FLAG_INVERT_KEYS)
             ? tw_direction_reverse (direction)
             : direction;
}

guint8
tw_settings_get_target (TwSettings *self)
{
  return self->target;
}

void
tw_settings_set_target (TwSettings *self, guint8 target)
{
  g_return_if_fail (target <= TW_2048_MAX_TARGET);

  if (target != self->target)
    g_settings_set_int (self->settings, TARGET_KEY, (int) tw_2048_game.cell_to_number (target));
}
