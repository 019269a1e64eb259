#include "ui/review/tw-line-page.h"

#include "coach/lessons/tw-lesson-text.h"
#include "coach/lessons/tw-reason-text.h"
#include "config.h"
#include "rules/tw-notation.h"
#include "ui/board/tw-board-frame.h"
#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-board-view.h"
#include "ui/board/tw-hint-view.h"
#include "ui/review/tw-review-keys.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-shrink-bin.h"
#include "ui/widgets/tw-widget-utils.h"

#include <glib/gi18n.h>

struct _TwLinePage
{
  AdwBin parent_instance;

  GtkLabel *progress;
  TwBoardView *view;
  TwHintView *hint_view;
  GtkLabel *caption;
  GtkLabel *remark;
  GtkWidget *back_button;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (TwLinePage, tw_line_page, ADW_TYPE_BIN)

static guint practice_signal;

static const TwHistory *
get_line (TwLinePage *self)
{
  return tw_board_get_history (tw_board_view_get_board (self->view));
}

static void
show_step (TwLinePage *self, gint64 wanted)
{
  const TwHistory *line = get_line (self);
  const TwGrid *grid = &tw_history_get_position (line)->grid;
  const guint length = tw_history_get_length (line);
  const guint index = (guint) CLAMP (wanted, 0, length);
  g_autofree char *progress = index < length
                                  ? g_strdup_printf (_ ("Move %u of %u"), index + 1, length)
                                  : g_strdup (_ ("The last position"));
  g_autofree char *caption = NULL;
  g_autofree char *speech = NULL;
  TwCellSet marked;

  tw_board_seek (tw_board_view_get_board (self->view), index);
  caption = tw_format_step (line, &marked);
  speech = g_strjoin ("\n", progress, caption, NULL);
  gtk_label_set_text (self->progress, progress);
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_sensitive (self->back_button, index > 0);
  gtk_widget_set_sensitive (self->next_button, index < length);
  tw_announce (self, TW_TOPIC_ADVICE, speech);

  tw_hint_view_clear (self->hint_view);
  if (index < length)
    {
      const TwDirection move = tw_history_get_move (line, index).direction;

      tw_hint_view_mark (self->hint_view, tw_grid_get_size (grid), marked);
      tw_hint_view_add_move (self->hint_view, tw_history_get_game (line), grid, move, TRUE);
    }
}

static void
step (GtkWidget *widget, const char *action, GVariant *distance)
{
  TwLinePage *self = TW_LINE_PAGE (widget);

  gtk_widget_grab_focus (widget);
  show_step (self,
             (gint64) tw_history_get_cursor (get_line (self)) + g_variant_get_int32 (distance));
}

/* The caption names a key, so that is the one that goes on. */
static void
press (GtkWidget *widget, const char *action, GVariant *direction)
{
  const TwHistory *line = get_line (TW_LINE_PAGE (widget));
  const guint index = tw_history_get_cursor (line);

  if (index < tw_history_get_length (line) &&
      g_str_equal (g_variant_get_string (direction, NULL),
                   tw_direction_to_string (tw_history_get_move (line, index).direction)))
    gtk_widget_activate_action (widget, "review.step", "i", 1);
  else
    gtk_widget_error_bell (widget);
}

static void
go_to (GtkWidget *widget, const char *action, GVariant *cursor)
{
  show_step (TW_LINE_PAGE (widget), g_variant_get_uint32 (cursor));
}

static void
play_from_here (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, practice_signal, 0, tw_board_view_get_board (TW_LINE_PAGE (widget)->view));
}

static gboolean
tw_line_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_LINE_PAGE (widget)->view));
}

static void
tw_line_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tw_line_page_parent_class)->map (widget);
  show_step (TW_LINE_PAGE (widget), tw_history_get_cursor (get_line (TW_LINE_PAGE (widget))));
}

static void
tw_line_page_class_init (TwLinePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tw_line_page_grab_focus;
  widget_class->map = tw_line_page_map;

  practice_signal = g_signal_new ("practice", TW_TYPE_LINE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, TW_TYPE_BOARD);

  gtk_widget_class_install_action (widget_class, "review.step", "i", step);
  gtk_widget_class_install_action (widget_class, "review.skip", "i", step);
  gtk_widget_class_install_action (widget_class, "review.press", "s", press);
  gtk_widget_class_install_action (widget_class, "review.go-to", "u", go_to);
  gtk_widget_class_install_action (widget_class, "review.practice", NULL, play_from_here);

  g_type_ensure (TW_TYPE_BOARD_FRAME);
  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_HINT_VIEW);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/tw-line-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwLinePage, progress);
  gtk_widget_class_bind_template_child (widget_class, TwLinePage, view);
  gtk_widget_class_bind_template_child (widget_class, TwLinePage, hint_view);
  gtk_widget_class_bind_template_child (widget_class, TwLinePage, caption);
  gtk_widget_class_bind_template_child (widget_class, TwLinePage, remark);
  gtk_widget_class_bind_template_child (widget_class, TwLinePage, back_button);
  gtk_widget_class_bind_template_child (widget_class, TwLinePage, next_button);
}

static void
tw_line_page_init (TwLinePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_review_keys_attach (GTK_WIDGET (self), TW_ARROWS_PLAY);
  tw_make_default_while_mapped (GTK_WIDGET (self->next_button));
}

GtkWidget *
tw_line_page_new (const TwMoment *moment, guint8 four_percent, TwSettings *settings)
{
  TwLinePage *self = g_object_new (TW_TYPE_LINE_PAGE, NULL);
  TwHistory *line = tw_lessons_demonstrate (moment, four_percent);
  g_autoptr (TwBoard) board = NULL;
  g_auto (TwDetails) details;

  tw_history_seek (line, 0);
  tw_details_init (&details, TW_ORIGIN_PRACTICE);
  /* None of its moves is the player's. */
  details.imported = TRUE;
  board = tw_board_new (line, &details);
  tw_board_view_set_settings (self->view, settings);
  tw_board_view_set_board (self->view, board);
  gtk_label_set_text (
      self->remark,
      moment->reason.kind == TW_REASON_SURE_TILE
          ? _ ("The new tiles fall where they hinder most. There is a way wherever they fall.")
          : tw_format_rule (moment->reason.kind));
  return GTK_WIDGET (self);
}
