#include "config.h"

#include "ui/game/tw-note-line.h"

#include "coach/lessons/tw-lessons.h"
#include "coach/tw-advice-format.h"
#include "ui/board/tw-guidance-label.h"
#include "ui/game/tw-ratings.h"

#include <glib/gi18n.h>

/* In milliseconds. */
#define PROGRESS_INTERVAL 250

struct _TwNoteLine
{
  GtkBox parent_instance;

  TwPlay *play;
  GSignalGroup *play_signals;
  gboolean has_hint;
  guint progress_id;

  AdwBin *ratings; /* empty until the first hint */
  GtkWidget *plan_row;
  GtkLabel *plan;
  GtkLabel *warning;
  GtkLabel *guidance;
  GtkLabel *tip;
};

G_DEFINE_FINAL_TYPE (TwNoteLine, tw_note_line, GTK_TYPE_BOX)

static guint urgent_signal;

/* While hints are on, the ratings keep their place from one to the next. */
static void
show_ratings (TwNoteLine *self)
{
  const TwAppraisal *appraisal = tw_play_get_appraisal (self->play);
  TwBoard *board = tw_play_get_board (self->play);
  const gboolean wanted = appraisal != NULL || (tw_play_get_hints_on (self->play) &&
                                                tw_lessons_suit (tw_board_get_game (board)) &&
                                                !tw_board_has_ended (board));

  gtk_widget_set_visible (GTK_WIDGET (self->ratings), wanted);
  if (wanted && adw_bin_get_child (self->ratings) == NULL)
    adw_bin_set_child (self->ratings, g_object_new (TW_TYPE_RATINGS, NULL));
  if (wanted)
    tw_ratings_show (TW_RATINGS (adw_bin_get_child (self->ratings)), appraisal,
                     tw_coach_get_progress (tw_play_get_coach (self->play)));
}

static void
show_plan (TwNoteLine *self, const TwAdvice *hint)
{
  const double progress = tw_coach_get_progress (tw_play_get_coach (self->play));
  g_autofree char *length = tw_format_plan (hint);
  /* Translators: as in “Shortest path: at most 140 moves”. */
  g_autofree char *way = g_strdup_printf (_ ("Shortest path: %s"), length);
  g_autofree char *note =
      progress >= 0 ? g_strdup_printf (_ ("Looking for a shorter way: %.0f%%"), 100 * progress)
                    : NULL;
  g_autofree char *text = g_strjoin ("\n", way, note, NULL);

  gtk_label_set_text (self->plan, text);
}

static void
update (gpointer user_data)
{
  TwNoteLine *self = user_data;
  const TwAdvice *hint = tw_play_get_hint (self->play);
  const TwGuidance *guidance = tw_play_get_guidance (self->play);
  g_autofree char *warning = tw_play_describe_warning (self->play);

  g_clear_handle_id (&self->progress_id, g_source_remove);
  show_ratings (self);
  gtk_label_set_text (self->warning, warning);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), warning != NULL);
  if (warning != NULL)
    g_signal_emit (self, urgent_signal, 0);
  tw_guidance_label_show (self->guidance, guidance);
  gtk_widget_set_visible (self->plan_row, hint != NULL && hint->plan != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->tip), hint == NULL && guidance == NULL &&
                                                      warning == NULL &&
                                                      *gtk_label_get_text (self->tip) != '\0');
  if (hint != NULL && hint->plan != NULL)
    show_plan (self, hint);
  if (hint != NULL && tw_play_is_thinking (self->play))
    self->progress_id = g_timeout_add_once (PROGRESS_INTERVAL, update, self);
}

/* A hint that the player has just asked for does not wait behind a toast. */
static void
on_hint_changed (TwNoteLine *self)
{
  const gboolean had_hint = self->has_hint;

  self->has_hint =
      tw_play_get_hint (self->play) != NULL || (had_hint && tw_play_get_hints_on (self->play));
  if (self->has_hint && !had_hint)
    g_signal_emit (self, urgent_signal, 0);
  update (self);
}

static void
teach (TwNoteLine *self)
{
  tw_play_set_teaching (self->play, TRUE);
}

static void
on_guidance_changed (TwNoteLine *self)
{
  if (tw_play_get_teaching (self->play))
    g_signal_emit (self, urgent_signal, 0);
  update (self);
}

static void
tw_note_line_dispose (GObject *object)
{
  TwNoteLine *self = TW_NOTE_LINE (object);

  g_clear_handle_id (&self->progress_id, g_source_remove);
  g_clear_object (&self->play_signals);
  g_clear_object (&self->play);

  G_OBJECT_CLASS (tw_note_line_parent_class)->dispose (object);
}

static void
tw_note_line_class_init (TwNoteLineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tw_note_line_dispose;

  gtk_widget_class_set_css_name (widget_class, "noteline");
  urgent_signal = g_signal_new ("urgent", TW_TYPE_NOTE_LINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/game/tw-note-line.ui");
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, ratings);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, plan_row);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, plan);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, warning);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, guidance);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, tip);
  gtk_widget_class_bind_template_callback (widget_class, teach);
}

static void
tw_note_line_init (TwNoteLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->play_signals = g_signal_group_new (TW_TYPE_PLAY);
  g_signal_group_connect_swapped (self->play_signals, "notify::hint", G_CALLBACK (on_hint_changed),
                                  self);
  g_signal_group_connect_swapped (self->play_signals, "notify::guidance",
                                  G_CALLBACK (on_guidance_changed), self);
  g_signal_group_connect_swapped (self->play_signals, "notify::hints-on", G_CALLBACK (update),
                                  self);
}

void
tw_note_line_set_play (TwNoteLine *self, TwPlay *play)
{
  g_signal_group_set_target (self->play_signals, play);
  g_set_object (&self->play, play);
  update (self);
}

void
tw_note_line_set_tip (TwNoteLine *self, const char *tip)
{
  gtk_label_set_text (self->tip, tip);
  update (self);
}
