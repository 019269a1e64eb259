#include "config.h"

#include "ui/game/tw-play-panel.h"

#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-motion.h"
#include "ui/game/tw-outcome.h"
#include "ui/game/tw-scoreboard.h"
#include "ui/picture/tw-picture-button.h"
#include "ui/widgets/tw-toast-bar.h"

/* In milliseconds. */
#define CARD_TIME 250

struct _TwPlayPanel
{
  AdwBin parent_instance;

  TwPlay *play;
  TwToasts *toasts;
  TwController *controller;
  GSignalGroup *play_signals;
  GSignalGroup *board_signals;

  TwScoreboard *scoreboard;
  TwPictureButton *picture_button;
  TwPlayArea *area;
  GtkRevealer *card;
  TwOutcome *outcome;
  TwToastBar *toast_bar;
  GtkStack *bars;
  GtkWidget *play_bar;
  AdwBin *main_button;
  GtkWidget *pause_button;
  GtkWidget *save_button;
  GtkWidget *autoplay_bar;
  GtkRange *pace;
};

G_DEFINE_FINAL_TYPE (TwPlayPanel, tw_play_panel, ADW_TYPE_BIN)

typedef enum
{
  PROP_PLAY = 1,
  PROP_TOASTS,
  PROP_CONTROLLER,
  PROP_MAIN_BUTTON,
} Property;

static GParamSpec *properties[PROP_MAIN_BUTTON + 1];

static TwBoard *
get_board (TwPlayPanel *self)
{
  return tw_play_get_board (self->play);
}

/* Call before @part goes. */
static void
take_focus_from (TwPlayPanel *self, gpointer part)
{
  if (gtk_widget_get_focus_child (part) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->area));
}

/* Hidden, not just folded away, so that its buttons are out of reach. */
static void
update_card_visibility (TwPlayPanel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->card),
                          gtk_revealer_get_reveal_child (self->card) ||
                              gtk_revealer_get_child_revealed (self->card));
}

static void
update_status (TwPlayPanel *self)
{
  const TwStatus status = tw_board_get_status (get_board (self));

  take_focus_from (self, self->card);
  if (status != TW_STATUS_PLAYING)
    {
      g_autofree char *text = tw_outcome_update (self->outcome, get_board (self), self->controller);

      gtk_widget_set_visible (GTK_WIDGET (self->card), TRUE);
      tw_play_area_announce (self->area, text);
    }

  gtk_revealer_set_transition_duration (
      self->card, tw_motion_scale_duration (tw_play_get_settings (self->play), CARD_TIME));
  gtk_revealer_set_reveal_child (self->card, status != TW_STATUS_PLAYING);
  update_card_visibility (self);
}

static void
update_picture (TwPlayPanel *self)
{
  GdkPixbuf *picture = tw_board_view_get_picture (tw_play_area_get_view (self->area));

  tw_picture_button_set_picture (self->picture_button, picture,
                                 tw_board_get_options (get_board (self))->size);
  gtk_widget_set_visible (GTK_WIDGET (self->picture_button),
                          tw_board_get_game (get_board (self))->takes_pictures &&
                              self->controller != NULL);
}

static void
update_par (TwPlayPanel *self)
{
  tw_outcome_set_par (self->outcome, tw_play_get_par (self->play),
                      tw_board_get_position (get_board (self))->moves);
}

static void
update_bars (TwPlayPanel *self)
{
  take_focus_from (self, self->bars);
  gtk_stack_set_visible_child (self->bars, tw_play_get_autoplaying (self->play) ? self->autoplay_bar
                                                                                : self->play_bar);
}

static void
on_board_changed (TwPlayPanel *self)
{
  g_signal_group_set_target (self->board_signals, get_board (self));
  gtk_widget_set_visible (self->pause_button, tw_board_get_game (get_board (self))->is_timed);
  update_picture (self);
  update_par (self);
  update_status (self);
}

static void
set_play (TwPlayPanel *self, TwPlay *play)
{
  g_set_object (&self->play, play);
  tw_play_area_set_play (self->area, play);
  g_object_set (self->scoreboard, "play", play, NULL);
  g_signal_group_set_target (self->play_signals, play);
  tw_settings_bind_value (tw_play_get_settings (play), TW_VALUE_AUTOPLAY_PACE,
                          gtk_range_get_adjustment (self->pace), "value");
  on_board_changed (self);
  update_bars (self);
}

