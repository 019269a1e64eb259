#include "config.h"

#include "tw-quiz-notes.h"

#include "coach/exercises/tw-exercise-text.h"
#include "coach/players/tw-shape.h"
#include "rules/tw-format.h"
#include "ui/board/tw-comparison.h"
#include "ui/board/tw-miniature.h"

#include <glib/gi18n.h>

struct _TwQuizNotes
{
  GtkBox parent_instance;

  GtkLabel *verdict;
  GtkLabel *explanation;
  TwMiniature *refutation;
  TwComparison *comparison;
};

G_DEFINE_FINAL_TYPE (TwQuizNotes, tw_quiz_notes, GTK_TYPE_BOX)

static void
tw_quiz_notes_class_init (TwQuizNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TW_TYPE_COMPARISON);
  g_type_ensure (TW_TYPE_MINIATURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/tw-quiz-notes.ui");
  gtk_widget_class_bind_template_child (widget_class, TwQuizNotes, verdict);
  gtk_widget_class_bind_template_child (widget_class, TwQuizNotes, explanation);
  gtk_widget_class_bind_template_child (widget_class, TwQuizNotes, refutation);
  gtk_widget_class_bind_template_child (widget_class, TwQuizNotes, comparison);
}

static void
tw_quiz_notes_init (TwQuizNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static TwSettings *
get_settings (TwQuiz *quiz)
{
  return tw_play_get_settings (tw_quiz_get_play (quiz));
}

static TwBoard *
get_board (TwQuiz *quiz)
{
  return tw_play_get_board (tw_quiz_get_play (quiz));
}

/* Takes @explanation. */
static void
say (TwQuizNotes *self, const char *verdict, const char *style, char *explanation)
{
  gtk_label_set_text (self->verdict, verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), *verdict != '\0');
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "heading", style, NULL });
  gtk_label_set_text (self->explanation, explanation);
  g_free (explanation);
}

static void
compare (TwQuizNotes *self, TwQuiz *quiz, const TwReason *reason)
{
  const TwGrid *grid = &tw_quiz_get_exercise (quiz)->start.grid;
  g_autofree char *mistake =
      g_strdup_printf (_ ("Worse: %s"), tw_format_direction (reason->played));
  g_autofree char *answer = g_strdup_printf (_ ("You: %s"), tw_format_direction (reason->better));
  TwComparedBoard worse = { mistake, .marked = reason->cells_played };
  TwComparedBoard better = { answer, .marked = reason->cells_better };

  tw_shape_slide (grid, reason->played, &worse.grid);
  tw_shape_slide (grid, reason->better, &better.grid);
  tw_comparison_show (self->comparison, get_settings (quiz), &worse, &better);
  /* The verdict matters more, and the board shows the better move. */
  gtk_widget_set_visible (GTK_WIDGET (self->comparison),
                          !tw_comparison_is_cramped (self->comparison));
}

static void
show_success (TwQuizNotes *self, TwQuiz *quiz)
{
  const TwExercise *exercise = tw_quiz_get_exercise (quiz);
  const gboolean is_own = tw_quiz_get_try (quiz) == TW_TRY_CLEAN && exercise->help != TW_HELP_ROUTE;
  const char *verdict = is_own ? _ ("Solved!") : _ ("That is the way.");
  g_autofree char *moves = tw_format_moves (tw_board_get_position (get_board (quiz))->moves);
  const TwFeedback *feedback =
      &exercise
           ->feedback[tw_history_get_move (tw_board_get_history (get_board (quiz)), 0).direction];

  if (exercise->task.theme == TW_THEME_BETTER_MOVE)
    {
      say (self, verdict, "success", tw_feedback_format (feedback));
      compare (self, quiz, &feedback->reason);
    }
  else if (exercise->help == TW_HELP_ROUTE && tw_quiz_get_idea (quiz) != NULL)
    say (self, verdict, "success",
         g_strdup (_ ("Now try it yourself. A miss takes back one pass.")));
  else if (tw_quiz_get_try (quiz) == TW_TRY_HELPED)
    say (self, verdict, "success", g_strdup (_ ("You got there, after a miss or with help.")));
  else
    say (self, verdict, "success",
         exercise->rating != 0 ? tw_format_estimate (exercise) : g_steal_pointer (&moves));
}

