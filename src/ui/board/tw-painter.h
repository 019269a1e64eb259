#pragma once

#include "rules/tw-puzzle-lines.h"
#include "ui/board/tw-palette.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* All that decides how a board is drawn, besides its tiles and its size on screen. */
typedef struct
{
  const TwGame *game;
  TwSize size;
  TwGrid goal; /* of a puzzle */
  const TwPalette *palette;
  gboolean color_lines;
  TwSolveOrder solve_order;
  gboolean number_badges; /* on all pieces, not just those that look alike */
  gboolean faint_picture;
  gboolean outlined;  /* for high contrast */
  gboolean solved;    /* makes a picture whole */
  GdkPixbuf *picture; /* borrowed, or NULL */
} TwLook;

/* The look that the settings and the system's style ask for. */
TwLook tw_look_from_settings (TwSettings *settings, const TwGame *game, TwSize size);

/* Calls @callback with @object, for as long as that lives, whenever that look may have changed. */
void tw_look_watch (TwSettings *settings, GCallback callback, gpointer object);
void tw_look_unwatch (TwSettings *settings, gpointer object);

/* Draws boards and tiles, live or miniature. Each face is laid out once and then reused. */
typedef struct _TwPainter TwPainter;

/* @widget supplies the font, and must outlive the painter. */
TwPainter *tw_painter_new (GtkWidget *widget);
void tw_painter_free (TwPainter *self);

void tw_painter_set_look (TwPainter *self, const TwLook *look);
int tw_painter_get_cell_size (TwPainter *self);
void tw_painter_set_cell_size (TwPainter *self, int cell_size);

/* The largest cells with which the board, rim included, fits the given space. */
int tw_painter_fit_cells (TwPainter *self, int width, int height);

/* The board and its empty wells, with the first cell at the origin. A solved picture is part of the
 * board, and has no tiles. */
void tw_painter_draw_board (TwPainter *self, GtkSnapshot *snapshot);

/* The whole picture as a veil for the tiles, if the look asks for that. */
void tw_painter_draw_faint_picture (TwPainter *self, GtkSnapshot *snapshot);

/* The tile @value as it looks in @cell, but at the origin. */
void tw_painter_draw_tile (TwPainter *self, GtkSnapshot *snapshot, guint8 value, guint cell);

/* A dot in one of the tiles' bright colours, which @index chooses. */
void tw_painter_draw_spark (TwPainter *self, GtkSnapshot *snapshot, graphene_point_t center,
                            float size, guint index);

/* Where @cell begins. */
graphene_point_t tw_painter_locate (TwPainter *self, guint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPainter, tw_painter_free)

G_END_DECLS
