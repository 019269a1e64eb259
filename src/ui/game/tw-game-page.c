#include "config.h"

#include "ui/game/tw-game-page.h"

#include "ui/board/tw-game-style.h"
#include "ui/compat/tw-compat.h"
#include "ui/game/tw-new-game-options.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

struct _TwGamePage
{
  GtkBox parent_instance;

  TwController *controller;
  TwToasts *toasts;
  GSignalGroup *board_signals;

  GtkWidget *hide_button;
  GtkBox *switcher;
  GtkMenuButton *menu_button;
  TwPlayPanel *panel;
  GtkWidget *new_button;
  GtkPopover *options;
};

G_DEFINE_FINAL_TYPE (TwGamePage, tw_game_page, GTK_TYPE_BOX)

typedef enum
{
  PROP_CONTROLLER = 1,
  PROP_TOASTS,
  PROP_GAME,
} Property;

static GParamSpec *properties[PROP_GAME + 1];

static void
update_hide_tooltip (TwGamePage *self)
{
  const gboolean has_key =
      tw_settings_get_flag (tw_controller_get_settings (self->controller), TW_FLAG_BARE_KEYS);

  gtk_widget_set_tooltip_text (self->hide_button,
                               has_key ? _ ("Hide Window (Space)") : _ ("Hide Window"));
}

/* Made when it is wanted, so that it adds nothing to start-up. */
static void
fill_options (TwGamePage *self)
{
  gtk_popover_set_child (
      self->options, g_object_new (TW_TYPE_NEW_GAME_OPTIONS, "controller", self->controller, NULL));
}

static void
update_new_button (TwGamePage *self)
{
  if (tw_status_is_final (tw_board_get_status (tw_controller_get_board (self->controller))))
    gtk_widget_add_css_class (self->new_button, "suggested-action");
  else
    gtk_widget_remove_css_class (self->new_button, "suggested-action");
}

static void
update_tip (TwGamePage *self)
{
  TwBoard *board = tw_controller_get_board (self->controller);
  const TwGame *game = tw_board_get_game (board);
  TwSettings *settings = tw_controller_get_settings (self->controller);
  const gboolean needed = tw_history_get_length (tw_board_get_history (board)) == 0 &&
                          tw_board_get_status (board) == TW_STATUS_PLAYING &&
                          !tw_settings_has_played (settings, game);

  if (tw_board_get_status (board) == TW_STATUS_SOLVED &&
      tw_settings_get_flag (settings, TW_FLAG_SHOW_SERIES) &&
      !tw_settings_get_flag (settings, TW_FLAG_ENTER_QUITS))
    tw_play_panel_set_tip (self->panel, _ ("Enter deals the next shuffle"));
  else
    tw_play_panel_set_tip (self->panel, needed ? _ (tw_game_style_get (game)->tip) : NULL);
}

/* The first move on a board is the one that gives it something to undo. */
static void
on_can_undo_changed (TwGamePage *self, GParamSpec *pspec, TwBoard *board)
{
  if (!tw_play_get_autoplaying (tw_controller_get_play (self->controller)))
    tw_settings_note_played (tw_controller_get_settings (self->controller),
                             tw_board_get_game (board));
  update_tip (self);
}

static void
on_board_changed (TwGamePage *self)
{
  TwBoard *board = tw_controller_get_board (self->controller);

  g_signal_group_set_target (self->board_signals, board);
  update_new_button (self);
  update_tip (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

static void
set_game (TwGamePage *self, const char *name)
{
  const TwGame *game = tw_game_find (name, NULL);

  if (game != NULL)
    tw_controller_show_game (self->controller, game);
}

static void
retry (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (self, "win.retry", NULL);
}

static void
review (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (self, "win.review", NULL);
}

static gboolean
tw_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_GAME_PAGE (widget)->panel));
}

/* Play goes on at the board. On the button, Orca 43 would add its tooltip to all that it says. */
static void
on_menu_closed (TwGamePage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->menu_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
tw_game_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwGamePage *self = TW_GAME_PAGE (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      g_value_set_object (value, self->controller);
      break;
    case PROP_TOASTS:
      g_value_set_object (value, self->toasts);
      break;
    case PROP_GAME:
      g_value_set_string (value,
                          tw_board_get_game (tw_controller_get_board (self->controller))->name);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_game_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwGamePage *self = TW_GAME_PAGE (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      self->controller = g_value_dup_object (value);
      break;
    case PROP_TOASTS:
      self->toasts = g_value_dup_object (value);
      break;
    case PROP_GAME:
      set_game (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_game_page_constructed (GObject *object)
{
  TwGamePage *self = TW_GAME_PAGE (object);

  G_OBJECT_CLASS (tw_game_page_parent_class)->constructed (object);

  g_object_set (self->panel, "controller", self->controller, "toasts", self->toasts, "play",
                tw_controller_get_play (self->controller), NULL);
  g_signal_connect_object (self->controller, "notify::board", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  tw_settings_watch_flag (tw_controller_get_settings (self->controller), TW_FLAG_BARE_KEYS,
                          G_CALLBACK (update_hide_tooltip), self);
  update_hide_tooltip (self);
  on_board_changed (self);
}

static void
tw_game_page_dispose (GObject *object)
{
  TwGamePage *self = TW_GAME_PAGE (object);

  g_clear_object (&self->board_signals);
  g_clear_object (&self->controller);
  g_clear_object (&self->toasts);

  G_OBJECT_CLASS (tw_game_page_parent_class)->dispose (object);
}

static void
tw_game_page_class_init (TwGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tw_game_page_grab_focus;
  object_class->get_property = tw_game_page_get_property;
  object_class->set_property = tw_game_page_set_property;
  object_class->constructed = tw_game_page_constructed;
  object_class->dispose = tw_game_page_dispose;

  properties[PROP_CONTROLLER] =
      g_param_spec_object ("controller", NULL, NULL, TW_TYPE_CONTROLLER,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_TOASTS] =
      g_param_spec_object ("toasts", NULL, NULL, TW_TYPE_TOASTS,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_GAME] =
      g_param_spec_string ("game", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_install_action (widget_class, "page.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "page.review", NULL, review);

  g_type_ensure (TW_TYPE_PLAY_PANEL);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/game/tw-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, hide_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, switcher);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, panel);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, new_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, options);
  gtk_widget_class_bind_template_callback (widget_class, fill_options);
}

static void
tw_game_page_init (TwGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_compat_label_menu_items (self->menu_button);
  g_signal_connect_object (gtk_menu_button_get_popover (self->menu_button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  tw_compat_set_up_split_button (ADW_SPLIT_BUTTON (self->new_button), _ ("New Game"));

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "notify::status",
                                  G_CALLBACK (update_new_button), self);
  g_signal_group_connect_swapped (self->board_signals, "notify::status", G_CALLBACK (update_tip),
                                  self);
  g_signal_group_connect_swapped (self->board_signals, "notify::can-undo",
                                  G_CALLBACK (on_can_undo_changed), self);

  for (TwGameId id = 0; id < TW_N_GAMES; id++)
    {
      const TwGame *game = tw_game_get (id);

      gtk_box_append (
          self->switcher,
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (tw_game_style_get (game)->short_title),
                        "tooltip-text", _ (game->title), "focus-on-click", FALSE, "action-target",
                        g_variant_new_string (game->name), "action-name", "win.game", NULL));
    }
}

TwPlayArea *
tw_game_page_get_area (TwGamePage *self)
{
  return tw_play_panel_get_area (self->panel);
}
