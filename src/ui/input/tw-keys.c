#include "ui/input/tw-keys.h"

#include "rules/tw-notation.h"
#include "ui/board/tw-play-area.h"
#include "ui/compat/tw-compat.h"
#include "ui/compat/tw-dialog.h"
#include "ui/widgets/tw-widget-utils.h"

#define COMMAND_MODIFIERS                                                                          \
  (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK | GDK_HYPER_MASK)

/* In milliseconds. A longer silence means that we missed the release, not that the key is held. */
#define MAX_REPEAT_DELAY 1100

/* Likewise. After a longer wait a digit begins another number. */
#define MAX_DIGIT_DELAY 1500

struct _TwKeys
{
  GObject parent_instance;

  GtkWindow *window;
  TwNavigator *navigator;
  TwSettings *settings;
  GPtrArray *commands;
  GListModel *shortcuts; /* a GtkShortcut for each of their keys */

  guint held_keycode;
  guint32 held_time;
  gboolean repeated; /* the key that is being handled was held, not pressed anew */
  gboolean tabbed;   /* the focus was put where it is with Tab */
  TwLayout layout;   /* of the latest key */
  guint64 number;    /* of a tile, as far as it has been typed */
};

G_DEFINE_FINAL_TYPE (TwKeys, tw_keys, G_TYPE_OBJECT)

static gboolean
find_direction (guint keyval, TwDirection *direction)
{
  static const guint keyvals[TW_N_DIRECTIONS][5] = {
    [TW_DIRECTION_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8, GDK_KEY_w, GDK_KEY_k },
    [TW_DIRECTION_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6, GDK_KEY_d, GDK_KEY_l },
    [TW_DIRECTION_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2, GDK_KEY_s, GDK_KEY_j },
    [TW_DIRECTION_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4, GDK_KEY_a, GDK_KEY_h },
  };

  for (*direction = 0; *direction < TW_N_DIRECTIONS; (*direction)++)
    for (guint i = 0; i < G_N_ELEMENTS (keyvals[0]); i++)
      if (keyvals[*direction][i] == keyval)
        return TRUE;
  return FALSE;
}

static gboolean
is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

/* Text fields, menus and dialogs keep their keys. */
static gboolean
is_focus_elsewhere (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return tw_dialog_is_open (window) ||
         (focus != NULL && gtk_widget_get_mapped (focus) &&
          (GTK_IS_EDITABLE (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (window)));
}

static gboolean
is_button_focused (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return GTK_IS_BUTTON (focus) && gtk_widget_get_mapped (focus);
}

static GtkWidget *
find_area (TwKeys *self)
{
  return GTK_WIDGET (tw_play_area_find_shown (GTK_WIDGET (self->window)));
}

static GtkWidget *
find_view (TwKeys *self)
{
  return tw_find_shown (GTK_WIDGET (self->window), TW_TYPE_BOARD_VIEW);
}

static TwScope
get_scope (TwKeys *self)
{
  if (tw_navigator_is_home (self->navigator))
    return TW_SCOPE_OWN_GAME;
  if (find_area (self) != NULL)
    return TW_SCOPE_ANY_BOARD;
  return find_view (self) != NULL ? TW_SCOPE_ANY_VIEW : TW_SCOPE_ANY_PAGE;
}

/* A key that could be typed. */
static gboolean
is_bare (guint keyval, GdkModifierType modifiers)
{
  return (modifiers & COMMAND_MODIFIERS) == 0 &&
         (keyval <= GDK_KEY_z || keyval == GDK_KEY_BackSpace);
}

/* The action of every GtkShortcut, whose argument is the index of a command. */
static gboolean
activate_shortcut (GtkWidget *window, GVariant *index, gpointer user_data)
{
  TwKeys *self = user_data;
  const TwCommand *command = g_ptr_array_index (self->commands, g_variant_get_uint32 (index));
  GtkWidget *view = find_view (self);

  if (command->scope > get_scope (self) || is_focus_elsewhere (self->window))
    return FALSE;

  if (!self->repeated || (command->flags & TW_COMMAND_REPEATS))
    gtk_widget_activate_action (view != NULL ? view : window, command->action, NULL);
  return TRUE;
}

/* For the keys that GTK cannot match as they were typed. */
static gboolean
press_as (TwKeys *self, guint keyval, GdkModifierType modifiers)
{
  g_autoptr (GtkShortcutTrigger) trigger = gtk_keyval_trigger_new (keyval, modifiers);

  for (guint i = 0; i < g_list_model_get_n_items (self->shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (self->shortcuts, i);

      if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), trigger))
        return activate_shortcut (GTK_WIDGET (self->window), gtk_shortcut_get_arguments (shortcut),
                                  self);
    }
  return FALSE;
}

