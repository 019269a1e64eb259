#include "ui/shell/tw-navigator.h"

#include "ui/shell/tw-cover.h"
#include "ui/shell/tw-page.h"
#include "ui/widgets/tw-widget-utils.h"

#include <math.h>

/* In pixels. */
#define TOAST_MARGIN 8
/* A toast that does not fit its spot is drawn smaller, but grows upwards rather than go below this
 * size of font. */
#define MIN_TOAST_FONT 9.5F

#define PLACE_KEY "tw-place"

struct _TwNavigator
{
  GtkWidget parent_instance;

  GtkStack *pages; /* in the order in which they were opened */
  TwToasts *toasts;
  GtkWidget *cover; /* or NULL */
  GPtrArray *hidden_spots;
};

G_DEFINE_FINAL_TYPE (TwNavigator, tw_navigator, GTK_TYPE_WIDGET)

static void
set_hidden (GtkWidget *spot, gboolean hidden)
{
  gtk_widget_set_opacity (spot, !hidden);
  gtk_widget_set_can_target (spot, !hidden);
}

static void
restore_spot (gpointer spot)
{
  set_hidden (spot, FALSE);
  g_object_unref (spot);
}

/* Hides the first spot within @widget and any that share its room, and sets *@room to that. */
static void
clear_spots (TwNavigator *self, GtkWidget *widget, graphene_rect_t *room)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget))
    return;
  if (gtk_widget_has_css_class (widget, "toast-spot") &&
      gtk_widget_compute_bounds (widget, GTK_WIDGET (self), &bounds) &&
      (self->hidden_spots->len == 0 || graphene_rect_intersection (room, &bounds, NULL)))
    {
      if (self->hidden_spots->len == 0)
        *room = bounds;
      g_ptr_array_add (self->hidden_spots, g_object_ref (widget));
      set_hidden (widget, TRUE);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    clear_spots (self, child, room);
}

static void
place_toasts (TwNavigator *self)
{
  GtkWidget *toasts = GTK_WIDGET (self->toasts);
  GtkWidget *scrolled = tw_find_shown (GTK_WIDGET (self->pages), GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t room;
  GtkRequisition size;
  float scale;
  float spare;

  if (!gtk_widget_compute_bounds (scrolled != NULL ? scrolled : GTK_WIDGET (self->pages),
                                  GTK_WIDGET (self), &room))
    return;
  graphene_rect_inset (&room, TOAST_MARGIN, TOAST_MARGIN);
  clear_spots (self, GTK_WIDGET (self->pages), &room);

  gtk_widget_get_preferred_size (toasts, NULL, &size);
  scale = MAX (room.size.height / (float) size.height,
               MIN_TOAST_FONT / (float) tw_get_font_size (toasts));
  scale = MIN (MIN (scale, room.size.width / (float) size.width), 1);
  spare = room.size.height - scale * (float) size.height;
  room.origin.x += floorf ((room.size.width - scale * (float) size.width) / 2);
  room.origin.y += floorf (spare > 0 && self->hidden_spots->len > 0 ? spare / 2 : spare);
  gtk_widget_allocate (
      toasts, size.width, size.height, -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &room.origin), scale, scale));
}

static GtkSizeRequestMode
tw_navigator_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (GTK_WIDGET (TW_NAVIGATOR (widget)->pages));
}

static void
tw_navigator_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (TW_NAVIGATOR (widget)->pages), orientation, for_size, minimum,
                      natural, NULL, NULL);
}

static void
tw_navigator_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TwNavigator *self = TW_NAVIGATOR (widget);

  gtk_widget_allocate (GTK_WIDGET (self->pages), width, height, -1, NULL);
  g_ptr_array_set_size (self->hidden_spots, 0);
  if (gtk_widget_get_visible (GTK_WIDGET (self->toasts)))
    place_toasts (self);
  if (self->cover != NULL)
    {
      gtk_widget_get_preferred_size (self->cover, NULL, NULL);
      gtk_widget_allocate (self->cover, width, height, -1, NULL);
    }
}

