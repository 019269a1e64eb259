#include "ui/board/tw-narrator.h"

#include "rules/tw-format.h"
#include "ui/board/tw-speech.h"
#include "ui/widgets/tw-announcer.h"

#include <glib/gi18n.h>

struct _TwNarrator
{
  GObject parent_instance;

  GtkWidget *widget;
  TwPlay *play;
  GSignalGroup *play_signals;
  GSignalGroup *board_signals;

  TwBoard *known_board; /* weak; the one last introduced */
  guint cursor;         /* in the history, when the board last changed */
  char *guidance;       /* the sentence last said, or NULL */
  char *hint;           /* the one last said, or NULL */
};

G_DEFINE_FINAL_TYPE (TwNarrator, tw_narrator, G_TYPE_OBJECT)

static TwBoard *
get_board (TwNarrator *self)
{
  return tw_play_get_board (self->play);
}

static guint
get_cursor (TwNarrator *self)
{
  return tw_history_get_cursor (tw_board_get_history (get_board (self)));
}

/* Takes @text. */
static void
say (TwNarrator *self, TwTopic topic, char *text)
{
  tw_announce (self->widget, topic, text);
  g_free (text);
}

/* The coach moves faster than a voice can follow. */
static void
on_moved (TwNarrator *self, const TwSteps *steps)
{
  self->cursor = get_cursor (self);
  if (!tw_play_get_autoplaying (self->play))
    say (self, TW_TOPIC_POSITION, tw_speak_move (get_board (self), steps));
}

static void
on_replaced (TwNarrator *self)
{
  const gboolean stepped_back = get_cursor (self) < self->cursor;
  g_autofree char *progress = tw_speak_progress (get_board (self));

  self->cursor = get_cursor (self);
  if (!tw_play_get_autoplaying (self->play))
    say (self, TW_TOPIC_POSITION,
         g_strjoin ("\n", stepped_back ? _ ("Move undone") : "", progress, NULL));
}

static void
on_refused (TwNarrator *self)
{
  tw_announce (self->widget, TW_TOPIC_POSITION, _ ("Nothing moved"));
}

static void
on_paused_changed (TwNarrator *self)
{
  tw_announce (self->widget, TW_TOPIC_STATE,
               tw_board_is_paused (get_board (self)) ? _ ("Paused") : _ ("Resumed"));
}

static void
on_autoplaying_changed (TwNarrator *self)
{
  const gboolean autoplaying = tw_play_get_autoplaying (self->play);

  tw_announce (self->widget, TW_TOPIC_STATE,
               autoplaying ? _ ("The coach is playing") : _ ("The coach has stopped"));
  /* The outcome has the figures of a game that has ended. */
  if (!autoplaying && tw_board_get_status (get_board (self)) == TW_STATUS_PLAYING)
    say (self, TW_TOPIC_POSITION, tw_speak_progress (get_board (self)));
}

/* A search for a better hint notifies even if it has found none. */
static void
on_hint_changed (TwNarrator *self)
{
  g_autofree char *hint = tw_play_describe_hint (self->play);

  if (g_strcmp0 (hint, self->hint) == 0)
    return;

  tw_announce (self->widget, TW_TOPIC_ADVICE, hint);
  g_free (self->hint);
  self->hint = g_steal_pointer (&hint);
}

static void
on_guidance_changed (TwNarrator *self)
{
  const TwGuidance *guidance = tw_play_get_guidance (self->play);
  char *sentence = tw_guidance_is_shown (guidance) ? tw_guidance_format (guidance) : NULL;

  say (self, TW_TOPIC_ADVICE,
       sentence != NULL ? tw_speak_guidance (get_board (self), guidance,
                                             g_strcmp0 (sentence, self->guidance) != 0)
                        : NULL);
  g_free (self->guidance);
  self->guidance = sentence;
}

/* A board is new only once. On coming back to one, nothing else says that it has ended. */
static const char *
get_headline (TwNarrator *self, TwBoard *board)
{
  const TwStatus status = tw_board_get_status (board);

  if (board == self->known_board)
    return status != TW_STATUS_PLAYING ? tw_format_status (status) : "";
  if (tw_history_get_length (tw_board_get_history (board)) == 0 &&
      tw_board_get_details (board)->origin != TW_ORIGIN_PRACTICE)
    return _ ("New Game");
  return "";
}

static void
introduce_board (TwNarrator *self)
{
  TwBoard *board = get_board (self);
  g_autofree char *description = tw_speak_board (board);

  g_signal_group_set_target (self->board_signals, board);
  self->cursor = get_cursor (self);
  tw_announce (self->widget, TW_TOPIC_STATE, tw_board_is_paused (board) ? _ ("Paused") : NULL);
  /* A board without tiles only stands in for an exercise that is on its way. */
  if (tw_grid_get_highest (tw_board_get_grid (board)) != 0)
    say (self, TW_TOPIC_POSITION, g_strjoin ("\n", get_headline (self, board), description, NULL));
  g_set_weak_pointer (&self->known_board, board);
  tw_narrator_forget_hint (self);
  on_guidance_changed (self);
  on_hint_changed (self);
}

static void
tw_narrator_finalize (GObject *object)
{
  TwNarrator *self = TW_NARRATOR (object);

  g_object_unref (self->play_signals);
  g_object_unref (self->board_signals);
  g_clear_object (&self->play);
  g_clear_weak_pointer (&self->known_board);
  g_free (self->guidance);
  g_free (self->hint);

  G_OBJECT_CLASS (tw_narrator_parent_class)->finalize (object);
}

static void
tw_narrator_class_init (TwNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_narrator_finalize;
}

static void
tw_narrator_init (TwNarrator *self)
{
  self->play_signals = g_signal_group_new (TW_TYPE_PLAY);
  g_signal_group_connect_swapped (self->play_signals, "notify::board", G_CALLBACK (introduce_board),
                                  self);
  g_signal_group_connect_swapped (self->play_signals, "notify::hint", G_CALLBACK (on_hint_changed),
                                  self);
  g_signal_group_connect_swapped (self->play_signals, "notify::guidance",
                                  G_CALLBACK (on_guidance_changed), self);
  g_signal_group_connect_swapped (self->play_signals, "notify::autoplaying",
                                  G_CALLBACK (on_autoplaying_changed), self);

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (on_replaced), self);
  g_signal_group_connect_swapped (self->board_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->board_signals, "notify::paused",
                                  G_CALLBACK (on_paused_changed), self);
}

TwNarrator *
tw_narrator_new (GtkWidget *widget)
{
  TwNarrator *self = g_object_new (TW_TYPE_NARRATOR, NULL);

  self->widget = widget;
  return self;
}

void
tw_narrator_set_play (TwNarrator *self, TwPlay *play)
{
  g_signal_group_set_target (self->play_signals, play);
  g_set_object (&self->play, play);
  if (play != NULL)
    introduce_board (self);
  else
    g_signal_group_set_target (self->board_signals, NULL);
}

void
tw_narrator_forget_hint (TwNarrator *self)
{
  g_clear_pointer (&self->hint, g_free);
  g_clear_pointer (&self->guidance, g_free);
}
