#include "config.h"

#include "ui/review/tw-review-page.h"

#include "coach/lessons/tw-lesson-text.h"
#include "coach/puzzle/tw-stage-text.h"
#include "learning/tw-programme.h"
#include "rules/tw-format.h"
#include "rules/tw-notation.h"
#include "tw-replay-bar.h"
#include "tw-stage-card.h"
#include "ui/board/tw-board-frame.h"
#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-hint-view.h"
#include "ui/review/tw-moment-card.h"
#include "ui/review/tw-review-keys.h"
#include "ui/review/tw-review-summary.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-shrink-bin.h"

#include <glib/gi18n.h>

struct _TwReviewPage
{
  AdwBin parent_instance;

  TwGameReview *review;
  TwHabitFinder *habits; /* borrowed */
  TwSettings *settings;
  TwBoard *board;    /* the review's */
  char *explanation; /* of the move at the cursor, or NULL */

  GtkStack *stack;
  GtkProgressBar *progress_bar; /* goes when the review is ready */
  GtkWidget *layout;
  GtkScrolledWindow *notes;
  TwReviewSummary *summary;
  GtkLabel *verdict;
  TwBoardView *view;
  TwStageCard *stage_card;
  TwReplayBar *replay_bar;
  TwHintView *hint_view;
  TwMomentCard *card;
  GtkScale *scale;
  GtkAdjustment *cursor;
  GtkWidget *turn_button;
  GtkWidget *practice_button;
  GtkWidget *moment_buttons;
};

G_DEFINE_FINAL_TYPE (TwReviewPage, tw_review_page, ADW_TYPE_BIN)

typedef enum
{
  PRACTICE,
  SHOW_ME,
  QUIZ,
  KEEP,
} Signal;

static guint signals[KEEP + 1];

static guint
get_cursor (TwReviewPage *self)
{
  return (guint) (gtk_adjustment_get_value (self->cursor) + 0.5);
}

/* NULL unless the cursor is at one. */
static const TwMoment *
get_moment (TwReviewPage *self)
{
  const TwLessons *lessons = tw_game_review_get_lessons (self->review);

  return lessons != NULL ? tw_moments_find (&lessons->moments, get_cursor (self)) : NULL;
}

/* NULL unless one begins at the cursor. */
static const TwLeg *
get_leg (TwReviewPage *self)
{
  const TwStageReview *stages = tw_game_review_get_stages (self->review);

  return stages != NULL ? tw_stage_review_find_leg (stages, get_cursor (self)) : NULL;
}

static void
add_arrow (TwReviewPage *self, TwDirection direction, gboolean best)
{
  tw_hint_view_add_move (self->hint_view, tw_board_get_game (self->board),
                         tw_board_get_grid (self->board), direction, best);
}

/* A head of more than two lines would not fit the smallest window. The stage has the figures. */
static const char *
name_flaw (const TwFlaw *flaw)
{
  return flaw->kind == TW_FLAW_LOOP ? _ ("Part of a wasted loop") : _ ("After a long pause");
}

static char *
describe_slide (TwReviewPage *self, TwDirection played)
{
  const guint index = get_cursor (self);
  const TwHistory *history = tw_board_get_history (self->board);
  const TwFlaw *flaw = tw_stage_review_find_flaw (tw_game_review_get_stages (self->review), index);
  const TwLeg *leg = get_leg (self);
  g_autofree char *move = tw_format_played_move (index, played);
  g_autofree char *time = index < tw_history_count_times (history)
                              ? tw_format_duration (tw_history_get_time (history, index), TRUE)
                              : NULL;
  g_autofree char *line = g_strjoin (" · ", move, time, NULL);
  const char *note = flaw != NULL ? name_flaw (flaw) : NULL;

  return leg != NULL ? tw_format_span (&leg->split.grid, leg->split.span)
                     : g_strjoin ("\n", line, note, NULL);
}

