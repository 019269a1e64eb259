#include "ui/board/tw-painter.h"

#include "ui/board/tw-game-style.h"
#include "ui/images/tw-look-alikes.h"
#include "ui/images/tw-picture-cut.h"

#include <adwaita.h>
#include <math.h>

/* As shares of a cell or a tile. */
#define BORDER 0.1F
#define PICTURE_GAP 0.025F
#define CORNER_RADIUS 0.1F
#define TEXT_HEIGHT 0.44F
#define TEXT_WIDTH 0.8F
#define BADGE_SIZE 0.32F

#define FAINT_OPACITY 0.28

/* Of the palette. */
#define FIRST_SPARK_COLOR 2
#define N_SPARK_COLORS 11

/* In pixels. Below these a number is only a smudge. */
#define MIN_DIGIT_WIDTH 6.0F
#define MIN_TILE_WITH_TEXT 11
#define MIN_BADGE_SIZE 16

struct _TwPainter
{
  GtkWidget *widget;
  TwLook look;
  int cell_size;
  int scale_factor;

  gboolean *look_alikes; /* by cell; NULL until a piece is drawn */
  GskRenderNode *board;
  GskRenderNode *faint_picture;
  GskRenderNode *faces[TW_MAX_CELLS][2]; /* by value, and by whether the tile is at home */
};

TwLook
tw_look_from_settings (TwSettings *settings, const TwGame *game, TwSize size)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (TwLook){
    .game = game,
    .size = size,
    .goal = tw_arrangement_get_goal (TW_ARRANGEMENT_GAP_LAST, size),
    .palette = tw_palette_get (tw_settings_get_value (settings, TW_VALUE_PALETTE),
                               adw_style_manager_get_dark (style)),
    .color_lines = tw_settings_get_flag (settings, TW_FLAG_COLOR_LINES),
    .solve_order = tw_settings_get_value (settings, TW_VALUE_SOLVE_ORDER),
    .number_badges = tw_settings_get_flag (settings, TW_FLAG_NUMBER_BADGES),
    .faint_picture = tw_settings_get_flag (settings, TW_FLAG_FAINT_PICTURE),
    .outlined = adw_style_manager_get_high_contrast (style),
  };
}

void
tw_look_watch (TwSettings *settings, GCallback callback, gpointer object)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  tw_settings_watch_value (settings, TW_VALUE_PALETTE, callback, object);
  tw_settings_watch_value (settings, TW_VALUE_SOLVE_ORDER, callback, object);
  tw_settings_watch_flag (settings, TW_FLAG_COLOR_LINES, callback, object);
  tw_settings_watch_flag (settings, TW_FLAG_NUMBER_BADGES, callback, object);
  tw_settings_watch_flag (settings, TW_FLAG_FAINT_PICTURE, callback, object);
  g_signal_connect_object (style, "notify::dark", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", callback, object, G_CONNECT_SWAPPED);
}

void
tw_look_unwatch (TwSettings *settings, gpointer object)
{
  g_signal_handlers_disconnect_by_data (settings, object);
  g_signal_handlers_disconnect_by_data (adw_style_manager_get_default (), object);
}

static void
forget_nodes (TwPainter *self)
{
  g_clear_pointer (&self->board, gsk_render_node_unref);
  g_clear_pointer (&self->faint_picture, gsk_render_node_unref);
  for (guint value = 0; value < TW_MAX_CELLS; value++)
    {
      g_clear_pointer (&self->faces[value][FALSE], gsk_render_node_unref);
      g_clear_pointer (&self->faces[value][TRUE], gsk_render_node_unref);
    }
}

TwPainter *
tw_painter_new (GtkWidget *widget)
{
  TwPainter *self = g_new0 (TwPainter, 1);

  self->widget = widget;
  return self;
}

void
tw_painter_free (TwPainter *self)
{
  forget_nodes (self);
  g_free (self->look_alikes);
  g_free (self);
}

void
tw_painter_set_look (TwPainter *self, const TwLook *look)
{
  self->look = *look;
  g_clear_pointer (&self->look_alikes, g_free);
  forget_nodes (self);
}

