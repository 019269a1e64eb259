#include "ui/game/tw-scoreboard.h"

#include "rules/tw-format.h"
#include "ui/board/tw-motion.h"
#include "ui/widgets/tw-stat.h"

#include <glib/gi18n.h>

#define GAIN_TIME 600

struct _TwScoreboard
{
  GtkBox parent_instance;

  TwPlay *play;
  TwController *controller;
  GSignalGroup *board_signals;

  TwStat *first;
  TwStat *main;
  TwStat *best;
  guint64 shown_score;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (TwScoreboard, tw_scoreboard, GTK_TYPE_BOX)

typedef enum
{
  PROP_PLAY = 1,
  PROP_CONTROLLER,
} Property;

static GParamSpec *properties[PROP_CONTROLLER + 1];

static void update (TwScoreboard *self);

static void
set_number (TwStat *stat, const char *caption, guint64 number)
{
  g_autofree char *text = tw_format_number (number);

  tw_stat_set (stat, caption, text);
}

static void
update_score (TwScoreboard *self, TwBoard *board)
{
  const guint8 target = tw_board_get_target (board);
  g_autofree char *tile =
      g_strdup_printf ("%" G_GUINT64_FORMAT, tw_board_get_game (board)->cell_to_number (target));

  /* Translators: the target, where it had to be lowered to the largest that the board allows. */
  tw_stat_set (self->first,
               target < tw_board_get_details (board)->target ? _ ("Target (max)") : _ ("Target"),
               target != 0 ? tile : _ ("Endless"));
  set_number (self->main, _ ("Score"), self->shown_score);
}

static void
on_tick (gpointer user_data)
{
  TwScoreboard *self = user_data;

  self->tick_id = 0;
  update (self);
}

static void
update_race (TwScoreboard *self, TwBoard *board)
{
  const gboolean solved = tw_board_get_status (board) == TW_STATUS_SOLVED;
  const gboolean shown =
      tw_settings_get_flag (tw_play_get_settings (self->play), TW_FLAG_SHOW_TIMER);
  const gint64 elapsed = tw_board_get_elapsed (board);
  g_autofree char *time = tw_format_duration (elapsed, solved);

  set_number (self->first, _ ("Moves"), tw_board_get_position (board)->moves);
  tw_stat_set (self->main, _ ("Time"), time);
  gtk_widget_set_visible (GTK_WIDGET (self->main), shown);

  /* Wakes only when the figure changes. */
  if (shown && tw_board_is_clock_running (board))
    self->tick_id = g_timeout_add_once ((guint) (1000 - elapsed % 1000), on_tick, self);
}

static void
update (TwScoreboard *self)
{
  TwBoard *board = tw_play_get_board (self->play);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  self->shown_score = tw_board_get_position (board)->score;
  if (tw_board_get_game (board)->is_timed)
    update_race (self, board);
  else
    {
      gtk_widget_set_visible (GTK_WIDGET (self->main), TRUE);
      update_score (self, board);
    }
}

static void
update_best (TwScoreboard *self)
{
  const TwKind kind = tw_board_get_kind (tw_controller_get_board (self->controller));
  g_autofree char *best = tw_format_best (
      kind.game, tw_recorder_get_best (tw_controller_get_recorder (self->controller), &kind));

  tw_stat_set (self->best, _ ("Best"), best);
}

static void
on_moved (TwScoreboard *self)
{
  const guint64 score = tw_board_get_position (tw_play_get_board (self->play))->score;

  if (score > self->shown_score)
    tw_stat_show_gain (self->main, score - self->shown_score,
                       tw_motion_scale_duration (tw_play_get_settings (self->play), GAIN_TIME));
}

static void
update_best_if_any (TwScoreboard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->best), self->controller != NULL);
  if (self->controller != NULL)
    update_best (self);
}

static void
on_board_changed (TwScoreboard *self)
{
  g_signal_group_set_target (self->board_signals, tw_play_get_board (self->play));
  update (self);
  update_best_if_any (self);
}

static void
set_play (TwScoreboard *self, TwPlay *play)
{
  if (self->play != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->play, self);
      g_signal_handlers_disconnect_by_data (tw_play_get_settings (self->play), self);
    }
  g_set_object (&self->play, play);
  g_signal_connect_object (play, "notify::board", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  tw_settings_watch_flag (tw_play_get_settings (play), TW_FLAG_SHOW_TIMER, G_CALLBACK (update),
                          self);
  on_board_changed (self);
}

static void
set_controller (TwScoreboard *self, TwController *controller)
{
  if (self->controller != NULL)
    g_signal_handlers_disconnect_by_data (tw_controller_get_recorder (self->controller), self);
  g_set_object (&self->controller, controller);
  if (controller != NULL)
    g_signal_connect_object (tw_controller_get_recorder (controller), "changed",
                             G_CALLBACK (update_best), self, G_CONNECT_SWAPPED);
  update_best_if_any (self);
}

static void
tw_scoreboard_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwScoreboard *self = TW_SCOREBOARD (object);

  switch ((Property) id)
    {
    case PROP_PLAY:
      g_value_set_object (value, self->play);
      break;
    case PROP_CONTROLLER:
      g_value_set_object (value, self->controller);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_scoreboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwScoreboard *self = TW_SCOREBOARD (object);

  switch ((Property) id)
    {
    case PROP_PLAY:
      set_play (self, g_value_get_object (value));
      break;
    case PROP_CONTROLLER:
      set_controller (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_scoreboard_dispose (GObject *object)
{
  TwScoreboard *self = TW_SCOREBOARD (object);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->controller);
  g_clear_object (&self->play);

  G_OBJECT_CLASS (tw_scoreboard_parent_class)->dispose (object);
}

static void
tw_scoreboard_class_init (TwScoreboardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tw_scoreboard_get_property;
  object_class->set_property = tw_scoreboard_set_property;
  object_class->dispose = tw_scoreboard_dispose;

  properties[PROP_PLAY] = g_param_spec_object ("play", NULL, NULL, TW_TYPE_PLAY,
                                               G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_CONTROLLER] = g_param_spec_object ("controller", NULL, NULL, TW_TYPE_CONTROLLER,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static TwStat *
add_stat (TwScoreboard *self)
{
  TwStat *stat = g_object_new (TW_TYPE_STAT, NULL);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (stat));
  return stat;
}

static void
tw_scoreboard_init (TwScoreboard *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  self->first = add_stat (self);
  self->main = add_stat (self);
  self->best = add_stat (self);

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->board_signals, "changed", G_CALLBACK (update), self);
}