static void
set_toasts (TwPlayPanel *self, TwToasts *toasts)
{
  g_set_object (&self->toasts, toasts);
  g_object_set (self->toast_bar, "toasts", toasts, NULL);
}

static void
set_controller (TwPlayPanel *self, TwController *controller)
{
  g_set_object (&self->controller, controller);
  g_object_set (self->scoreboard, "controller", controller, NULL);
  gtk_widget_set_visible (self->save_button, controller != NULL);
  if (self->play != NULL)
    on_board_changed (self);
}

static void
set_main_button (TwPlayPanel *self, GtkWidget *button)
{
  adw_bin_set_child (self->main_button, button);
}

static gboolean
tw_play_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_PLAY_PANEL (widget)->area));
}

static void
tw_play_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwPlayPanel *self = TW_PLAY_PANEL (object);

  switch ((Property) id)
    {
    case PROP_PLAY:
      g_value_set_object (value, self->play);
      break;
    case PROP_TOASTS:
      g_value_set_object (value, self->toasts);
      break;
    case PROP_CONTROLLER:
      g_value_set_object (value, self->controller);
      break;
    case PROP_MAIN_BUTTON:
      g_value_set_object (value, adw_bin_get_child (self->main_button));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_play_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwPlayPanel *self = TW_PLAY_PANEL (object);

  switch ((Property) id)
    {
    case PROP_PLAY:
      set_play (self, g_value_get_object (value));
      break;
    case PROP_TOASTS:
      set_toasts (self, g_value_get_object (value));
      break;
    case PROP_CONTROLLER:
      set_controller (self, g_value_get_object (value));
      break;
    case PROP_MAIN_BUTTON:
      set_main_button (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_play_panel_dispose (GObject *object)
{
  TwPlayPanel *self = TW_PLAY_PANEL (object);

  g_clear_object (&self->play_signals);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->play);
  g_clear_object (&self->toasts);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_play_panel_parent_class)->dispose (object);
}

static void
tw_play_panel_class_init (TwPlayPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tw_play_panel_grab_focus;
  object_class->get_property = tw_play_panel_get_property;
  object_class->set_property = tw_play_panel_set_property;
  object_class->dispose = tw_play_panel_dispose;

  properties[PROP_PLAY] = g_param_spec_object ("play", NULL, NULL, TW_TYPE_PLAY,
                                               G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_TOASTS] = g_param_spec_object ("toasts", NULL, NULL, TW_TYPE_TOASTS,
                                                 G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_CONTROLLER] = g_param_spec_object ("controller", NULL, NULL, TW_TYPE_CONTROLLER,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_MAIN_BUTTON] = g_param_spec_object ("main-button", NULL, NULL, GTK_TYPE_WIDGET,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_OUTCOME);
  g_type_ensure (TW_TYPE_PICTURE_BUTTON);
  g_type_ensure (TW_TYPE_PLAY_AREA);
  g_type_ensure (TW_TYPE_SCOREBOARD);
  g_type_ensure (TW_TYPE_TOAST_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/game/tw-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, picture_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, area);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, card);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, toast_bar);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, bars);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, play_bar);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, main_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, pause_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, save_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, autoplay_bar);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, pace);
  gtk_widget_class_bind_template_callback (widget_class, update_card_visibility);
}

static void
tw_play_panel_init (TwPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", tw_play_area_get_actions (self->area));
  g_signal_connect_swapped (tw_play_area_get_view (self->area), "notify::picture",
                            G_CALLBACK (update_picture), self);

  self->play_signals = g_signal_group_new (TW_TYPE_PLAY);
  g_signal_group_connect_swapped (self->play_signals, "notify::board",
                                  G_CALLBACK (on_board_changed), self);
  g_signal_group_connect_swapped (self->play_signals, "notify::par", G_CALLBACK (update_par), self);
  g_signal_group_connect_swapped (self->play_signals, "notify::autoplaying",
                                  G_CALLBACK (update_bars), self);

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "notify::status", G_CALLBACK (update_status),
                                  self);
}

TwPlayArea *
tw_play_panel_get_area (TwPlayPanel *self)
{
  return self->area;
}