int
tw_painter_get_cell_size (TwPainter *self)
{
  return self->cell_size;
}

void
tw_painter_set_cell_size (TwPainter *self, int cell_size)
{
  const int scale_factor = gtk_widget_get_scale_factor (self->widget);

  if (cell_size != self->cell_size || scale_factor != self->scale_factor)
    forget_nodes (self);
  self->cell_size = cell_size;
  self->scale_factor = scale_factor;
}

/* The reward for solving: no gap, and no seams. */
static gboolean
is_whole_picture (TwPainter *self)
{
  return self->look.solved && self->look.picture != NULL;
}

/* Half the gap between tiles, in whole pixels to keep edges sharp. */
static float
get_inset (TwPainter *self, int cell_size)
{
  const float gap =
      self->look.picture != NULL ? PICTURE_GAP : tw_game_style_get (self->look.game)->gap;

  return MAX (roundf ((float) cell_size * gap / 2), cell_size >= MIN_TILE_WITH_TEXT ? 1 : 0.5F);
}

/* How far the board reaches beyond its cells on each side. */
static int
get_rim (TwPainter *self, int cell_size)
{
  return (int) ceilf (MAX (roundf ((float) cell_size * BORDER), 2) - get_inset (self, cell_size));
}

int
tw_painter_fit_cells (TwPainter *self, int width, int height)
{
  const TwSize size = self->look.size;
  int cell_size = MIN (width / size.width, height / size.height);

  while (cell_size > 0 && 2 * get_rim (self, cell_size) > MIN (width - cell_size * size.width,
                                                               height - cell_size * size.height))
    cell_size--;
  return MAX (cell_size, 0);
}

graphene_point_t
tw_painter_locate (TwPainter *self, guint cell)
{
  const int column = (int) cell % self->look.size.width;
  const int row = (int) cell / self->look.size.width;

  return GRAPHENE_POINT_INIT ((float) (column * self->cell_size), (float) (row * self->cell_size));
}

static GskRoundedRect
round_off (graphene_rect_t rect, float radius)
{
  GskRoundedRect shape;

  return *gsk_rounded_rect_init_from_rect (&shape, &rect, radius);
}

static float
get_radius (TwPainter *self)
{
  return (float) self->cell_size * CORNER_RADIUS * (self->look.picture != NULL ? 0.5F : 1);
}

static GskRoundedRect
get_tile_shape (TwPainter *self, graphene_point_t origin)
{
  const float inset = get_inset (self, self->cell_size);
  const float side = MAX ((float) self->cell_size - 2 * inset, 0);

  return round_off (GRAPHENE_RECT_INIT (origin.x + inset, origin.y + inset, side, side),
                    get_radius (self));
}

static void
fill_shape (GtkSnapshot *snapshot, GskRoundedRect shape, GdkRGBA color)
{
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &color, &shape.bounds);
  gtk_snapshot_pop (snapshot);
}

/* One texture, since pieces would show seams wherever their edges fall between pixels. */
static void
draw_whole_picture (TwPainter *self, GtkSnapshot *snapshot)
{
  const TwSize size = self->look.size;
  const GskRoundedRect shape =
      round_off (GRAPHENE_RECT_INIT (0, 0, (float) (size.width * self->cell_size),
                                     (float) (size.height * self->cell_size)),
                 get_radius (self));
  g_autoptr (GdkTexture) whole =
      tw_picture_cut_whole (self->look.picture, size, self->cell_size * self->scale_factor);

  fill_shape (snapshot, shape, tw_palette_get_tile (self->look.palette, 0));
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_texture (snapshot, whole, &shape.bounds);
  gtk_snapshot_pop (snapshot);
}