/* Marks the move at the cursor on the board, and returns a line about it. */
static char *
present_move (TwReviewPage *self)
{
  const guint index = get_cursor (self);
  const TwLessons *lessons = tw_game_review_get_lessons (self->review);
  const TwMoment *moment = get_moment (self);
  TwDirection played;

  if (index == tw_game_review_count_moves (self->review))
    return g_strdup (_ ("The last position"));

  played = tw_history_get_move (tw_board_get_history (self->board), index).direction;
  add_arrow (self, played, FALSE);
  if (moment != NULL)
    {
      add_arrow (self, moment->reason.better, TRUE);
      tw_hint_view_mark (self->hint_view, tw_grid_get_size (&moment->stance.grid),
                         moment->reason.cells_before);
      return tw_format_moment_title (moment);
    }
  return lessons != NULL ? tw_format_move_note (lessons, index, played)
                         : describe_slide (self, played);
}

/* The board shows the position before the move that is discussed. */
static void
show_cursor (TwReviewPage *self)
{
  const TwMoment *moment = get_moment (self);
  const gboolean offers_turn = get_cursor (self) == tw_game_review_count_moves (self->review) &&
                               tw_game_review_find_turning_point (self->review) >= 0 &&
                               tw_board_has_ended (tw_game_review_get_original (self->review));
  /* During a replay, nothing beside the board comes and goes. */
  const TwLeg *leg = tw_replay_bar_is_playing (self->replay_bar) ? NULL : get_leg (self);
  const gboolean is_stop = moment != NULL || leg != NULL;
  g_autofree char *line = NULL;

  tw_board_seek (self->board, get_cursor (self));
  tw_review_summary_set_cursor (self->summary, get_cursor (self));
  tw_hint_view_clear (self->hint_view);
  line = present_move (self);
  gtk_label_set_text (self->verdict, line);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->verdict),
      (const char *[]){ "heading", "toast-spot",
                        moment != NULL ? tw_severity_to_string (moment->severity) : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->card), moment != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->stage_card), leg != NULL);
  gtk_widget_set_visible (self->moment_buttons, is_stop);
  gtk_widget_set_visible (self->turn_button, offers_turn);
  gtk_widget_set_visible (self->practice_button, !is_stop && !offers_turn);

  g_clear_pointer (&self->explanation, g_free);
  if (leg != NULL)
    self->explanation =
        tw_stage_card_show (self->stage_card, tw_game_review_get_stages (self->review), leg);
  if (moment != NULL)
    {
      self->explanation = tw_format_moment (moment);
      tw_moment_card_show (self->card, self->settings, moment);
    }
  if (is_stop)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->notes), 0);
}

static void
announce_cursor (TwReviewPage *self)
{
  g_autofree char *speech =
      g_strjoin ("\n", gtk_label_get_text (self->verdict), self->explanation, NULL);

  if (!tw_replay_bar_is_playing (self->replay_bar))
    tw_announce (self, TW_TOPIC_POSITION, speech);
}

/* Keys reach this while the review is still being made. */
static void
move_cursor (TwReviewPage *self, double cursor)
{
  if (!tw_game_review_is_ready (self->review))
    return;

  tw_replay_bar_stop (self->replay_bar);
  /* Not the slider, whose value a screen reader would say as well. */
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_adjustment_set_value (self->cursor, cursor);
  announce_cursor (self);
}

static void
step (GtkWidget *widget, const char *action, GVariant *distance)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);

  move_cursor (self, (double) get_cursor (self) + g_variant_get_int32 (distance));
}

static void
go_to (GtkWidget *widget, const char *action, GVariant *cursor)
{
  move_cursor (TW_REVIEW_PAGE (widget), g_variant_get_uint32 (cursor));
}

/* Beyond the first and the last stop lie the ends of the game. */
static void
skip (GtkWidget *widget, const char *action, GVariant *direction)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);
  const int way = g_variant_get_int32 (direction) > 0 ? 1 : -1;
  const int stop = tw_game_review_is_ready (self->review)
                       ? tw_game_review_find_stop (self->review, get_cursor (self), way)
                       : -1;

  move_cursor (self, stop >= 0 ? stop : way * G_MAXINT);
}

