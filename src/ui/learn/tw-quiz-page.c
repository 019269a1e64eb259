#include "config.h"

#include "ui/learn/tw-quiz-page.h"

#include "coach/exercises/tw-exercise-text.h"
#include "tw-quiz-notes.h"
#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-play-area.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-shrink-bin.h"
#include "ui/widgets/tw-widget-utils.h"

#include <glib/gi18n.h>

struct _TwQuizPage
{
  AdwBin parent_instance;

  TwQuiz *quiz;
  gboolean was_wrong;

  GtkLabel *task;
  GtkLabel *progress;
  TwPlayArea *area;
  TwQuizNotes *notes;
  GtkWidget *answer_button;
  GtkWidget *play_button;
  GtkButton *main_button;
};

G_DEFINE_FINAL_TYPE (TwQuizPage, tw_quiz_page, ADW_TYPE_BIN)

static guint practice_signal;

static TwBoard *
get_board (TwQuizPage *self)
{
  return tw_play_get_board (tw_quiz_get_play (self->quiz));
}

static void
mark_board (TwQuizPage *self)
{
  const TwGrid *grid = tw_board_get_grid (get_board (self));
  const TwExercise *exercise = tw_quiz_get_exercise (self->quiz);
  const int answer = tw_quiz_get_answer (self->quiz);
  TwHintView *marks = tw_play_area_get_hint_view (self->area);

  if (answer >= 0)
    tw_hint_view_add_move (marks, tw_board_get_game (get_board (self)), grid, answer, TRUE);
  if (tw_quiz_get_phase (self->quiz) == TW_QUIZ_WRONG && tw_quiz_get_slip (self->quiz) != NULL)
    tw_hint_view_mark (marks, tw_grid_get_size (grid),
                       tw_slip_get_cells (tw_quiz_get_slip (self->quiz), exercise));
}

static gboolean
is_way_shown (TwQuizPage *self)
{
  const TwGuidance *guidance = tw_play_get_guidance (tw_quiz_get_play (self->quiz));

  return tw_quiz_get_answer (self->quiz) >= 0 ||
         (guidance != NULL && guidance->help == TW_HELP_ROUTE);
}

static void
show_buttons (TwQuizPage *self)
{
  const TwProgramme *programme = tw_quiz_get_programme (self->quiz);
  const TwQuizPhase phase = tw_quiz_get_phase (self->quiz);
  const gboolean can_play_on = phase == TW_QUIZ_SOLVED && !programme->game->is_timed;
  const char *onward = phase == TW_QUIZ_WAITING || tw_quiz_get_try (self->quiz) == TW_TRY_NONE ||
                               tw_quiz_has_next (self->quiz)
                           ? _ ("Next")
                           : _ ("Done");

  gtk_widget_set_visible (self->answer_button, !can_play_on);
  gtk_widget_set_sensitive (self->answer_button,
                            phase == TW_QUIZ_WRONG ||
                                (phase == TW_QUIZ_ASKING && !is_way_shown (self)));
  gtk_widget_set_visible (self->play_button, can_play_on);

  gtk_button_set_label (self->main_button, programme->onward != NULL ? programme->onward : onward);
  g_object_set (gtk_button_get_child (self->main_button), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->main_button),
                            phase != TW_QUIZ_WAITING &&
                                tw_quiz_get_try (self->quiz) != TW_TRY_NONE);
  (phase == TW_QUIZ_SOLVED ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (
      GTK_WIDGET (self->main_button), "suggested-action");
}

/* Returns @text if it is news, and otherwise nothing. */
static const char *
set_line (GtkLabel *label, const char *text)
{
  const gboolean is_new = !g_str_equal (gtk_label_get_text (label), text);

  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
  return is_new ? text : "";
}

static void
update (TwQuizPage *self)
{
  TwProgramme *programme = tw_quiz_get_programme (self->quiz);
  g_autofree char *task = NULL;
  g_autofree char *progress = NULL;
  g_autofree char *notes = NULL;
  g_autofree char *speech = NULL;

  show_buttons (self);
  if (tw_quiz_get_phase (self->quiz) == TW_QUIZ_WAITING)
    return;

  task = tw_format_task (tw_quiz_get_exercise (self->quiz));
  progress = programme->describe (programme);
  notes = tw_quiz_notes_show (self->notes, self->quiz);
  gtk_label_set_text (self->task, task);
  mark_board (self);

  speech = g_strjoin (
      "\n",
      tw_board_can_undo (get_board (self)) || tw_quiz_get_slip (self->quiz) != NULL ? "" : task,
      notes, set_line (self->progress, progress), NULL);
  /* A move that is taken back has been explained already. */
  if (tw_quiz_get_slip (self->quiz) == NULL || !self->was_wrong)
    tw_announce (self, TW_TOPIC_OUTCOME, speech);
  self->was_wrong = tw_quiz_get_phase (self->quiz) == TW_QUIZ_WRONG;
}

static void
cheer (TwQuizPage *self)
{
  tw_board_view_cheer (tw_play_area_get_view (self->area));
}

static void
show_answer (TwQuizPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  tw_quiz_show_answer (self->quiz);
}

static void
play_on (TwQuizPage *self)
{
  g_signal_emit (self, practice_signal, 0, get_board (self));
}

static void
go_on (TwQuizPage *self)
{
  const TwChapter *sequel = tw_quiz_get_programme (self->quiz)->sequel;
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  if (tw_quiz_has_next (self->quiz))
    {
      tw_quiz_advance (self->quiz);
      return;
    }

  gtk_widget_activate_action (window, "win.back", NULL);
  if (sequel != NULL)
    gtk_widget_activate_action (window, "win.chapter", "s", sequel->name);
}

static gboolean
tw_quiz_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_QUIZ_PAGE (widget)->area));
}

static void
tw_quiz_page_dispose (GObject *object)
{
  g_clear_object (&TW_QUIZ_PAGE (object)->quiz);

  G_OBJECT_CLASS (tw_quiz_page_parent_class)->dispose (object);
}

static void
tw_quiz_page_class_init (TwQuizPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tw_quiz_page_grab_focus;
  object_class->dispose = tw_quiz_page_dispose;

  practice_signal = g_signal_new ("practice", TW_TYPE_QUIZ_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, TW_TYPE_BOARD);

  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_QUIZ_NOTES);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  g_type_ensure (TW_TYPE_PLAY_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/tw-quiz-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, area);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, task);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, notes);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, answer_button);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, main_button);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
  gtk_widget_class_bind_template_callback (widget_class, play_on);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
}

static void
tw_quiz_page_init (TwQuizPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_make_default_while_mapped (GTK_WIDGET (self->main_button));
}

GtkWidget *
tw_quiz_page_new (TwQuiz *quiz)
{
  TwQuizPage *self = g_object_new (TW_TYPE_QUIZ_PAGE, NULL);

  self->quiz = g_object_ref (quiz);
  tw_play_area_set_play (self->area, tw_quiz_get_play (quiz));
  g_signal_connect_object (quiz, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (quiz, "solved", G_CALLBACK (cheer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_quiz_get_play (quiz), "notify::guidance", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
