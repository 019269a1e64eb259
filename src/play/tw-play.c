#include "play/tw-play.h"

#include "coach/lessons/tw-appraisal-text.h"
#include "coach/lessons/tw-reason-text.h"
#include "coach/tw-advice-format.h"
#include "play/tw-advisor.h"
#include "play/tw-autoplay.h"
#include "play/tw-watcher.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

struct _TwPlay
{
  GObject parent_instance;

  TwCoach *coach;
  TwSettings *settings;
  TwBoard *board;
  TwAdvisor *advisor;
  TwTeacher *teacher;
  TwAutoplay *autoplay;
  TwWatcher *watcher;
  const TwReferee *referee; /* or NULL */
  gpointer referee_data;
  gboolean is_beside;
  gboolean was_teaching; /* when that was last notified */
};

G_DEFINE_FINAL_TYPE (TwPlay, tw_play, G_TYPE_OBJECT)

typedef enum
{
  PROP_BOARD = 1,
  PROP_HINT,
  PROP_PAR,
  PROP_HINTS_ON,
  PROP_TEACHING,
  PROP_GUIDANCE,
  PROP_AUTOPLAYING,
} Property;

static GParamSpec *properties[PROP_AUTOPLAYING + 1];
static guint played_signal;
static guint notice_signal;

static void
tell_problem (TwPlay *self)
{
  g_autofree char *problem = tw_coach_take_problem (self->coach);

  if (problem != NULL)
    g_signal_emit (self, notice_signal, 0, problem);
}

static void
on_advice_changed (TwPlay *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAR]);
  tell_problem (self);
}

static void
on_guidance_changed (TwPlay *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GUIDANCE]);
  if (self->was_teaching != tw_play_get_teaching (self))
    {
      self->was_teaching = !self->was_teaching;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEACHING]);
    }
}

/* Returns whether there is one, who has then been asked instead. */
static gboolean
ask_referee (TwPlay *self)
{
  if (self->referee != NULL)
    self->referee->help (self->referee_data);

  return self->referee != NULL;
}

static void
start_teacher (TwPlay *self)
{
  tw_teacher_start (self->teacher, tw_settings_get_value (self->settings, TW_VALUE_TUTOR_HELP),
                    TW_SOLVE_BY_ROWS);
}

static void
on_help_changed (TwPlay *self)
{
  if (tw_play_get_teaching (self) && self->referee == NULL)
    start_teacher (self);
}

static void
update_watcher (TwPlay *self)
{
  const gboolean is_wanted = !self->is_beside && !tw_play_get_autoplaying (self) &&
                             tw_settings_get_flag (self->settings, TW_FLAG_WATCH_MOVES);

  tw_watcher_set_board (self->watcher, is_wanted ? self->board : NULL);
}

static void
on_running_changed (TwPlay *self)
{
  update_watcher (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AUTOPLAYING]);
}