static void
inspect (GtkWidget *widget, const char *action, GVariant *name)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);
  TwDirection direction;

  if (gtk_widget_get_mapped (GTK_WIDGET (self->view)) &&
      tw_direction_parse (g_variant_get_string (name, NULL), &direction, NULL))
    tw_board_view_move_focus (self->view, direction);
}

static void
play_from_here (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, signals[PRACTICE], 0, TW_REVIEW_PAGE (widget)->board);
}

static void
go_to_turning_point (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);

  if (tw_game_review_find_turning_point (self->review) >= 0)
    move_cursor (self, tw_game_review_find_turning_point (self->review));
}

static void
try_leg (TwReviewPage *self, const char *title, TwHelp help)
{
  const TwLeg *leg = get_leg (self);
  const TwBrief brief = tw_brief_for_stage (&leg->split.grid, leg->split.span, help);

  g_signal_emit (self, signals[QUIZ], 0, title, tw_programme_new_list (&brief, 1));
}

static void
try_moments (TwReviewPage *self, guint first, guint count)
{
  g_autofree TwBrief *briefs = g_new (TwBrief, count);

  for (guint i = 0; i < count; i++)
    briefs[i] = tw_game_review_order_moment (self->review, first + i);
  g_signal_emit (self, signals[QUIZ], 0, _ ("Test Yourself"),
                 tw_programme_new_list (briefs, count));
}

static void
show_me (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);

  if (get_moment (self) != NULL)
    g_signal_emit (widget, signals[SHOW_ME], 0, get_moment (self));
  else if (get_leg (self) != NULL)
    try_leg (self, _ ("Show Me"), TW_HELP_ROUTE);
}

static void
try_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);

  if (get_moment (self) != NULL)
    try_moments (
        self,
        (guint) (get_moment (self) - tw_game_review_get_lessons (self->review)->moments.items), 1);
  else if (get_leg (self) != NULL)
    try_leg (self, _ ("Test Yourself"), TW_HELP_NONE);
}

static void
try_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TwLessons *lessons = tw_game_review_get_lessons (TW_REVIEW_PAGE (widget)->review);

  if (lessons != NULL && lessons->moments.count > 0)
    try_moments (TW_REVIEW_PAGE (widget), 0, lessons->moments.count);
}

static void
keep (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TwLeg *leg = get_leg (TW_REVIEW_PAGE (widget));

  if (leg != NULL)
    g_signal_emit (widget, signals[KEEP], 0, &leg->split);
}

