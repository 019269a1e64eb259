#include "config.h"

#include "ui/speed/tw-replay-page.h"

#include "formats/tw-solve-text.h"
#include "model/tw-splits.h"
#include "rules/tw-format.h"
#include "store/tw-series.h"
#include "ui/board/tw-board-frame.h"
#include "ui/board/tw-board-layout.h"
#include "ui/compat/tw-popover-guard.h"
#include "ui/speed/tw-figures.h"
#include "ui/widgets/tw-shrink-bin.h"
#include "ui/widgets/tw-stat.h"

#include <glib/gi18n.h>

/* In milliseconds: a look at the shuffle before the first move, and the pace of untimed moves. */
#define LEAD_IN 700
#define STEADY_PACE 250

struct _TwReplayPage
{
  AdwBin parent_instance;

  TwHistory *solve;
  TwBoard *board;
  guint tick_id;
  gint64 last_frame; /* in microseconds; 0 before the first */

  TwStat *time;
  TwStat *moves;
  TwBoardView *view;
  GtkAdjustment *clock;
  GtkWidget *slider;
  GtkButton *play_button;
  GtkDropDown *order;
  AdwBin *splits;
};

G_DEFINE_FINAL_TYPE (TwReplayPage, tw_replay_page, ADW_TYPE_BIN)

static gboolean
has_times (TwReplayPage *self)
{
  return tw_history_count_times (self->solve) >= tw_history_get_cursor (self->solve);
}

static double
get_move_time (TwReplayPage *self, guint index)
{
  return has_times (self) ? (double) tw_history_get_time (self->solve, index)
                          : (double) index * STEADY_PACE;
}

static void
show_moment (TwReplayPage *self)
{
  const double now = gtk_adjustment_get_value (self->clock);
  const guint shown = tw_history_get_cursor (tw_board_get_history (self->board));
  g_autofree char *time =
      tw_format_solve_time (has_times (self) ? (gint64) MAX (now, 0) : TW_TOO_FEW);
  g_autofree char *moves = NULL;
  guint cursor = shown;

  while (cursor > 0 && get_move_time (self, cursor - 1) > now)
    cursor--;
  while (cursor < tw_history_get_cursor (self->solve) && get_move_time (self, cursor) <= now)
    cursor++;
  if (cursor != shown)
    tw_board_seek (self->board, cursor);

  moves = tw_format_number (tw_board_get_position (self->board)->moves);
  tw_stat_set (self->time, _ ("Time"), time);
  tw_stat_set (self->moves, _ ("Moves"), moves);
}

static gboolean
is_at_end (TwReplayPage *self)
{
  return gtk_adjustment_get_value (self->clock) >= gtk_adjustment_get_upper (self->clock);
}

static void
update_play_button (TwReplayPage *self)
{
  const char *name = self->tick_id != 0 ? _ ("Pause") : _ ("Replay");

  gtk_button_set_icon_name (self->play_button, self->tick_id != 0
                                                   ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer user_data)
{
  TwReplayPage *self = TW_REPLAY_PAGE (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (frame_clock);

  if (self->last_frame != 0)
    gtk_adjustment_set_value (self->clock,
                              gtk_adjustment_get_value (self->clock) +
                                  (double) (now - self->last_frame) / G_TIME_SPAN_MILLISECOND);
  self->last_frame = now;
  if (!is_at_end (self))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  update_play_button (self);
  return G_SOURCE_REMOVE;
}

static void
toggle_playing (TwReplayPage *self)
{
  if (self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
      self->tick_id = 0;
    }
  else
    {
      if (is_at_end (self))
        gtk_adjustment_set_value (self->clock, -LEAD_IN);
      self->last_frame = 0;
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
  update_play_button (self);
}

static char *
name_split (const TwSplitTime *split, TwSolveOrder order)
{
  if (split->line.number == 0)
    return g_strdup (order == TW_SOLVE_BY_ROWS ? _ ("Last two rows") : _ ("Last corner"));
  return split->line.is_row ? g_strdup_printf (_ ("Row %u"), split->line.number)
                            : g_strdup_printf (_ ("Column %u"), split->line.number);
}

/* Takes @name. */
static void
add_row (GtkGrid *grid, int row, char *name, GtkWidget *const figures[TW_N_FIGURES])
{
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL), 0, row,
                   1, 1);
  for (int i = 0; i < TW_N_FIGURES; i++)
    gtk_grid_attach (grid, figures[i], 1 + i, row, 1, 1);
  g_free (name);
}

static void
show_splits (TwReplayPage *self)
{
  const TwSolveOrder order = gtk_drop_down_get_selected (self->order);
  g_autoptr (GArray) splits = tw_splits_measure (self->solve, order);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, NULL);
  GtkWidget *figures[TW_N_FIGURES];

  tw_figures_make_headings (figures);
  add_row (grid, 0, NULL, figures);
  for (guint i = 0; i < splits->len; i++)
    {
      const TwSplitTime *split = &g_array_index (splits, TwSplitTime, i);

      tw_figures_make (figures, has_times (self) ? split->duration : TW_TOO_FEW, split->moves);
      add_row (grid, (int) i + 1, name_split (split, order), figures);
    }
  tw_figures_make (figures,
                   has_times (self) ? (gint64) gtk_adjustment_get_upper (self->clock) : TW_TOO_FEW,
                   tw_history_get_position (self->solve)->moves);
  gtk_widget_add_css_class (figures[0], "time");
  add_row (grid, (int) splits->len + 1, g_strdup (_ ("Total")), figures);
  adw_bin_set_child (self->splits, GTK_WIDGET (grid));
}

