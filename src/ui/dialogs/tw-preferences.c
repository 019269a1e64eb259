#include "config.h"

#include "ui/dialogs/tw-preferences.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"
#include "rules/tw-puzzle-rules.h"
#include "ui/compat/tw-popover-guard.h"

#include <glib/gi18n.h>

#define N_SIZES (TW_MAX_BOARD_SIZE - TW_MIN_BOARD_SIZE + 1)

struct _TwPreferences
{
  AdwPreferencesPage parent_instance;

  TwController *controller;
  TwSettings *settings;
  TwSize custom_size; /* what Custom stands for, while it is listed */
  gboolean updating;  /* so that showing a value does not count as choosing it */

  AdwPreferencesGroup *group_2048;
  AdwPreferencesGroup *group_puzzle;
  AdwPreferencesGroup *group_look;
  AdwPreferencesGroup *group_keys;
  AdwComboRow *size_row;
  AdwComboRow *target_row;
  GtkSpinButton *four_chance;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  AdwComboRow *shuffle_row;
  AdwComboRow *palette_row;
  AdwComboRow *style_row;
  AdwComboRow *speed_row;
};

G_DEFINE_FINAL_TYPE (TwPreferences, tw_preferences, ADW_TYPE_PREFERENCES_PAGE)

/* The game of 2048 on screen, or NULL. */
static TwBoard *
get_2048_board (TwPreferences *self)
{
  TwBoard *board = tw_controller_get_board (self->controller);

  return tw_board_get_game (board) == &tw_2048_game ? board : NULL;
}

static TwOptions
get_2048_options (TwPreferences *self)
{
  TwBoard *board = get_2048_board (self);

  return board != NULL ? *tw_board_get_options (board)
                       : tw_settings_get_options (self->settings, &tw_2048_game);
}

/* Leaves an equal list alone, since it may be open. */
static void
set_choices (AdwComboRow *row, GStrvBuilder *builder, guint selected)
{
  g_auto (GStrv) choices = g_strv_builder_end (builder);
  GListModel *old = adw_combo_row_get_model (row);

  if (old == NULL || g_list_model_get_n_items (old) != g_strv_length (choices))
    {
      g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) choices);

      adw_combo_row_set_model (row, G_LIST_MODEL (list));
    }
  adw_combo_row_set_selected (row, selected);
}

static void
update_size (TwPreferences *self)
{
  const TwSize size = get_2048_options (self).size;
  const gboolean custom = !tw_settings_can_hold_size (&tw_2048_game, size);
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  for (guint8 side = TW_MIN_BOARD_SIZE; side <= TW_MAX_BOARD_SIZE; side++)
    {
      g_autofree char *name = tw_format_size ((TwSize){ side, side });

      g_strv_builder_add (choices, name);
    }
  if (custom)
    self->custom_size = size;
  if (self->custom_size.width != 0)
    g_strv_builder_add (choices, _ ("Custom"));
  set_choices (self->size_row, choices, custom ? N_SIZES : size.width - TW_MIN_BOARD_SIZE);
}

/* Endless comes first, then the targets that the board can reach. */
static void
update_target (TwPreferences *self)
{
  TwBoard *board = get_2048_board (self);
  const TwOptions options = get_2048_options (self);
  const guint8 highest = tw_2048_game.max_target (&options);
  const guint8 wanted = board != NULL ? tw_board_get_details (board)->target
                                      : tw_settings_get_target (self->settings);
  const guint8 listed = MAX (highest, TW_2048_MIN_TARGET);
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  g_autofree char *note = wanted > highest
                              ? g_strdup_printf (_ ("Lowered from %u for this board"),
                                                 1U << MIN (wanted, TW_2048_MAX_TARGET))
                              : NULL;

  g_strv_builder_add (choices, _ ("Endless"));
  for (guint target = TW_2048_MIN_TARGET; target <= listed; target++)
    {
      g_autofree char *name = g_strdup_printf ("%u", 1U << target);

      g_strv_builder_add (choices, name);
    }
  set_choices (self->target_row, choices,
               wanted == 0 ? 0
                           : CLAMP (wanted, TW_2048_MIN_TARGET, listed) - TW_2048_MIN_TARGET + 1);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->target_row), note != NULL ? note : "");
}

static void
update (TwPreferences *self)
{
  const TwSize puzzle_size = tw_settings_get_options (self->settings, &tw_puzzle_game).size;

  if (self->updating)
    return;

  self->updating = TRUE;
  update_size (self);
  update_target (self);
  gtk_spin_button_set_value (self->columns, puzzle_size.width);
  gtk_spin_button_set_value (self->rows, puzzle_size.height);
  self->updating = FALSE;
}

