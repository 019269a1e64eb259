#include "ui/compat/tw-popover-guard.h"

#include <adwaita.h>

static GtkWidget *
get_focus_within (GtkScrolledWindow *scroller)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (scroller));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (scroller)) ? focus : NULL;
}

/* Sets @top to the adjustment's value at which @widget would come first. */
static gboolean
is_out_of_view (GtkScrolledWindow *scroller, GtkWidget *widget, double *top)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (scroller);
  GtkWidget *view = gtk_scrolled_window_get_child (scroller);
  const double value = gtk_adjustment_get_value (adjustment);
  const gboolean has_viewport = GTK_IS_VIEWPORT (view);
  graphene_rect_t bounds;

  /* Places within a viewport's content hold even before a scroll has been laid out. */
  if (!gtk_widget_compute_bounds (
          widget, has_viewport ? gtk_viewport_get_child (GTK_VIEWPORT (view)) : view, &bounds))
    return FALSE;

  *top = bounds.origin.y + (has_viewport ? 0 : value);
  return *top + bounds.size.height < value ||
         *top > value + gtk_adjustment_get_page_size (adjustment);
}

static void
on_scrolled (GtkScrolledWindow *scroller)
{
  GtkWidget *focus = get_focus_within (scroller);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  double top;

  if (popover != NULL && is_out_of_view (scroller, gtk_widget_get_parent (popover), &top))
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static gboolean
on_key_pressed (GtkScrolledWindow *scroller, guint keyval)
{
  const gunichar character = gdk_keyval_to_unicode (keyval);
  GtkWidget *focus = get_focus_within (scroller);
  double top;

  if ((character != ' ' && character != '\r') || focus == NULL ||
      !(ADW_IS_COMBO_ROW (focus) || GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus))) ||
      !is_out_of_view (scroller, focus, &top))
    return GDK_EVENT_PROPAGATE;

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), top);
  return GDK_EVENT_STOP;
}

void
tw_popover_guard_attach (GtkWidget *inside)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (inside, GTK_TYPE_SCROLLED_WINDOW);
  GtkEventController *keyboard;

  g_return_if_fail (scroller != NULL);

  if (gtk_check_version (4, 22, 0) == NULL)
    return;

  keyboard = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keyboard, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keyboard, "key-pressed", G_CALLBACK (on_key_pressed), scroller);
  gtk_widget_add_controller (scroller, keyboard);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                           "value-changed", G_CALLBACK (on_scrolled), scroller, G_CONNECT_SWAPPED);
}
