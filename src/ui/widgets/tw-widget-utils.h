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

/* Returns the first widget of @type that is on screen within @widget, or NULL. */
static inline gpointer
tw_find_shown (GtkWidget *widget, GType type)
{
  gpointer found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = tw_find_shown (child, type);
  return found;
}

/* Makes a figure a stop for Tab, which is how a screen reader gets to it. It must not have the role
 * of a group, whose name Orca 51 often leaves out. */
static inline void
tw_make_readable (gpointer widget)
{
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_add_css_class (widget, "readable");
}

/* Gives @child a line of @room by @height pixels at @top, and scales it down if it needs more. */
static inline void
tw_allocate_shrunk (GtkWidget *child, int room, int top, int height)
{
  GskTransform *transform;
  int width;
  float scale;

  room = MAX (room, 1);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  width = MAX (width, room);
  scale = (float) room / (float) width;
  transform = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (0, (float) top + (float) height * (1 - scale) / 2));
  gtk_widget_allocate (child, width, height, -1, gsk_transform_scale (transform, scale, scale));
}

/* In pixels. */
static inline int
tw_get_font_size (GtkWidget *widget)
{
  return PANGO_PIXELS (pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget))));
}

static inline void
tw_update_default_widget (GtkWidget *button)
{
  gtk_window_set_default_widget (GTK_WINDOW (gtk_widget_get_root (button)),
                                 gtk_widget_get_mapped (button) ? button : NULL);
}

/* Has Enter press @button for as long as it is on screen. */
static inline void
tw_make_default_while_mapped (GtkWidget *button)
{
  g_signal_connect_after (button, "map", G_CALLBACK (tw_update_default_widget), NULL);
  g_signal_connect_after (button, "unmap", G_CALLBACK (tw_update_default_widget), NULL);
}

G_END_DECLS
