#include "config.h"

#include "ui/dialogs/tw-2048-preferences.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"
#include "ui/compat/tw-popover-guard.h"

#include <glib/gi18n.h>

#define N_SIZES (TW_MAX_BOARD_SIZE - TW_MIN_BOARD_SIZE + 1)

struct _Tw2048Preferences
{
  AdwPreferencesPage parent_instance;

  TwController *controller;
  TwSettings *settings;
  TwSize custom_size; /* what Custom stands for, while it is listed */
  gboolean updating;  /* so that showing a value does not count as choosing it */

  AdwComboRow *size_row;
  AdwComboRow *target_row;
  GtkSpinButton *four_chance;
  GtkSwitch *show_moves;
};

G_DEFINE_FINAL_TYPE (Tw2048Preferences, tw_2048_preferences, ADW_TYPE_PREFERENCES_PAGE)

typedef enum
{
  PROP_CONTROLLER = 1,
} Property;

static GParamSpec *properties[PROP_CONTROLLER + 1];

/* The game of 2048 on screen, or NULL. */
static TwBoard *
get_2048_board (Tw2048Preferences *self)
{
  TwBoard *board = tw_controller_get_board (self->controller);

  return tw_board_get_game (board) == &tw_2048_game ? board : NULL;
}

static TwOptions
get_2048_options (Tw2048Preferences *self)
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
update_size (Tw2048Preferences *self)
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
update_target (Tw2048Preferences *self)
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
  set_choices (self->target_row, choices,
               wanted == 0 ? 0
                           : CLAMP (wanted, TW_2048_MIN_TARGET, listed) - TW_2048_MIN_TARGET + 1);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->target_row), note != NULL ? note : "");
}

static void
update (Tw2048Preferences *self)
{
  if (self->updating)
    return;

  self->updating = TRUE;
  update_size (self);
  update_target (self);
  self->updating = FALSE;
}

static void
on_size_selected (Tw2048Preferences *self)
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
on_target_selected (Tw2048Preferences *self)
{
  const guint selected = adw_combo_row_get_selected (self->target_row);
  const guint8 target = selected == 0 ? 0 : (guint8) (TW_2048_MIN_TARGET + selected - 1);

  if (self->updating || selected == GTK_INVALID_LIST_POSITION)
    return;

  tw_controller_choose_target (self->controller, target);
  update (self);
}

static void
tw_2048_preferences_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  Tw2048Preferences *self = TW_2048_PREFERENCES (object);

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
tw_2048_preferences_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  Tw2048Preferences *self = TW_2048_PREFERENCES (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      self->controller = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_2048_preferences_constructed (GObject *object)
{
  Tw2048Preferences *self = TW_2048_PREFERENCES (object);

  G_OBJECT_CLASS (tw_2048_preferences_parent_class)->constructed (object);

  self->settings = tw_controller_get_settings (self->controller);
  tw_settings_bind_value (self->settings, TW_VALUE_FOUR_CHANCE, self->four_chance, "value");
  tw_settings_bind_flag (self->settings, TW_FLAG_SHOW_MOVES, self->show_moves, "active");
  g_signal_connect_object (self->settings, "size-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "target-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  tw_settings_watch_value (self->settings, TW_VALUE_FOUR_CHANCE, G_CALLBACK (update), self);
  g_signal_connect_object (self->controller, "notify::board", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
tw_2048_preferences_dispose (GObject *object)
{
  Tw2048Preferences *self = TW_2048_PREFERENCES (object);

  self->updating = TRUE;
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_2048_preferences_parent_class)->dispose (object);
}

static void
tw_2048_preferences_class_init (Tw2048PreferencesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tw_2048_preferences_get_property;
  object_class->set_property = tw_2048_preferences_set_property;
  object_class->constructed = tw_2048_preferences_constructed;
  object_class->dispose = tw_2048_preferences_dispose;

  properties[PROP_CONTROLLER] =
      g_param_spec_object ("controller", NULL, NULL, TW_TYPE_CONTROLLER,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/tw-2048-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, Tw2048Preferences, size_row);
  gtk_widget_class_bind_template_child (widget_class, Tw2048Preferences, target_row);
  gtk_widget_class_bind_template_child (widget_class, Tw2048Preferences, four_chance);
  gtk_widget_class_bind_template_child (widget_class, Tw2048Preferences, show_moves);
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
tw_2048_preferences_init (Tw2048Preferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  keep_value_whole (self->target_row);
  tw_popover_guard_attach (GTK_WIDGET (self->size_row));
}
