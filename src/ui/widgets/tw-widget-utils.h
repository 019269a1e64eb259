#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For the dispose function of a widget that holds its children itself. */
static inline void
tw_unparent_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_last_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

/* In pixels. */
static inline int
tw_get_font_size (GtkWidget *widget)
{
  return PANGO_PIXELS (pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget))));
}

G_END_DECLS
