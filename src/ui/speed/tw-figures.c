#include "ui/speed/tw-figures.h"

#include "rules/tw-format.h"
#include "store/tw-series.h"

#include <glib/gi18n.h>

GtkWidget *
tw_figure_new (char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, "numeric");
  g_free (text);
  return label;
}

void
tw_figures_make_headings (GtkWidget *labels[TW_N_FIGURES])
{
  /* Translators: column headings. TPS is short for tiles per second. */
  static const char *const headings[TW_N_FIGURES] = { N_ ("Time"), N_ ("Moves"), N_ ("TPS") };

  for (guint i = 0; i < TW_N_FIGURES; i++)
    {
      labels[i] = tw_figure_new (g_strdup (_ (headings[i])));
      gtk_widget_add_css_class (labels[i], "column-heading");
    }
  gtk_widget_set_tooltip_text (labels[2], _ ("Tiles per Second"));
}

void
tw_figures_make (GtkWidget *labels[TW_N_FIGURES], gint64 time, guint moves)
{
  labels[0] = tw_figure_new (tw_format_solve_time (time));
  labels[1] = tw_figure_new (tw_format_number (moves));
  labels[2] = tw_figure_new (time > 0 && time != TW_DNF
                                 ? g_strdup_printf ("%.1f", moves * 1000.0 / (double) time)
                                 : g_strdup ("–"));
}
