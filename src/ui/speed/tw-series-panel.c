#include "config.h"

#include "ui/speed/tw-series-panel.h"

#include "rules/tw-format.h"
#include "store/tw-series.h"

#include <glib/gi18n.h>

#define MAX_ROWS 25
#define SPACING 8

struct _TwSeriesPanel
{
  GtkBox parent_instance;

  TwPlay *play;
  TwRecorder *recorder;
  GtkSizeGroup *columns[1 + TW_N_FIGURES];
  GtkWidget *averages[TW_N_AVERAGES][TW_N_FIGURES];
  guint update_id;

  GtkBox *headings;
  GtkBox *rows;
  GtkWidget *empty;
  GtkGrid *average_grid;
};

G_DEFINE_FINAL_TYPE (TwSeriesPanel, tw_series_panel, GTK_TYPE_BOX)

/* Takes @text. */
static GtkWidget *
new_figure (char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, "numeric");
  g_free (text);
  return label;
}

static char *
format_figure (TwFigure figure, gint64 value)
{
  if (figure == TW_FIGURE_TIME)
    return tw_format_solve_time (value);

  return value == TW_DNF || value == TW_TOO_FEW ? g_strdup ("–")
                                                : g_strdup_printf ("%.1f", (double) value / 1000);
}

static GtkWidget *
new_heading (TwFigure figure)
{
  /* Translators: column headings. TPS is short for tiles per second. */
  static const char *const headings[TW_N_FIGURES] = { N_ ("Time"), N_ ("Moves"), N_ ("TPS") };
  GtkWidget *label = new_figure (g_strdup (_ (headings[figure])));

  gtk_widget_add_css_class (label, "column-heading");
  gtk_widget_set_tooltip_text (label, figure == TW_FIGURE_SPEED ? _ ("Tiles per Second") : NULL);
  return label;
}

static void
fill_row (TwSeriesPanel *self, GtkBox *row, GtkWidget *const labels[1 + TW_N_FIGURES])
{
  for (guint i = 0; i < G_N_ELEMENTS (self->columns); i++)
    {
      gtk_size_group_add_widget (self->columns[i], labels[i]);
      gtk_box_append (row, labels[i]);
    }
  gtk_widget_set_hexpand (labels[0], FALSE);
  gtk_widget_add_css_class (labels[0], "dim-label");
}

/* An aided solve has no @number, as it does not count. */
static void
add_row (TwSeriesPanel *self, const TwResult *result, guint number)
{
  const gboolean aided = result->marks != TW_MARK_NONE;
  GtkWidget *labels[1 + TW_N_FIGURES] = { new_figure (aided ? g_strdup ("*")
                                                            : g_strdup_printf ("%u", number)) };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, "has-frame", FALSE, "action-target",
      g_variant_new ("(su)", result->id, result->moves), "action-name", "win.replay-result", NULL);
  g_autofree char *marks = tw_marks_describe (result->marks);
  /* Translators: followed by kinds of help, such as “undo, hints”. */
  g_autofree char *note = aided ? g_strdup_printf (_ ("Not counted: %s"), marks) : NULL;
  g_autofree char *time = tw_format_solve_time (tw_solve_get_time (result));
  g_autofree char *moves = tw_format_moves (result->moves);
  g_autofree char *name = g_strjoin (" · ", time, moves, note, NULL);

  labels[1 + TW_FIGURE_TIME] = new_figure (g_strdup (time));
  labels[1 + TW_FIGURE_MOVES] = new_figure (tw_format_number (result->moves));
  labels[1 + TW_FIGURE_SPEED] =
      new_figure (format_figure (TW_FIGURE_SPEED, tw_solve_get_figure (result, TW_FIGURE_SPEED)));
  fill_row (self, GTK_BOX (box), labels);
  gtk_widget_add_css_class (labels[1], aided ? "dim-label" : "time");
  gtk_widget_set_tooltip_text (button, aided         ? note
                                       : result->won ? _ ("Review")
                                                     : _ ("Did Not Finish"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (self->rows, button);
}

static void
show_series (TwSeriesPanel *self, const GPtrArray *series)
{
  guint number = 0;

  for (guint i = 0; i < series->len; i++)
    number += ((const TwResult *) g_ptr_array_index (series, i))->marks == TW_MARK_NONE;
  for (guint i = 0; i < MIN (series->len, MAX_ROWS); i++)
    {
      const TwResult *result = g_ptr_array_index (series, i);

      add_row (self, result, number);
      number -= result->marks == TW_MARK_NONE;
    }

  for (guint i = 0; i < TW_N_AVERAGES; i++)
    for (TwFigure figure = 0; figure < TW_N_FIGURES; figure++)
      {
        g_autofree char *text =
            format_figure (figure, tw_series_get_average (series, figure, tw_average_lengths[i]));

        gtk_label_set_text (GTK_LABEL (self->averages[i][figure]), text);
      }
  gtk_widget_set_visible (self->empty, series->len == 0);
}

static void
update (gpointer user_data)
{
  TwSeriesPanel *self = user_data;
  const TwKind kind = tw_board_get_kind (tw_play_get_board (self->play));
  g_autoptr (GPtrArray) series = tw_recorder_list_series (self->recorder, &kind);
  GtkWidget *old;

  self->update_id = 0;
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->rows))) != NULL)
    gtk_box_remove (self->rows, old);
  show_series (self, series);
}

