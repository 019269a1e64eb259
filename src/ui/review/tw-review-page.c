#include "config.h"

#include "ui/review/tw-review-page.h"

#include "coach/tw-advice-format.h"
#include "controller/tw-saved-games.h"
#include "ui/board/tw-board-frame.h"
#include "ui/board/tw-hint-view.h"
#include "ui/compat/tw-compat.h"
#include "ui/widgets/tw-chart.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL 100
#define LISTED_MISTAKES 10

typedef struct
{
  TwHistory *history;
  int progress;
} Work;

struct _TwReviewPage
{
  AdwBin parent_instance;

  TwWindow *window; /* which outlives its page */
  TwBoard *board;
  TwReview *review;
  GTask *task;
  guint progress_id;

  GtkStack *stack;
  GtkProgressBar *progress_bar;
  GtkWidget *results;
  GtkLabel *summary;
  TwBoardView *view;
  TwHintView *hint_view;
  GtkLabel *verdict;
  GtkLabel *chart_title;
  TwChart *chart;
  GtkWidget *scale;
  GtkAdjustment *cursor;
  GtkMenuButton *mistakes_button;
};

G_DEFINE_FINAL_TYPE (TwReviewPage, tw_review_page, ADW_TYPE_BIN)

static guint
get_cursor (TwReviewPage *self)
{
  return (guint) (gtk_adjustment_get_value (self->cursor) + 0.5);
}

/* The board shows the position before the move that is discussed. */
static void
show_cursor (TwReviewPage *self)
{
  const guint cursor = get_cursor (self);
  const guint n_moves = self->review->verdicts->len;
  const TwGame *game = tw_board_get_game (self->board);
  g_autofree char *text = cursor < n_moves ? tw_format_verdict (self->review, game, cursor)
                                           : g_strdup (_ ("The last position"));

  tw_board_seek (self->board, cursor);
  tw_chart_set_cursor (self->chart, cursor);
  gtk_label_set_text (self->verdict, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);

  tw_hint_view_clear (self->hint_view);
  if (cursor < n_moves)
    {
      const TwVerdict *verdict = &g_array_index (self->review->verdicts, TwVerdict, cursor);

      tw_hint_view_add_arrow (self->hint_view, game, tw_board_get_grid (self->board),
                              verdict->played, FALSE, NULL);
      if (verdict->judged && (verdict->loss <= 0 || verdict->best != verdict->played))
        tw_hint_view_add_arrow (self->hint_view, game, tw_board_get_grid (self->board),
                                verdict->best, TRUE, NULL);
    }
}

static void
step (GtkWidget *widget, const char *action, GVariant *distance)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);

  gtk_adjustment_set_value (self->cursor,
                            (double) get_cursor (self) + g_variant_get_int32 (distance));
}

static void
go_to (GtkWidget *widget, const char *action, GVariant *cursor)
{
  gtk_adjustment_set_value (TW_REVIEW_PAGE (widget)->cursor, g_variant_get_uint32 (cursor));
}

static void
on_chart_dragged (TwReviewPage *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;

  gtk_gesture_get_point (GTK_GESTURE (gesture),
                         gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &x,
                         NULL);
  gtk_adjustment_set_value (self->cursor, x / gtk_widget_get_width (GTK_WIDGET (self->chart)) *
                                              gtk_adjustment_get_upper (self->cursor));
}

static void
play_from_here (TwReviewPage *self)
{
  tw_saved_games_branch (tw_window_get_controller (self->window), self->board,
                         TW_MARK_UNDO | TW_MARK_HINT);
  tw_window_show_game_page (self->window);
}

static void
show_chart (TwReviewPage *self, const char *summary)
{
  const GArray *verdicts = self->review->verdicts;
  const TwGame *game = tw_board_get_game (self->board);
  const char *subject = tw_coach_makes_plans (game) ? _ ("Moves still needed")
                        : self->review->in_points   ? _ ("Points still to be expected")
                                                    : _ ("Rating of the position");
  g_autoptr (GArray) values = g_array_sized_new (FALSE, FALSE, sizeof (double), verdicts->len);
  /* Translators: a chart in words, as in “Moves still needed: from 52 to 1. 80% of the moves …”. */
  g_autofree char *words = g_strdup_printf (_ ("%s: from %.0f to %.0f. %s"), subject,
                                            g_array_index (verdicts, TwVerdict, 0).value,
                                            self->review->last_value, summary);

  for (guint i = 0; i < verdicts->len; i++)
    g_array_append_vals (values, &(double){ g_array_index (verdicts, TwVerdict, i).value }, 1);
  g_array_append_vals (values, &(double){ self->review->last_value }, 1);
  tw_chart_set_values (self->chart, values, words);
  gtk_label_set_text (self->chart_title, subject);
}

