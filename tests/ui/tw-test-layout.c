#include "tw-test-layout.h"

#include "tw-test-window.h"
#include "ui/board/tw-arrow.h"
#include "ui/board/tw-tile.h"

#include <adwaita.h>

/* In pixels. Linked buttons share a border, and sizes are rounded. */
#define TOLERANCE 1.0F
#define MIN_FONT_SIZE 8.0

typedef struct
{
  GtkWidget *widget;
  graphene_rect_t bounds; /* of what can be seen of it, within its window or popover */
} Item;

static void
report (GString *faults, GtkWidget *widget, const char *fault)
{
  GtkLabel *label = tw_test_find_shown (widget, GTK_TYPE_LABEL);
  const char *text =
      label != NULL ? gtk_label_get_text (label) : gtk_widget_get_tooltip_text (widget);

  g_string_append_printf (faults, "  %s “%s” %s\n", G_OBJECT_TYPE_NAME (widget),
                          text != NULL ? text : "", fault);
}

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &bounds));
  return bounds;
}

/* Cuts @item down to what its ancestors let through. Returns whether any is lost, other than by
 * scrolling up or down. */
static gboolean
clip (Item *item)
{
  GtkWidget *ancestor = item->widget;
  gboolean scrolls = FALSE;
  gboolean is_cut = FALSE;

  while (!GTK_IS_NATIVE (ancestor))
    {
      graphene_rect_t room;
      graphene_rect_t left;

      ancestor = gtk_widget_get_parent (ancestor);
      scrolls |= GTK_IS_SCROLLABLE (ancestor);
      if (gtk_widget_get_overflow (ancestor) != GTK_OVERFLOW_HIDDEN && !GTK_IS_NATIVE (ancestor))
        continue;

      room = get_bounds (ancestor);
      if (!graphene_rect_intersection (&item->bounds, &room, &left))
        {
          item->bounds = left;
          return is_cut || !scrolls;
        }
      is_cut |= left.size.width < item->bounds.size.width - TOLERANCE ||
                (!scrolls && left.size.height < item->bounds.size.height - TOLERANCE);
      item->bounds = left;
    }
  return is_cut;
}

static gboolean
is_latin (const char *character)
{
  return g_unichar_get_script (g_utf8_get_char (character)) == G_UNICODE_SCRIPT_LATIN;
}

static gboolean
breaks_a_word (PangoLayout *layout)
{
  for (int line = 1; line < pango_layout_get_line_count (layout); line++)
    {
      const char *start = pango_layout_get_text (layout) +
                          pango_layout_get_line_readonly (layout, line)->start_index;

      if (is_latin (start) && is_latin (g_utf8_prev_char (start)))
        return TRUE;
    }
  return FALSE;
}

static void
check_label (GtkWidget *label, GString *faults)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (label));
  const PangoFontDescription *font =
      pango_context_get_font_description (pango_layout_get_context (layout));
  graphene_rect_t own;
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  g_assert_true (gtk_widget_compute_bounds (label, label, &own));

  if (pango_layout_is_ellipsized (layout))
    report (faults, label, "is shortened");
  else if ((float) width > own.size.width + TOLERANCE ||
           (float) height > own.size.height + TOLERANCE)
    report (faults, label, "has too little room");
  else if (breaks_a_word (layout))
    report (faults, label, "is broken within a word");
  else if (pango_units_to_double (pango_font_description_get_size (font)) *
               get_bounds (label).size.width / own.size.width <
           MIN_FONT_SIZE)
    report (faults, label, "is too small to read");
}

static gboolean
has_name (GtkWidget *widget, const char *css_name)
{
  return g_str_equal (gtk_widget_get_css_name (widget), css_name);
}

/* A paused board draws no tiles. */
static gboolean
is_tile (GtkWidget *widget)
{
  TwBoard *board;
  int column;
  int row;

  if (!TW_IS_TILE (widget))
    return FALSE;

  board = tw_board_view_get_board (TW_BOARD_VIEW (gtk_widget_get_parent (widget)));
  gtk_grid_query_child (GTK_GRID (gtk_widget_get_parent (widget)), widget, &column, &row, NULL,
                        NULL);
  return !tw_board_is_paused (board) &&
         tw_board_get_grid (board)->cells[row * tw_board_get_grid (board)->width + column] != 0;
}

static gboolean
must_be_free (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || is_tile (widget);
}

static gboolean
is_drawn (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return *gtk_label_get_text (GTK_LABEL (widget)) != '\0';
  return must_be_free (widget) || TW_IS_ARROW (widget) || GTK_IS_PICTURE (widget) ||
         GTK_IS_SCALE (widget) || has_name (widget, "toast") || has_name (widget, "outcome") ||
         has_name (widget, "stat") || has_name (widget, "chart");
}

/* What scrolls can be moved from under a toast. */
static gboolean
floats_over (GtkWidget *widget, GtkWidget *other)
{
  return gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY) != NULL &&
         gtk_widget_get_ancestor (other, GTK_TYPE_SCROLLED_WINDOW) != NULL;
}

static gboolean
covers (const Item *item, const Item *other)
{
  graphene_rect_t shared;

  return item != other && !floats_over (item->widget, other->widget) &&
         !floats_over (other->widget, item->widget) &&
         graphene_rect_intersection (&item->bounds, &other->bounds, &shared) &&
         MIN (shared.size.width, shared.size.height) > TOLERANCE &&
         gtk_widget_get_native (item->widget) == gtk_widget_get_native (other->widget) &&
         !gtk_widget_is_ancestor (item->widget, other->widget) &&
         !gtk_widget_is_ancestor (other->widget, item->widget);
}

void
tw_test_check_layout (GtkWidget *window, GString *faults)
{
  g_autoptr (GPtrArray) widgets = tw_test_list_shown (window, GTK_TYPE_WIDGET);
  g_autofree Item *items = g_new (Item, widgets->len);
  guint n_items = 0;

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = g_ptr_array_index (widgets, i);

      if (!is_drawn (widget))
        continue;

      items[n_items] = (Item){ widget, get_bounds (widget) };
      if (clip (&items[n_items++]))
        report (faults, widget, "is cut off");
      if (GTK_IS_LABEL (widget))
        check_label (widget, faults);
    }
  g_assert_cmpuint (n_items, >, 0);

  for (guint i = 0; i < n_items; i++)
    for (guint j = 0; must_be_free (items[i].widget) && j < n_items; j++)
      if (covers (&items[j], &items[i]))
        {
          report (faults, items[i].widget, "is covered by:");
          report (faults, items[j].widget, "");
        }
}
