#include "ui/board/tw-cell-marks.h"

#include "ui/compat/tw-compat.h"

/* As shares of a cell. */
#define RING_WIDTH 0.055F
#define RING_RADIUS 0.14F

/* In pixels. */
#define LEAST_RING_WIDTH 2.5F
#define LINING_WIDTH 1.0F

static void
draw_ring (GtkSnapshot *snapshot, const GskRoundedRect *shape, float width, GdkRGBA color)
{
  gtk_snapshot_append_border (snapshot, shape, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

void
tw_cell_marks_draw (GtkWidget *widget, GtkSnapshot *snapshot, TwSize size, int cell_size,
                    TwCellSet cells)
{
  const float side = (float) cell_size;
  const float width = MAX (side * RING_WIDTH, LEAST_RING_WIDTH);

  for (; cells != 0; cells &= cells - 1)
    {
      const div_t place = div (__builtin_ctzll (cells), size.width);
      GskRoundedRect shape;

      gsk_rounded_rect_init_from_rect (
          &shape,
          &GRAPHENE_RECT_INIT ((float) place.rem * side, (float) place.quot * side, side, side),
          side * RING_RADIUS);
      /* The lining keeps the ring apart from a tile of its own colour. */
      draw_ring (snapshot, &shape, width + LINING_WIDTH, (GdkRGBA){ 1, 1, 1, 1 });
      draw_ring (snapshot, &shape, width, tw_compat_get_color (widget));
    }
}