static GskRenderNode *
make_board (TwPainter *self)
{
  const TwSize size = self->look.size;
  const float rim = (float) get_rim (self, self->cell_size);
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (-rim, -rim, (float) (size.width * self->cell_size) + 2 * rim,
                          (float) (size.height * self->cell_size) + 2 * rim);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  fill_shape (snapshot, round_off (bounds, get_radius (self) + rim),
              tw_palette_get_board (self->look.palette));
  if (is_whole_picture (self))
    draw_whole_picture (self, snapshot);
  else
    for (guint cell = 0; cell < (guint) size.width * size.height; cell++)
      fill_shape (snapshot, get_tile_shape (self, tw_painter_locate (self, cell)),
                  tw_palette_get_well (self->look.palette));
  return gtk_snapshot_free_to_node (snapshot);
}

void
tw_painter_draw_board (TwPainter *self, GtkSnapshot *snapshot)
{
  if (self->board == NULL && self->cell_size > 0)
    self->board = make_board (self);
  if (self->board != NULL)
    gtk_snapshot_append_node (snapshot, self->board);
}

void
tw_painter_draw_faint_picture (TwPainter *self, GtkSnapshot *snapshot)
{
  if (!self->look.faint_picture || self->look.picture == NULL || self->look.solved ||
      self->cell_size == 0)
    return;

  if (self->faint_picture == NULL)
    {
      GtkSnapshot *veil = gtk_snapshot_new ();

      gtk_snapshot_push_opacity (veil, FAINT_OPACITY);
      draw_whole_picture (self, veil);
      gtk_snapshot_pop (veil);
      self->faint_picture = gtk_snapshot_free_to_node (veil);
    }
  gtk_snapshot_append_node (snapshot, self->faint_picture);
}

static PangoRectangle
set_font_size (PangoLayout *layout, float pixels)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoRectangle ink;

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, MAX (floorf (pixels), 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  return ink;
}

/* A number that would be tiny on one line is broken between its thousands. */
static char *
format_number (guint64 number, float room)
{
  GString *text = g_string_new (NULL);
  gssize line_length;

  g_string_printf (text, "%" G_GUINT64_FORMAT, number);
  line_length = text->len <= 9 ? 3 : 6;
  if (text->len > 4 && (float) text->len * MIN_DIGIT_WIDTH > room)
    /* A single leading digit stays with the group after it. */
    for (gssize end = (gssize) text->len - line_length; end > 1; end -= line_length)
      g_string_insert_c (text, end, '\n');
  return g_string_free (text, FALSE);
}

/* Centres the number in @box, @height high or as much smaller as it takes to fit. */
static void
draw_number (TwPainter *self, GtkSnapshot *snapshot, guint8 value, graphene_rect_t box,
             float height, GdkRGBA color)
{
  const float room = box.size.width * TEXT_WIDTH;
  g_autofree char *text = format_number (self->look.game->cell_to_number (value), room);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->widget, text);
  PangoRectangle ink;

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_line_spacing (layout, pango_layout_get_line_count (layout) > 1 ? 0.75F : 0);
  ink = set_font_size (layout, height);
  while ((float) MAX (ink.width, ink.height) > room && height > 1)
    {
      height = MIN (height - 1, height * room / (float) MAX (ink.width, ink.height));
      ink = set_font_size (layout, height);
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (
          roundf (box.origin.x + (box.size.width - (float) ink.width) / 2) - (float) ink.x,
          roundf (box.origin.y + (box.size.height - (float) ink.height) / 2) - (float) ink.y));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

static gboolean
needs_number (TwPainter *self, guint home)
{
  /* In a miniature, the number would be all that is left of the piece. */
  if (self->look.number_badges || self->cell_size <= MIN_BADGE_SIZE + 2)
    return self->look.number_badges;

  if (self->look_alikes == NULL)
    {
      self->look_alikes = g_new (gboolean, TW_MAX_CELLS);
      tw_look_alikes_find (self->look.picture, self->look.size, self->look_alikes);
    }
  return self->look_alikes[home];
}

