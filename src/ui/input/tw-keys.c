#include "ui/input/tw-keys.h"

#include "rules/tw-notation.h"
#include "ui/compat/tw-compat.h"
#include "ui/input/tw-shortcuts.h"

#include <string.h>

#define COMMAND_MODIFIERS                                                                          \
  (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK | GDK_HYPER_MASK)

/* In milliseconds. A longer silence means that we missed the release, not that the key is held. */
#define MAX_REPEAT_DELAY 1100

typedef struct
{
  TwWindow *window;
  guint held_keycode;
  guint32 held_time;
  gboolean tabbed; /* the focus was put where it is with Tab */
} Keys;

/* The letter that a key bears on a QWERTY keyboard, or 0. X11 and Wayland number keys alike. */
static guint
get_letter_by_position (guint keycode)
{
  static const struct
  {
    guint first_keycode;
    const char *letters;
  } rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_keycode &&
        keycode - rows[i].first_keycode < strlen (rows[i].letters))
      return (guint) rows[i].letters[keycode - rows[i].first_keycode];
  return 0;
}

/* Lower case, and Latin even on a layout for another script. */
static guint
normalise (guint keyval, guint keycode)
{
  const gunichar character = gdk_keyval_to_unicode (keyval);

  if (character > 0x7f && g_unichar_get_script (character) != G_UNICODE_SCRIPT_LATIN &&
      get_letter_by_position (keycode) != 0)
    return get_letter_by_position (keycode);
  return gdk_keyval_to_lower (keyval);
}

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

  return tw_compat_has_dialog (window) ||
         (focus != NULL && gtk_widget_get_mapped (focus) &&
          (GTK_IS_EDITABLE (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (window)));
}

static gboolean
is_button_focused (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return GTK_IS_BUTTON (focus) && gtk_widget_get_mapped (focus);
}

static gboolean
handle_move (Keys *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *window = GTK_WIDGET (self->window);
  TwDirection direction;

  if (modifiers == GDK_CONTROL_MASK && gdk_keyval_to_unicode (keyval) == 0 &&
      find_direction (keyval, &direction))
    return gtk_widget_activate_action (window, "win.inspect", "s",
                                       tw_direction_to_string (direction));

  /* The place of a key comes before its letter, so WASD keeps its shape on any layout. */
  if ((modifiers & COMMAND_MODIFIERS) != 0 ||
      !(find_direction (get_letter_by_position (keycode), &direction) ||
        find_direction (keyval, &direction)))
    return FALSE;

  self->tabbed = FALSE;
  return gtk_widget_activate_action (window, "win.move", "s", tw_direction_to_string (direction));
}

static gboolean
handle_shortcut (Keys *self, guint keyval, GdkModifierType modifiers, gboolean on_game_page,
                 gboolean repeated)
{
  TwSettings *settings = tw_controller_get_settings (tw_window_get_controller (self->window));
  const gboolean bare =
      (modifiers & COMMAND_MODIFIERS) == 0 && (keyval <= GDK_KEY_z || keyval == GDK_KEY_BackSpace);
  /* Shift may be needed to type a sign, and must not spoil a bare key. */
  const gboolean shift_counts = !bare && g_unichar_isalpha (gdk_keyval_to_unicode (keyval));
  const TwShortcut *shortcut =
      tw_shortcuts_find (keyval, shift_counts ? modifiers : modifiers & ~GDK_SHIFT_MASK);

  if (shortcut == NULL || (!on_game_page && (bare || !(shortcut->flags & TW_SHORTCUT_ANY_PAGE))))
    return FALSE;

  if ((!bare || tw_settings_get_flag (settings, TW_FLAG_BARE_KEYS)) &&
      (!repeated || (shortcut->flags & TW_SHORTCUT_REPEATS)))
    gtk_widget_activate_action (GTK_WIDGET (self->window), shortcut->action, NULL);
  return TRUE;
}

static gboolean
on_key_pressed (Keys *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  const guint32 time = gtk_event_controller_get_current_event_time (controller);
  const gboolean repeated =
      keycode == self->held_keycode && time - self->held_time < MAX_REPEAT_DELAY;
  const GdkModifierType modifiers = state & (COMMAND_MODIFIERS | GDK_SHIFT_MASK);
  const gboolean on_game_page = tw_window_is_on_game_page (self->window);
  GtkWindow *window = GTK_WINDOW (self->window);

  self->held_keycode = keycode;
  self->held_time = time;
  if (is_focus_elsewhere (window))
    return GDK_EVENT_PROPAGATE;

  keyval = normalise (keyval, keycode);
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_KP_Tab)
    self->tabbed = TRUE;
  if (keyval == GDK_KEY_KP_Space)
    keyval = GDK_KEY_space;

  /* A slider that was reached by Tab needs the sideways arrows. */
  if (self->tabbed && (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right) &&
      GTK_IS_RANGE (gtk_window_get_focus (window)))
    return GDK_EVENT_PROPAGATE;
  if (on_game_page && handle_move (self, keyval, keycode, modifiers))
    return GDK_EVENT_STOP;
  if (on_game_page && (keyval == GDK_KEY_space || is_enter (keyval)) && self->tabbed &&
      is_button_focused (window))
    return repeated;
  if (on_game_page && is_enter (keyval))
    {
      if (!repeated && tw_settings_get_flag (
                           tw_controller_get_settings (tw_window_get_controller (self->window)),
                           TW_FLAG_ENTER_QUITS))
        gtk_widget_activate_action (GTK_WIDGET (window), "app.quit", NULL);
      return GDK_EVENT_STOP;
    }
  return handle_shortcut (self, keyval, modifiers, on_game_page, repeated);
}

static void
on_key_released (Keys *self, guint keyval, guint keycode)
{
  if (keycode == self->held_keycode)
    self->held_keycode = 0;
}

/* Releases go elsewhere while another window has the keyboard. */
static void
on_active_changed (Keys *self)
{
  self->held_keycode = 0;
  self->tabbed = FALSE;
}

static void
on_clicked (Keys *self)
{
  self->tabbed = FALSE;
}

void
tw_keys_attach (TwWindow *window)
{
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  Keys *self = g_new0 (Keys, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), "tw-keys", self, g_free);

  g_signal_connect_swapped (keyboard, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keyboard, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active_changed), self);
  gtk_event_controller_set_propagation_phase (keyboard, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (window), clicks);
}