static void
tw_play_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwPlay *self = TW_PLAY (object);

  switch ((Property) id)
    {
    case PROP_BOARD:
      g_value_set_object (value, self->board);
      break;
    case PROP_HINT:
      g_value_set_pointer (value, (gpointer) tw_play_get_hint (self));
      break;
    case PROP_PAR:
      g_value_set_pointer (value, (gpointer) tw_play_get_par (self));
      break;
    case PROP_HINTS_ON:
      g_value_set_boolean (value, tw_play_get_hints_on (self));
      break;
    case PROP_TEACHING:
      g_value_set_boolean (value, tw_play_get_teaching (self));
      break;
    case PROP_GUIDANCE:
      g_value_set_pointer (value, (gpointer) tw_play_get_guidance (self));
      break;
    case PROP_AUTOPLAYING:
      g_value_set_boolean (value, tw_play_get_autoplaying (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_play_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwPlay *self = TW_PLAY (object);

  switch ((Property) id)
    {
    case PROP_BOARD:
      tw_play_set_board (self, g_value_get_object (value));
      break;
    case PROP_HINTS_ON:
      tw_play_set_hints_on (self, g_value_get_boolean (value));
      break;
    case PROP_TEACHING:
      tw_play_set_teaching (self, g_value_get_boolean (value));
      break;
    case PROP_AUTOPLAYING:
      tw_play_set_autoplaying (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_play_dispose (GObject *object)
{
  TwPlay *self = TW_PLAY (object);

  if (self->autoplay != NULL)
    tw_autoplay_stop (self->autoplay);
  g_clear_object (&self->autoplay);
  g_clear_object (&self->advisor);
  g_clear_object (&self->watcher);
  g_clear_object (&self->teacher);
  g_clear_object (&self->board);
  g_clear_object (&self->settings);
  g_clear_object (&self->coach);

  G_OBJECT_CLASS (tw_play_parent_class)->dispose (object);
}

static void
tw_play_class_init (TwPlayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = tw_play_get_property;
  object_class->set_property = tw_play_set_property;
  object_class->dispose = tw_play_dispose;

  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, TW_TYPE_BOARD, writable);
  properties[PROP_HINT] = g_param_spec_pointer ("hint", NULL, NULL, readable);
  properties[PROP_PAR] = g_param_spec_pointer ("par", NULL, NULL, readable);
  properties[PROP_HINTS_ON] = g_param_spec_boolean ("hints-on", NULL, NULL, FALSE, writable);
  properties[PROP_TEACHING] = g_param_spec_boolean ("teaching", NULL, NULL, FALSE, writable);
  properties[PROP_GUIDANCE] = g_param_spec_pointer ("guidance", NULL, NULL, readable);
  properties[PROP_AUTOPLAYING] = g_param_spec_boolean ("autoplaying", NULL, NULL, FALSE, writable);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  played_signal =
      g_signal_new ("played", TW_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  notice_signal = g_signal_new ("notice", TW_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tw_play_init (TwPlay *self)
{
}

TwPlay *
tw_play_new (TwCoach *coach, TwSettings *settings)
{
  TwPlay *self = g_object_new (TW_TYPE_PLAY, NULL);

  self->coach = g_object_ref (coach);
  self->settings = g_object_ref (settings);
  self->advisor = tw_advisor_new (coach);
  self->teacher = tw_teacher_new ();
  self->watcher = tw_watcher_new (coach);
  self->autoplay = tw_autoplay_new (coach, settings);
  g_signal_connect_swapped (self->advisor, "changed", G_CALLBACK (on_advice_changed), self);
  tw_settings_watch_value (settings, TW_VALUE_TUTOR_HELP, G_CALLBACK (on_help_changed), self);
  tw_settings_watch_flag (settings, TW_FLAG_WATCH_MOVES, G_CALLBACK (update_watcher), self);
  g_signal_connect_swapped (self->watcher, "changed", G_CALLBACK (on_advice_changed), self);
  g_signal_connect_swapped (self->teacher, "changed", G_CALLBACK (on_guidance_changed), self);
  g_signal_connect_swapped (self->autoplay, "searched", G_CALLBACK (tell_problem), self);
  g_signal_connect_swapped (self->autoplay, "notify::running", G_CALLBACK (on_running_changed),
                            self);
  return self;
}

static void
pass_on_notice (TwPlay *self, const char *notice)
{
  g_signal_emit (self, notice_signal, 0, notice);
}

TwPlay *
tw_play_new_beside (TwPlay *main)
{
  TwPlay *self = tw_play_new (main->coach, main->settings);

  self->is_beside = TRUE;
  g_signal_connect_object (self, "notice", G_CALLBACK (pass_on_notice), main, G_CONNECT_SWAPPED);
  return self;
}

TwCoach *
tw_play_get_coach (TwPlay *self)
{
  return self->coach;
}

TwSettings *
tw_play_get_settings (TwPlay *self)
{
  return self->settings;
}

TwBoard *
tw_play_get_board (TwPlay *self)
{
  return self->board;
}

void
tw_play_set_board (TwPlay *self, TwBoard *board)
{
  g_return_if_fail (TW_IS_BOARD (board));

  if (board == self->board)
    return;

  tw_autoplay_stop (self->autoplay);
  tw_teacher_set_board (self->teacher, board);
  g_set_object (&self->board, board);
  tw_advisor_set_board (self->advisor, board);
  update_watcher (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINTS_ON]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BOARD]);
}

void
tw_play_set_referee (TwPlay *self, const TwReferee *referee, gpointer user_data)
{
  self->referee = referee;
  self->referee_data = user_data;
}

TwTeacher *
tw_play_get_teacher (TwPlay *self)
{
  return self->teacher;
}

gboolean
tw_play_move (TwPlay *self, TwMove move)
{
  if (!tw_teacher_allow (self->teacher, move) || !tw_watcher_allow (self->watcher, move) ||
      !(self->referee != NULL ? self->referee->move (self->referee_data, move)
                              : tw_board_move (self->board, move)))
    return FALSE;
  g_signal_emit (self, played_signal, 0);
  return TRUE;
}

gboolean
tw_play_press (TwPlay *self, TwDirection direction)
{
  const TwGame *game = tw_board_get_game (self->board);

  return tw_play_move (self,
                       (TwMove){ tw_settings_orient_key (self->settings, game, direction), 1 });
}

gboolean
tw_play_offers_undo (TwPlay *self)
{
  return tw_settings_get_flag (self->settings, TW_FLAG_ALLOW_UNDO) ||
         tw_board_get_details (self->board)->origin == TW_ORIGIN_PRACTICE;
}

void
tw_play_ask_for_hint (TwPlay *self)
{
  if (ask_referee (self))
    return;

  tw_autoplay_stop (self->autoplay);
  if (tw_play_get_teaching (self))
    tw_teacher_show_way (self->teacher);
  else
    tw_advisor_ask (self->advisor);
}

void
tw_play_dismiss_hint (TwPlay *self)
{
  tw_advisor_dismiss (self->advisor);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINTS_ON]);
}

gboolean
tw_play_get_hints_on (TwPlay *self)
{
  return tw_advisor_get_standing_by (self->advisor);
}

void
tw_play_set_hints_on (TwPlay *self, gboolean hints_on)
{
  if (hints_on == tw_play_get_hints_on (self) || ask_referee (self))
    return;

  tw_teacher_stop (self->teacher);
  if (!hints_on)
    {
      tw_play_dismiss_hint (self);
      return;
    }

  tw_autoplay_stop (self->autoplay);
  tw_advisor_stand_by (self->advisor);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINTS_ON]);
}

gboolean
tw_play_is_thinking (TwPlay *self)
{
  return tw_advisor_is_busy (self->advisor) || tw_watcher_is_busy (self->watcher);
}

const TwAdvice *
tw_play_get_hint (TwPlay *self)
{
  return tw_advisor_get_hint (self->advisor);
}

const TwAppraisal *
tw_play_get_appraisal (TwPlay *self)
{
  return tw_advisor_get_appraisal (self->advisor);
}

char *
tw_play_describe_warning (TwPlay *self)
{
  const TwReason *warning = tw_watcher_get_warning (self->watcher);
  g_autofree char *reason = warning != NULL ? tw_format_reason (warning) : NULL;

  /* Translators: the first is a whole sentence. As in “Wait. Up lifts your 512 off its edge. …” */
  return reason != NULL ? g_strdup_printf (_ ("Wait. %s Press %s again to play it anyway."), reason,
                                           tw_format_direction (warning->played))
                        : NULL;
}

char *
tw_play_describe_hint (TwPlay *self)
{
  if (tw_play_get_hint (self) == NULL || tw_watcher_get_warning (self->watcher) != NULL)
    return tw_play_describe_warning (self);
  if (tw_play_get_appraisal (self) != NULL)
    return tw_format_appraisal (tw_play_get_appraisal (self));
  return tw_format_next_slide (tw_play_get_hint (self), tw_board_get_grid (self->board));
}

const TwAdvice *
tw_play_get_par (TwPlay *self)
{
  return tw_advisor_get_par (self->advisor);
}

gboolean
tw_play_get_teaching (TwPlay *self)
{
  return tw_play_get_guidance (self) != NULL;
}

void
tw_play_set_teaching (TwPlay *self, gboolean teaching)
{
  if (teaching == tw_play_get_teaching (self) || self->referee != NULL)
    return;

  if (!teaching)
    tw_teacher_stop (self->teacher);
  else if (tw_teacher_can_teach (self->board))
    {
      tw_autoplay_stop (self->autoplay);
      tw_play_dismiss_hint (self);
      start_teacher (self);
    }
}

const TwGuidance *
tw_play_get_guidance (TwPlay *self)
{
  return tw_teacher_get_guidance (self->teacher);
}

gboolean
tw_play_get_autoplaying (TwPlay *self)
{
  return tw_autoplay_is_running (self->autoplay);
}

void
tw_play_set_autoplaying (TwPlay *self, gboolean autoplaying)
{
  const TwKind kind = tw_board_get_kind (self->board);
  const TwAdvice *hint = tw_play_get_hint (self);
  /* The plan on screen may have had longer to ripen than a new one would. */
  g_autoptr (GByteArray) plan =
      hint != NULL && hint->plan != NULL ? g_byte_array_ref (hint->plan) : NULL;

  if (!autoplaying)
    {
      tw_autoplay_stop (self->autoplay);
      return;
    }

  if (ask_referee (self))
    return;

  tw_teacher_stop (self->teacher);
  if (hint != NULL || tw_play_get_hints_on (self))
    tw_play_dismiss_hint (self);
  if (tw_coach_can_be_exact (&kind))
    tw_advisor_prepare (self->advisor);
  tw_autoplay_start (self->autoplay, self->board, plan);
}
