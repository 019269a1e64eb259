#include "ui/set-up/tw-tile-tray.h"

#include "rules/tw-format.h"
#include "ui/board/tw-painter.h"

#include <glib/gi18n.h>

/* In pixels. A row fits in the narrowest window. */
#define TILE_SIZE 35
#define RIM 2
#define CORNER_RADIUS 6
#define MAX_COLUMNS 9
#define N_SHOWN_ROWS 2

struct _TwTileTray
{
  AdwBin parent_instance;

  TwDraft *draft;
  TwSettings *settings;
  const TwGame *game; /* that the buttons were made for */
  TwSize size;
  GdkRGBA background;

  GtkScrolledWindow *scroller;
};

G_DEFINE_FINAL_TYPE (TwTileTray, tw_tile_tray, ADW_TYPE_BIN)

static void
put (GtkWidget *widget, const char *action, GVariant *value)
{
  TwTileTray *self = TW_TILE_TRAY (widget);

  tw_draft_put (self->draft, g_variant_get_byte (value));
  tw_draft_advance (self->draft);
}

static GtkWidget *
new_face (TwPainter *painter, guint8 value)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GdkPaintable) face = NULL;

  /* In no cell, so that no tile looks at home. */
  tw_painter_draw_tile (painter, snapshot, value, TW_MAX_CELLS);
  face = gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (TILE_SIZE, TILE_SIZE));
  return g_object_new (GTK_TYPE_IMAGE, "paintable", face, "pixel-size", TILE_SIZE,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* Tab passes these by: on a keyboard, typing the number is quicker. */
static GtkWidget *
new_button (TwTileTray *self, TwPainter *painter, guint8 value)
{
  g_autofree char *name =
      value == 0 ? g_strdup (_ ("Empty Cell")) : tw_format_tile (self->game, value);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child",
      value == 0 ? gtk_image_new_from_icon_name ("edit-clear-symbolic") : new_face (painter, value),
      "tooltip-text", value == 0 ? name : NULL, "has-frame", FALSE, "can-focus", FALSE,
      "focus-on-click", FALSE, "width-request", TILE_SIZE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "y", value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "tray.put");
  return button;
}

static void
rebuild (TwTileTray *self)
{
  const TwLook look = tw_look_from_settings (self->settings, self->game, self->size);
  const int n_values =
      self->game->has_one_blank ? self->size.width * self->size.height : MAX_COLUMNS * N_SHOWN_ROWS;
  const int n_rows = (n_values + MAX_COLUMNS - 1) / MAX_COLUMNS;
  const gboolean scrolls = n_rows > N_SHOWN_ROWS;
  /* The scroll bar takes the place of a column. */
  const int n_columns = scrolls ? MAX_COLUMNS - 1 : (n_values + n_rows - 1) / n_rows;
  g_autoptr (TwPainter) painter = tw_painter_new (GTK_WIDGET (self));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, NULL);

  self->background = tw_palette_get_board (look.palette);
  tw_painter_set_look (painter, &look);
  tw_painter_set_cell_size (painter, TILE_SIZE);
  for (int value = 0; value < n_values; value++)
    gtk_grid_attach (grid, new_button (self, painter, (guint8) value), value % n_columns,
                     value / n_columns, 1, 1);

  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (grid));
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  scrolls ? GTK_POLICY_ALWAYS : GTK_POLICY_NEVER);
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, MIN (n_rows, N_SHOWN_ROWS) * TILE_SIZE);
}

static void
follow_shape (TwTileTray *self)
{
  const TwGame *game = tw_draft_get_game (self->draft);
  const TwSize size = tw_grid_get_size (tw_draft_get_grid (self->draft));

  if (game == self->game && tw_size_equal (size, self->size))
    return;

  self->game = game;
  self->size = size;
  rebuild (self);
}

/* The palest tiles would be lost on the window's own colour. */
static void
tw_tile_tray_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwTileTray *self = TW_TILE_TRAY (widget);
  graphene_rect_t bounds;
  GskRoundedRect outline;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (self->scroller), widget, &bounds))
    return;

  graphene_rect_inset (&bounds, -RIM, -RIM);
  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&outline, &bounds, CORNER_RADIUS));
  gtk_snapshot_append_color (snapshot, &self->background, &bounds);
  gtk_snapshot_pop (snapshot);
  GTK_WIDGET_CLASS (tw_tile_tray_parent_class)->snapshot (widget, snapshot);
}

static void
tw_tile_tray_dispose (GObject *object)
{
  TwTileTray *self = TW_TILE_TRAY (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tw_tile_tray_parent_class)->dispose (object);
}

static void
tw_tile_tray_class_init (TwTileTrayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_tile_tray_dispose;
  widget_class->snapshot = tw_tile_tray_snapshot;

  gtk_widget_class_install_action (widget_class, "tray.put", "y", put);
  gtk_widget_class_set_css_name (widget_class, "tiletray");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tw_tile_tray_init (TwTileTray *self)
{
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "overlay-scrolling", FALSE, "can-focus",
                                 FALSE, "halign", GTK_ALIGN_CENTER, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Tiles"),
                                  -1);
}

GtkWidget *
tw_tile_tray_new (TwDraft *draft, TwSettings *settings)
{
  TwTileTray *self = g_object_new (TW_TYPE_TILE_TRAY, NULL);

  self->draft = g_object_ref (draft);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (draft, "changed", G_CALLBACK (follow_shape), self, G_CONNECT_SWAPPED);
  tw_look_watch (settings, G_CALLBACK (rebuild), self);
  follow_shape (self);
  return GTK_WIDGET (self);
}
