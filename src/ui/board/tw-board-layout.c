#include "ui/board/tw-board-layout.h"

#include "ui/widgets/tw-widget-utils.h"

#include <math.h>

/* In pixels, before zooming. */
#define SPACING 12
#define NOTE_SPACING 6
#define COLUMN_SPACING 30
#define MAX_ROW_WIDTH 520
/* Beyond these sizes it zooms. */
#define FULL_HEIGHT 680.0
#define FULL_NARROW_WIDTH 560.0
#define FULL_WIDE_WIDTH 1400.0
/* Below this, a large board matters more than a centred one. */
#define LOW_HEIGHT 560

/* In units of the font's size. */
#define MIN_NOTES_HEIGHT 3.4
#define MAX_NOTES_HEIGHT 14

/* Of the height. A board that is narrower than this would gain nothing by the column. */
#define MIN_BOARD_SHARE 0.6

/* In an aside with this much of its width as height, a box of the class “stacking” stands upright.
 */
#define STACKING_SHAPE 0.7

typedef struct
{
  double column_width; /* in units of the font's size */
  double notes_height; /* likewise */
  double notes_share;  /* at most, of the room between head and foot */
} Style;

static const Style playing = { 22, 8.6, 0.27 };
static const Style asking = { 23, 13.5, 0.42 };
static const Style explaining = { 25, 19.5, 0.55 };

static const Style *
choose_style (GtkWidget *widget)
{
  if (gtk_widget_has_css_class (widget, "explaining"))
    return &explaining;

  return gtk_widget_has_css_class (widget, "asking") ? &asking : &playing;
}

/* Sizes are those before zooming. */
typedef struct
{
  GtkWidget *head;
  GtkWidget *board;
  GtkWidget *foot;
  GtkWidget *notes; /* or NULL */
  GtkWidget *aside; /* NULL if there is none, or it is hidden */
  const Style *style;
  int font_size;
  double zoom;
  int width;
  int height;
} Parts;

struct _TwBoardLayout
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TwBoardLayout, tw_board_layout, GTK_TYPE_WIDGET)

static Parts
get_parts (GtkWidget *widget, double full_width)
{
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  Parts parts = {
    .head = gtk_widget_get_first_child (widget),
    .style = choose_style (widget),
    .font_size = tw_get_font_size (widget),
    .zoom = MAX (MIN (height / FULL_HEIGHT, width / full_width), 1),
  };

  parts.width = (int) (width / parts.zoom);
  parts.height = (int) (height / parts.zoom);
  parts.board = gtk_widget_get_next_sibling (parts.head);
  parts.foot = gtk_widget_get_next_sibling (parts.board);
  for (GtkWidget *child = parts.foot; child != NULL; child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_has_css_class (child, "notes"))
      parts.notes = child;
    else if (gtk_widget_has_css_class (child, "aside") && gtk_widget_get_visible (child))
      parts.aside = child;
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
  const int notes = parts->notes != NULL ? get_least_width (parts->notes) : 0;

  return MAX (MAX (head, foot), notes);
}

static int
get_row_width (const Parts *parts, int width)
{
  return MAX (MIN (width, MAX_ROW_WIDTH), get_least_row_width (parts));
}

static int
get_least_notes_height (const Parts *parts)
{
  return parts->notes != NULL ? (int) (MIN_NOTES_HEIGHT * parts->font_size) : 0;
}

/* Of @room between head and foot. */
static int
get_notes_height (const Parts *parts, int room)
{
  const int wanted =
      (int) MIN (parts->style->notes_height * parts->font_size, parts->style->notes_share * room);

  return parts->notes != NULL ? MAX (wanted, get_least_notes_height (parts)) : 0;
}

static int
get_board_width (const Parts *parts, int height)
{
  int width;

  gtk_widget_measure (parts->board, GTK_ORIENTATION_HORIZONTAL,
                      MAX (height, get_least_height (parts->board, -1)), NULL, &width, NULL, NULL);
  return width;
}

/* @area is given from left to right. The board is not zoomed but given more room, to stay sharp. */
static void
place (const Parts *parts, GtkWidget *child, GtkAllocation area)
{
  const double scale = child == parts->board ? 1 : parts->zoom;
  const int x = gtk_widget_get_direction (gtk_widget_get_parent (child)) == GTK_TEXT_DIR_RTL
                    ? parts->width - area.x - area.width
                    : area.x;
  GskTransform *transform =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT ((float) round (x * parts->zoom),
                                                           (float) round (area.y * parts->zoom)));

  gtk_widget_set_child_visible (child, TRUE);
  gtk_widget_allocate (child, (int) round (area.width * parts->zoom / scale),
                       (int) round (area.height * parts->zoom / scale), -1,
                       gsk_transform_scale (transform, (float) scale, (float) scale));
}

static void
orient_stacking_parts (GtkWidget *widget, GtkOrientation orientation)
{
  if (gtk_widget_has_css_class (widget, "stacking"))
    gtk_orientable_set_orientation (GTK_ORIENTABLE (widget), orientation);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      orient_stacking_parts (child, orientation);
}

static void
place_aside (const Parts *parts, gboolean wanted, GtkAllocation area)
{
  if (parts->aside == NULL)
    return;

  orient_stacking_parts (parts->aside, area.height > STACKING_SHAPE * area.width
                                           ? GTK_ORIENTATION_VERTICAL
                                           : GTK_ORIENTATION_HORIZONTAL);
  if (wanted && get_least_width (parts->aside) <= area.width &&
      get_least_height (parts->aside, area.width) <= area.height)
    place (parts, parts->aside, area);
  else
    gtk_widget_set_child_visible (parts->aside, FALSE);
}

