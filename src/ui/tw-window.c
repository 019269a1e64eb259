#include "config.h"

#include "ui/tw-window-private.h"

#include "controller/tw-saved-games.h"
#include "ui/compat/tw-dialog.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-cover.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (TwWindow, tw_window, ADW_TYPE_APPLICATION_WINDOW)

typedef enum
{
  PROP_CONTROLLER = 1,
  PROP_TOASTS,
} Property;

static GParamSpec *properties[PROP_TOASTS + 1];

/* The coach plays on while nobody is looking. */
static void
pause_player (TwWindow *self)
{
  TwPlayArea *area = tw_play_area_find_shown (GTK_WIDGET (self));

  if (area != NULL && !tw_play_get_autoplaying (tw_play_area_get_play (area)))
    tw_board_pause (tw_play_get_board (tw_play_area_get_play (area)));
}

static void
pause_if_away (TwWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  GtkWidget *focus = gtk_window_get_focus (window);
  /* On X11 a popover takes the keyboard from its window, though the player has not left. */
  const gboolean in_popover = focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));

  if ((!gtk_window_is_active (window) && !in_popover) || tw_dialog_is_open (window))
    pause_player (self);
}

/* Some compositors do not minimise, and none on Wayland says whether it has. */
static void
hide (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwWindow *self = user_data;

  pause_player (self);
  if (self->cover == NULL)
    {
      self->cover = g_object_new (TW_TYPE_COVER, NULL);
      gtk_overlay_add_overlay (self->overlay, self->cover);
    }
  gtk_window_minimize (GTK_WINDOW (self));
}

static void
uncover (TwWindow *self)
{
  if (self->cover != NULL)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->cover));
}

static void
show (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  uncover (self);
  tw_announce (self, TW_TOPIC_STATE, _ ("Shown again"));
}

static void
on_active_changed (TwWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    uncover (self);
  pause_if_away (self);
}

static void
tell (GSimpleAction *action, GVariant *text, gpointer self)
{
  tw_toasts_tell (TW_WINDOW (self)->toasts, g_variant_get_string (text, NULL));
}

static void
announce_toast (TwWindow *self)
{
  AdwToast *toast = tw_toasts_get_current (self->toasts);

  tw_announce (self, TW_TOPIC_NOTICE, toast != NULL ? adw_toast_get_title (toast) : NULL);
}

