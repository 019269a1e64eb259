#include "config.h"

#include "ui/game/tw-play-panel.h"

#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-motion.h"
#include "ui/board/tw-play-actions.h"
#include "ui/game/tw-note-line.h"
#include "ui/game/tw-outcome.h"
#include "ui/game/tw-scoreboard.h"
#include "ui/picture/tw-picture-button.h"
#include "ui/picture/tw-picture-cut.h"
#include "ui/speed/tw-series-panel.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

/* In milliseconds. */
#define CARD_TIME 250

/* In pixels. */
#define PREVIEW_SIZE 400

struct _TwPlayPanel
{
  AdwBin parent_instance;

  TwPlay *play;
  TwToasts *toasts;
  TwController *controller;
  GSignalGroup *play_signals;
  GSignalGroup *board_signals;
  gboolean has_outcome; /* the card has something to tell */

  TwScoreboard *scoreboard;
  TwPictureButton *picture_button;
  TwPlayArea *area;
  GtkRevealer *card;
  TwOutcome *outcome;
  TwNoteLine *note_line;
  GtkWidget *history_buttons;
  GtkWidget *extra;
  GtkPicture *preview;
  GtkWidget *series; /* NULL while it is not wanted */
  GtkStack *bars;
  GtkWidget *play_bar;
  AdwBin *main_button;
  GtkWidget *pause_button;
  GtkWidget *save_button;
  GtkWidget *hint_button;
  GtkWidget *tutor_bar;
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
reveal_card (TwPlayPanel *self, gboolean revealed)
{
  if (revealed)
    gtk_widget_set_visible (GTK_WIDGET (self->card), TRUE);
  gtk_revealer_set_transition_duration (
      self->card, tw_motion_scale_duration (tw_play_get_settings (self->play), CARD_TIME));
  gtk_revealer_set_reveal_child (self->card, revealed);
  update_card_visibility (self);
}

/* The last move, and any cheer for it, come first. */
static void
reveal_card_when_due (TwPlayPanel *self)
{
  if (self->has_outcome && tw_board_get_status (get_board (self)) != TW_STATUS_PLAYING &&
      !tw_board_view_is_moving (tw_play_area_get_view (self->area)))
    reveal_card (self, TRUE);
}

static void
update_status (TwPlayPanel *self)
{
  g_autofree char *text = NULL;

  take_focus_from (self, self->card);
  self->has_outcome = tw_board_get_status (get_board (self)) != TW_STATUS_PLAYING;
  if (!self->has_outcome)
    {
      tw_announce (self, TW_TOPIC_OUTCOME, NULL);
      reveal_card (self, FALSE);
      return;
    }

  text = tw_outcome_update (self->outcome, self->play, self->controller);
  tw_announce (self, TW_TOPIC_OUTCOME, text);
  reveal_card_when_due (self);
}

/* The records may still have been on their way when the game ended. */
static void
update_record (TwPlayPanel *self)
{
  if (self->has_outcome && tw_board_get_status (get_board (self)) != TW_STATUS_PLAYING)
    g_free (tw_outcome_update (self->outcome, self->play, self->controller));
}

/* The series takes the place of the picture, which its button still shows. */
static void
update_extra (TwPlayPanel *self)
{
  const gboolean has_series =
      self->controller != NULL && tw_board_get_game (get_board (self))->is_timed &&
      tw_settings_get_flag (tw_play_get_settings (self->play), TW_FLAG_SHOW_SERIES);

  if (has_series && self->series == NULL)
    {
      self->series =
          g_object_new (TW_TYPE_SHRINK_BIN, "child", tw_series_panel_new (self->controller), NULL);
      gtk_box_append (GTK_BOX (self->extra), self->series);
      gtk_widget_add_css_class (self->extra, "also-narrow");
    }
  else if (!has_series && self->series != NULL)
    {
      take_focus_from (self, self->extra);
      gtk_box_remove (GTK_BOX (self->extra), g_steal_pointer (&self->series));
      gtk_widget_remove_css_class (self->extra, "also-narrow");
    }
  gtk_widget_set_visible (GTK_WIDGET (self->preview), !has_series);
  gtk_widget_set_visible (self->extra,
                          has_series || gtk_picture_get_paintable (self->preview) != NULL);
}

static void
update_picture (TwPlayPanel *self)
{
  GdkPixbuf *picture = tw_board_view_get_picture (tw_play_area_get_view (self->area));
  const TwSize size = tw_board_get_options (get_board (self))->size;
  g_autoptr (GdkTexture) whole =
      picture != NULL
          ? tw_picture_cut_whole (picture, size, PREVIEW_SIZE / MAX (size.width, size.height))
          : NULL;

  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (whole));
  update_extra (self);
  tw_picture_button_set_picture (self->picture_button, picture, size);
  gtk_widget_set_visible (
      GTK_WIDGET (self->picture_button),
      picture != NULL ||
          (self->controller != NULL && tw_board_get_game (get_board (self))->takes_pictures));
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
  GtkWidget *own_bar = tw_play_get_teaching (self->play) ? self->tutor_bar : self->play_bar;

