#include "ui/board/tw-board-layout.h"

#include "ui/widgets/tw-widget-utils.h"

/* In pixels. */
#define SPACING 12
#define FOOT_SPACING 8
#define COLUMN_SPACING 30
#define MAX_ROW_WIDTH 520
#define MIN_EXTRA_HEIGHT 96
#define MIN_BOARD_ABOVE_EXTRA 140

/* In units of the font's size. */
#define COLUMN_WIDTH 25

/* Of the height. A board that is narrower than this would gain nothing by the column. It has less
 * to lose where an extra would stand under it. */
#define MIN_BOARD_SHARE 0.8
#define MIN_BOARD_SHARE_WITH_EXTRA 0.6

/* Of the room between head and foot. */
#define MAX_EXTRA_SHARE 0.52

typedef struct
{
  GtkWidget *head;
  GtkWidget *board;
  GtkWidget *foot;
  GtkWidget *extra; /* NULL if there is none, or it is hidden */
  gboolean needs_extra;
} Parts;

struct _TwBoardLayout
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TwBoardLayout, tw_board_layout, GTK_TYPE_WIDGET)

static Parts
get_parts (GtkWidget *widget)
{
  Parts parts = { .head = gtk_widget_get_first_child (widget) };

  parts.board = gtk_widget_get_next_sibling (parts.head);
  parts.foot = gtk_widget_get_next_sibling (parts.board);
  parts.extra = gtk_widget_get_next_sibling (parts.foot);
  if (parts.extra != NULL && !gtk_widget_get_visible (parts.extra))
    parts.extra = NULL;
  parts.needs_extra = parts.extra != NULL && gtk_widget_has_css_class (widget, "needs-extra");
  return parts;
}

static int
get_least_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static int
get_least_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

static int
get_least_row_width (const Parts *parts)
{
  const int head = get_least_width (parts->head);
  const int foot = get_least_width (parts->foot);
  const int extra = parts->needs_extra ? get_least_width (parts->extra) : 0;

  return MAX (MAX (head, foot), extra);
}

static int
get_row_width (const Parts *parts, int width)
{
  return MAX (MIN (width, MAX_ROW_WIDTH), get_least_row_width (parts));
}

static int
get_column_width (GtkWidget *widget, const Parts *parts)
{
  return MAX (COLUMN_WIDTH * tw_get_font_size (widget), get_least_row_width (parts));
}

/* @area is given from left to right. */
static void
place (GtkWidget *child, GtkAllocation area)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (parent) - area.x - area.width;
  gtk_widget_set_child_visible (child, TRUE);
  gtk_widget_size_allocate (child, &area, -1);
}

/* Puts @extra at the bottom of @room, and returns its height. */
static int
place_extra (GtkWidget *extra, GtkAllocation room)
{
  /* A scrolled window does not pass the width on, and so would not count on text that wraps. */
  GtkWidget *content = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (extra));
  const int least = get_least_height (extra, room.width);
  int height;

  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, room.width, NULL, &height, NULL, NULL);
  height = MAX (MIN (height, (int) (MAX_EXTRA_SHARE * room.height)), least);
  place (extra, (GtkAllocation){ room.x, room.y + room.height - height, room.width, height });
  return height;
}

/* Puts an @extra that asks for it at the bottom of @room, if it fits. Returns the height taken. */
static int
offer_extra (GtkWidget *extra, GtkAllocation room)
{
  const gboolean may_fit =
      gtk_widget_has_css_class (extra, "also-narrow") && get_least_width (extra) <= room.width;
  const int height = may_fit ? get_least_height (extra, room.width) : 0;

  if (!may_fit || room.height - height - SPACING < MIN_BOARD_ABOVE_EXTRA)
    {
      gtk_widget_set_child_visible (extra, FALSE);
      return 0;
    }

  place (extra, (GtkAllocation){ room.x, room.y + room.height - height, room.width, height });
  return height + SPACING;
}

