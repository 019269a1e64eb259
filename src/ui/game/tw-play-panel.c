#include "config.h"

#include "ui/game/tw-play-panel.h"

#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-motion.h"
#include "ui/board/tw-play-actions.h"
#include "ui/game/tw-note-line.h"
#include "ui/game/tw-outcome.h"
#include "ui/game/tw-scoreboard.h"
#include "ui/images/tw-picture-cut.h"
#include "ui/picture/tw-picture-button.h"
#include "ui/shell/tw-navigator.h"
#include "ui/speed/tw-series-panel.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

/* In pixels. */
#define PREVIEW_SIZE 400

struct _TwPlayPanel
{
  AdwBin parent_instance;

  TwPlay *play;
  TwRecorder *recorder; /* or NULL */
  GSignalGroup *play_signals;
  GSignalGroup *board_signals;
  gboolean has_outcome; /* the card has something to tell */

  TwScoreboard *scoreboard;
  TwPictureButton *picture_button;
  TwPlayArea *area;
  GtkBox *notes;
  TwOutcome *card; /* NULL until a game ends */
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
  GtkWidget *help_level;
  GtkWidget *autoplay_bar;
  GtkRange *pace;
};

G_DEFINE_FINAL_TYPE (TwPlayPanel, tw_play_panel, ADW_TYPE_BIN)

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

/* Whatever the game has to say comes before a toast, which stands in the same place. */
static void
make_room (TwPlayPanel *self)
{
  TwNavigator *navigator = tw_navigator_find (self);

  if (navigator != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    tw_toasts_dismiss_current (tw_navigator_get_toasts (navigator));
}

static void
reveal_card (TwPlayPanel *self, gboolean is_due)
{
  /* A series lists the solve, and nothing is to come between that and the next. */
  const gboolean revealed = is_due && self->series == NULL;
  if (self->card != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->card), revealed);
  gtk_widget_set_visible (GTK_WIDGET (self->note_line), !revealed);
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

  take_focus_from (self, self->notes);
  self->has_outcome = tw_board_get_status (get_board (self)) != TW_STATUS_PLAYING;
  if (!self->has_outcome)
    {
      tw_announce (self, TW_TOPIC_OUTCOME, NULL);
      reveal_card (self, FALSE);
      return;
    }

  if (self->card == NULL)
    {
      self->card = g_object_new (TW_TYPE_OUTCOME, "visible", FALSE, NULL);
      gtk_box_prepend (self->notes, GTK_WIDGET (self->card));
    }
  text = tw_outcome_update (self->card, self->play, self->recorder);
  tw_announce (self, TW_TOPIC_OUTCOME, text);
  reveal_card_when_due (self);
}

/* The records and the par may still have been on their way when the game ended. */
static void
update_card (TwPlayPanel *self)
{
  if (self->has_outcome && tw_board_get_status (get_board (self)) != TW_STATUS_PLAYING)
    g_free (tw_outcome_update (self->card, self->play, self->recorder));
}

static void
on_status_changed (TwPlayPanel *self)
{
  if (tw_board_get_status (get_board (self)) != TW_STATUS_PLAYING)
    make_room (self);
  update_status (self);
}

/* The series takes the place of the picture, which its button still shows. */
static void
update_extra (TwPlayPanel *self)
{
  const gboolean has_series =
      self->recorder != NULL && tw_board_get_game (get_board (self))->is_timed &&
      tw_settings_get_flag (tw_play_get_settings (self->play), TW_FLAG_SHOW_SERIES);

  if (has_series && self->series == NULL)
    {
      self->series =
          g_object_new (TW_TYPE_SHRINK_BIN, "child",
                        tw_series_panel_new (self->play, self->recorder), "vexpand", TRUE, NULL);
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
          (self->recorder != NULL && tw_board_get_game (get_board (self))->takes_pictures));
}

/* Made when it is wanted, so that it adds nothing to start-up. */
static void
add_help_levels (TwPlayPanel *self)
{
  /* Translators: how much the tutor shows. */
  GtkWidget *levels = gtk_drop_down_new_from_strings (
      (const char *[]){ _ ("Every Move"), _ ("Goals Only"), _ ("When Stuck"), NULL });

  g_object_set (levels, "tooltip-text", _ ("How Much Help"), "focus-on-click", FALSE, NULL);
  /* Or it would be named after its value. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (levels), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (levels), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("How Much Help"), -1);
  tw_settings_bind_value (tw_play_get_settings (self->play), TW_VALUE_TUTOR_HELP, levels,
                          "selected");
  adw_bin_set_child (ADW_BIN (self->help_level), levels);
}

static void
update_bars (TwPlayPanel *self)
{
  GtkWidget *own_bar = tw_play_get_teaching (self->play) ? self->tutor_bar : self->play_bar;

  if (own_bar == self->tutor_bar && adw_bin_get_child (ADW_BIN (self->help_level)) == NULL)
    add_help_levels (self);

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
  gtk_widget_set_visible (self->history_buttons, tw_play_offers_undo (self->play));
  update_status (self);

  /* A game that had ended before has no moment to wait for. */
  reveal_card (self, self->has_outcome);
}

