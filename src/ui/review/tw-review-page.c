#include "config.h"

#include "ui/review/tw-review-page.h"

#include "coach/tw-advice-format.h"
#include "ui/board/tw-board-frame.h"
#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-hint-view.h"
#include "ui/compat/tw-compat.h"
#include "ui/widgets/tw-chart.h"

#include <glib/gi18n.h>

#define LISTED_MISTAKES 10

struct _TwReviewPage
{
  AdwBin parent_instance;

  TwGameReview *review;
  TwSettings *settings;
  TwBoard *board;           /* the review's */
  const TwReview *findings; /* likewise, once it has them */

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
  GtkBox *mistakes;
};

G_DEFINE_FINAL_TYPE (TwReviewPage, tw_review_page, ADW_TYPE_BIN)

typedef enum
{
  PROP_REVIEW = 1,
  PROP_SETTINGS,
} Property;

static GParamSpec *properties[PROP_SETTINGS + 1];
static guint practice_signal;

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
  const guint n_moves = self->findings->verdicts->len;
  const TwGame *game = tw_board_get_game (self->board);
  g_autofree char *text = cursor < n_moves ? tw_format_verdict (self->findings, game, cursor)
                                           : g_strdup (_ ("The last position"));

  tw_board_seek (self->board, cursor);
  tw_chart_set_cursor (self->chart, cursor);
  gtk_label_set_text (self->verdict, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);

  tw_hint_view_clear (self->hint_view);
  if (cursor < n_moves)
    {
      const TwVerdict *verdict = &g_array_index (self->findings->verdicts, TwVerdict, cursor);

      tw_hint_view_add_move (self->hint_view, game, tw_board_get_grid (self->board),
                             verdict->played, FALSE);
      if (verdict->judged && (verdict->loss <= 0 || verdict->best != verdict->played))
        tw_hint_view_add_move (self->hint_view, game, tw_board_get_grid (self->board),
                               verdict->best, TRUE);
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
  g_signal_emit (self, practice_signal, 0, self->board);
}

static void
show_chart (TwReviewPage *self, const char *summary)
{
  const GArray *verdicts = self->findings->verdicts;
  const TwGame *game = tw_board_get_game (self->board);
  const char *subject = tw_coach_makes_plans (game) ? _ ("Moves still needed")
                        : self->findings->in_points ? _ ("Points still to be expected")
                                                    : _ ("Rating of the position");
  g_autoptr (GArray) values = g_array_sized_new (FALSE, FALSE, sizeof (double), verdicts->len);
  /* Translators: a chart in words, as in “Moves still needed: from 52 to 1. 80% of the moves …”. */
  g_autofree char *words = g_strdup_printf (_ ("%s: from %.0f to %.0f. %s"), subject,
                                            g_array_index (verdicts, TwVerdict, 0).value,
                                            self->findings->last_value, summary);

  for (guint i = 0; i < verdicts->len; i++)
    g_array_append_vals (values, &(double){ g_array_index (verdicts, TwVerdict, i).value }, 1);
  g_array_append_vals (values, &(double){ self->findings->last_value }, 1);
  tw_chart_set_values (self->chart, values, words);
  gtk_label_set_text (self->chart_title, subject);
}

/* For the list beside the board in a wide window. The menu is the way for the keyboard. */
static GtkWidget *
new_mistake_button (const char *text, guint index)
{
  GtkButton *button = g_object_new (GTK_TYPE_BUTTON, "label", text, "has-frame", FALSE, "focusable",
                                    FALSE, "action-target", g_variant_new_uint32 (index),
                                    "action-name", "review.go-to", NULL);

  g_object_set (gtk_button_get_child (button), "wrap", TRUE, "xalign", 0.0, NULL);
  return GTK_WIDGET (button);
}