TwCellSet
tw_slip_get_cells (const TwSlip *slip, const TwExercise *exercise)
{
  if (exercise->task.theme == TW_THEME_BETTER_MOVE)
    return exercise->feedback[slip->move].reason.cells_played;
  if (slip->node == NULL || slip->node->branches[slip->move].verdict != TW_VERDICT_REFUTED)
    return 0;

  return (TwCellSet) 1 << slip->node->branches[slip->move].reply.cell;
}

static void
show_slip (TwQuizNotes *self, TwQuiz *quiz, const TwSlip *slip)
{
  const TwExercise *exercise = tw_quiz_get_exercise (quiz);
  const TwCellSet cells = tw_slip_get_cells (slip, exercise);
  TwGrid after;

  say (self, _ ("Not quite. Try again."), "mistake",
       slip->node != NULL ? tw_format_refutation (exercise, slip->node, slip->move)
                          : g_strdup (_ ("The moves have run out.")));

  /* The board itself shows it only for a moment. */
  if (slip->node != NULL && cells != 0 && tw_shape_slide (&slip->node->grid, slip->move, &after))
    {
      const TwNewTile reply = slip->node->branches[slip->move].reply;

      after.cells[reply.cell] = MAX (after.cells[reply.cell], reply.value);
      tw_miniature_show (self->refutation, get_settings (quiz),
                         tw_board_get_game (get_board (quiz)), &after);
      tw_miniature_mark (self->refutation, cells);
    }
}

static char *
describe_step (TwQuiz *quiz)
{
  const TwExercise *exercise = tw_quiz_get_exercise (quiz);
  const guint n_made = tw_board_get_position (get_board (quiz))->moves;
  const guint n_left = exercise->task.n_moves - n_made;
  const int answer = tw_quiz_get_answer (quiz);
  g_autofree char *move =
      answer >= 0 ? tw_format_exercise_move (exercise, tw_board_get_grid (get_board (quiz)), answer)
                  : NULL;

  if (move != NULL && tw_board_get_game (get_board (quiz))->has_one_blank)
    /* Translators: a tile and a direction, as in “Slide 7 Left.” */
    return g_strdup_printf (_ ("Slide %s."), move);
  if (move != NULL)
    /* Translators: as in “Play Left.” */
    return g_strdup_printf (_ ("Play %s."), move);
  if (n_made == 0 || exercise->task.n_moves == 0)
    return g_strdup ("");
  if (exercise->task.theme == TW_THEME_STAGE)
    return g_strdup_printf (ngettext ("%u move left.", "%u moves left.", n_left), n_left);

  return g_strdup_printf (ngettext ("Good. %u move to go.", "Good. %u moves to go.", n_left),
                          n_left);
}

static void
show_question (TwQuizNotes *self, TwQuiz *quiz)
{
  const TwGuidance *guidance = tw_play_get_guidance (tw_quiz_get_play (quiz));
  const gboolean is_guided = tw_guidance_is_shown (guidance);
  const char *idea = tw_quiz_get_idea (quiz);
  g_autofree char *step = is_guided ? tw_guidance_format (guidance) : describe_step (quiz);

  /* A solve can be long, so this is not left for its end. */
  if (guidance != NULL && tw_quiz_get_try (quiz) == TW_TRY_BEGUN)
    idea = _ ("With help, this board does not count. Finish it for practice, or choose Next.");

  if (idea != NULL || is_guided)
    say (self, step, is_guided && guidance->remark == TW_REMARK_WARNING ? "error" : NULL,
         g_strdup (idea != NULL ? idea : ""));
  else
    say (self, step, NULL, tw_format_tip (tw_quiz_get_exercise (quiz)));
}

char *
tw_quiz_notes_show (TwQuizNotes *self, TwQuiz *quiz)
{
  const gboolean is_solved = tw_quiz_get_phase (quiz) == TW_QUIZ_SOLVED;
  const gboolean has_news =
      is_solved || tw_quiz_get_slip (quiz) != NULL || !tw_board_can_undo (get_board (quiz));

  gtk_widget_set_visible (GTK_WIDGET (self->comparison), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->refutation), FALSE);

  if (is_solved)
    show_success (self, quiz);
  else if (tw_quiz_get_slip (quiz) != NULL)
    show_slip (self, quiz, tw_quiz_get_slip (quiz));
  else
    show_question (self, quiz);

  /* The tutor has its own voice. */
  return g_strjoin ("\n",
                    tw_guidance_is_shown (tw_play_get_guidance (tw_quiz_get_play (quiz)))
                        ? ""
                        : gtk_label_get_text (self->verdict),
                    has_news ? gtk_label_get_text (self->explanation) : NULL, NULL);
}