  take_focus_from (self, self->bars);
  take_focus_from (self, self->note_line);
  gtk_stack_set_visible_child (self->bars,
                               tw_play_get_autoplaying (self->play) ? self->autoplay_bar : own_bar);
}

static void
stop_teaching (TwPlayPanel *self)
{
  tw_play_set_teaching (self->play, FALSE);
}

static void
on_board_changed (TwPlayPanel *self)
{
  g_signal_group_set_target (self->board_signals, get_board (self));
  gtk_widget_set_visible (self->pause_button, tw_board_get_game (get_board (self))->is_timed);
  gtk_widget_set_tooltip_text (self->hint_button,
                               tw_coach_makes_plans (tw_board_get_game (get_board (self)))
                                   ? _ ("Shortest-Path Hint")
                                   : _ ("Hint"));
  update_picture (self);
  update_par (self);
  gtk_widget_set_visible (self->history_buttons, tw_play_offers_undo (self->play));
  update_status (self);

  /* A game that had ended before has no moment to wait for. */
  reveal_card (self, self->has_outcome);
}

static void
set_play (TwPlayPanel *self, TwPlay *play)
{
  if (self->play != NULL)
    g_signal_handlers_disconnect_by_data (tw_play_get_settings (self->play), self);
  g_set_object (&self->play, play);
  tw_settings_watch_flag (tw_play_get_settings (play), TW_FLAG_ALLOW_UNDO,
                          G_CALLBACK (on_board_changed), self);
  tw_settings_watch_flag (tw_play_get_settings (play), TW_FLAG_SHOW_SERIES,
                          G_CALLBACK (on_board_changed), self);
  tw_play_area_set_play (self->area, play);
  g_object_set (self->note_line, "play", play, NULL);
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
  g_object_set (self->note_line, "toasts", toasts, NULL);
}

static void
set_controller (TwPlayPanel *self, TwController *controller)
{
  g_set_object (&self->controller, controller);
  g_object_set (self->scoreboard, "controller", controller, NULL);
  if (controller != NULL)
    g_signal_connect_object (tw_controller_get_recorder (controller), "changed",
                             G_CALLBACK (update_record), self, G_CONNECT_SWAPPED);
  gtk_widget_set_visible (self->save_button, controller != NULL);
  tw_picture_button_set_controller (self->picture_button, controller);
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
  g_type_ensure (TW_TYPE_NOTE_LINE);
  g_type_ensure (TW_TYPE_OUTCOME);
  g_type_ensure (TW_TYPE_PICTURE_BUTTON);
  g_type_ensure (TW_TYPE_PLAY_AREA);
  g_type_ensure (TW_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/game/tw-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, picture_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, area);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, card);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, note_line);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, preview);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, extra);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, bars);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, play_bar);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, main_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, pause_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, save_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, hint_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, tutor_bar);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, autoplay_bar);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, pace);
  gtk_widget_class_bind_template_callback (widget_class, update_card_visibility);
  gtk_widget_class_bind_template_callback (widget_class, stop_teaching);
}

static void
tw_play_panel_init (TwPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", tw_play_area_get_actions (self->area));
  g_signal_connect_swapped (tw_play_area_get_view (self->area), "notify::picture",
                            G_CALLBACK (update_picture), self);
  g_signal_connect_swapped (tw_play_area_get_view (self->area), "notify::moving",
                            G_CALLBACK (reveal_card_when_due), self);

  self->play_signals = g_signal_group_new (TW_TYPE_PLAY);
  g_signal_group_connect_swapped (self->play_signals, "notify::board",
                                  G_CALLBACK (on_board_changed), self);
  g_signal_group_connect_swapped (self->play_signals, "notify::par", G_CALLBACK (update_par), self);
  g_signal_group_connect_swapped (self->play_signals, "notify::teaching", G_CALLBACK (update_bars),
                                  self);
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

void
tw_play_panel_set_tip (TwPlayPanel *self, const char *tip)
{
  g_object_set (self->note_line, "tip", tip, NULL);
}
