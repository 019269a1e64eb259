#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What the tables of solves and of splits share: after a name come time, moves and speed. */

#define TW_N_FIGURES 3

/* Each of these makes the labels of one row. */
void tw_figures_make_headings (GtkWidget *labels[TW_N_FIGURES]);
/* @time may be TW_DNF or TW_TOO_FEW. */
void tw_figures_make (GtkWidget *labels[TW_N_FIGURES], gint64 time, guint moves);

/* Takes @text. */
GtkWidget *tw_figure_new (char *text);

G_END_DECLS
