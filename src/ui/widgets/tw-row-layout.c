#include "ui/widgets/tw-row-layout.h"

#define SPACING 8

typedef struct
{
  int count;
  int n_expanding;
  int fixed_width;     /* of all that do not expand, and the spacing */
  int expanding_width; /* the least for each of the others */
  int height;          /* of the tallest */
} Needs;

static Needs
get_needs (GtkWidget *widget)
{
  Needs needs = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkRequisition least;

      if (!gtk_widget_should_layout (child))
        continue;

      gtk_widget_get_preferred_size (child, &least, NULL);
      needs.height = MAX (needs.height, least.height);
      needs.fixed_width += needs.count++ > 0 ? SPACING : 0;
      needs.n_expanding += gtk_widget_get_hexpand (child);
      if (gtk_widget_get_hexpand (child))
        needs.expanding_width = MAX (needs.expanding_width, least.width);
      else
        needs.fixed_width += least.width;
    }
  return needs;
}

static int
get_column_height (const Needs *needs)
{
  return MAX (needs->count * (needs->height + SPACING) - SPACING, 0);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const Needs needs = get_needs (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = needs.fixed_width + needs.n_expanding * needs.expanding_width;
  else
    {
      *minimum = needs.height;
      *natural = get_column_height (&needs);
    }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Needs needs = get_needs (widget);
  const gboolean in_column = height >= get_column_height (&needs);
  const gboolean reversed = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int to_share = width - needs.fixed_width;
  int offset = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkAllocation area = { 0, offset, width, needs.height };

      if (!gtk_widget_should_layout (child))
        continue;

      if (!in_column)
        {
          gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &area.width, NULL, NULL, NULL);
          if (gtk_widget_get_hexpand (child))
            {
              area.width = to_share / MAX (needs.n_expanding, 1);
              to_share -= area.width;
              needs.n_expanding--;
            }
          area.x = reversed ? width - offset - area.width : offset;
          area.y = 0;
        }
      gtk_widget_size_allocate (child, &area, -1);
      offset += (in_column ? area.height : area.width) + SPACING;
    }
}

GtkLayoutManager *
tw_row_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
