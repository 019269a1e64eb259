#include "ui/board/tw-miniature.h"

struct _TwMiniature
{
  GtkWidget parent_instance;

  TwSettings *settings; /* borrowed */
  const TwGame *game;
  TwGrid grid;
  TwCellSet marked;
  GdkPixbuf *picture;
};

G_DEFINE_FINAL_TYPE (TwMiniature, tw_miniature, GTK_TYPE_WIDGET)

/* GTK keeps what this draws, so the painter need not be kept as well. */
static void
tw_miniature_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwMiniature *self = TW_MINIATURE (widget);
  TwLook look = tw_look_from_settings (self->settings, self->game, tw_grid_get_size (&self->grid));
  g_autoptr (TwPainter) painter = tw_painter_new (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  graphene_point_t corner;
  int cell_size;

  look.goal = tw_grid_get_goal (&self->grid);
  look.picture = self->picture;
  look.solved = self->game->status (&self->grid) == TW_STATUS_SOLVED;
  look.number_badges = FALSE;
  tw_painter_set_look (painter, &look);
  cell_size = tw_painter_fit_cells (painter, width, height);
  tw_painter_set_cell_size (painter, cell_size);
  corner.x = (float) ((width - cell_size * look.size.width) >> 1);
  corner.y = (float) ((height - cell_size * look.size.height) >> 1);
  gtk_snapshot_translate (snapshot, &corner);
  tw_painter_draw_board (painter, snapshot);

  for (guint cell = 0; cell < tw_grid_count_cells (&self->grid); cell++)
    {
      corner = tw_painter_locate (painter, cell);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &corner);
      tw_painter_draw_tile (painter, snapshot, self->grid.cells[cell], cell);
      gtk_snapshot_restore (snapshot);
    }
  tw_cell_marks_draw (widget, snapshot, look.size, cell_size, self->marked);
}

static void
tw_miniature_dispose (GObject *object)
{
  g_clear_object (&TW_MINIATURE (object)->picture);

  G_OBJECT_CLASS (tw_miniature_parent_class)->dispose (object);
}

static void
tw_miniature_class_init (TwMiniatureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_miniature_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = tw_miniature_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "miniature");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tw_miniature_init (TwMiniature *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
tw_miniature_show (TwMiniature *self, TwSettings *settings, const TwGame *game, const TwGrid *grid)
{
  if (self->settings == NULL)
    tw_look_watch (settings, G_CALLBACK (gtk_widget_queue_draw), self);

  self->settings = settings;
  self->game = game;
  self->grid = *grid;
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tw_miniature_mark (TwMiniature *self, TwCellSet cells)
{
  self->marked = cells;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tw_miniature_set_picture (TwMiniature *self, GdkPixbuf *picture)
{
  g_set_object (&self->picture, picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
