#include "config.h"

#include "ui/game/tw-game-page.h"

#include "coach/tw-advice-format.h"
#include "rules/tw-format.h"
#include "ui/board/tw-board-frame.h"
#include "ui/board/tw-game-style.h"
#include "ui/board/tw-hint-view.h"
#include "ui/board/tw-motion.h"
#include "ui/board/tw-speech.h"
#include "ui/compat/tw-compat.h"
#include "ui/game/tw-outcome.h"
#include "ui/game/tw-scoreboard.h"
#include "ui/input/tw-pointer.h"
#include "ui/picture/tw-picture-button.h"

#include <glib/gi18n.h>

/* In milliseconds. */
#define CARD_TIME 250
#define PROGRESS_INTERVAL 250

struct _TwGamePage
{
  GtkBox parent_instance;

  TwController *controller;
  TwPlay *play;
  GSignalGroup *board_signals;
  guint progress_id;

  TwScoreboard *scoreboard;
  TwPictureButton *picture_button;
  GtkWidget *frame;
  TwBoardView *view;
  GtkWidget *tint;
  GtkWidget *pause_cover;
  GtkRevealer *card;
  TwOutcome *outcome;
  GtkWidget *new_button;
  GtkWidget *pause_button;
  TwHintView *hint_view;
  GtkStack *bars;
  GtkWidget *play_bar;
  GtkWidget *autoplay_bar;
  GtkRange *pace;
};

G_DEFINE_FINAL_TYPE (TwGamePage, tw_game_page, GTK_TYPE_BOX)

static TwBoard *
get_board (TwGamePage *self)
{
  return tw_controller_get_board (self->controller);
}

static void
announce (TwGamePage *self, const char *text)
{
  tw_compat_announce (GTK_WIDGET (self->view), text);
}

/* Hidden, not just folded away, so that its buttons are out of reach. */
static void
update_card_visibility (TwGamePage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->card),
                          gtk_revealer_get_reveal_child (self->card) ||
                              gtk_revealer_get_child_revealed (self->card));
}

static void
update_status (TwGamePage *self)
{
  const TwStatus status = tw_board_get_status (get_board (self));
  const char *const tint_classes[] = { "tint",
                                       status == TW_STATUS_WON    ? "won"
                                       : status == TW_STATUS_OVER ? "over"
                                                                  : NULL,
                                       NULL };

  if (status != TW_STATUS_PLAYING)
    {
      g_autofree char *text = tw_outcome_update (self->outcome, self->controller);

      gtk_widget_set_visible (GTK_WIDGET (self->card), TRUE);
      announce (self, text);
    }

  /* The card has a New Game of its own, so one of the two is about to go. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->card)) != NULL ||
      gtk_widget_is_focus (self->new_button))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (self->new_button, status == TW_STATUS_PLAYING);

  gtk_widget_set_css_classes (self->tint, (const char **) tint_classes);
  gtk_revealer_set_transition_duration (
      self->card,
      tw_motion_scale_duration (tw_controller_get_settings (self->controller), CARD_TIME));
  gtk_revealer_set_reveal_child (self->card, status != TW_STATUS_PLAYING);
  update_card_visibility (self);
}

static void
update_pause (TwGamePage *self)
{
  gtk_widget_set_visible (self->pause_cover, tw_board_is_paused (get_board (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->hint_view), !tw_board_is_paused (get_board (self)));
  if (tw_board_is_paused (get_board (self)))
    announce (self, _ ("Paused"));
}

static void
update_picture (TwGamePage *self)
{
  tw_picture_button_set_picture (self->picture_button, tw_board_view_get_picture (self->view),
                                 tw_board_get_options (get_board (self))->size);
}

static void
show_hint (gpointer user_data)
{
  TwGamePage *self = user_data;
  const TwAdvice *hint = tw_play_get_hint (self->play);
  const double progress = tw_coach_get_progress (tw_play_get_coach (self->play));
  g_autofree char *note =
      progress >= 0 ? g_strdup_printf (_ ("improving, %.0f%%"), 100 * progress) : NULL;

  g_clear_handle_id (&self->progress_id, g_source_remove);
  tw_hint_view_clear (self->hint_view);
  if (hint == NULL)
    return;

  tw_hint_view_add_advice (self->hint_view, tw_board_get_game (get_board (self)),
                           tw_board_get_grid (get_board (self)), hint, note);
  if (tw_play_is_thinking (self->play))
    self->progress_id = g_timeout_add_once (PROGRESS_INTERVAL, show_hint, self);
}

static void
on_advice_changed (TwGamePage *self)
{
  const TwAdvice *hint = tw_play_get_hint (self->play);
  g_autofree char *text =
      hint != NULL ? tw_format_advice (hint, tw_board_get_grid (get_board (self))) : NULL;

  show_hint (self);
  tw_outcome_set_par (self->outcome, tw_play_get_par (self->play),
                      tw_board_get_position (get_board (self))->moves);
  if (text != NULL)
    announce (self, text);
}

static void
on_autoplay_changed (TwGamePage *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->bars)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_stack_set_visible_child (self->bars, tw_play_get_autoplaying (self->play) ? self->autoplay_bar
                                                                                : self->play_bar);
}

static void
on_moved (TwGamePage *self, const TwSteps *steps)
{
  g_autofree char *text = tw_speak_move (get_board (self), steps);

  /* A plan that is being followed has just said what comes next. */
  if (tw_play_get_hint (self->play) == NULL)
    announce (self, text);
}

