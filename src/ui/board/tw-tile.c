#include "ui/board/tw-tile.h"

#include "ui/board/tw-speech.h"

struct _TwTile
{
  GtkWidget parent_instance;

  TwPainter *painter;
  const TwGame *game;
  TwSize size;
  guint cell;
  guint8 value;
};

G_DEFINE_FINAL_TYPE (TwTile, tw_tile, GTK_TYPE_WIDGET)

static void
update_name (TwTile *self)
{
  g_autofree char *name = tw_speak_cell (self->game, self->size, self->cell, self->value);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
tw_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwTile *self = TW_TILE (widget);

  tw_painter_draw_tile (self->painter, snapshot, self->value, self->cell);
}

static void
tw_tile_class_init (TwTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = tw_tile_snapshot;

  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
tw_tile_init (TwTile *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

TwTile *
tw_tile_new (TwPainter *painter, const TwGame *game, TwSize size, guint cell)
{
  TwTile *self = g_object_new (TW_TYPE_TILE, NULL);

  self->painter = painter;
  self->game = game;
  self->size = size;
  self->cell = cell;
  update_name (self);
  return self;
}

void
tw_tile_set_value (TwTile *self, guint8 value)
{
  if (value == self->value)
    return;

  self->value = value;
  update_name (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