static void
show_review (TwReviewPage *self)
{
  g_autofree char *story = NULL;

  if (!tw_game_review_is_ready (self->review))
    return;

  story = tw_review_summary_show (self->summary, self->review, self->habits, self->settings);
  tw_announce (self, TW_TOPIC_OUTCOME, story);
  if (tw_game_review_get_stages (self->review) != NULL)
    {
      tw_replay_bar_set_up (self->replay_bar, tw_board_get_history (self->board), self->cursor);
      gtk_button_set_label (GTK_BUTTON (self->turn_button), _ ("Biggest Detour"));
    }
  gtk_adjustment_set_upper (self->cursor, tw_game_review_count_moves (self->review));
  gtk_adjustment_set_value (self->cursor,
                            tw_history_get_cursor (tw_board_get_history (self->board)));
  g_signal_connect_object (self->cursor, "value-changed", G_CALLBACK (show_cursor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->cursor, "value-changed", G_CALLBACK (announce_cursor), self,
                           G_CONNECT_SWAPPED);
  show_cursor (self);
  gtk_widget_set_visible (self->layout, TRUE);
  gtk_stack_set_visible_child (self->stack, self->layout);
  gtk_stack_remove (self->stack, gtk_widget_get_first_child (GTK_WIDGET (self->stack)));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_progress (TwReviewPage *self)
{
  gtk_progress_bar_set_fraction (self->progress_bar, tw_game_review_get_progress (self->review));
}

/* Leaving the page is what cancels, whoever still holds a reference to it. */
static void
tw_review_page_unroot (GtkWidget *widget)
{
  tw_game_review_cancel (TW_REVIEW_PAGE (widget)->review);

  GTK_WIDGET_CLASS (tw_review_page_parent_class)->unroot (widget);
}

static gboolean
tw_review_page_grab_focus (GtkWidget *widget)
{
  TwReviewPage *self = TW_REVIEW_PAGE (widget);

  return tw_game_review_is_ready (self->review) &&
         gtk_widget_grab_focus (gtk_widget_get_visible (self->turn_button)
                                    ? self->turn_button
                                    : GTK_WIDGET (self->view));
}

GtkWidget *
tw_review_page_new (TwGameReview *review, TwHabitFinder *habits, TwSettings *settings)
{
  TwReviewPage *self = g_object_new (TW_TYPE_REVIEW_PAGE, NULL);

  self->review = g_object_ref (review);
  self->settings = g_object_ref (settings);
  self->habits = habits;
  self->board = tw_game_review_get_board (review);
  tw_board_view_set_settings (self->view, settings);
  tw_board_view_set_board (self->view, self->board);
  tw_board_view_force_numbers (self->view, TRUE);
  g_signal_connect_object (self->review, "notify::progress", G_CALLBACK (show_progress), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "notify::ready", G_CALLBACK (show_review), self,
                           G_CONNECT_SWAPPED);
  show_review (self);
  return GTK_WIDGET (self);
}

TwGameReview *
tw_review_page_get_review (TwReviewPage *self)
{
  return self->review;
}

static void
tw_review_page_dispose (GObject *object)
{
  TwReviewPage *self = TW_REVIEW_PAGE (object);

  g_clear_object (&self->review);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->explanation, g_free);

  G_OBJECT_CLASS (tw_review_page_parent_class)->dispose (object);
}

static void
tw_review_page_class_init (TwReviewPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = tw_review_page_unroot;
  widget_class->grab_focus = tw_review_page_grab_focus;
  object_class->dispose = tw_review_page_dispose;

  signals[PRACTICE] = g_signal_new ("practice", TW_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, TW_TYPE_BOARD);
  signals[SHOW_ME] = g_signal_new ("show-me", TW_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[QUIZ] = g_signal_new ("quiz", TW_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
  signals[KEEP] = g_signal_new ("keep", TW_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "review.step", "i", step);
  gtk_widget_class_install_action (widget_class, "review.skip", "i", skip);
  gtk_widget_class_install_action (widget_class, "review.go-to", "u", go_to);
  gtk_widget_class_install_action (widget_class, "review.inspect", "s", inspect);
  gtk_widget_class_install_action (widget_class, "review.practice", NULL, play_from_here);
  gtk_widget_class_install_action (widget_class, "review.show-me", NULL, show_me);
  gtk_widget_class_install_action (widget_class, "review.turning-point", NULL, go_to_turning_point);
  gtk_widget_class_install_action (widget_class, "review.try-again", NULL, try_again);
  gtk_widget_class_install_action (widget_class, "review.try-all", NULL, try_all);
  gtk_widget_class_install_action (widget_class, "review.keep", NULL, keep);

  g_type_ensure (TW_TYPE_BOARD_FRAME);
  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_REPLAY_BAR);
  g_type_ensure (TW_TYPE_STAGE_CARD);
  g_type_ensure (TW_TYPE_HINT_VIEW);
  g_type_ensure (TW_TYPE_MOMENT_CARD);
  g_type_ensure (TW_TYPE_REVIEW_SUMMARY);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/tw-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, layout);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, notes);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, turn_button);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, view);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, stage_card);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, replay_bar);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, hint_view);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, scale);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, cursor);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, practice_button);
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, moment_buttons);
}

static void
tw_review_page_init (TwReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_review_keys_attach (GTK_WIDGET (self), TW_ARROWS_STEP);

  /* The chart runs left to right in every language, and the slider must agree with it. */
  gtk_widget_set_direction (GTK_WIDGET (self->scale), GTK_TEXT_DIR_LTR);
}
