#include "ui/widgets/tw-toast-box.h"

#include "ui/widgets/tw-widget-utils.h"

#define SPACING 8

/* In units of the font's size. */
#define MIN_TEXT_WIDTH 9

struct _TwToastBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TwToastBox, tw_toast_box, GTK_TYPE_WIDGET)

/* Finds the children's places within @width, from the top left. Returns the height needed. */
static int
arrange (GtkWidget *widget, int width, GtkAllocation *text, GtkAllocation *buttons)
{
  GtkWidget *label = gtk_widget_get_first_child (widget);
  GtkRequisition size;
  gboolean stacked;
  int natural;

  gtk_widget_get_preferred_size (gtk_widget_get_last_child (widget), NULL, &size);
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  stacked =
      width - size.width - SPACING < MIN (natural, MIN_TEXT_WIDTH * tw_get_font_size (widget));

  *text = (GtkAllocation){ .width = width - (stacked ? 0 : size.width) - SPACING };
  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, text->width, &text->height, NULL, NULL,
                      NULL);
  if (!stacked)
    text->height = size.height = MAX (text->height, size.height);
  *buttons =
      (GtkAllocation){ width - size.width, stacked ? text->height : 0, size.width, size.height };
  return buttons->y + buttons->height;
}

static GtkSizeRequestMode
tw_toast_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tw_toast_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkAllocation text;
  GtkAllocation buttons;
  int least_text;

  gtk_widget_measure (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL, -1,
                      &least_text, &text.width, NULL, NULL);
  gtk_widget_measure (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1, NULL,
                      &buttons.width, NULL, NULL);
  *minimum = MAX (least_text + SPACING, buttons.width);
  *natural = text.width + SPACING + buttons.width;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      /* With no width given, the minimum must hold for any. */
      *minimum = arrange (widget, for_size >= 0 ? for_size : G_MAXINT16, &text, &buttons);
      *natural = for_size >= 0 ? *minimum : arrange (widget, *natural, &text, &buttons);
    }
}

static void
tw_toast_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation text;
  GtkAllocation buttons;

  arrange (widget, width, &text, &buttons);
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      text.x = width - text.width;
      buttons.x = 0;
    }
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &text, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &buttons, -1);
}

static void
tw_toast_box_dispose (GObject *object)
{
  tw_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tw_toast_box_parent_class)->dispose (object);
}

static void
tw_toast_box_class_init (TwToastBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_toast_box_dispose;
  widget_class->get_request_mode = tw_toast_box_get_request_mode;
  widget_class->measure = tw_toast_box_measure;
  widget_class->size_allocate = tw_toast_box_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "toast");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tw_toast_box_init (TwToastBox *self)
{
}
