#include "config.h"

#include "ui/board/tw-play-area.h"

#include "ui/board/tw-board-frame.h"
#include "ui/board/tw-goal-view.h"
#include "ui/board/tw-narrator.h"
#include "ui/board/tw-play-actions.h"
#include "ui/board/tw-pointer.h"
#include "ui/widgets/tw-widget-utils.h"

struct _TwPlayArea
{
  AdwBin parent_instance;

  TwPlay *play;
  TwPlayActions *actions;
  TwNarrator *narrator;
  TwPointer *pointer;
  GSignalGroup *play_signals;
  GSignalGroup *board_signals;

  TwBoardView *view;
  TwGoalView *goal_view;
  TwHintView *hint_view;
  GtkWidget *pause_cover;
};

G_DEFINE_FINAL_TYPE (TwPlayArea, tw_play_area, ADW_TYPE_BIN)

static TwBoard *
get_board (TwPlayArea *self)
{
  return tw_play_get_board (self->play);
}

static void
update_pause (TwPlayArea *self)
{
  gtk_widget_set_visible (self->pause_cover, tw_board_is_paused (get_board (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->goal_view), !tw_board_is_paused (get_board (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->hint_view), !tw_board_is_paused (get_board (self)));
}

static void
show_hint (TwPlayArea *self)
{
  const TwAdvice *hint = tw_play_get_hint (self->play);
  const TwGuidance *guidance = tw_play_get_guidance (self->play);
  const TwGrid *grid = tw_board_get_grid (get_board (self));

  tw_board_view_force_numbers (self->view, guidance != NULL);
  tw_goal_view_show (self->goal_view, guidance);
  tw_hint_view_clear (self->hint_view);
  /* The ring is for the tutor's tile, so its move gets the arrow alone. */
  if (guidance != NULL && guidance->help == TW_HELP_ROUTE &&
      tw_grid_equal (&guidance->goal.grid, grid))
    tw_hint_view_add_move (self->hint_view, tw_board_get_game (get_board (self)), grid,
                           guidance->goal.route[0], FALSE);
  if (hint != NULL && hint->best >= 0)
    tw_hint_view_add_move (self->hint_view, tw_board_get_game (get_board (self)), grid, hint->best,
                           TRUE);
}

static void
on_board_changed (TwPlayArea *self)
{
  g_signal_group_set_target (self->board_signals, get_board (self));
  tw_board_view_set_board (self->view, get_board (self));
  show_hint (self);
  update_pause (self);
}

static void
tw_play_area_map (GtkWidget *widget)
{
  TwPlayArea *self = TW_PLAY_AREA (widget);

  GTK_WIDGET_CLASS (tw_play_area_parent_class)->map (widget);
  tw_play_actions_set_play (self->actions, self->play);
  tw_narrator_set_play (self->narrator, self->play);
}

static void
tw_play_area_unmap (GtkWidget *widget)
{
  TwPlayArea *self = TW_PLAY_AREA (widget);

  tw_narrator_set_play (self->narrator, NULL);
  tw_play_set_autoplaying (self->play, FALSE);
  tw_board_pause (get_board (self));
  tw_play_actions_set_play (self->actions, NULL);
  GTK_WIDGET_CLASS (tw_play_area_parent_class)->unmap (widget);
}

static gboolean
tw_play_area_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_PLAY_AREA (widget)->view));
}

static void
tw_play_area_dispose (GObject *object)
{
  TwPlayArea *self = TW_PLAY_AREA (object);

  g_clear_object (&self->play_signals);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->actions);
  g_clear_object (&self->narrator);
  g_clear_object (&self->play);

  G_OBJECT_CLASS (tw_play_area_parent_class)->dispose (object);
}

static void
tw_play_area_finalize (GObject *object)
{
  g_free (TW_PLAY_AREA (object)->pointer);

  G_OBJECT_CLASS (tw_play_area_parent_class)->finalize (object);
}

static void
tw_play_area_class_init (TwPlayAreaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = tw_play_area_map;
  widget_class->unmap = tw_play_area_unmap;
  widget_class->grab_focus = tw_play_area_grab_focus;
  object_class->finalize = tw_play_area_finalize;
  object_class->dispose = tw_play_area_dispose;

  g_type_ensure (TW_TYPE_BOARD_FRAME);
  g_type_ensure (TW_TYPE_BOARD_VIEW);
  g_type_ensure (TW_TYPE_GOAL_VIEW);
  g_type_ensure (TW_TYPE_HINT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/board/tw-play-area.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPlayArea, view);
  gtk_widget_class_bind_template_child (widget_class, TwPlayArea, goal_view);
  gtk_widget_class_bind_template_child (widget_class, TwPlayArea, hint_view);
  gtk_widget_class_bind_template_child (widget_class, TwPlayArea, pause_cover);
}

static void
tw_play_area_init (TwPlayArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->pointer = tw_pointer_new (GTK_WIDGET (self), self->view);
  self->narrator = tw_narrator_new (GTK_WIDGET (self));
  self->actions = tw_play_actions_new (self->view, self->narrator);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", G_ACTION_GROUP (self->actions));

  self->play_signals = g_signal_group_new (TW_TYPE_PLAY);
  g_signal_group_connect_swapped (self->play_signals, "notify::board",
                                  G_CALLBACK (on_board_changed), self);
  g_signal_group_connect_swapped (self->play_signals, "notify::guidance", G_CALLBACK (show_hint),
                                  self);
  g_signal_group_connect_swapped (self->play_signals, "notify::hint", G_CALLBACK (show_hint), self);

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (show_hint), self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (show_hint), self);
  g_signal_group_connect_swapped (self->board_signals, "notify::paused", G_CALLBACK (update_pause),
                                  self);
}

TwPlayArea *
tw_play_area_find_shown (GtkWidget *widget)
{
  return tw_find_shown (widget, TW_TYPE_PLAY_AREA);
}

TwPlay *
tw_play_area_get_play (TwPlayArea *self)
{
  return self->play;
}

void
tw_play_area_set_play (TwPlayArea *self, TwPlay *play)
{
  g_return_if_fail (self->play == NULL);

  g_signal_group_set_target (self->play_signals, play);
  g_set_object (&self->play, play);
  tw_board_view_set_settings (self->view, tw_play_get_settings (play));
  on_board_changed (self);
}

TwBoardView *
tw_play_area_get_view (TwPlayArea *self)
{
  return self->view;
}

TwHintView *
tw_play_area_get_hint_view (TwPlayArea *self)
{
  return self->hint_view;
}

GActionGroup *
tw_play_area_get_actions (TwPlayArea *self)
{
  return G_ACTION_GROUP (self->actions);
}
