#include "ui/widgets/tw-split.h"

#include "ui/widgets/tw-widget-utils.h"

/* In units of the font's size. */
#define OVERVIEW_WIDTH 24
#define LEAST_DETAILS_WIDTH 30

struct _TwSplit
{
  GtkWidget parent_instance;

  gboolean side_by_side;
  gboolean details_chosen;
};

G_DEFINE_FINAL_TYPE (TwSplit, tw_split, GTK_TYPE_WIDGET)

static void
show_child (GtkWidget *child, gboolean shown)
{
  if (gtk_widget_get_child_visible (child) == shown)
    return;

  gtk_widget_set_child_visible (child, shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

static void
show_children (TwSplit *self)
{
  show_child (gtk_widget_get_first_child (GTK_WIDGET (self)),
              self->side_by_side || !self->details_chosen);
  show_child (gtk_widget_get_last_child (GTK_WIDGET (self)),
              self->side_by_side || self->details_chosen);
}

static int
get_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static GtkSizeRequestMode
tw_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tw_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int width = orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1;
  const int overview = get_least (gtk_widget_get_first_child (widget), orientation, width);
  const int details = get_least (gtk_widget_get_last_child (widget), orientation, width);

  *minimum = *natural = MAX (overview, details);
}

static void
place (GtkWidget *child, GtkAllocation area)
{
  if (gtk_widget_get_child_visible (child))
    gtk_widget_size_allocate (child, &area, -1);
}

static void
tw_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TwSplit *self = TW_SPLIT (widget);
  GtkWidget *overview = gtk_widget_get_first_child (widget);
  GtkWidget *details = gtk_widget_get_last_child (widget);
  const gboolean reversed = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const int least_side = get_least (overview, GTK_ORIENTATION_HORIZONTAL, -1);
  const int side = MAX (OVERVIEW_WIDTH * tw_get_font_size (widget), least_side);
  const int rest = width - side;

  self->side_by_side = rest >= LEAST_DETAILS_WIDTH * tw_get_font_size (widget) &&
                       rest >= get_least (details, GTK_ORIENTATION_HORIZONTAL, -1);
  show_children (self);
  if (self->side_by_side)
    {
      place (overview, (GtkAllocation){ reversed ? rest : 0, 0, side, height });
      place (details, (GtkAllocation){ reversed ? 0 : side, 0, rest, height });
    }
  else
    place (self->details_chosen ? details : overview, (GtkAllocation){ 0, 0, width, height });
}

static void
tw_split_dispose (GObject *object)
{
  tw_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tw_split_parent_class)->dispose (object);
}

static void
tw_split_class_init (TwSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_split_dispose;
  widget_class->get_request_mode = tw_split_get_request_mode;
  widget_class->measure = tw_split_measure;
  widget_class->size_allocate = tw_split_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tw_split_init (TwSplit *self)
{
}

gboolean
tw_split_is_in_details (TwSplit *self)
{
  return self->details_chosen && !self->side_by_side;
}

void
tw_split_show_details (TwSplit *self, gboolean details)
{
  self->details_chosen = details;
  show_children (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