static void
allocate_narrow (const Parts *parts, int width, int height)
{
  const int row_width = get_row_width (parts, width);
  const int x = (width - row_width) / 2;
  const int head_height = get_least_height (parts->head, row_width);
  const int foot_height = get_least_height (parts->foot, row_width);
  int bottom = height - foot_height - FOOT_SPACING;
  int top = head_height + SPACING;
  int wanted;

  gtk_widget_measure (parts->board, GTK_ORIENTATION_VERTICAL, -1, NULL, &wanted, NULL, NULL);
  if (bottom - top >= wanted)
    place (parts->head, (GtkAllocation){ x, 0, row_width, head_height });
  else
    {
      gtk_widget_set_child_visible (parts->head, FALSE);
      top = 0;
    }
  if (parts->needs_extra)
    bottom -=
        place_extra (parts->extra, (GtkAllocation){ x, top, row_width, bottom - top }) + SPACING;
  else if (parts->extra != NULL)
    bottom -= offer_extra (parts->extra, (GtkAllocation){ x, top, row_width, bottom - top });
  place (parts->board, (GtkAllocation){ 0, top, width, bottom - top });
  place (parts->foot, (GtkAllocation){ x, height - foot_height, row_width, foot_height });
}

/* Returns FALSE if there is no room for that. */
static gboolean
allocate_wide (const Parts *parts, int width, int height, int column_width)
{
  const int room = width - column_width - COLUMN_SPACING;
  const int foot_height = get_least_height (parts->foot, column_width);
  const int above_foot = height - foot_height - SPACING;
  int head_height;
  int tall_head_height;
  int board_width;
  int x;

  gtk_widget_measure (parts->head, GTK_ORIENTATION_VERTICAL, column_width, &head_height,
                      &tall_head_height, NULL, NULL);
  if (room < (parts->needs_extra ? MIN_BOARD_SHARE_WITH_EXTRA : MIN_BOARD_SHARE) * height ||
      above_foot < head_height + (parts->needs_extra ? SPACING + MIN_EXTRA_HEIGHT : 0))
    return FALSE;

  gtk_widget_measure (parts->board, GTK_ORIENTATION_HORIZONTAL, height, NULL, &board_width, NULL,
                      NULL);
  board_width = MIN (board_width, room);
  x = (room - board_width) / 2;
  place (parts->board, (GtkAllocation){ x, 0, board_width, height });
  x += board_width + COLUMN_SPACING;

  if (parts->extra != NULL && get_least_width (parts->extra) <= column_width &&
      above_foot - head_height - SPACING >=
          MAX (get_least_height (parts->extra, column_width), MIN_EXTRA_HEIGHT))
    place (parts->extra, (GtkAllocation){ x, head_height + SPACING, column_width,
                                          above_foot - head_height - SPACING });
  else if (parts->extra != NULL)
    gtk_widget_set_child_visible (parts->extra, FALSE);
  else if (tall_head_height <= above_foot)
    head_height = tall_head_height;

  place (parts->head, (GtkAllocation){ x, 0, column_width, head_height });
  place (parts->foot, (GtkAllocation){ x, height - foot_height, column_width, foot_height });
  return TRUE;
}

static GtkSizeRequestMode
tw_board_layout_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tw_board_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const Parts parts = get_parts (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (get_least_row_width (&parts), get_least_width (parts.board));
  else
    *minimum = get_least_height (parts.board, -1) + FOOT_SPACING +
               get_least_height (parts.foot,
                                 get_row_width (&parts, for_size >= 0 ? for_size : MAX_ROW_WIDTH));
  if (orientation == GTK_ORIENTATION_VERTICAL && parts.needs_extra)
    *minimum += SPACING + MIN_EXTRA_HEIGHT;
  *natural = *minimum;
}

static void
tw_board_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const Parts parts = get_parts (widget);

  if (!allocate_wide (&parts, width, height, get_column_width (widget, &parts)))
    allocate_narrow (&parts, width, height);
}

static void
tw_board_layout_dispose (GObject *object)
{
  tw_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tw_board_layout_parent_class)->dispose (object);
}

static void
tw_board_layout_class_init (TwBoardLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_board_layout_dispose;
  widget_class->get_request_mode = tw_board_layout_get_request_mode;
  widget_class->measure = tw_board_layout_measure;
  widget_class->size_allocate = tw_board_layout_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "boardlayout");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tw_board_layout_init (TwBoardLayout *self)
{
}