static void
show_page (TwWindow *self, GtkWidget *page)
{
  GtkWidget *covered = gtk_stack_get_visible_child (self->pages);

  /* GTK 4.8 leaves covered pages for a screen reader to find, such as the answer to an exercise. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (covered), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN, FALSE, -1);

  /* Or the stack would hand the focus back to where it was, which may be a closed menu. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (self->pages, page);
  gtk_widget_grab_focus (page);
}

static gboolean
is_on_game_page (TwWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->game_page);
}

static void
on_quit_confirmed (GtkWidget *self, const char *text, const char *data)
{
  g_application_quit (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))));
}

/* A page may have something to save as it goes. */
static void
leave_everything (TwWindow *self)
{
  tw_window_show_game_page (self);
  tw_play_set_autoplaying (tw_controller_get_play (self->controller), FALSE);
}

static gboolean
are_moves_at_stake (TwWindow *self)
{
  return tw_open_games_has_unsaved (tw_controller_get_open_games (self->controller));
}

static void
update_problem (TwWindow *self)
{
  const char *problem = tw_controller_get_problem (self->controller);
  g_autofree char *text =
      problem != NULL
          ? g_strdup_printf (
                _ ("Cannot save: %s. All is kept in memory, and saving will be tried again."),
                problem)
          : NULL;

  gtk_label_set_text (self->problem, text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
}

void
tw_window_quit (TwWindow *self)
{
  g_autofree char *body = NULL;

  tw_play_set_autoplaying (tw_controller_get_play (self->controller), FALSE);
  tw_window_show_game_page (self);
  if (tw_controller_flush (self->controller))
    {
      on_quit_confirmed (GTK_WIDGET (self), NULL, NULL);
      return;
    }

  body = g_strdup_printf (
      are_moves_at_stake (self)
          ? _ ("Your latest moves could not be saved: %s. They will be lost unless "
               "you make room, or export the game to another place.")
          : _ ("Your games are saved, but the latest changes to your records, training or "
               "photos are not: %s."),
      tw_controller_get_problem (self->controller));
  tw_dialog_close (GTK_WINDOW (self));
  tw_dialog_ask (GTK_WIDGET (self),
                 &(TwQuestion){ _ ("Quit Without Saving?"), body, _ ("_Quit"), TRUE },
                 on_quit_confirmed, NULL);
}

static gboolean
tw_window_close_request (GtkWindow *window)
{
  tw_window_quit (TW_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
tw_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwWindow *self = TW_WINDOW (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      g_value_set_object (value, self->controller);
      break;
    case PROP_TOASTS:
      g_value_set_object (value, self->toasts);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwWindow *self = TW_WINDOW (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      self->controller = g_value_dup_object (value);
      break;
    case PROP_TOASTS:
      self->toasts = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_window_constructed (GObject *object)
{
  TwWindow *self = TW_WINDOW (object);

  G_OBJECT_CLASS (tw_window_parent_class)->constructed (object);

  self->game_page = g_object_new (TW_TYPE_GAME_PAGE, "controller", self->controller, "toasts",
                                  self->toasts, NULL);
  self->keys = tw_keys_new (GTK_WINDOW (self), GTK_WIDGET (self->game_page),
                            tw_controller_get_settings (self->controller));
  tw_window_add_game_actions (self);
  tw_window_add_page_actions (self);
  tw_window_add_coach_actions (self);
  tw_window_add_picture_actions (self);
  tw_window_add_speed_actions (self);
  tw_window_push_page (self, GTK_WIDGET (self->game_page));

  g_signal_connect_object (self->toasts, "changed", G_CALLBACK (announce_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "notify::board",
                           G_CALLBACK (tw_toasts_withdraw_failure), self->toasts,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "notify::problem", G_CALLBACK (update_problem), self,
                           G_CONNECT_SWAPPED);
  update_problem (self);
  announce_toast (self);
  tw_window_add_import_actions (self);
  tw_window_add_export_actions (self);
}

static void
tw_window_dispose (GObject *object)
{
  TwWindow *self = TW_WINDOW (object);

  g_cancellable_cancel (self->picture_import);
  g_clear_object (&self->picture_import);
  g_clear_object (&self->draft);
  g_clear_object (&self->keys);
  g_clear_object (&self->toasts);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_window_parent_class)->dispose (object);
}

static void
tw_window_class_init (TwWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = tw_window_close_request;
  object_class->get_property = tw_window_get_property;
  object_class->set_property = tw_window_set_property;
  object_class->constructed = tw_window_constructed;
  object_class->dispose = tw_window_dispose;

  properties[PROP_CONTROLLER] =
      g_param_spec_object ("controller", NULL, NULL, TW_TYPE_CONTROLLER,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_TOASTS] =
      g_param_spec_object ("toasts", NULL, NULL, TW_TYPE_TOASTS,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  /* A GPropertyAction would keep the window alive. */
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/tw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TwWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, pause_if_away);
}

static void
tw_window_init (TwWindow *self)
{
  static const GActionEntry actions[] = {
    { "hide", hide },
    { "show", show },
    { "tell", tell, "s" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  tw_announcer_attach (GTK_WINDOW (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

TwWindow *
tw_window_new (GtkApplication *application, TwController *controller, TwToasts *toasts)
{
  TwSettings *settings = tw_controller_get_settings (controller);

  return g_object_new (TW_TYPE_WINDOW, "application", application, "controller", controller,
                       "toasts", toasts, "default-width",
                       tw_settings_get_value (settings, TW_VALUE_WINDOW_WIDTH), "default-height",
                       tw_settings_get_value (settings, TW_VALUE_WINDOW_HEIGHT), "maximized",
                       tw_settings_get_flag (settings, TW_FLAG_WINDOW_MAXIMIZED), NULL);
}

TwBoard *
tw_window_find_game (TwWindow *self, const char *id)
{
  g_autoptr (GError) error = NULL;
  TwBoard *board = tw_saved_games_find (self->controller, id, &error);

  if (board == NULL)
    tw_toasts_tell_failure (self->toasts, error->message);
  return board;
}

void
tw_window_push_page (TwWindow *self, GtkWidget *page)
{
  gtk_stack_add_child (self->pages, page);
  show_page (self, page);
}

/* The stack's children lie in the order in which they were opened. */
void
tw_window_pop_page (TwWindow *self)
{
  GtkWidget *top = gtk_widget_get_last_child (GTK_WIDGET (self->pages));

  if (is_on_game_page (self))
    return;

  show_page (self, gtk_widget_get_prev_sibling (top));
  gtk_stack_remove (self->pages, top);
}

void
tw_window_show_game_page (TwWindow *self)
{
  uncover (self);
  tw_toasts_withdraw_failure (self->toasts);
  while (!is_on_game_page (self))
    tw_window_pop_page (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->game_page));
}

void
tw_window_close_now (TwWindow *self)
{
  TwSettings *settings = tw_controller_get_settings (self->controller);
  int width;
  int height;

  leave_everything (self);
  tw_play_dismiss_hint (tw_controller_get_play (self->controller));
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  tw_settings_set_value (settings, TW_VALUE_WINDOW_WIDTH, CLAMP (width, 1, G_MAXINT16));
  tw_settings_set_value (settings, TW_VALUE_WINDOW_HEIGHT, CLAMP (height, 1, G_MAXINT16));
  tw_settings_set_flag (settings, TW_FLAG_WINDOW_MAXIMIZED,
                        gtk_window_is_maximized (GTK_WINDOW (self)));
  gtk_window_destroy (GTK_WINDOW (self));
}
