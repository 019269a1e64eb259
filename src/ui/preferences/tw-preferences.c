#include "config.h"

#include "ui/preferences/tw-preferences.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"
#include "rules/tw-puzzle-rules.h"
#include "ui/compat/tw-popover-guard.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

struct _TwPreferences
{
  AdwPreferencesPage parent_instance;

  TwLibrary *library;
  TwSettings *settings;
  TwSize custom_size; /* what Custom stands for, while it is listed */
  gboolean updating;  /* so that showing a value does not count as choosing it */

  AdwComboRow *size_row;
  AdwComboRow *target_row;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
};

G_DEFINE_FINAL_TYPE (TwPreferences, tw_preferences, ADW_TYPE_PREFERENCES_PAGE)

/* The controls that simply stand for a key, by their ids. */
static const struct
{
  const char *id;
  TwFlag flag;
} flag_controls[] = {
  { "show_moves", TW_FLAG_SHOW_MOVES },
  { "show_timer", TW_FLAG_SHOW_CLOCK },
  { "show_timed_moves", TW_FLAG_SHOW_TIMED_MOVES },
  { "show_timed_timer", TW_FLAG_SHOW_TIMER },
  { "color_lines", TW_FLAG_COLOR_LINES },
  { "invert_keys", TW_FLAG_INVERT_KEYS },
  { "hover_moves", TW_FLAG_HOVER_MOVES },
  { "allow_undo", TW_FLAG_ALLOW_UNDO },
  { "bare_keys", TW_FLAG_BARE_KEYS },
  { "enter_quits", TW_FLAG_ENTER_QUITS },
};

static const struct
{
  const char *id;
  TwValue key;
  const char *property;
} value_controls[] = {
  { "four_chance", TW_VALUE_FOUR_CHANCE, "value" },
  { "order_row", TW_VALUE_SOLVE_ORDER, "selected" },
  { "palette_row", TW_VALUE_PALETTE, "selected" },
  { "style_row", TW_VALUE_STYLE, "selected" },
  { "speed_row", TW_VALUE_ANIMATION_SPEED, "selected" },
};

/* The game of 2048 on screen, or NULL. */
static TwBoard *
get_2048_board (TwPreferences *self)
{
  TwBoard *board = tw_library_get_board (self->library);

  return tw_board_get_game (board) == &tw_2048_game ? board : NULL;
}

static TwOptions
get_2048_options (TwPreferences *self)
{
  TwBoard *board = get_2048_board (self);

  return board != NULL
             ? *tw_board_get_options (board)
             : (TwOptions){ tw_library_get_size (self->library, &tw_2048_game),
                            tw_settings_get_options (self->settings, &tw_2048_game).variant };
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
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  for (guint i = 0; i < TW_N_LISTED_SIZES; i++)
    {
      g_autofree char *name = tw_format_size (tw_listed_sizes[i]);

      g_strv_builder_add (choices, name);
    }
  if (tw_listed_sizes_find (size) == TW_N_LISTED_SIZES)
    self->custom_size = size;
  if (self->custom_size.width != 0)
    g_strv_builder_add (choices, _ ("Custom"));
  set_choices (self->size_row, choices, tw_listed_sizes_find (size));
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
                              ? g_strdup_printf (_ ("%u cannot be reached on this board"),
                                                 1U << MIN (wanted, TW_2048_MAX_TARGET))
                              : NULL;

  g_strv_builder_add (choices, _ ("Endless"));
  for (guint target = TW_2048_MIN_TARGET; target <= listed; target++)
    {
      g_autofree char *name = g_strdup_printf ("%u", 1U << target);

      g_strv_builder_add (choices, name);
    }
  set_choices (
      self->target_row, choices,
      wanted == 0 ? 0
                  : MAX (tw_game_fit_target (&tw_2048_game, &options, wanted), TW_2048_MIN_TARGET) -
                        TW_2048_MIN_TARGET + 1);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->target_row), note != NULL ? note : "");
}

static void
update_puzzle_size (TwPreferences *self)
{
  const TwSize size = tw_settings_get_options (self->settings, &tw_puzzle_game).size;

  gtk_spin_button_set_value (self->columns, size.width);
  gtk_spin_button_set_value (self->rows, size.height);
}

static void
update (TwPreferences *self)
{
  if (self->updating)
    return;

  self->updating = TRUE;
  update_size (self);
  update_target (self);
  update_puzzle_size (self);
  self->updating = FALSE;
}

static void
on_size_selected (TwPreferences *self)
{
  const guint selected = adw_combo_row_get_selected (self->size_row);

  if (self->updating || selected > TW_N_LISTED_SIZES)
    return;

  tw_library_choose_size (self->library, &tw_2048_game,
                          selected < TW_N_LISTED_SIZES ? tw_listed_sizes[selected]
                                                       : self->custom_size);
  update (self);
}

static void
on_target_selected (TwPreferences *self)
{
  const guint selected = adw_combo_row_get_selected (self->target_row);
  const guint8 target = selected == 0 ? 0 : (guint8) (TW_2048_MIN_TARGET + selected - 1);

  if (self->updating || selected == GTK_INVALID_LIST_POSITION)
    return;

  tw_library_choose_target (self->library, target);
  update (self);
}

static void
on_puzzle_size_chosen (TwPreferences *self)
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
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tw_preferences_parent_class)->dispose (object);
}

static void
tw_preferences_class_init (TwPreferencesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tw_preferences_dispose;

  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/preferences/tw-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, size_row);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, target_row);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, columns);
  gtk_widget_class_bind_template_child (widget_class, TwPreferences, rows);
  for (guint i = 0; i < G_N_ELEMENTS (flag_controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, flag_controls[i].id, FALSE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (value_controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, value_controls[i].id, FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, on_puzzle_size_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_size_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_target_selected);
}

static void
set_up_value (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_label_new (NULL);
  GtkExpression *choice = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, choice, "string"),
                       label, "label", item);
  gtk_list_item_set_child (item, label);
}

/* By itself, the row would rather shorten its value than wrap its subtitle. */
static void
keep_value_whole (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_value), NULL);
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
  adw_combo_row_set_factory (row, factory);
}

static void
tw_preferences_init (TwPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  keep_value_whole (self->target_row);
  tw_popover_guard_attach (GTK_WIDGET (self->size_row));
}

GtkWidget *
tw_preferences_new (TwLibrary *library)
{
  GtkWidget *widget = g_object_new (TW_TYPE_PREFERENCES, NULL);
  TwPreferences *self = TW_PREFERENCES (widget);

  self->library = g_object_ref (library);
  self->settings = tw_library_get_settings (library);
  for (guint i = 0; i < G_N_ELEMENTS (flag_controls); i++)
    tw_settings_bind_flag (
        self->settings, flag_controls[i].flag,
        gtk_widget_get_template_child (widget, TW_TYPE_PREFERENCES, flag_controls[i].id), "active");
  for (guint i = 0; i < G_N_ELEMENTS (value_controls); i++)
    tw_settings_bind_value (
        self->settings, value_controls[i].key,
        gtk_widget_get_template_child (widget, TW_TYPE_PREFERENCES, value_controls[i].id),
        value_controls[i].property);

  g_signal_connect_object (self->settings, "size-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "target-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  tw_settings_watch_value (self->settings, TW_VALUE_FOUR_CHANCE, G_CALLBACK (update), self);
  g_signal_connect_object (library, "notify::board", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return widget;
}