static void
on_replaced (TwGamePage *self)
{
  TwBoard *board = get_board (self);
  g_autofree char *text = tw_format_progress (
      tw_board_get_game (board), tw_board_get_position (board), tw_board_get_elapsed (board));

  announce (self, text);
}

static void
on_refused (TwGamePage *self)
{
  announce (self, _ ("Nothing moved"));
}

static void
on_board_changed (TwGamePage *self)
{
  const TwGame *game = tw_board_get_game (get_board (self));

  g_signal_group_set_target (self->board_signals, get_board (self));
  tw_board_view_set_board (self->view, get_board (self));
  gtk_widget_set_visible (GTK_WIDGET (self->picture_button),
                          tw_game_style_get (game)->get_home != NULL);
  gtk_widget_set_visible (self->pause_button, game->is_timed);
  on_replaced (self);
  update_picture (self);
  update_pause (self);
  update_status (self);
}

static void
tw_game_page_dispose (GObject *object)
{
  TwGamePage *self = TW_GAME_PAGE (object);

  g_clear_object (&self->board_signals);
  g_clear_handle_id (&self->progress_id, g_source_remove);
  g_clear_object (&self->play);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_game_page_parent_class)->dispose (object);
}

static void
tw_game_page_class_init (TwGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_game_page_dispose;

  g_type_ensure (TW_TYPE_BOARD_FRAME);
  g_type_ensure (TW_TYPE_BOARD_VIEW);
  g_type_ensure (TW_TYPE_HINT_VIEW);
  g_type_ensure (TW_TYPE_OUTCOME);
  g_type_ensure (TW_TYPE_PICTURE_BUTTON);
  g_type_ensure (TW_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/game/tw-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, picture_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, frame);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, view);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, tint);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, pause_cover);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, card);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, outcome);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, new_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, hint_view);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, bars);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, play_bar);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, autoplay_bar);
  gtk_widget_class_bind_template_child (widget_class, TwGamePage, pace);
  gtk_widget_class_bind_template_callback (widget_class, update_card_visibility);
}

static void
tw_game_page_init (TwGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (on_replaced), self);
  g_signal_group_connect_swapped (self->board_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->board_signals, "notify::status", G_CALLBACK (update_status),
                                  self);
  g_signal_group_connect_swapped (self->board_signals, "notify::paused", G_CALLBACK (update_pause),
                                  self);
  g_signal_connect_swapped (self->view, "notify::picture", G_CALLBACK (update_picture), self);
}

void
tw_game_page_set_controller (TwGamePage *self, TwController *controller)
{
  TwSettings *settings = tw_controller_get_settings (controller);

  g_return_if_fail (self->controller == NULL);

  self->controller = g_object_ref (controller);
  tw_scoreboard_set_controller (self->scoreboard, controller);
  tw_board_view_set_settings (self->view, settings);
  tw_pointer_attach (self->frame, self->view, settings);
  g_signal_connect_object (controller, "notify::board", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  on_board_changed (self);
}

void
tw_game_page_set_play (TwGamePage *self, TwPlay *play)
{
  g_return_if_fail (self->play == NULL);

  self->play = g_object_ref (play);
  tw_settings_bind_value (tw_controller_get_settings (self->controller), TW_VALUE_AUTOPLAY_PACE,
                          gtk_range_get_adjustment (self->pace), "value");
  g_signal_connect_object (play, "notify::hint", G_CALLBACK (on_advice_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (play, "notify::autoplaying", G_CALLBACK (on_autoplay_changed), self,
                           G_CONNECT_SWAPPED);
}

TwBoardView *
tw_game_page_get_view (TwGamePage *self)
{
  return self->view;
}