void
tw_copy_solve (GtkWidget *widget, const TwHistory *history)
{
  g_autofree char *text = tw_solve_text_write (history);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  gtk_widget_activate_action (widget, "win.tell", "s", _ ("Shuffle and moves copied"));
}

static void
copy (TwReplayPage *self)
{
  tw_copy_solve (GTK_WIDGET (self), self->solve);
}

static gboolean
tw_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_REPLAY_PAGE (widget)->play_button));
}

static void
tw_replay_page_finalize (GObject *object)
{
  tw_history_free (TW_REPLAY_PAGE (object)->solve);
  g_object_unref (TW_REPLAY_PAGE (object)->board);

  G_OBJECT_CLASS (tw_replay_page_parent_class)->finalize (object);
}

static void
tw_replay_page_class_init (TwReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tw_replay_page_finalize;
  widget_class->grab_focus = tw_replay_page_grab_focus;

  g_type_ensure (TW_TYPE_BOARD_FRAME);
  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_BOARD_VIEW);
  g_type_ensure (TW_TYPE_SHRINK_BIN);
  g_type_ensure (TW_TYPE_STAT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/speed/tw-replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwReplayPage, time);
  gtk_widget_class_bind_template_child (widget_class, TwReplayPage, moves);
  gtk_widget_class_bind_template_child (widget_class, TwReplayPage, view);
  gtk_widget_class_bind_template_child (widget_class, TwReplayPage, clock);
  gtk_widget_class_bind_template_child (widget_class, TwReplayPage, slider);
  gtk_widget_class_bind_template_child (widget_class, TwReplayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, TwReplayPage, order);
  gtk_widget_class_bind_template_child (widget_class, TwReplayPage, splits);
  gtk_widget_class_bind_template_callback (widget_class, toggle_playing);
  gtk_widget_class_bind_template_callback (widget_class, copy);
}

static void
tw_replay_page_init (TwReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_popover_guard_attach (GTK_WIDGET (self->order));
  /* Time runs left to right in every language, as in a media player. */
  gtk_widget_set_direction (self->slider, GTK_TEXT_DIR_LTR);
}

GtkWidget *
tw_replay_page_new (TwBoard *solved, TwSettings *settings)
{
  TwReplayPage *self = g_object_new (TW_TYPE_REPLAY_PAGE, NULL);

  self->solve = tw_history_copy (tw_board_get_history (solved));
  self->board = tw_board_new (tw_history_copy (self->solve), tw_board_get_details (solved));
  tw_board_seek (self->board, 0);
  tw_board_view_set_settings (self->view, settings);
  tw_board_view_set_board (self->view, self->board);
  gtk_adjustment_configure (self->clock, -LEAD_IN, -LEAD_IN,
                            get_move_time (self, tw_history_get_cursor (self->solve) - 1),
                            STEADY_PACE, 8 * STEADY_PACE, 0);
  tw_settings_bind_value (settings, TW_VALUE_SOLVE_ORDER, self->order, "selected");

  g_signal_connect_object (self->clock, "value-changed", G_CALLBACK (show_moment), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->order, "notify::selected", G_CALLBACK (show_splits), self,
                           G_CONNECT_SWAPPED);
  show_moment (self);
  show_splits (self);
  toggle_playing (self);
  return GTK_WIDGET (self);
}
