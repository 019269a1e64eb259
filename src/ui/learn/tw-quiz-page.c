#include "config.h"

#include "ui/learn/tw-quiz-page.h"

#include "rules/tw-format.h"
#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-comparison.h"
#include "ui/board/tw-guidance-label.h"
#include "ui/board/tw-play-area.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-widget-utils.h"

#include <glib/gi18n.h>

struct _TwQuizPage
{
  AdwBin parent_instance;

  TwQuiz *quiz;

  GtkLabel *progress;
  TwPlayArea *area;
  GtkLabel *verdict;
  GtkLabel *explanation;
  TwComparison *comparison;
  GtkWidget *answer_button;
  GtkLabel *answer_label;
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

/* NULL unless the tutor guides through the exercise. */
static const TwGuidance *
get_guidance (TwQuizPage *self)
{
  return tw_play_get_guidance (tw_quiz_get_play (self->quiz));
}

static gboolean
is_at_end (TwQuizPage *self)
{
  return tw_quiz_get_index (self->quiz) + 1 == tw_quiz_get_length (self->quiz);
}

static char *
describe_progress (TwQuizPage *self)
{
  const guint length = tw_quiz_get_length (self->quiz);

  if (length == 1)
    return g_strdup ("");
  if (is_at_end (self) && get_guidance (self) == NULL &&
      tw_quiz_get_phase (self->quiz) == TW_QUIZ_RIGHT)
    return g_strdup_printf (_ ("Finished: %u of %u right at the first try"),
                            tw_quiz_count_right (self->quiz), length);
  return g_strdup_printf (_ ("Position %u of %u"), tw_quiz_get_index (self->quiz) + 1, length);
}

static char *
describe_phase (TwQuizPage *self)
{
  const TwCourseLesson *lesson = tw_quiz_get_lesson (self->quiz);

  if (get_guidance (self) != NULL)
    return tw_guidance_format (get_guidance (self));

  switch (tw_quiz_get_phase (self->quiz))
    {
    case TW_QUIZ_ASKING:
      return g_strdup (lesson != NULL ? _ (lesson->task) : _ ("Find the best move."));
    case TW_QUIZ_SHOWING:
      /* Translators: as in “The answer is Left. Make that move.” */
      return g_strdup_printf (_ ("The answer is %s. Make that move."),
                              tw_format_direction (tw_quiz_get_exercise (self->quiz)->answer));
    case TW_QUIZ_WRONG:
      return g_strdup (_ ("There is a better move."));
    default:
      return g_strdup (tw_quiz_was_given_away (self->quiz) ? _ ("That is the move.")
                                                           : _ ("Well played!"));
    }
}

static char *
explain (TwQuizPage *self)
{
  const TwFeedback *feedback = tw_quiz_get_feedback (self->quiz);
  const TwCourseLesson *lesson = tw_quiz_get_lesson (self->quiz);

  if (feedback != NULL)
    return tw_feedback_format (feedback);
  if (tw_quiz_get_phase (self->quiz) != TW_QUIZ_ASKING && get_guidance (self) == NULL)
    return g_strdup ("");
  return g_strdup (lesson != NULL ? _ (lesson->idea)
                                  : _ ("Play it on the board, with an arrow key or a swipe."));
}

static void
compare (TwQuizPage *self, const TwReason *reason)
{
  const TwGrid *grid = &tw_quiz_get_exercise (self->quiz)->grid;
  g_autofree char *mistake =
      g_strdup_printf (_ ("Worse: %s"), tw_format_direction (reason->played));
  g_autofree char *answer = g_strdup_printf (
      tw_quiz_get_phase (self->quiz) == TW_QUIZ_RIGHT ? _ ("You: %s") : _ ("Coach: %s"),
      tw_format_direction (reason->better));
  TwComparedBoard worse = { mistake, .marked = reason->cells_played };
  TwComparedBoard better = { answer, .marked = reason->cells_better };

  tw_shape_slide (grid, reason->played, &worse.grid);
  tw_shape_slide (grid, reason->better, &better.grid);
  tw_comparison_show (self->comparison, tw_play_get_settings (tw_quiz_get_play (self->quiz)),
                      &worse, &better);
}

static void
show_feedback (TwQuizPage *self)
{
  const TwFeedback *feedback = tw_quiz_get_feedback (self->quiz);
  const TwExercise *exercise = tw_quiz_get_exercise (self->quiz);
  TwHintView *marks = tw_play_area_get_hint_view (self->area);

  gtk_widget_set_visible (GTK_WIDGET (self->comparison), feedback != NULL && feedback->is_right);
  if (feedback == NULL)
    return;

  if (feedback->is_right)
    compare (self, &feedback->reason);
  else if (tw_history_get_cursor (tw_board_get_history (get_board (self))) == 1)
    tw_hint_view_mark (marks, tw_grid_get_size (&exercise->grid), feedback->reason.cells_played);
  if (tw_quiz_get_phase (self->quiz) == TW_QUIZ_SHOWING)
    tw_hint_view_add_move (marks, tw_board_get_game (get_board (self)), &exercise->grid,
                           exercise->answer, TRUE);
}

static void
show_buttons (TwQuizPage *self)
{
  const TwQuizPhase phase = tw_quiz_get_phase (self->quiz);
  const char *onward = is_at_end (self) ? _ ("Done") : _ ("Next");

  gtk_widget_set_visible (self->answer_button, phase != TW_QUIZ_RIGHT);
  gtk_widget_set_sensitive (self->answer_button, phase != TW_QUIZ_SHOWING);
  gtk_widget_set_visible (self->play_button, phase == TW_QUIZ_RIGHT && get_guidance (self) == NULL);
  gtk_button_set_label (self->main_button, phase == TW_QUIZ_WRONG ? _ ("Try Again") : onward);
  g_object_set (gtk_button_get_child (self->main_button), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->main_button),
                            phase == TW_QUIZ_WRONG || phase == TW_QUIZ_RIGHT);
}

