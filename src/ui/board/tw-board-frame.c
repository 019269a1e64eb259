#include "ui/board/tw-board-frame.h"

#define MIN_SIZE 120

/* How much of the bottom row the card may hide: the numbers begin above that. */
#define CARD_OVERLAP 0.2

struct _TwBoardFrame
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TwBoardFrame, tw_board_frame, GTK_TYPE_WIDGET)

static GtkWidget *
find_card (GtkWidget *frame)
{
  GtkWidget *child = gtk_widget_get_first_child (frame);

  while (child != NULL &&
         (gtk_widget_get_valign (child) != GTK_ALIGN_END || !gtk_widget_should_layout (child)))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static void
tw_board_frame_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = MIN_SIZE;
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
  TwPainter *painter = tw_board_view_get_painter (view);
  const TwSize size = tw_board_get_options (tw_board_view_get_board (view))->size;
  GtkWidget *card = find_card (widget);
  GtkAllocation cells;
  int card_width = 0;
  int card_height = 0;
  int below; /* the part of the card that is under the board */
  int cell_size;
  int rim;

  if (card != NULL)
    {
      int minimum;

      gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &card_width, NULL, NULL);
      card_width = MAX (MIN (card_width, width), minimum);
      gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, card_width, NULL, &card_height, NULL,
                          NULL);
    }

  cell_size = tw_painter_fit_cells (painter, width, height - card_height);
  below = MAX (
      card_height - (int) (cell_size * CARD_OVERLAP) - tw_painter_get_rim (painter, cell_size), 0);
  cell_size = tw_painter_fit_cells (painter, width, height - below);
  rim = tw_painter_get_rim (painter, cell_size);

  cells.width = cell_size * size.width;
  cells.height = cell_size * size.height;
  cells.x = (width - cells.width) / 2;
  cells.y = MIN ((height - cells.height) / 2, height - below - rim - cells.height);

  for (GtkWidget *child = GTK_WIDGET (view); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (child == card)
      place (card, (GtkAllocation){ (width - card_width) / 2,
                                    cells.y + cells.height + rim + below - card_height, card_width,
                                    card_height });
    else if (gtk_widget_should_layout (child))
      place (child, cells);
}

static void
tw_board_frame_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_last_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (tw_board_frame_parent_class)->dispose (object);
}

static void
tw_board_frame_class_init (TwBoardFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_board_frame_dispose;
  widget_class->measure = tw_board_frame_measure;
  widget_class->size_allocate = tw_board_frame_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tw_board_frame_init (TwBoardFrame *self)
{
}