static void
show_page (TwNavigator *self, GtkWidget *page)
{
  GtkWidget *covered = gtk_stack_get_visible_child (self->pages);
  g_autoptr (GtkWidget) place = g_object_steal_data (G_OBJECT (page), PLACE_KEY);

  /* GTK 4.8 leaves covered pages for a screen reader to find, such as the answer to an exercise. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (covered), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN, FALSE, -1);
  /* Or the stack would hand the focus back to where it was, which may be a closed menu. */
  gtk_root_set_focus (gtk_widget_get_root (page), NULL);
  gtk_stack_set_visible_child (self->pages, page);
  if (place == NULL || !gtk_widget_is_ancestor (place, page) || !gtk_widget_get_mapped (place) ||
      !gtk_widget_grab_focus (place))
    gtk_widget_grab_focus (page);
}

/* Focusing a page afresh would scroll it to the top, so coming back to it returns here. */
static void
note_place (GtkWidget *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));
  const gboolean scrolls = focus != NULL &&
                           gtk_widget_get_ancestor (focus, GTK_TYPE_VIEWPORT) != NULL &&
                           gtk_widget_get_native (focus) == gtk_widget_get_native (page);

  g_object_set_data_full (G_OBJECT (page), PLACE_KEY, scrolls ? g_object_ref (focus) : NULL,
                          g_object_unref);
}

static void
pop (TwNavigator *self)
{
  GtkWidget *top = gtk_widget_get_last_child (GTK_WIDGET (self->pages));

  show_page (self, gtk_widget_get_prev_sibling (top));
  gtk_stack_remove (self->pages, top);
}

static void
tw_navigator_dispose (GObject *object)
{
  g_clear_pointer (&TW_NAVIGATOR (object)->hidden_spots, g_ptr_array_unref);
  tw_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tw_navigator_parent_class)->dispose (object);
}

static void
tw_navigator_class_init (TwNavigatorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_navigator_dispose;
  widget_class->get_request_mode = tw_navigator_get_request_mode;
  widget_class->measure = tw_navigator_measure;
  widget_class->size_allocate = tw_navigator_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tw_navigator_init (TwNavigator *self)
{
  self->pages = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->toasts = g_object_new (TW_TYPE_TOASTS, NULL);
  self->hidden_spots = g_ptr_array_new_with_free_func (restore_spot);
  gtk_widget_set_parent (GTK_WIDGET (self->pages), GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->toasts), GTK_WIDGET (self));
}

TwNavigator *
tw_navigator_find (gpointer widget)
{
  return TW_NAVIGATOR (gtk_widget_get_ancestor (widget, TW_TYPE_NAVIGATOR));
}

TwToasts *
tw_navigator_get_toasts (TwNavigator *self)
{
  return self->toasts;
}

void
tw_navigator_set_home (TwNavigator *self, GtkWidget *page)
{
  gtk_stack_add_child (self->pages, page);
  show_page (self, page);
}

gboolean
tw_navigator_is_home (TwNavigator *self)
{
  return gtk_widget_get_prev_sibling (gtk_stack_get_visible_child (self->pages)) == NULL;
}

void
tw_navigator_go_home (TwNavigator *self)
{
  tw_navigator_set_covered (self, FALSE);
  tw_toasts_withdraw_failure (self->toasts);
  while (!tw_navigator_is_home (self))
    pop (self);
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

GtkWidget *
tw_navigator_push (TwNavigator *self, const char *title, GtkWidget *content)
{
  GtkWidget *page = tw_page_new (title, content);

  tw_toasts_withdraw_failure (self->toasts);
  if (!tw_navigator_is_home (self))
    note_place (gtk_stack_get_visible_child (self->pages));
  gtk_stack_add_child (self->pages, page);
  show_page (self, page);
  return page;
}

void
tw_navigator_go_back (TwNavigator *self)
{
  if (!tw_navigator_is_home (self))
    pop (self);
}

void
tw_navigator_set_covered (TwNavigator *self, gboolean covered)
{
  if (!covered)
    g_clear_pointer (&self->cover, gtk_widget_unparent);
  else if (self->cover == NULL)
    {
      self->cover = g_object_new (TW_TYPE_COVER, NULL);
      gtk_widget_set_parent (self->cover, GTK_WIDGET (self));
    }
}

gboolean
tw_navigator_is_covered (TwNavigator *self)
{
  return self->cover != NULL;
}