static void
place_notes (const Parts *parts, GtkAllocation area)
{
  if (parts->notes == NULL)
    return;
  area.height = MAX (area.height, get_least_height (parts->notes, area.width));
  place (parts, parts->notes, area);
}

static gboolean
lends_notes_to_aside (const Parts *parts, int width)
{
  return parts->notes != NULL && parts->aside != NULL &&
         gtk_widget_has_css_class (parts->aside, "also-narrow") &&
         get_least_height (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (parts->notes)),
                           width) == 0;
}

/* Between head and foot. */
static int
get_narrow_room (const Parts *parts)
{
  const int row_width = get_row_width (parts, parts->width);

  return parts->height - get_least_height (parts->head, row_width) - SPACING -
         get_least_height (parts->foot, row_width) - 2 * NOTE_SPACING;
}

static void
allocate_narrow (const Parts *parts)
{
  const int row_width = get_row_width (parts, parts->width);
  const int x = (parts->width - row_width) / 2;
  const int head_height = get_least_height (parts->head, row_width);
  const int foot_height = get_least_height (parts->foot, row_width);
  const int bottom = parts->height - foot_height - NOTE_SPACING;
  int room = get_narrow_room (parts);
  int notes_height = get_notes_height (parts, room);
  int top = head_height + SPACING;
  int playable;

  gtk_widget_measure (parts->board, GTK_ORIENTATION_VERTICAL, -1, NULL, &playable, NULL, NULL);
  if (room - notes_height >= playable)
    place (parts, parts->head, (GtkAllocation){ x, 0, row_width, head_height });
  else
    {
      gtk_widget_set_child_visible (parts->head, FALSE);
      room += top;
      top = 0;
    }

  /* The notes also get height that the board has no use for. */
  if (parts->notes != NULL)
    notes_height =
        MAX (notes_height, MIN (room - room * parts->width / get_board_width (parts, room),
                                MAX_NOTES_HEIGHT * parts->font_size));

  place (parts, parts->board, (GtkAllocation){ 0, top, parts->width, room - notes_height });
  place_notes (parts, (GtkAllocation){ x, bottom - notes_height, row_width, notes_height });
  place_aside (parts, lends_notes_to_aside (parts, row_width),
               (GtkAllocation){ x, bottom - notes_height, row_width, notes_height });
  place (parts, parts->foot, (GtkAllocation){ x, bottom + NOTE_SPACING, row_width, foot_height });
}

static void
allocate_column (const Parts *parts, int x, int width)
{
  const int foot_height = get_least_height (parts->foot, width);
  const int bottom = parts->height - foot_height - SPACING;
  const int wanted =
      parts->notes != NULL ? (int) (parts->style->notes_height * parts->font_size) : 0;
  int head_height;
  int tall_head_height;
  int notes_height;
  int top;

  gtk_widget_measure (parts->head, GTK_ORIENTATION_VERTICAL, width, &head_height, &tall_head_height,
                      NULL, NULL);
  if (parts->aside == NULL && tall_head_height + SPACING + wanted <= bottom)
    head_height = tall_head_height;
  top = head_height + SPACING;
  notes_height = parts->aside != NULL ? MIN (wanted, (bottom - top) / 2) : bottom - top;

  place (parts, parts->head, (GtkAllocation){ x, 0, width, head_height });
  place_aside (parts, TRUE,
               (GtkAllocation){ x, top, width, bottom - top - notes_height - NOTE_SPACING });
  place_notes (parts, (GtkAllocation){ x, bottom - notes_height, width, notes_height });
  place (parts, parts->foot, (GtkAllocation){ x, bottom + SPACING, width, foot_height });
}

/* Returns FALSE if the board is better off in the @narrow arrangement. */
static gboolean
allocate_wide (const Parts *parts, const Parts *narrow)
{
  const int column =
      MAX ((int) (parts->style->column_width * parts->font_size), get_least_row_width (parts));
  const gboolean centred = parts->style == &playing && parts->height >= LOW_HEIGHT;
  const int room = parts->width - (centred ? 2 : 1) * (column + COLUMN_SPACING);
  const int board_width = MIN (get_board_width (parts, parts->height), room);
  const int narrow_height =
      get_narrow_room (narrow) - get_notes_height (narrow, get_narrow_room (narrow));
  const int x = ((centred ? parts->width : room) - board_width) / 2;

  if (room < MIN_BOARD_SHARE * parts->height ||
      board_width * parts->zoom <
          MIN (get_board_width (narrow, narrow_height), narrow->width) * narrow->zoom ||
      get_least_height (parts->head, column) + get_least_notes_height (parts) +
              get_least_height (parts->foot, column) + 2 * SPACING >
          parts->height)
    return FALSE;

  place (parts, parts->board, (GtkAllocation){ x, 0, board_width, parts->height });
  allocate_column (parts, x + board_width + COLUMN_SPACING, column);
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
  const Parts parts = get_parts (widget, FULL_NARROW_WIDTH);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (get_least_row_width (&parts), get_least_width (parts.board));
  else
    *minimum = get_least_height (parts.board, -1) + 2 * NOTE_SPACING +
               get_least_notes_height (&parts) +
               get_least_height (parts.foot,
                                 get_row_width (&parts, for_size >= 0 ? for_size : MAX_ROW_WIDTH));
  *natural = *minimum;
}

static void
tw_board_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const Parts narrow = get_parts (widget, FULL_NARROW_WIDTH);
  const Parts wide = get_parts (widget, FULL_WIDE_WIDTH);

  if (!allocate_wide (&wide, &narrow))
    allocate_narrow (&narrow);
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
