#include "config.h"

#include "ui/game/tw-outcome.h"

#include "coach/tw-advice-format.h"
#include "rules/tw-format.h"
#include "store/tw-series.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

struct _TwOutcome
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *par;
  GtkLabel *averages;
  GtkLabel *record;
  GtkWidget *keep_button;
  GtkWidget *undo_button;
  GtkWidget *retry_button;
  GtkWidget *review_button;
  GtkWidget *course_button;
};

G_DEFINE_FINAL_TYPE (TwOutcome, tw_outcome, GTK_TYPE_BOX)

static void
tw_outcome_class_init (TwOutcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "outcome");
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/game/tw-outcome.ui");
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, title);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, summary);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, par);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, averages);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, record);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, keep_button);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, undo_button);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, retry_button);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, review_button);
  gtk_widget_class_bind_template_child (widget_class, TwOutcome, course_button);
}

static void
tw_outcome_init (TwOutcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static const char *
describe_record (TwRecorder *recorder, TwBoard *board)
{
  const TwStanding standing = tw_recorder_get_standing (recorder, board);
  const gboolean best = standing & TW_STANDING_BEST;

  if (!tw_board_get_game (board)->is_timed)
    return best ? _ ("New best score") : "";
  if (standing & TW_STANDING_FEWEST_MOVES)
    return best ? _ ("New record: fastest time and fewest moves") : _ ("New record: fewest moves");
  return best ? _ ("New record: fastest time") : "";
}

static char *
describe_solve (TwBoard *board)
{
  const guint moves = tw_board_get_position (board)->moves;
  const gint64 elapsed = tw_board_get_elapsed (board);
  g_autofree char *time = tw_format_duration (elapsed, TRUE);
  g_autofree char *count = tw_format_moves (moves);
  g_autofree char *speed = elapsed > 0 ? tw_format_speed (moves, elapsed) : NULL;

  return g_strjoin (" · ", time, count, speed, NULL);
}

/* Only for a solve that has just moved them. Whoever sees the card keeps no series, so DNF would
 * mean nothing to them. */
static char *
describe_averages (TwRecorder *recorder, TwPlay *play)
{
  TwBoard *board = tw_play_get_board (play);
  const TwKind kind = tw_board_get_kind (board);
  g_autoptr (GPtrArray) series = tw_recorder_list_series (recorder, &kind);
  const TwResult *newest = series->len > 0 ? g_ptr_array_index (series, 0) : NULL;
  const gboolean counts = newest != NULL && newest->marks == TW_MARK_NONE &&
                          g_str_equal (newest->id, tw_board_get_details (board)->id);
  GString *text = g_string_new (NULL);

  for (guint i = 0; counts && i < TW_N_AVERAGES; i++)
    {
      const gint64 average = tw_series_get_average (series, TW_FIGURE_TIME, tw_average_lengths[i]);
      g_autofree char *time = tw_format_solve_time (average);

      if (average == TW_TOO_FEW || average == TW_DNF)
        continue;
      if (text->len > 0)
        /* Translators: follows “Average of 5: 12.345”, for 12 or 100 solves. */
        g_string_append_printf (text, _ (" · of %u: %s"), tw_average_lengths[i], time);
      else
        g_string_append_printf (text, _ ("Average of %u: %s"), tw_average_lengths[i], time);
    }
  return g_string_free (text, FALSE);
}

/* Why a solve has no effect on Best, or else what it did to the averages. */
static char *
describe_effect (TwRecorder *recorder, TwPlay *play)
{
  const TwMarks marks = tw_board_get_details (tw_play_get_board (play))->marks;
  g_autofree char *help = tw_marks_describe (marks);

  if (marks == TW_MARK_NONE)
    return describe_averages (recorder, play);
  /* Translators: followed by kinds of help, such as “undo, hints”. */
  return g_strdup_printf (_ ("Not counted for Best: %s"), help);
}

static void
set_line (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

static char *
describe_game (TwBoard *board)
{
  g_autofree char *progress =
      tw_format_progress (tw_board_get_game (board), tw_board_get_position (board), 0);
  g_autofree char *time = tw_format_duration (tw_board_get_elapsed (board), FALSE);

  return g_strjoin (" · ", progress, time, NULL);
}

/* What the result can be held against: the shortest solution, or the time to the target. */
static char *
describe_par (TwPlay *play)
{
  TwBoard *board = tw_play_get_board (play);
  const gint64 won =
      tw_board_get_status (board) == TW_STATUS_OVER ? tw_board_find_time_of_win (board) : -1;
  g_autofree char *tile = NULL;
  g_autofree char *time = NULL;

  if (tw_play_get_par (play) != NULL)
    return tw_format_par (tw_play_get_par (play), tw_board_get_position (board)->moves);
  if (won < 0)
    return g_strdup ("");

  tile = tw_format_tile (tw_board_get_game (board), tw_board_get_details (board)->target_won);
  time = tw_format_duration (won, FALSE);
  /* Translators: as in “2048 after 12:05”. */
  return g_strdup_printf (_ ("%s after %s"), tile, time);
}

static gboolean
is_newcomers_first_loss (TwPlay *play, TwRecorder *recorder)
{
  const TwKind kind = tw_board_get_kind (tw_play_get_board (play));
  const TwRecords *records = recorder != NULL ? tw_recorder_get_records (recorder, &kind) : NULL;

  return records != NULL && records->results->len > 0 &&
         tw_settings_get_value (tw_play_get_settings (play), TW_VALUE_LEARN_VISIT) == 0 &&
         g_str_equal (g_array_index (records->results, TwResult, 0).id,
                      tw_board_get_details (tw_play_get_board (play))->id);
}

static void
set_class (gpointer widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

char *
tw_outcome_update (TwOutcome *self, TwPlay *play, TwRecorder *recorder)
{
  TwBoard *board = tw_play_get_board (play);
  const TwGame *game = tw_board_get_game (board);
  const TwPosition *position = tw_board_get_position (board);
  const TwStatus status = tw_board_get_status (board);
  const gboolean rated = game->rate != NULL && position->moves > 0 &&
                         !(tw_board_get_details (board)->marks & (TW_MARK_HINT | TW_MARK_AUTOPLAY));
  const char *title = rated ? game->rate (tw_grid_get_size (&position->grid), position->moves)
                            : tw_format_status (status);
  const char *record = recorder != NULL ? describe_record (recorder, board) : "";
  g_autofree char *summary =
      status == TW_STATUS_SOLVED ? describe_solve (board) : describe_game (board);
  g_autofree char *par = describe_par (play);
  g_autofree char *averages = recorder != NULL && status == TW_STATUS_SOLVED
                                  ? describe_effect (recorder, play)
                                  : g_strdup ("");

  set_line (self->title, title);
  set_line (self->summary, summary);
  set_line (self->par, par);
  set_line (self->averages, averages);
  set_line (self->record, record);
  gtk_widget_set_visible (self->keep_button, status == TW_STATUS_WON);
  gtk_widget_set_visible (self->undo_button,
                          status == TW_STATUS_OVER && tw_play_offers_undo (play));
  gtk_widget_set_visible (self->retry_button, status == TW_STATUS_SOLVED);
  gtk_widget_set_visible (self->review_button, status != TW_STATUS_WON);
  gtk_widget_set_visible (self->course_button,
                          status == TW_STATUS_OVER && is_newcomers_first_loss (play, recorder));
  set_class (self, "won", status != TW_STATUS_OVER);
  set_class (self->review_button, "suggested-action", status == TW_STATUS_OVER);
  return g_strjoin ("\n", title, summary, averages, record, NULL);
}
