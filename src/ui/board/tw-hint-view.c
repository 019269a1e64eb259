#include "ui/board/tw-hint-view.h"

#include "coach/tw-advice-format.h"

/* How far a badge at an edge may stick out: the room that there is around the board. */
#define OVERHANG 14
#define VERTICAL_OVERHANG 20

static const char *const arrows[TW_N_DIRECTIONS] = { "↑", "→", "↓", "←" };

struct _TwHintView
{
  GtkWidget parent_instance;

  GtkWidget *ring;
  GtkWidget *badges[TW_N_DIRECTIONS];
  GtkWidget *caption;

  TwSize size;
  int ring_cell;
  int cells[TW_N_DIRECTIONS]; /* at whose edge each badge sits; -1 for the whole board */
};

G_DEFINE_FINAL_TYPE (TwHintView, tw_hint_view, GTK_TYPE_WIDGET)

static GtkAllocation
get_area (TwHintView *self, int cell)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int side = width / self->size.width;

  if (cell < 0)
    return (GtkAllocation){ 0, 0, width, gtk_widget_get_height (GTK_WIDGET (self)) };
  return (GtkAllocation){ cell % self->size.width * side, cell / self->size.width * side, side,
                          side };
}

static void
place_at_edge (GtkWidget *child, GtkAllocation area, TwDirection edge)
{
  GtkRequisition size;
  GtkAllocation place;
  int sticking_out;

  gtk_widget_get_preferred_size (child, NULL, &size);
  sticking_out = area.width == gtk_widget_get_width (gtk_widget_get_parent (child))
                     ? size.height * 3 / 4
                     : size.height / 2;
  place = (GtkAllocation){ area.x + (area.width - size.width) / 2,
                           area.y + (area.height - size.height) / 2, size.width, size.height };
  if (edge == TW_DIRECTION_UP)
    place.y = area.y - MIN (sticking_out, VERTICAL_OVERHANG);
  else if (edge == TW_DIRECTION_DOWN)
    place.y = area.y + area.height - size.height + MIN (sticking_out, VERTICAL_OVERHANG);
  else if (edge == TW_DIRECTION_LEFT)
    place.x = area.x - MIN (size.width / 2, OVERHANG);
  else
    place.x = area.x + area.width - size.width + MIN (size.width / 2, OVERHANG);
  gtk_widget_size_allocate (child, &place, -1);
}

static void
tw_hint_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TwHintView *self = TW_HINT_VIEW (widget);

  if (gtk_widget_get_visible (self->ring))
    {
      GtkAllocation area = get_area (self, self->ring_cell);
      GtkRequisition least;

      gtk_widget_get_preferred_size (self->ring, &least, NULL);
      area.width = area.height = MAX (area.width, least.width);
      gtk_widget_size_allocate (self->ring, &area, -1);
    }
  for (TwDirection edge = 0; edge < TW_N_DIRECTIONS; edge++)
    if (gtk_widget_get_visible (self->badges[edge]))
      place_at_edge (self->badges[edge], get_area (self, self->cells[edge]), edge);

  /* On the side of the board where it cannot hide the tile. */
  if (gtk_widget_get_visible (self->caption))
    place_at_edge (self->caption, get_area (self, -1),
                   self->ring_cell / self->size.width < self->size.height / 2 ? TW_DIRECTION_DOWN
                                                                              : TW_DIRECTION_UP);
}

static void
tw_hint_view_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (tw_hint_view_parent_class)->dispose (object);
}

static void
tw_hint_view_class_init (TwHintViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_hint_view_dispose;
  widget_class->size_allocate = tw_hint_view_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "hint");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
add_label (TwHintView *self, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "visible", FALSE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_parent (label, GTK_WIDGET (self));
  return label;
}

static void
tw_hint_view_init (TwHintView *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  self->ring = add_label (self, "ring");
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    self->badges[direction] = add_label (self, "badge");
  self->caption = add_label (self, "badge");
}

void
tw_hint_view_clear (TwHintView *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, FALSE);
}

void
tw_hint_view_add_arrow (TwHintView *self, const TwGame *game, const TwGrid *grid,
                        TwDirection direction, gboolean best, const char *text)
{
  const gboolean at_side = direction == TW_DIRECTION_LEFT || direction == TW_DIRECTION_RIGHT;
  GtkWidget *badge = self->badges[direction];
  g_autofree char *markup = g_markup_printf_escaped ("<span size='%s'>%s</span>%s%s",
                                                     best ? "xx-large" : "large", arrows[direction],
                                                     text == NULL ? ""
                                                     : at_side    ? "\n"
                                                                  : " ",
                                                     text != NULL ? text : "");

  self->size = tw_grid_get_size (grid);
  self->cells[direction] = tw_coach_makes_plans (game) ? tw_advice_get_cell (grid, direction) : -1;
  if (best && self->cells[direction] >= 0)
    {
      self->ring_cell = self->cells[direction];
      gtk_widget_set_visible (self->ring, TRUE);
    }

  gtk_label_set_markup (GTK_LABEL (badge), markup);
  gtk_widget_set_css_classes (badge, (const char *[]){ "badge", best ? "best" : NULL, NULL });
  gtk_widget_set_visible (badge, TRUE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
tw_hint_view_add_advice (TwHintView *self, const TwGame *game, const TwGrid *grid,
                         const TwAdvice *advice, const char *note)
{
  if (advice->plan != NULL)
    {
      g_autofree char *length = tw_format_plan (advice);
      g_autofree char *text = g_strjoin (" · ", length, note, NULL);

      tw_hint_view_add_arrow (self, game, grid, advice->best, TRUE, NULL);
      gtk_label_set_text (GTK_LABEL (self->caption), text);
      gtk_widget_set_visible (self->caption, TRUE);
      return;
    }

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (advice->legal[direction])
      {
        g_autofree char *text = tw_format_comparison (advice, direction);

        tw_hint_view_add_arrow (self, game, grid, direction, (int) direction == advice->best, text);
      }
}
