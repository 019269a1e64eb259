#include "config.h"

#include "ui/game/tw-new-game-options.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"
#include "ui/board/tw-game-style.h"
#include "ui/picture/tw-picture-choices.h"

#include <glib/gi18n.h>

#define N_COLUMNS 3

/* Up to 8192, or as far as the board goes. Preferences has the others. */
#define N_TARGETS 5
#define HIGHEST_TARGET 13

struct _TwNewGameOptions
{
  GtkBox parent_instance;

  TwController *controller;

  GtkGrid *sizes;
  GtkWidget *target_section;
  GtkGrid *targets;
  GtkWidget *shuffle_section;
  GtkWidget *picture_section;
  TwPictureChoices *pictures;
};

G_DEFINE_FINAL_TYPE (TwNewGameOptions, tw_new_game_options, GTK_TYPE_BOX)

typedef enum
{
  PROP_CONTROLLER = 1,
  PROP_SIDE,
  PROP_TARGET,
  PROP_SHUFFLE,
} Property;

static GParamSpec *properties[PROP_SHUFFLE + 1];

static TwBoard *
get_board (TwNewGameOptions *self)
{
  return tw_controller_get_board (self->controller);
}

static void
add_button (GtkGrid *grid, int index, const char *label, const char *action, guint value)
{
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "action-target",
                                 g_variant_new_uint32 (value), "action-name", action, NULL),
                   index % N_COLUMNS, index / N_COLUMNS, 1, 1);
}

static void
list_sizes (TwNewGameOptions *self)
{
  for (guint8 side = TW_MIN_BOARD_SIZE; side <= TW_MAX_BOARD_SIZE; side++)
    {
      g_autofree char *label = tw_format_size ((TwSize){ side, side });

      add_button (self->sizes, side - TW_MIN_BOARD_SIZE, label, "options.side", side);
    }
}

static void
list_targets (TwNewGameOptions *self)
{
  const TwGame *game = tw_board_get_game (get_board (self));
  const int highest =
      MIN (game->max_target (tw_board_get_options (get_board (self))), HIGHEST_TARGET);
  GtkWidget *old;
  int index = 0;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->targets))) != NULL)
    gtk_grid_remove (self->targets, old);

  for (int target = MAX (highest - N_TARGETS + 1, TW_2048_MIN_TARGET); target <= highest; target++)
    {
      g_autofree char *label = tw_format_tile (game, (guint8) target);

      add_button (self->targets, index++, label, "options.target", target);
    }
  add_button (self->targets, index, _ ("Endless"), "options.target", 0);
}

static void
update (TwNewGameOptions *self)
{
  const TwGame *game = tw_board_get_game (get_board (self));

  if (game->max_target != NULL)
    list_targets (self);
  gtk_widget_set_visible (self->target_section, game->max_target != NULL);
  gtk_widget_set_visible (self->shuffle_section, tw_game_style_get (game)->is_shuffled);
  gtk_widget_set_visible (self->picture_section, game->takes_pictures);
  for (Property id = PROP_SIDE; id <= PROP_SHUFFLE; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
close_popover (TwNewGameOptions *self)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER)));
}

/* Where nothing would be lost, the new shuffle is dealt at once. */
static void
set_shuffle (TwNewGameOptions *self, guint shuffle)
{
  const TwDetails *details = tw_board_get_details (get_board (self));

  tw_settings_set_value (tw_controller_get_settings (self->controller), TW_VALUE_SHUFFLE, shuffle);
  if (details->untouched && details->origin == TW_ORIGIN_DEALT)
    tw_controller_new_game (self->controller);
}

static void
tw_new_game_options_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwNewGameOptions *self = TW_NEW_GAME_OPTIONS (object);
  /* The buttons ask before there is a controller, and are told again once there is. */
  TwBoard *board = self->controller != NULL ? get_board (self) : NULL;
  TwSize size;

  if (board == NULL)
    return;

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      g_value_set_object (value, self->controller);
      break;
    case PROP_SIDE:
      size = tw_board_get_options (board)->size;
      g_value_set_uint (value, size.width == size.height ? size.width : 0);
      break;
    case PROP_TARGET:
      g_value_set_uint (value, tw_board_get_target (board));
      break;
    case PROP_SHUFFLE:
      g_value_set_uint (value, tw_settings_get_value (tw_controller_get_settings (self->controller),
                                                      TW_VALUE_SHUFFLE));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_new_game_options_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwNewGameOptions *self = TW_NEW_GAME_OPTIONS (object);
  guint8 side;

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      self->controller = g_value_dup_object (value);
      break;
    case PROP_SIDE:
      side = (guint8) g_value_get_uint (value);
      tw_controller_show_size (self->controller, tw_board_get_game (get_board (self)),
                               (TwSize){ side, side });
      break;
    case PROP_TARGET:
      tw_controller_choose_target (self->controller, (guint8) g_value_get_uint (value));
      break;
    case PROP_SHUFFLE:
      set_shuffle (self, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_new_game_options_constructed (GObject *object)
{
  TwNewGameOptions *self = TW_NEW_GAME_OPTIONS (object);

  G_OBJECT_CLASS (tw_new_game_options_parent_class)->constructed (object);

  list_sizes (self);
  tw_picture_choices_add_recent (self->pictures,
                                 tw_controller_get_recent_photos (self->controller));
  g_signal_connect_object (self->controller, "notify::board", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
tw_new_game_options_dispose (GObject *object)
{
  TwNewGameOptions *self = TW_NEW_GAME_OPTIONS (object);

  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_new_game_options_parent_class)->dispose (object);
}

static void
tw_new_game_options_class_init (TwNewGameOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tw_new_game_options_get_property;
  object_class->set_property = tw_new_game_options_set_property;
  object_class->constructed = tw_new_game_options_constructed;
  object_class->dispose = tw_new_game_options_dispose;

  properties[PROP_CONTROLLER] = g_param_spec_object ("controller", NULL, NULL, TW_TYPE_CONTROLLER,
                                                     flags | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_SIDE] = g_param_spec_uint ("side", NULL, NULL, 0, TW_MAX_SIDE, 0, flags);
  properties[PROP_TARGET] =
      g_param_spec_uint ("target", NULL, NULL, 0, TW_2048_MAX_TARGET, 0, flags);
  properties[PROP_SHUFFLE] = g_param_spec_uint ("shuffle", NULL, NULL, 0, G_MAXUINT8, 0, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_install_property_action (widget_class, "options.side", "side");
  gtk_widget_class_install_property_action (widget_class, "options.target", "target");
  gtk_widget_class_install_property_action (widget_class, "options.shuffle", "shuffle");

  g_type_ensure (TW_TYPE_PICTURE_CHOICES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/game/tw-new-game-options.ui");
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, sizes);
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, target_section);
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, targets);
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, shuffle_section);
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, picture_section);
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, pictures);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
}

static void
tw_new_game_options_init (TwNewGameOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
