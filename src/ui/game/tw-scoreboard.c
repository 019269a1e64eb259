#include "config.h"

#include "ui/game/tw-scoreboard.h"

#include "rules/tw-format.h"
#include "ui/board/tw-motion.h"
#include "ui/widgets/tw-row-layout.h"
#include "ui/widgets/tw-stat.h"
#include "ui/widgets/tw-widget-utils.h"

#include <glib/gi18n.h>

#define GAIN_TIME 600

struct _TwScoreboard
{
  GtkWidget parent_instance;

  TwPlay *play;
  TwRecorder *recorder;
  GSignalGroup *board_signals;

  guint64 shown_score;
  guint tick_id;

  TwStat *target;
  TwStat *moves;
  TwStat *score;
  TwStat *time;
  GtkWidget *best_button;
  TwStat *best;
};

G_DEFINE_FINAL_TYPE (TwScoreboard, tw_scoreboard, GTK_TYPE_WIDGET)

static void update (TwScoreboard *self);

static void
set_number (TwStat *stat, const char *caption, guint64 number)
{
  g_autofree char *text = tw_format_number (number);

  tw_stat_set (stat, caption, text);
}

/* Once the target has been made, the next tile takes its place. */
static void
update_target (TwScoreboard *self, TwBoard *board)
{
  const TwGame *game = tw_board_get_game (board);
  const TwDetails *details = tw_board_get_details (board);
  const guint8 target = tw_board_get_target (board);
  const guint8 next = (guint8) (tw_grid_get_highest (tw_board_get_grid (board)) + 1);
  const gboolean moves_on = target <= details->target_passed && next > target &&
                            next <= game->max_target (tw_board_get_options (board));
  g_autofree char *tile = tw_format_tile (game, moves_on ? next : target);

  if (target == 0)
    tw_stat_set (self->target, _ ("Target"), _ ("Endless"));
  else
    tw_stat_set (self->target, moves_on ? _ ("Next Target") : _ ("Target"), tile);
}

static void
on_tick (gpointer user_data)
{
  TwScoreboard *self = user_data;

  self->tick_id = 0;
  update (self);
}

static void
update_time (TwScoreboard *self, TwBoard *board)
{
  const gint64 elapsed = tw_board_get_elapsed (board);
  g_autofree char *time =
      tw_format_duration (elapsed, tw_board_get_status (board) == TW_STATUS_SOLVED);

  tw_stat_set (self->time, _ ("Time"), time);

  /* Wakes only when the figure changes. */
  if (tw_board_is_clock_running (board))
    self->tick_id = g_timeout_add_once ((guint) (1000 - elapsed % 1000), on_tick, self);
}

static gboolean
is_shown (TwStat *stat)
{
  return gtk_widget_get_visible (GTK_WIDGET (stat));
}

static void
update (TwScoreboard *self)
{
  TwBoard *board = tw_play_get_board (self->play);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  self->shown_score = tw_board_get_position (board)->score;
  if (is_shown (self->target))
    update_target (self, board);
  if (is_shown (self->moves))
    set_number (self->moves, _ ("Moves"), tw_board_get_position (board)->moves);
  if (is_shown (self->score))
    set_number (self->score, _ ("Score"), self->shown_score);
  if (is_shown (self->time))
    update_time (self, board);
}

static void
choose_figures (TwScoreboard *self)
{
  TwSettings *settings = tw_play_get_settings (self->play);
  const TwGame *game = tw_board_get_game (tw_play_get_board (self->play));

  gtk_widget_set_visible (GTK_WIDGET (self->target), game->max_target != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->moves),
                          tw_settings_get_flag (settings, game->is_timed ? TW_FLAG_SHOW_TIMED_MOVES
                                                                         : TW_FLAG_SHOW_MOVES));
  gtk_widget_set_visible (GTK_WIDGET (self->score), !game->is_timed);
  gtk_widget_set_visible (
      GTK_WIDGET (self->time),
      tw_settings_get_flag (settings, game->is_timed ? TW_FLAG_SHOW_TIMER : TW_FLAG_SHOW_CLOCK));
  update (self);
}

static void
update_best (TwScoreboard *self)
{
  const TwKind kind = tw_board_get_kind (tw_play_get_board (self->play));
  g_autofree char *best = tw_format_best (kind.game, tw_recorder_get_best (self->recorder, &kind));

  tw_stat_set (self->best, _ ("Best"), best);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->best_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tw_stat_get_text (self->best), -1);
}

static void
on_moved (TwScoreboard *self)
{
  const guint64 score = tw_board_get_position (tw_play_get_board (self->play))->score;

  if (score > self->shown_score)
    tw_stat_show_gain (self->score, score - self->shown_score,
                       tw_motion_scale_duration (tw_play_get_settings (self->play), GAIN_TIME));
}

static void
on_board_changed (TwScoreboard *self)
{
  g_signal_group_set_target (self->board_signals, tw_play_get_board (self->play));
  choose_figures (self);
  if (self->recorder != NULL)
    update_best (self);
}

static void
tw_scoreboard_dispose (GObject *object)
{
  TwScoreboard *self = TW_SCOREBOARD (object);

  tw_unparent_children (GTK_WIDGET (self));
  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->recorder);
  g_clear_object (&self->play);

  G_OBJECT_CLASS (tw_scoreboard_parent_class)->dispose (object);
}

static void
tw_scoreboard_class_init (TwScoreboardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tw_scoreboard_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure (TW_TYPE_STAT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/game/tw-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, TwScoreboard, target);
  gtk_widget_class_bind_template_child (widget_class, TwScoreboard, moves);
  gtk_widget_class_bind_template_child (widget_class, TwScoreboard, score);
  gtk_widget_class_bind_template_child (widget_class, TwScoreboard, time);
  gtk_widget_class_bind_template_child (widget_class, TwScoreboard, best_button);
  gtk_widget_class_bind_template_child (widget_class, TwScoreboard, best);
}

static void
tw_scoreboard_init (TwScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), tw_row_layout_new ());

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->board_signals, "changed", G_CALLBACK (update), self);
}

void
tw_scoreboard_set_up (TwScoreboard *self, TwPlay *play, TwRecorder *recorder)
{
  static const TwFlag flags[] = { TW_FLAG_SHOW_MOVES, TW_FLAG_SHOW_CLOCK, TW_FLAG_SHOW_TIMED_MOVES,
                                  TW_FLAG_SHOW_TIMER };

  self->play = g_object_ref (play);
  g_set_object (&self->recorder, recorder);
  gtk_widget_set_visible (self->best_button, recorder != NULL);
  if (recorder != NULL)
    g_signal_connect_object (recorder, "changed", G_CALLBACK (update_best), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (play, "notify::board", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    tw_settings_watch_flag (tw_play_get_settings (play), flags[i], G_CALLBACK (choose_figures),
                            self);
  on_board_changed (self);
}
