#include "config.h"

#include "ui/game/tw-new-game-options.h"

#include "rules/tw-format.h"
#include "ui/board/tw-game-style.h"

#define N_COLUMNS 3

struct _TwNewGameOptions
{
  GtkBox parent_instance;

  TwLibrary *library;
  GSimpleActionGroup *actions;

  GtkGrid *sizes;
  GtkWidget *shuffle_section;
  GtkWidget *race_section;
  GtkWidget *show_series;
};

G_DEFINE_FINAL_TYPE (TwNewGameOptions, tw_new_game_options, GTK_TYPE_BOX)

static void
set_state (TwNewGameOptions *self, const char *action, guint state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)),
      g_variant_new_uint32 (state));
}

static void
update (TwNewGameOptions *self)
{
  const TwKind kind = tw_board_get_kind (tw_library_get_board (self->library));

  gtk_widget_set_visible (self->shuffle_section, tw_game_style_get (kind.game)->is_shuffled);
  gtk_widget_set_visible (self->race_section, kind.game->is_timed);
  set_state (self, "size", tw_listed_sizes_find (kind.options.size));
  set_state (self, "shuffle",
             tw_settings_get_value (tw_library_get_settings (self->library), TW_VALUE_SHUFFLE));
  set_state (self, "goal",
             tw_settings_get_value (tw_library_get_settings (self->library), TW_VALUE_GOAL));
}

static void
change_size (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  const TwNewGameOptions *self = user_data;

  tw_library_show_size (self->library, tw_board_get_game (tw_library_get_board (self->library)),
                        tw_listed_sizes[g_variant_get_uint32 (state)]);
}

/* Where nothing would be lost, the new shuffle is dealt at once. */
static void
change_shuffle (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  TwNewGameOptions *self = user_data;
  const TwDetails *details = tw_board_get_details (tw_library_get_board (self->library));

  tw_settings_set_value (tw_library_get_settings (self->library),
                         g_str_equal (g_action_get_name (G_ACTION (action)), "goal")
                             ? TW_VALUE_GOAL
                             : TW_VALUE_SHUFFLE,
                         g_variant_get_uint32 (state));
  if (details->untouched && details->origin == TW_ORIGIN_DEALT)
    tw_library_new_game (self->library);
  update (self);
}

static void
close_popover (TwNewGameOptions *self)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER)));
}

static void
tw_new_game_options_dispose (GObject *object)
{
  TwNewGameOptions *self = TW_NEW_GAME_OPTIONS (object);

  g_clear_object (&self->library);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (tw_new_game_options_parent_class)->dispose (object);
}

static void
tw_new_game_options_class_init (TwNewGameOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_new_game_options_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/game/tw-new-game-options.ui");
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, sizes);
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, shuffle_section);
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, race_section);
  gtk_widget_class_bind_template_child (widget_class, TwNewGameOptions, show_series);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
}

static void
tw_new_game_options_init (TwNewGameOptions *self)
{
  static const GActionEntry actions[] = {
    { "size", NULL, "u", "uint32 0", change_size },
    { "shuffle", NULL, "u", "uint32 0", change_shuffle },
    { "goal", NULL, "u", "uint32 0", change_shuffle },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "options", G_ACTION_GROUP (self->actions));

  for (int index = 0; index < TW_N_LISTED_SIZES; index++)
    {
      g_autofree char *label = tw_format_size (tw_listed_sizes[index]);

      gtk_grid_attach (self->sizes,
                       g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "action-target",
                                     g_variant_new_uint32 (index), "action-name", "options.size",
                                     NULL),
                       index % N_COLUMNS, index / N_COLUMNS, 1, 1);
    }
}

GtkWidget *
tw_new_game_options_new (TwLibrary *library)
{
  TwNewGameOptions *self = g_object_new (TW_TYPE_NEW_GAME_OPTIONS, NULL);

  self->library = g_object_ref (library);
  tw_settings_bind_flag (tw_library_get_settings (library), TW_FLAG_SHOW_SERIES, self->show_series,
                         "active");
  g_signal_connect_object (library, "notify::board", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