static gboolean
handle_move (TwKeys *self, GtkWidget *area, guint keyval, guint keycode, GdkModifierType modifiers)
{
  TwDirection direction;

  if (modifiers == GDK_CONTROL_MASK && gdk_keyval_to_unicode (keyval) == 0 &&
      find_direction (keyval, &direction))
    return gtk_widget_activate_action (area, "play.inspect", "s",
                                       tw_direction_to_string (direction));

  /* WASD is a shape, so those places come before any letter. HJKL are letters, as in vi. */
  if ((modifiers & COMMAND_MODIFIERS) != 0 ||
      !(find_direction (tw_get_wasd_by_place (keycode, keyval), &direction) ||
        find_direction (keyval, &direction)))
    return FALSE;

  self->tabbed = FALSE;
  return gtk_widget_activate_action (area, "play.move", "s", tw_direction_to_string (direction));
}

static gboolean
is_between_solves (TwKeys *self, GtkWidget *area)
{
  TwBoard *board = tw_play_get_board (tw_play_area_get_play (TW_PLAY_AREA (area)));

  return tw_navigator_is_home (self->navigator) &&
         tw_board_get_status (board) == TW_STATUS_SOLVED &&
         tw_settings_get_flag (self->settings, TW_FLAG_SHOW_SERIES);
}

static void
press_enter (TwKeys *self, GtkWidget *area)
{
  GtkWidget *button = gtk_window_get_default_widget (self->window);
  TwBoard *board = tw_play_get_board (tw_play_area_get_play (TW_PLAY_AREA (area)));

  /* Activating it would show the press first, and a move key could get in before the click. */
  if (GTK_IS_BUTTON (button) && gtk_widget_is_sensitive (button))
    g_signal_emit_by_name (button, "clicked");
  else if (button == NULL && tw_settings_get_flag (self->settings, TW_FLAG_ENTER_QUITS))
    gtk_widget_activate_action (GTK_WIDGET (self->window), "app.quit", NULL);
  else if (tw_navigator_is_home (self->navigator) &&
           tw_board_get_status (board) == TW_STATUS_SOLVED)
    gtk_widget_activate_action (area, "win.new-game", NULL);
}

/* The keys that mean something only while a board is on screen. */
static gboolean
handle_board_key (TwKeys *self, GtkWidget *area, guint keyval, guint keycode,
                  GdkModifierType modifiers)
{
  /* A slider that was reached by Tab needs the sideways arrows. */
  if (self->tabbed && (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right) &&
      GTK_IS_RANGE (gtk_window_get_focus (self->window)))
    return FALSE;
  if (handle_move (self, area, keyval, keycode, modifiers))
    return TRUE;
  if ((keyval == GDK_KEY_space || is_enter (keyval)) && self->tabbed &&
      is_button_focused (self->window))
    return self->repeated;

  if (is_enter (keyval))
    {
      if (!self->repeated && (modifiers & COMMAND_MODIFIERS) == 0)
        press_enter (self, area);
      return TRUE;
    }
  if (!is_bare (keyval, modifiers))
    return FALSE;
  if (keyval == GDK_KEY_space && is_between_solves (self, area))
    return self->repeated || gtk_widget_activate_action (area, "win.new-game", NULL);

  /* Shift must not spoil a bare key, and Space must not press a button even if it does nothing. */
  return (tw_settings_get_flag (self->settings, TW_FLAG_BARE_KEYS) && press_as (self, keyval, 0)) ||
         keyval == GDK_KEY_space;
}

/* Digits have a screen reader read a row, a column or the place of a tile. */
static gboolean
handle_digit (TwKeys *self, guint digit, GdkModifierType modifiers, guint64 begun)
{
  GtkWidget *view = find_view (self);
  const guint line = (digit > 0 ? digit : 10) - 1;

  if (view == NULL)
    return FALSE;
  if ((modifiers & COMMAND_MODIFIERS) == GDK_CONTROL_MASK)
    return gtk_widget_activate_action (view, "read.row", "u", line);
  if ((modifiers & COMMAND_MODIFIERS) == GDK_ALT_MASK)
    return gtk_widget_activate_action (view, "read.column", "u", line);
  /* A board that is being set up takes a number as a tile. */
  if ((modifiers & COMMAND_MODIFIERS) != 0 || gtk_widget_has_css_class (view, "takes-digits"))
    return FALSE;

  self->number = begun < G_MAXUINT64 / 10 ? 10 * begun + digit : digit;
  return gtk_widget_activate_action (view, "read.number", "t", self->number);
}

/* Returns whether the key was spent on lifting the cover. A command goes on to its action. */
static gboolean
lift_cover (TwKeys *self, GdkModifierType modifiers)
{
  if (!tw_navigator_is_covered (self->navigator))
    return FALSE;

  if (!self->repeated)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.show", NULL);
  return (modifiers & COMMAND_MODIFIERS) == 0;
}