static void
list_mistakes (TwReviewPage *self)
{
  const GArray *mistakes = self->review->mistakes;
  const TwGame *game = tw_board_get_game (self->board);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < mistakes->len; i++)
    {
      const guint index = g_array_index (mistakes, guint, i);

      /* Every step away from the goal costs much the same, so all of those are marked. */
      if (i < LISTED_MISTAKES || tw_coach_makes_plans (game))
        tw_chart_add_mark (self->chart, index);
      if (i < LISTED_MISTAKES)
        {
          g_autofree char *text = tw_format_verdict (self->review, game, index);
          g_autoptr (GMenuItem) item = g_menu_item_new (text, NULL);

          g_menu_item_set_action_and_target (item, "review.go-to", "u", index);
          g_menu_append_item (menu, item);
        }
    }
  gtk_menu_button_set_menu_model (self->mistakes_button,
                                  mistakes->len > 0 ? G_MENU_MODEL (menu) : NULL);
}

static void
on_reviewed (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  TwReview *review = g_task_propagate_pointer (G_TASK (result), NULL);
  TwReviewPage *self = user_data;
  g_autofree char *summary = NULL;

  if (review == NULL)
    return;

  self->review = review;
  g_clear_handle_id (&self->progress_id, g_source_remove);

  summary = tw_format_review (review);
  gtk_label_set_text (self->summary, summary);
  show_chart (self, summary);
  list_mistakes (self);

  gtk_adjustment_set_upper (self->cursor, review->verdicts->len);
  gtk_adjustment_set_value (
      self->cursor, review->mistakes->len > 0 ? g_array_index (review->mistakes, guint, 0) : 0);
  g_signal_connect_object (self->cursor, "value-changed", G_CALLBACK (show_cursor), self,
                           G_CONNECT_SWAPPED);
  show_cursor (self);
  gtk_stack_set_visible_child (self->stack, self->results);
  gtk_widget_grab_focus (self->scale);
}

static gboolean
show_progress (gpointer user_data)
{
  TwReviewPage *self = user_data;
  Work *work = g_task_get_task_data (self->task);
  const double tables = tw_coach_get_progress (g_task_get_source_object (self->task));

  gtk_progress_bar_set_text (self->progress_bar,
                             tables >= 0 ? _ ("Building the solver’s tables") : NULL);
  gtk_progress_bar_set_fraction (self->progress_bar,
                                 tables >= 0 ? tables
                                             : (double) g_atomic_int_get (&work->progress) /
                                                   tw_history_get_cursor (work->history));
  return G_SOURCE_CONTINUE;
}

static void
review_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  TwReview *review = tw_review_run (coach, work->history, &work->progress, cancellable);

  if (review != NULL)
    g_task_return_pointer (task, review, (GDestroyNotify) tw_review_free);
  else
    g_task_return_error_if_cancelled (task);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  tw_history_free (work->history);
  g_free (work);
}

/* Leaving the page is what cancels, whoever still holds a reference to it. */
static void
tw_review_page_unroot (GtkWidget *widget)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);

  g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_handle_id (&self->progress_id, g_source_remove);

  GTK_WIDGET_CLASS (tw_review_page_parent_class)->unroot (widget);
}

static void
tw_review_page_finalize (GObject *object)
{
  TwReviewPage *self = TW_REVIEW_PAGE (object);

  g_clear_pointer (&self->review, tw_review_free);
  g_object_unref (self->task);
  g_object_unref (self->board);

  G_OBJECT_CLASS (tw_review_page_parent_class)->finalize (object);
}

static void
tw_review_page_class_init (TwReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tw_review_page_finalize;
  widget_class->unroot = tw_review_page_unroot;

  gtk_widget_class_install_action (widget_class, "review.step", "i", step);
  gtk_widget_class_install_action (widget_class, "review.go-to", "u", go_to);

  g_type_ensure (TW_TYPE_BOARD_FRAME);
  g_type_ensure (TW_TYPE_CHART);
  g_type_ensure (TW_TYPE_HINT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/tw-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, results);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, view);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, hint_view);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, chart_title);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, chart);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, scale);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, cursor);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, mistakes_button);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_dragged);
  gtk_widget_class_bind_template_callback (widget_class, play_from_here);
}

static void
tw_review_page_init (TwReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_compat_label_menu_items (self->mistakes_button);

  /* The chart runs left to right in every language, and the slider must agree with it. */
  gtk_widget_set_direction (self->scale, GTK_TEXT_DIR_LTR);
}

GtkWidget *
tw_review_page_new (TwWindow *window, TwBoard *board)
{
  TwReviewPage *self = g_object_new (TW_TYPE_REVIEW_PAGE, NULL);
  g_autoptr (TwSave) copy = tw_save_new_for_board (board);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Work *work = g_new0 (Work, 1);

  self->window = window;
  self->board = tw_save_to_board (copy);
  tw_board_view_set_settings (self->view,
                              tw_controller_get_settings (tw_window_get_controller (window)));
  tw_board_view_set_board (self->view, self->board);

  work->history = tw_history_copy (tw_board_get_history (board));
  self->task =
      g_task_new (tw_play_get_coach (tw_window_get_play (window)), cancellable, on_reviewed, self);
  g_task_set_task_data (self->task, work, work_free);
  g_task_run_in_thread (self->task, review_in_thread);
  self->progress_id = g_timeout_add (PROGRESS_INTERVAL, show_progress, self);
  return GTK_WIDGET (self);
}
