#include "ui/board/tw-board-frame.h"

#include "ui/widgets/tw-widget-utils.h"

/* In pixels. The least is for an end card in large text, beside which the board only has to be
 * recognised. */
#define MIN_SIZE 48
#define PLAYABLE_SIZE 120

struct _TwBoardFrame
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TwBoardFrame, tw_board_frame, GTK_TYPE_WIDGET)

static TwSize
get_size (GtkWidget *frame)
{
  return tw_board_get_options (
             tw_board_view_get_board (TW_BOARD_VIEW (gtk_widget_get_first_child (frame))))
      ->size;
}

static GtkSizeRequestMode
tw_board_frame_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_WIDTH_FOR_HEIGHT;
}

/* For a given height, the natural width is that of the board's shape. */
static void
tw_board_frame_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = PLAYABLE_SIZE;
  if (orientation == GTK_ORIENTATION_HORIZONTAL && for_size > 0)
    {
      const TwSize size = get_size (widget);

      *natural = MAX (for_size * size.width / size.height, PLAYABLE_SIZE);
    }
}

/* Gives @child at least its minimum size, around the centre of @area. */
static void
place (GtkWidget *child, GtkAllocation area)
{
  int width;
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, area.width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  height = MAX (height, area.height);
  gtk_widget_size_allocate (child,
                            &(GtkAllocation){ area.x + (area.width - width) / 2,
                                              area.y + (area.height - height) / 2, width, height },
                            -1);
}

static void
tw_board_frame_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TwBoardView *view = TW_BOARD_VIEW (gtk_widget_get_first_child (widget));
  const TwSize size = get_size (widget);
  const int cell_size = tw_painter_fit_cells (tw_board_view_get_painter (view), width, height);
  const GtkAllocation cells = { (width - cell_size * size.width) / 2,
                                (height - cell_size * size.height) / 2, cell_size * size.width,
                                cell_size * size.height };

  for (GtkWidget *child = GTK_WIDGET (view); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      place (child, cells);
}

static void
tw_board_frame_dispose (GObject *object)
{
  tw_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tw_board_frame_parent_class)->dispose (object);
}

static void
tw_board_frame_class_init (TwBoardFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_board_frame_dispose;
  widget_class->get_request_mode = tw_board_frame_get_request_mode;
  widget_class->measure = tw_board_frame_measure;
  widget_class->size_allocate = tw_board_frame_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tw_board_frame_init (TwBoardFrame *self)
{
}
