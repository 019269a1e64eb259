#include "config.h"

#include "ui/dialogs/tw-puzzle-preferences.h"

#include "rules/tw-puzzle-rules.h"
#include "ui/compat/tw-popover-guard.h"
#include "ui/picture/tw-picture-choices.h"

struct _TwPuzzlePreferences
{
  AdwPreferencesPage parent_instance;

  TwController *controller;
  TwSettings *settings; /* the controller's */
  gboolean updating;    /* so that showing a size does not count as choosing it */

  GtkSpinButton *columns;
  GtkSpinButton *rows;
  AdwComboRow *shuffle_row;
  GtkSwitch *show_series;
  GtkSwitch *color_lines;
  AdwComboRow *order_row;
  TwPictureChoices *pictures;
  GtkSwitch *number_badges;
  GtkSwitch *faint_picture;
  GtkSwitch *show_moves;
  GtkSwitch *show_timer;
  GtkSwitch *invert_keys;
  GtkSwitch *hover_moves;
};

G_DEFINE_FINAL_TYPE (TwPuzzlePreferences, tw_puzzle_preferences, ADW_TYPE_PREFERENCES_PAGE)

typedef enum
{
  PROP_CONTROLLER = 1,
} Property;

static GParamSpec *properties[PROP_CONTROLLER + 1];

static void
update_size (TwPuzzlePreferences *self)
{
  const TwSize size = tw_settings_get_options (self->settings, &tw_puzzle_game).size;

  self->updating = TRUE;
  gtk_spin_button_set_value (self->columns, size.width);
  gtk_spin_button_set_value (self->rows, size.height);
  self->updating = FALSE;
}

static void
on_size_chosen (TwPuzzlePreferences *self)
{
  if (self->settings != NULL && !self->updating)
    tw_settings_set_size (self->settings, &tw_puzzle_game,
                          (TwSize){ (guint8) gtk_spin_button_get_value_as_int (self->columns),
                                    (guint8) gtk_spin_button_get_value_as_int (self->rows) });
}

static void
tw_puzzle_preferences_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwPuzzlePreferences *self = TW_PUZZLE_PREFERENCES (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      g_value_set_object (value, self->controller);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_puzzle_preferences_set_property (GObject *object, guint id, const GValue *value,
                                    GParamSpec *pspec)
{
  TwPuzzlePreferences *self = TW_PUZZLE_PREFERENCES (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      self->controller = g_value_dup_object (value);
      self->settings = tw_controller_get_settings (self->controller);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_puzzle_preferences_constructed (GObject *object)
{
  TwPuzzlePreferences *self = TW_PUZZLE_PREFERENCES (object);

  G_OBJECT_CLASS (tw_puzzle_preferences_parent_class)->constructed (object);

  tw_picture_choices_add_recent (self->pictures,
                                 tw_controller_get_recent_photos (self->controller));
  tw_settings_bind_value (self->settings, TW_VALUE_SHUFFLE, self->shuffle_row, "selected");
  tw_settings_bind_value (self->settings, TW_VALUE_SOLVE_ORDER, self->order_row, "selected");
  tw_settings_bind_flag (self->settings, TW_FLAG_SHOW_SERIES, self->show_series, "active");
  tw_settings_bind_flag (self->settings, TW_FLAG_COLOR_LINES, self->color_lines, "active");
  tw_settings_bind_flag (self->settings, TW_FLAG_NUMBER_BADGES, self->number_badges, "active");
  tw_settings_bind_flag (self->settings, TW_FLAG_FAINT_PICTURE, self->faint_picture, "active");
  tw_settings_bind_flag (self->settings, TW_FLAG_SHOW_TIMED_MOVES, self->show_moves, "active");
  tw_settings_bind_flag (self->settings, TW_FLAG_SHOW_TIMER, self->show_timer, "active");
  tw_settings_bind_flag (self->settings, TW_FLAG_INVERT_KEYS, self->invert_keys, "active");
  tw_settings_bind_flag (self->settings, TW_FLAG_HOVER_MOVES, self->hover_moves, "active");
  g_signal_connect_object (self->settings, "size-changed", G_CALLBACK (update_size), self,
                           G_CONNECT_SWAPPED);
  update_size (self);
}

static void
tw_puzzle_preferences_dispose (GObject *object)
{
  TwPuzzlePreferences *self = TW_PUZZLE_PREFERENCES (object);

  self->settings = NULL;
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_puzzle_preferences_parent_class)->dispose (object);
}

static void
tw_puzzle_preferences_class_init (TwPuzzlePreferencesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tw_puzzle_preferences_get_property;
  object_class->set_property = tw_puzzle_preferences_set_property;
  object_class->constructed = tw_puzzle_preferences_constructed;
  object_class->dispose = tw_puzzle_preferences_dispose;

  properties[PROP_CONTROLLER] =
      g_param_spec_object ("controller", NULL, NULL, TW_TYPE_CONTROLLER,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  g_type_ensure (TW_TYPE_PICTURE_CHOICES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/tw-puzzle-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, columns);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, rows);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, shuffle_row);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, color_lines);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, order_row);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, show_series);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, number_badges);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, faint_picture);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, pictures);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, show_timer);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, show_moves);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, invert_keys);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzlePreferences, hover_moves);
  gtk_widget_class_bind_template_callback (widget_class, on_size_chosen);
}

static void
tw_puzzle_preferences_init (TwPuzzlePreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_popover_guard_attach (GTK_WIDGET (self->shuffle_row));
}