static void
update (TwQuizPage *self)
{
  static const char *const styles[] = { [TW_QUIZ_WRONG] = "mistake", [TW_QUIZ_RIGHT] = "success" };
  const TwQuizPhase phase = tw_quiz_get_phase (self->quiz);
  g_autofree char *progress = describe_progress (self);
  g_autofree char *verdict = describe_phase (self);
  g_autofree char *explanation = explain (self);
  g_autofree char *speech = g_strjoin ("\n", verdict, explanation, progress, NULL);

  gtk_label_set_text (self->progress, progress);
  gtk_label_set_text (self->verdict, verdict);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "heading", styles[phase], NULL });
  gtk_label_set_text (self->explanation, explanation);
  show_feedback (self);
  show_buttons (self);
  if (get_guidance (self) != NULL)
    tw_guidance_label_show (self->verdict, get_guidance (self));
  /* A verdict waits for its explanation, so as to be said once. The tutor has its own voice. */
  else
    tw_announce (self, TW_TOPIC_ADVICE, *explanation != '\0' ? speech : NULL);
}

static void
introduce_position (TwQuizPage *self)
{
  g_autofree char *speech = g_strjoin (
      "\n", gtk_label_get_text (self->progress),
      tw_quiz_get_index (self->quiz) == 0 ? gtk_label_get_text (self->explanation) : NULL, NULL);

  if (get_guidance (self) != NULL)
    tw_announce (self, TW_TOPIC_NOTICE, speech);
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
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  if (tw_quiz_get_phase (self->quiz) == TW_QUIZ_WRONG)
    tw_quiz_try_again (self->quiz);
  else if (tw_quiz_advance (self->quiz))
    introduce_position (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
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
  g_type_ensure (TW_TYPE_COMPARISON);
  g_type_ensure (TW_TYPE_PLAY_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/tw-quiz-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, area);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, explanation);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, comparison);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, answer_button);
  gtk_widget_class_bind_template_child (widget_class, TwQuizPage, answer_label);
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
  const char *help =
      tw_play_get_teaching (tw_quiz_get_play (quiz)) ? _ ("Show Move") : _ ("Show Answer");

  self->quiz = g_object_ref (quiz);
  gtk_label_set_text (self->answer_label, help);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->answer_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, help, -1);
  tw_play_area_set_play (self->area, tw_quiz_get_play (quiz));
  g_signal_connect_object (quiz, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  introduce_position (self);
  return GTK_WIDGET (self);
}