static gboolean
tw_play_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_PLAY_PANEL (widget)->area));
}

static gboolean
is_idle_scroller (GtkWidget *widget)
{
  GtkAdjustment *adjustment =
      GTK_IS_SCROLLED_WINDOW (widget)
          ? gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget))
          : NULL;

  return adjustment != NULL &&
         gtk_adjustment_get_upper (adjustment) <= gtk_adjustment_get_page_size (adjustment);
}

/* Tab passes over the room for notes unless they need scrolling. If that room were simply not
 * focusable, GTK 4.8 would let Tab go no further. */
static gboolean
tw_play_panel_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (tw_play_panel_parent_class);

  return parent_class->focus (widget, direction) &&
         (!is_idle_scroller (gtk_root_get_focus (gtk_widget_get_root (widget))) ||
          parent_class->focus (widget, direction));
}

static void
tw_play_panel_dispose (GObject *object)
{
  TwPlayPanel *self = TW_PLAY_PANEL (object);

  g_clear_object (&self->play_signals);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->play);
  g_clear_object (&self->recorder);

  G_OBJECT_CLASS (tw_play_panel_parent_class)->dispose (object);
}

static void
tw_play_panel_class_init (TwPlayPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = tw_play_panel_focus;
  widget_class->grab_focus = tw_play_panel_grab_focus;
  object_class->dispose = tw_play_panel_dispose;

  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_NOTE_LINE);
  g_type_ensure (TW_TYPE_PICTURE_BUTTON);
  g_type_ensure (TW_TYPE_PLAY_AREA);
  g_type_ensure (TW_TYPE_SCOREBOARD);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/game/tw-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, picture_button);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, area);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, notes);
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
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, help_level);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, autoplay_bar);
  gtk_widget_class_bind_template_child (widget_class, TwPlayPanel, pace);
  gtk_widget_class_bind_template_callback (widget_class, make_room);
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
  g_signal_group_connect_swapped (self->play_signals, "notify::par", G_CALLBACK (update_card),
                                  self);
  g_signal_group_connect_swapped (self->play_signals, "notify::teaching", G_CALLBACK (update_bars),
                                  self);
  g_signal_group_connect_swapped (self->play_signals, "notify::autoplaying",
                                  G_CALLBACK (update_bars), self);

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "notify::status",
                                  G_CALLBACK (on_status_changed), self);
}

void
tw_play_panel_set_up (TwPlayPanel *self, TwPlay *play, TwRecorder *recorder, TwRecentPhotos *photos,
                      GtkWidget *main_button)
{
  TwSettings *settings = tw_play_get_settings (play);

  self->play = g_object_ref (play);
  g_set_object (&self->recorder, recorder);
  adw_bin_set_child (self->main_button, main_button);
  gtk_widget_set_visible (self->save_button, recorder != NULL);
  tw_play_area_set_play (self->area, play);
  tw_note_line_set_play (self->note_line, play);
  tw_scoreboard_set_up (self->scoreboard, play, recorder);
  if (recorder != NULL)
    {
      tw_picture_button_offer_choices (self->picture_button, photos, settings);
      g_signal_connect_object (recorder, "changed", G_CALLBACK (update_card), self,
                               G_CONNECT_SWAPPED);
    }

  g_signal_group_set_target (self->play_signals, play);
  tw_settings_watch_flag (settings, TW_FLAG_ALLOW_UNDO, G_CALLBACK (on_board_changed), self);
  tw_settings_watch_flag (settings, TW_FLAG_SHOW_SERIES, G_CALLBACK (on_board_changed), self);
  tw_settings_bind_value (settings, TW_VALUE_AUTOPLAY_PACE, gtk_range_get_adjustment (self->pace),
                          "value");
  on_board_changed (self);
  update_bars (self);
}

TwPlayArea *
tw_play_panel_get_area (TwPlayPanel *self)
{
  return self->area;
}

void
tw_play_panel_set_tip (TwPlayPanel *self, const char *tip)
{
  tw_note_line_set_tip (self->note_line, tip);
}