/* Not in the key press that ends a solve or deals the next. */
static void
queue_update (TwSeriesPanel *self)
{
  if (self->play != NULL && self->update_id == 0)
    self->update_id = g_idle_add_once (update, self);
}

static void
tw_series_panel_dispose (GObject *object)
{
  TwSeriesPanel *self = TW_SERIES_PANEL (object);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_clear_object (&self->play);
  g_clear_object (&self->recorder);
  for (guint i = 0; i < G_N_ELEMENTS (self->columns); i++)
    g_clear_object (&self->columns[i]);

  G_OBJECT_CLASS (tw_series_panel_parent_class)->dispose (object);
}

static void
tw_series_panel_class_init (TwSeriesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_series_panel_dispose;

  gtk_widget_class_set_css_name (widget_class, "series");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/speed/tw-series-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TwSeriesPanel, headings);
  gtk_widget_class_bind_template_child (widget_class, TwSeriesPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, TwSeriesPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, TwSeriesPanel, average_grid);
}

static void
add_average (TwSeriesPanel *self, int index)
{
  /* Translators: short for “Average of 5”, as speed solvers write it. */
  g_autofree char *short_name = g_strdup_printf (_ ("Ao%u"), tw_average_lengths[index]);
  g_autofree char *name = g_strdup_printf (_ ("Average of %u"), tw_average_lengths[index]);
  GtkWidget **figures = self->averages[index];

  gtk_grid_attach (self->average_grid,
                   g_object_new (GTK_TYPE_LABEL, "label", short_name, "xalign", 0.0, "tooltip-text",
                                 name, "css-classes", (const char *[]){ "column-heading", NULL },
                                 NULL),
                   0, 1 + index, 1, 1);
  for (int figure = 0; figure < TW_N_FIGURES; figure++)
    {
      figures[figure] = new_figure (NULL);
      gtk_grid_attach (self->average_grid, figures[figure], 1 + figure, 1 + index, 1, 1);
    }

  gtk_widget_add_css_class (figures[TW_FIGURE_TIME], "time");
  gtk_accessible_update_property (GTK_ACCESSIBLE (figures[TW_FIGURE_TIME]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

static void
tw_series_panel_init (TwSeriesPanel *self)
{
  GtkWidget *labels[1 + TW_N_FIGURES] = { new_figure (NULL) };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (self->columns); i++)
    self->columns[i] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  for (int figure = 0; figure < TW_N_FIGURES; figure++)
    {
      labels[1 + figure] = new_heading (figure);
      gtk_grid_attach (self->average_grid, new_heading (figure), 1 + figure, 0, 1, 1);
    }
  gtk_box_set_spacing (self->headings, SPACING);
  fill_row (self, self->headings, labels);
  for (int i = 0; i < TW_N_AVERAGES; i++)
    add_average (self, i);
}

GtkWidget *
tw_series_panel_new (TwPlay *play, TwRecorder *recorder)
{
  TwSeriesPanel *self = g_object_new (TW_TYPE_SERIES_PANEL, NULL);

  self->play = g_object_ref (play);
  self->recorder = g_object_ref (recorder);
  g_signal_connect_object (play, "notify::board", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (recorder, "changed", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