static void
draw_piece (TwPainter *self, GtkSnapshot *snapshot, guint8 value, GskRoundedRect shape)
{
  const TwLook *look = &self->look;
  const guint home = (guint) tw_grid_find (&look->goal, value);
  g_autoptr (GdkTexture) piece =
      tw_picture_cut_piece (look->picture, look->size, home, self->cell_size * self->scale_factor);
  const float badge_size = MAX (roundf (shape.bounds.size.width * BADGE_SIZE),
                                MIN (MIN_BADGE_SIZE, shape.bounds.size.width));
  const float margin = MIN (shape.bounds.size.width / 24, shape.bounds.size.width - badge_size);
  const graphene_rect_t badge = GRAPHENE_RECT_INIT (
      shape.bounds.origin.x + margin, shape.bounds.origin.y + margin, badge_size, badge_size);

  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_texture (
      snapshot, piece,
      &GRAPHENE_RECT_INIT (0, 0, (float) self->cell_size, (float) self->cell_size));
  gtk_snapshot_pop (snapshot);

  if (needs_number (self, home))
    {
      fill_shape (snapshot, round_off (badge, badge_size / 2), (GdkRGBA){ 0, 0, 0, 0.7F });
      draw_number (self, snapshot, value, badge, badge_size * 0.58F, (GdkRGBA){ 1, 1, 1, 1 });
    }
}

/* A short rule under the number, so that being at home does not show by colour alone. */
static void
draw_home_mark (GtkSnapshot *snapshot, graphene_rect_t tile, GdkRGBA ink)
{
  const float side = tile.size.width;
  const float thickness = MAX (roundf (side * 0.035F), 1);

  ink.alpha = 0.4F;
  fill_shape (
      snapshot,
      round_off (GRAPHENE_RECT_INIT (tile.origin.x + side * 0.4F,
                                     roundf (tile.origin.y + side * 0.78F), side * 0.2F, thickness),
                 thickness / 2),
      ink);
}

static GskRenderNode *
make_face (TwPainter *self, guint8 value, gboolean at_home)
{
  const TwLook *look = &self->look;
  const guint color = look->picture != NULL
                          ? 0
                          : tw_game_style_get (look->game)
                                ->get_color (&look->goal, value, at_home,
                                             look->color_lines ? &look->solve_order : NULL);
  const GdkRGBA fill = tw_palette_get_tile (look->palette, color);
  const GdkRGBA ink = tw_palette_choose_ink (&fill);
  const GskRoundedRect shape = get_tile_shape (self, GRAPHENE_POINT_INIT (0, 0));
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  fill_shape (snapshot, shape, fill);
  if (look->picture != NULL)
    draw_piece (self, snapshot, value, shape);
  else if (shape.bounds.size.width >= MIN_TILE_WITH_TEXT)
    {
      draw_number (
          self, snapshot, value, shape.bounds,
          MAX (shape.bounds.size.height * TEXT_HEIGHT, MIN (shape.bounds.size.height * 0.65F, 15)),
          ink);
      if (at_home && shape.bounds.size.width >= 2 * MIN_TILE_WITH_TEXT)
        draw_home_mark (snapshot, shape.bounds, ink);
    }
  if (look->outlined)
    gtk_snapshot_append_border (snapshot, &shape, (const float[4]){ 2, 2, 2, 2 },
                                (const GdkRGBA[4]){ ink, ink, ink, ink });
  return gtk_snapshot_free_to_node (snapshot);
}

void
tw_painter_draw_tile (TwPainter *self, GtkSnapshot *snapshot, guint8 value, guint cell)
{
  const gboolean at_home = self->look.game->variants_per_goal != 0 &&
                           tw_grid_find (&self->look.goal, value) == (int) cell;
  GskRenderNode **face = &self->faces[value][at_home];

  if (self->cell_size == 0 || value == 0 || is_whole_picture (self))
    return;

  if (*face == NULL)
    *face = make_face (self, value, at_home);
  if (*face != NULL)
    gtk_snapshot_append_node (snapshot, *face);
}

void
tw_painter_draw_spark (TwPainter *self, GtkSnapshot *snapshot, graphene_point_t center, float size,
                       guint index)
{
  fill_shape (snapshot,
              round_off (GRAPHENE_RECT_INIT (center.x - size / 2, center.y - size / 2, size, size),
                         size / 2),
              tw_palette_get_tile (self->look.palette, FIRST_SPARK_COLOR + index % N_SPARK_COLORS));
}