static void
list_mistakes (TwReviewPage *self)
{
  const GArray *mistakes = self->findings->mistakes;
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
          g_autofree char *text = tw_format_verdict (self->findings, game, index);
          g_autoptr (GMenuItem) item = g_menu_item_new (text, NULL);

          g_menu_item_set_action_and_target (item, "review.go-to", "u", index);
          g_menu_append_item (menu, item);
          gtk_box_append (self->mistakes, new_mistake_button (text, index));
        }
    }
  gtk_menu_button_set_menu_model (self->mistakes_button,
                                  mistakes->len > 0 ? G_MENU_MODEL (menu) : NULL);
}

static void
show_findings (TwReviewPage *self)
{
  g_autofree char *summary = NULL;

  self->findings = tw_game_review_get_findings (self->review);
  if (self->findings == NULL)
    return;

  summary = tw_format_review (self->findings);
  gtk_label_set_text (self->summary, summary);
  show_chart (self, summary);
  list_mistakes (self);

  gtk_adjustment_set_upper (self->cursor, self->findings->verdicts->len);
  gtk_adjustment_set_value (self->cursor,
                            tw_history_get_cursor (tw_board_get_history (self->board)));
  g_signal_connect_object (self->cursor, "value-changed", G_CALLBACK (show_cursor), self,
                           G_CONNECT_SWAPPED);
  show_cursor (self);
  gtk_stack_set_visible_child (self->stack, self->results);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->scale);
}

static void
show_progress (TwReviewPage *self)
{
  gtk_progress_bar_set_text (self->progress_bar, tw_game_review_is_building_tables (self->review)
                                                     ? _ ("Preparing the solver")
                                                     : NULL);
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

  return self->findings != NULL && gtk_widget_grab_focus (self->scale);
}

static void
tw_review_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwReviewPage *self = TW_REVIEW_PAGE (object);

  switch ((Property) id)
    {
    case PROP_REVIEW:
      g_value_set_object (value, self->review);
      break;
    case PROP_SETTINGS:
      g_value_set_object (value, self->settings);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_review_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwReviewPage *self = TW_REVIEW_PAGE (object);

  switch ((Property) id)
    {
    case PROP_REVIEW:
      self->review = g_value_dup_object (value);
      break;
    case PROP_SETTINGS:
      self->settings = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_review_page_constructed (GObject *object)
{
  TwReviewPage *self = TW_REVIEW_PAGE (object);

  G_OBJECT_CLASS (tw_review_page_parent_class)->constructed (object);

  self->board = tw_game_review_get_board (self->review);
  g_object_set (self->view, "settings", self->settings, "board", self->board, NULL);
  g_signal_connect_object (self->review, "notify::progress", G_CALLBACK (show_progress), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "notify::findings", G_CALLBACK (show_findings), self,
                           G_CONNECT_SWAPPED);
  show_findings (self);
}

static void
tw_review_page_dispose (GObject *object)
{
  TwReviewPage *self = TW_REVIEW_PAGE (object);

  g_clear_object (&self->review);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tw_review_page_parent_class)->dispose (object);
}

static void
tw_review_page_class_init (TwReviewPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = tw_review_page_unroot;
  widget_class->grab_focus = tw_review_page_grab_focus;
  object_class->get_property = tw_review_page_get_property;
  object_class->set_property = tw_review_page_set_property;
  object_class->constructed = tw_review_page_constructed;
  object_class->dispose = tw_review_page_dispose;

  properties[PROP_REVIEW] =
      g_param_spec_object ("review", NULL, NULL, TW_TYPE_GAME_REVIEW,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_SETTINGS] =
      g_param_spec_object ("settings", NULL, NULL, TW_TYPE_SETTINGS,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  practice_signal = g_signal_new ("practice", TW_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, TW_TYPE_BOARD);

  gtk_widget_class_install_action (widget_class, "review.step", "i", step);
  gtk_widget_class_install_action (widget_class, "review.go-to", "u", go_to);

  g_type_ensure (TW_TYPE_BOARD_FRAME);
  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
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
  gtk_widget_class_bind_template_child (widget_class, TwReviewPage, mistakes);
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