static void
on_size_selected (TwPreferences *self)
{
  const guint selected = adw_combo_row_get_selected (self->size_row);
  const guint8 side = (guint8) (TW_MIN_BOARD_SIZE + selected);
  const TwSize size = selected < N_SIZES ? (TwSize){ side, side } : self->custom_size;

  if (self->updating || selected > N_SIZES)
    return;
  /* From a custom size, the setting may already hold the size that is chosen. */
  if (get_2048_board (self) != NULL)
    tw_controller_show_size (self->controller, &tw_2048_game, size);
  else
    tw_settings_set_size (self->settings, &tw_2048_game, size);
}

static void
on_target_selected (TwPreferences *self)
{
  const guint selected = adw_combo_row_get_selected (self->target_row);
  const guint8 target = selected == 0 ? 0 : (guint8) (TW_2048_MIN_TARGET + selected - 1);

  if (self->updating || selected == GTK_INVALID_LIST_POSITION)
    return;

  tw_settings_set_target (self->settings, target);
  /* A game with a target of its own follows too, even if the setting was already this. */
  tw_board_set_target (tw_controller_get_board (self->controller), target, FALSE);
  update (self);
}

static void
on_puzzle_size_changed (TwPreferences *self)
{
  if (!self->updating)
    tw_settings_set_size (self->settings, &tw_puzzle_game,
                          (TwSize){ (guint8) gtk_spin_button_get_value_as_int (self->columns),
                                    (guint8) gtk_spin_button_get_value_as_int (self->rows) });
}

static void
tw_preferences_dispose (GObject *object)
{
  TwPreferences *self = TW_PREFERENCES (object);

  self->updating = TRUE;
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_preferences_parent_class)->dispose (object);
}

static void
tw_preferences_class_init (TwPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_preferences_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/tw-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, group_2048);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, group_puzzle);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, group_look);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, group_keys);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, size_row);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, target_row);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, four_chance);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, columns);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, rows);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, shuffle_row);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, palette_row);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, style_row);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, speed_row);
  gtk_widget_class_bind_template_callback (widget_class, on_size_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_target_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_puzzle_size_changed);
}

static void
tw_preferences_init (TwPreferences *self)
{
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_popover_guard_attach (GTK_WIDGET (self->size_row));
  self->updating = FALSE;
}

static void
add_switch (TwPreferences *self, AdwPreferencesGroup *group, TwFlag flag, const char *title,
            const char *subtitle)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable-widget", toggle, NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  tw_settings_bind_flag (self->settings, flag, toggle, "active");
}

static void
move_to_end (TwPreferences *self, AdwPreferencesGroup *group)
{
  g_autoptr (AdwPreferencesGroup) kept = g_object_ref (group);

  adw_preferences_page_remove (ADW_PREFERENCES_PAGE (self), kept);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), kept);
}

GtkWidget *
tw_preferences_new (TwController *controller)
{
  TwPreferences *self = g_object_new (TW_TYPE_PREFERENCES, NULL);

  self->controller = g_object_ref (controller);
  self->settings = tw_controller_get_settings (controller);

  add_switch (self, self->group_puzzle, TW_FLAG_COLOR_LINES, _ ("Color by Row and Column"),
              _ ("Tiles that are solved together share a color"));
  add_switch (self, self->group_puzzle, TW_FLAG_NUMBER_BADGES, _ ("Numbers on Pictures"), "");
  add_switch (self, self->group_puzzle, TW_FLAG_SHOW_TIMER, _ ("Show Timer"), "");
  add_switch (self, self->group_puzzle, TW_FLAG_INVERT_KEYS, _ ("Invert Keys"),
              _ ("Keys move the gap instead of a tile"));
  add_switch (self, self->group_puzzle, TW_FLAG_HOVER_MOVES, _ ("Move by Hovering"),
              _ ("Pointing at a tile pushes it"));
  add_switch (self, self->group_keys, TW_FLAG_BARE_KEYS, _ ("Single-Key Shortcuts"),
              _ ("R, Q, Space and Backspace"));
  add_switch (self, self->group_keys, TW_FLAG_ENTER_QUITS, _ ("Enter Saves and Quits"), "");

  /* The game on screen comes first, the other one last. */
  if (get_2048_board (self) != NULL)
    move_to_end (self, self->group_puzzle);
  else
    move_to_end (self, self->group_2048);

  tw_settings_bind_value (self->settings, TW_VALUE_FOUR_CHANCE, self->four_chance, "value");
  tw_settings_bind_value (self->settings, TW_VALUE_SHUFFLE, self->shuffle_row, "selected");
  tw_settings_bind_value (self->settings, TW_VALUE_PALETTE, self->palette_row, "selected");
  tw_settings_bind_value (self->settings, TW_VALUE_STYLE, self->style_row, "selected");
  tw_settings_bind_value (self->settings, TW_VALUE_ANIMATION_SPEED, self->speed_row, "selected");

  g_signal_connect_object (self->settings, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "notify::board", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
