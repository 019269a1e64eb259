#include "ui/board/tw-hint-view.h"

#include "coach/tw-advice-format.h"
#include "ui/board/tw-arrow.h"
#include "ui/board/tw-ring.h"
#include "ui/compat/tw-compat.h"
#include "ui/widgets/tw-widget-utils.h"

/* In pixels. An arrow at the edge has the board's rim and the margin around it. */
#define EDGE_ARROW_LENGTH 14
#define EDGE_ARROW_WIDTH 48
#define EDGE_BAR_WIDTH 4

/* As shares of a cell. Two arrows fit into the gap side by side. */
#define GAP_ARROW_LENGTH 0.28
#define GAP_ARROW_WIDTH 0.44
#define GAP_ARROW_MARGIN 0.08

#define NO_CELL (-1)

struct _TwHintView
{
  GtkWidget parent_instance;

  GtkWidget *bar; /* along the edge for the best move */
  GtkWidget *arrows[TW_N_DIRECTIONS];

  TwSize size;
  TwDirection best;
  TwCellSet marked;
  int ring_cell; /* of the tile to move, or NO_CELL */
  int gap;       /* NO_CELL where all tiles slide */
};

G_DEFINE_FINAL_TYPE (TwHintView, tw_hint_view, GTK_TYPE_WIDGET)

static GtkAllocation
get_cell (TwHintView *self, int cell)
{
  const int side = gtk_widget_get_width (GTK_WIDGET (self)) / self->size.width;

  return (GtkAllocation){ cell % self->size.width * side, cell / self->size.width * side, side,
                          side };
}

static void
place (GtkWidget *child, GtkAllocation area)
{
  GtkRequisition least;

  if (!gtk_widget_get_visible (child))
    return;

  gtk_widget_get_preferred_size (child, &least, NULL);
  area.width = MAX (area.width, least.width);
  area.height = MAX (area.height, least.height);
  gtk_widget_size_allocate (child, &area, -1);
}

/* Centres @child on an @edge of @area, @inset from it, or outside for a negative one. */
static void
place_at_edge (GtkWidget *child, GtkAllocation area, TwDirection edge, int inset, int length,
               int width)
{
  if (edge == TW_DIRECTION_UP || edge == TW_DIRECTION_DOWN)
    place (child, (GtkAllocation){
                      area.x + (area.width - width) / 2,
                      area.y + (edge == TW_DIRECTION_UP ? inset : area.height - length - inset),
                      width, length });
  else
    place (child, (GtkAllocation){
                      area.x + (edge == TW_DIRECTION_LEFT ? inset : area.width - length - inset),
                      area.y + (area.height - width) / 2, length, width });
}

static void
place_around_board (TwHintView *self, GtkAllocation board)
{
  const int edge_length =
      self->best == TW_DIRECTION_UP || self->best == TW_DIRECTION_DOWN ? board.width : board.height;
  const int side = board.width / MAX (self->size.width, 1);

  place_at_edge (self->bar, board, self->best, -EDGE_BAR_WIDTH, EDGE_BAR_WIDTH,
                 edge_length - 2 * EDGE_BAR_WIDTH);
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    place_at_edge (self->arrows[direction], board, direction, -EDGE_ARROW_LENGTH, EDGE_ARROW_LENGTH,
                   MAX (EDGE_ARROW_WIDTH, side / 2));
}

static void
place_in_gap (TwHintView *self, GtkAllocation gap)
{
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    place_at_edge (self->arrows[direction], gap, tw_direction_reverse (direction),
                   (int) (gap.width * GAP_ARROW_MARGIN), (int) (gap.width * GAP_ARROW_LENGTH) + 1,
                   (int) (gap.width * GAP_ARROW_WIDTH) + 1);
}

static void
tw_hint_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TwHintView *self = TW_HINT_VIEW (widget);

  if (self->gap == NO_CELL)
    place_around_board (self, (GtkAllocation){ 0, 0, width, height });
  else
    place_in_gap (self, get_cell (self, self->gap));
}

static void
tw_hint_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwHintView *self = TW_HINT_VIEW (widget);

  if (self->marked != 0)
    tw_cell_marks_draw (widget, snapshot, self->size, get_cell (self, 0).width, self->marked);
  if (self->ring_cell != NO_CELL)
    {
      const GtkAllocation cell = get_cell (self, self->ring_cell);

      tw_ring_draw (snapshot,
                    GRAPHENE_RECT_INIT ((float) cell.x, (float) cell.y, (float) cell.width,
                                        (float) cell.height),
                    tw_compat_get_color (self->arrows[self->best]), TW_RING_SOLID);
    }
  GTK_WIDGET_CLASS (tw_hint_view_parent_class)->snapshot (widget, snapshot);
}

static void
tw_hint_view_dispose (GObject *object)
{
  tw_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tw_hint_view_parent_class)->dispose (object);
}

static void
tw_hint_view_class_init (TwHintViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_hint_view_dispose;
  widget_class->size_allocate = tw_hint_view_size_allocate;
  widget_class->snapshot = tw_hint_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "hint");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
add_mark (TwHintView *self, GtkWidget *mark)
{
  gtk_widget_set_visible (mark, FALSE);
  gtk_widget_set_parent (mark, GTK_WIDGET (self));
  return mark;
}

static void
tw_hint_view_init (TwHintView *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  self->gap = NO_CELL;
  self->ring_cell = NO_CELL;
  self->bar = add_mark (self, g_object_new (GTK_TYPE_BOX, "css-name", "bar", "accessible-role",
                                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    self->arrows[direction] = add_mark (self, tw_arrow_new (direction));
}

void
tw_hint_view_clear (TwHintView *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, FALSE);
  if (self->marked != 0 || self->ring_cell != NO_CELL)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->marked = 0;
  self->ring_cell = NO_CELL;
}

void
tw_hint_view_mark (TwHintView *self, TwSize size, TwCellSet cells)
{
  self->size = size;
  self->marked = cells;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tw_hint_view_add_move (TwHintView *self, const TwGame *game, const TwGrid *grid,
                       TwDirection direction, gboolean best)
{
  self->size = tw_grid_get_size (grid);
  self->gap = tw_coach_makes_plans (game) ? tw_grid_find (grid, 0) : NO_CELL;
  if (best)
    {
      self->best = direction;
      self->ring_cell = self->gap != NO_CELL ? tw_advice_get_cell (grid, direction) : NO_CELL;
      gtk_widget_set_visible (self->bar, self->gap == NO_CELL);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

  gtk_widget_set_css_classes (self->arrows[direction],
                              (const char *[]){ best ? "best" : NULL, NULL });
  gtk_widget_set_visible (self->arrows[direction], TRUE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