static gboolean
on_key_pressed (TwKeys *self, guint typed, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  const guint32 delay = gdk_event_get_time (event) - self->held_time;
  const GdkModifierType modifiers = state & (COMMAND_MODIFIERS | GDK_SHIFT_MASK);
  const guint64 begun = delay < MAX_DIGIT_DELAY ? self->number : 0;
  /* Some layouts have the question mark of Ctrl+? above a digit. */
  const int digit = typed != GDK_KEY_question ? tw_get_top_row_digit (keycode, typed) : -1;
  GtkWidget *area = find_area (self);
  guint keyval;

  if (gdk_key_event_is_modifier (event))
    return GDK_EVENT_PROPAGATE;

  self->layout.index = gdk_key_event_get_layout (event);
  self->repeated = keycode == self->held_keycode && delay < MAX_REPEAT_DELAY;
  self->held_keycode = keycode;
  self->held_time = gdk_event_get_time (event);
  self->number = 0;
  if (is_focus_elsewhere (self->window))
    return GDK_EVENT_PROPAGATE;
  if (lift_cover (self, modifiers) ||
      (digit >= 0 && handle_digit (self, (guint) digit, modifiers, begun)))
    return GDK_EVENT_STOP;

  keyval = typed == GDK_KEY_KP_Space ? GDK_KEY_space
                                     : tw_layout_normalise (&self->layout, keycode, typed);
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_KP_Tab)
    self->tabbed = TRUE;
  if (area != NULL && handle_board_key (self, area, keyval, keycode, modifiers))
    return GDK_EVENT_STOP;

  /* GTK finds the Latin letter of a key only if a Latin layout is set up as well. */
  return !is_bare (keyval, modifiers) && keyval != gdk_keyval_to_lower (typed) &&
         press_as (self, keyval, modifiers);
}

static void
on_key_released (TwKeys *self, guint keyval, guint keycode)
{
  if (keycode == self->held_keycode)
    self->held_keycode = 0;
}

/* Releases go elsewhere while another window has the keyboard. */
static void
on_active_changed (TwKeys *self)
{
  self->held_keycode = 0;
  self->tabbed = FALSE;
}

static void
on_clicked (TwKeys *self)
{
  self->tabbed = FALSE;
}

static void
tw_keys_dispose (GObject *object)
{
  TwKeys *self = TW_KEYS (object);

  g_clear_object (&self->shortcuts);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->commands, g_ptr_array_unref);

  G_OBJECT_CLASS (tw_keys_parent_class)->dispose (object);
}

static void
tw_keys_class_init (TwKeysClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_keys_dispose;
}

static void
tw_keys_init (TwKeys *self)
{
}

static void
add_controller (TwKeys *self, gpointer controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->window), controller);
}

static gboolean
is_for_gtk (gpointer shortcut, gpointer user_data)
{
  GtkKeyvalTrigger *trigger = GTK_KEYVAL_TRIGGER (gtk_shortcut_get_trigger (shortcut));

  return !is_bare (gtk_keyval_trigger_get_keyval (trigger),
                   gtk_keyval_trigger_get_modifiers (trigger));
}

static GListModel *
list_shortcuts (TwKeys *self)
{
  GListStore *list = g_list_store_new (GTK_TYPE_SHORTCUT);

  for (guint i = 0; i < self->commands->len; i++)
    {
      const TwCommand *command = g_ptr_array_index (self->commands, i);
      g_auto (GStrv) accelerators =
          g_strsplit (command->accelerators != NULL ? command->accelerators : "", " ", -1);

      for (guint j = 0; command->action != NULL && accelerators[j] != NULL; j++)
        {
          g_autoptr (GtkShortcut) shortcut = gtk_shortcut_new_with_arguments (
              gtk_shortcut_trigger_parse_string (accelerators[j]),
              gtk_callback_action_new (activate_shortcut, self, NULL), "u", i);

          g_list_store_append (list, shortcut);
        }
    }
  return G_LIST_MODEL (list);
}

TwKeys *
tw_keys_new (const TwContext *context)
{
  GtkWindow *window = context->window;
  TwKeys *self = g_object_new (TW_TYPE_KEYS, NULL);
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkGesture *clicks = gtk_gesture_click_new ();
  g_autoptr (GtkFilterListModel) commands = NULL;

  self->window = window;
  self->layout.display = gtk_widget_get_display (GTK_WIDGET (window));
  self->navigator = context->navigator;
  self->settings = g_object_ref (context->settings);
  self->commands = tw_context_list_commands (context);
  self->shortcuts = list_shortcuts (self);
  commands = gtk_filter_list_model_new (
      g_object_ref (self->shortcuts), GTK_FILTER (gtk_custom_filter_new (is_for_gtk, NULL, NULL)));

  g_signal_connect_object (keyboard, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keyboard, "key-released", G_CALLBACK (on_key_released), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (clicks, "pressed", G_CALLBACK (on_clicked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_active_changed), self,
                           G_CONNECT_SWAPPED);

  /* The last to be added is the first to see a key, and so can tell whether it is a repeat. */
  add_controller (self, gtk_shortcut_controller_new_for_model (G_LIST_MODEL (commands)));
  add_controller (self, clicks);
  add_controller (self, keyboard);
  return self;
}

TwLayout
tw_keys_get_layout (TwKeys *self)
{
  return (TwLayout){ self->layout.display,
                     tw_compat_get_layout_index (self->layout.display, self->layout.index) };
}
