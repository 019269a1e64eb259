#include "ui/board/tw-board-view.h"

#include "ui/board/tw-motion.h"
#include "ui/board/tw-reading.h"
#include "ui/board/tw-tile.h"
#include "ui/images/tw-picture.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _TwBoardView
{
  GtkGrid parent_instance;

  TwSettings *settings;
  TwBoard *board;
  GSignalGroup *board_signals;

  TwPainter *painter;
  TwTile *tiles[TW_MAX_CELLS];
  guint n_tiles;

  GBytes *encoded_picture;
  GdkPixbuf *picture;
  gboolean forces_numbers;
  GCancellable *decoding;

  AdwAnimation *animation;
  TwMotion motion;
  gboolean moving;
  guint cursor; /* in the history, of the position that the tiles hold */
};

G_DEFINE_FINAL_TYPE (TwBoardView, tw_board_view, GTK_TYPE_GRID)

typedef enum
{
  PROP_BOARD = 1,
  PROP_PICTURE,
  PROP_MOVING,
} Property;

static GParamSpec *properties[PROP_MOVING + 1];

static void
update_look (TwBoardView *self)
{
  TwLook look;

  if (self->board == NULL)
    return;

  look = tw_look_from_settings (self->settings, tw_board_get_game (self->board),
                                tw_board_get_options (self->board)->size);
  /* A picture stays in pieces until the last one has arrived and been cheered. */
  look.solved = tw_board_get_status (self->board) == TW_STATUS_SOLVED &&
                !(self->moving && self->motion.cheer == TW_CHEER_WAVE);
  look.goal = tw_grid_get_goal (tw_board_get_grid (self->board));
  look.picture = self->picture;
  look.number_badges |= self->forces_numbers;
  tw_painter_set_look (self->painter, &look);

  for (guint i = 0; i < self->n_tiles; i++)
    gtk_widget_queue_draw (GTK_WIDGET (self->tiles[i]));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
set_picture (TwBoardView *self, GdkPixbuf *picture)
{
  g_set_object (&self->picture, picture);
  update_look (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PICTURE]);
}

static void
on_picture_decoded (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) picture = tw_picture_decode_finish (result, &error);

  if (picture != NULL)
    set_picture (self, picture);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_widget_activate_action (self, "win.tell", "s", error->message);
}

static void
update_picture (TwBoardView *self)
{
  GBytes *encoded = tw_board_get_game (self->board)->takes_pictures
                        ? tw_board_get_details (self->board)->picture
                        : NULL;

  if (encoded != NULL && self->encoded_picture != NULL &&
      g_bytes_equal (encoded, self->encoded_picture))
    return;

  g_cancellable_cancel (self->decoding);
  g_clear_object (&self->decoding);
  g_clear_pointer (&self->encoded_picture, g_bytes_unref);
  set_picture (self, NULL);

  if (encoded != NULL)
    {
      self->encoded_picture = g_bytes_ref (encoded);
      self->decoding = g_cancellable_new ();
      tw_picture_decode_async (encoded, self->decoding, on_picture_decoded, self);
    }
}

static void
on_frame (double progress, gpointer user_data)
{
  TwBoardView *self = user_data;

  self->motion.time = (float) progress * self->motion.end;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion_done (TwBoardView *self)
{
  self->moving = FALSE;
  if (self->motion.cheer == TW_CHEER_WAVE)
    update_look (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOVING]);
}

static void
play_motion (TwBoardView *self)
{
  const guint duration = tw_motion_scale_duration (self->settings, (guint) self->motion.end);

  self->moving = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOVING]);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), MAX (duration, 1));
  adw_animation_reset (self->animation);
  if (duration > 0)
    adw_animation_play (self->animation);
  else
    adw_animation_skip (self->animation);
}

static void
update_tiles (TwBoardView *self)
{
  for (guint i = 0; i < self->n_tiles; i++)
    tw_tile_set_value (self->tiles[i], tw_board_get_grid (self->board)->cells[i]);
  self->cursor = tw_history_get_cursor (tw_board_get_history (self->board));
}

static void
on_moved (TwBoardView *self, const TwSteps *steps)
{
  update_tiles (self);
  tw_motion_init_move (&self->motion, steps);
  tw_motion_add_cheer (&self->motion, self->board);
  play_motion (self);
}

/* After one step back, making that move again shows which way the tiles have come. */
static void
on_replaced (TwBoardView *self)
{
  const TwHistory *history = tw_board_get_history (self->board);
  const guint cursor = tw_history_get_cursor (history);
  const gboolean stepped_back = cursor + 1 == self->cursor;
  TwPosition position = *tw_history_get_position (history);
  TwSteps steps = { 0 };

  update_tiles (self);
  if (stepped_back && tw_board_get_game (self->board)
                          ->slide (&position, tw_history_get_move (history, cursor), &steps))
    {
      tw_motion_init_undo (&self->motion, &steps);
      play_motion (self);
    }
  else
    adw_animation_skip (self->animation);
}

static void
on_refused (TwBoardView *self, TwDirection direction)
{
  /* The card waits for the board to rest, and a player may well go on pressing keys. */
  if (tw_board_has_ended (self->board))
    return;

  tw_motion_init_nudge (&self->motion, direction);
  play_motion (self);
}

static void
rebuild_tiles (TwBoardView *self)
{
  const TwSize size = tw_board_get_options (self->board)->size;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  while (self->n_tiles > 0)
    gtk_grid_remove (GTK_GRID (self), GTK_WIDGET (self->tiles[--self->n_tiles]));

  for (int cell = 0; cell < size.width * size.height; cell++)
    {
      self->tiles[self->n_tiles++] =
          tw_tile_new (self->painter, tw_board_get_game (self->board), size, cell);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->tiles[cell]), cell % size.width,
                       cell / size.width, 1, 1);
    }
}

static int
get_cell_size (TwBoardView *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) / tw_board_get_options (self->board)->size.width;
}

static void
snapshot_tile (TwBoardView *self, GtkSnapshot *snapshot, guint cell)
{
  const TwPose pose = tw_motion_get_pose (&self->motion, cell);
  const float half = (float) get_cell_size (self) / 2;
  const graphene_point_t corner = tw_painter_locate (self->painter, cell);

  if (pose.opacity <= 0)
    return;

  gtk_snapshot_save (snapshot);
  if (pose.scaled)
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner.x + half, corner.y + half));
      gtk_snapshot_scale (snapshot, pose.scale, pose.scale);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-corner.x - half, -corner.y - half));
    }
  gtk_snapshot_push_opacity (snapshot, pose.opacity);
  gtk_widget_snapshot_child (GTK_WIDGET (self), GTK_WIDGET (self->tiles[cell]), snapshot);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
tw_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwBoardView *self = TW_BOARD_VIEW (widget);
  const graphene_point_t nudge = tw_motion_get_nudge (&self->motion);

  if (self->board == NULL)
    return;

  tw_painter_set_cell_size (self->painter, get_cell_size (self));
  tw_painter_draw_board (self->painter, snapshot);
  if (tw_board_is_paused (self->board))
    return;

  gtk_snapshot_translate (snapshot, &nudge);
  for (guint cell = 0; cell < self->n_tiles; cell++)
    snapshot_tile (self, snapshot, cell);
  tw_motion_draw_travellers (&self->motion, self->painter, snapshot);
  tw_painter_draw_faint_picture (self->painter, snapshot);
  tw_motion_draw_cheer (&self->motion, self->painter, snapshot, tw_board_get_grid (self->board));
}

/* The board is one stop for Tab, however many cells it has. */
static gboolean
tw_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (widget);
}

void
tw_board_view_set_settings (TwBoardView *self, TwSettings *settings)
{
  if (self->settings != NULL)
    tw_look_unwatch (self->settings, self);
  g_set_object (&self->settings, settings);
  tw_look_watch (settings, G_CALLBACK (update_look), self);
  update_look (self);
}

static void
tw_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwBoardView *self = TW_BOARD_VIEW (object);

  switch ((Property) id)
    {
    case PROP_BOARD:
      g_value_set_object (value, self->board);
      break;
    case PROP_PICTURE:
      g_value_set_object (value, self->picture);
      break;
    case PROP_MOVING:
      g_value_set_boolean (value, self->moving);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_board_view_dispose (GObject *object)
{
  TwBoardView *self = TW_BOARD_VIEW (object);

  g_cancellable_cancel (self->decoding);
  g_clear_object (&self->decoding);
  g_clear_object (&self->animation);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->board);
  g_clear_object (&self->settings);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->encoded_picture, g_bytes_unref);
  g_clear_pointer (&self->painter, tw_painter_free);

  G_OBJECT_CLASS (tw_board_view_parent_class)->dispose (object);
}

static void
tw_board_view_class_init (TwBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tw_board_view_get_property;
  object_class->dispose = tw_board_view_dispose;

  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, TW_TYPE_BOARD,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PICTURE] = g_param_spec_object ("picture", NULL, NULL, GDK_TYPE_PIXBUF,
                                                  G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_MOVING] =
      g_param_spec_boolean ("moving", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  widget_class->snapshot = tw_board_view_snapshot;
  widget_class->focus = tw_board_view_focus;

  tw_reading_install_actions (widget_class);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
tw_board_view_init (TwBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->painter = tw_painter_new (widget);
  self->animation = adw_timed_animation_new (
      widget, 0, 1, 0, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (on_motion_done), self);

  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (on_replaced), self);
  g_signal_group_connect_swapped (self->board_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->board_signals, "notify::status", G_CALLBACK (update_look),
                                  self);
  g_signal_group_connect_swapped (self->board_signals, "notify::picture",
                                  G_CALLBACK (update_picture), self);
  g_signal_group_connect_swapped (self->board_signals, "notify::paused",
                                  G_CALLBACK (gtk_widget_queue_draw), self);

  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_widget_set_focusable (widget, TRUE);
  /* Left is left in every language. */
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
}

TwSettings *
tw_board_view_get_settings (TwBoardView *self)
{
  return self->settings;
}

TwBoard *
tw_board_view_get_board (TwBoardView *self)
{
  return self->board;
}

void
tw_board_view_set_board (TwBoardView *self, TwBoard *board)
{
  gboolean same_shape;

  g_return_if_fail (TW_IS_BOARD (board));
  g_return_if_fail (self->settings != NULL);

  same_shape =
      self->board != NULL && tw_board_get_game (self->board) == tw_board_get_game (board) &&
      tw_size_equal (tw_board_get_options (self->board)->size, tw_board_get_options (board)->size);
  g_set_object (&self->board, board);
  g_signal_group_set_target (self->board_signals, board);
  if (!same_shape)
    rebuild_tiles (self);
  tw_motion_init_deal (&self->motion, tw_board_get_grid (board));
  update_picture (self);
  update_look (self);
  update_tiles (self);
  play_motion (self);
}

TwPainter *
tw_board_view_get_painter (TwBoardView *self)
{
  return self->painter;
}

GdkPixbuf *
tw_board_view_get_picture (TwBoardView *self)
{
  return self->picture;
}

gboolean
tw_board_view_is_moving (TwBoardView *self)
{
  return self->moving;
}

int
tw_board_view_get_cell_at (TwBoardView *self, double x, double y)
{
  const int cell_size = get_cell_size (self);
  const TwSize size = tw_board_get_options (self->board)->size;

  if (x < 0 || y < 0 || x >= cell_size * size.width || y >= cell_size * size.height)
    return -1;
  return (int) y / cell_size * size.width + (int) x / cell_size;
}

void
tw_board_view_move_focus (TwBoardView *self, TwDirection direction)
{
  int next = 0;

  for (guint cell = 0; cell < self->n_tiles; cell++)
    if (gtk_widget_is_focus (GTK_WIDGET (self->tiles[cell])))
      next = tw_grid_get_neighbour (tw_board_get_grid (self->board), (int) cell, direction);

  if (next >= 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->tiles[next]));
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

void
tw_board_view_force_numbers (TwBoardView *self, gboolean forced)
{
  if (forced == self->forces_numbers)
    return;

  self->forces_numbers = forced;
  update_look (self);
}

void
tw_board_view_cheer (TwBoardView *self)
{
  if (self->motion.cheer != TW_CHEER_NONE)
    return;

  tw_motion_add_wave (&self->motion, tw_board_get_options (self->board)->size);
  play_motion (self);
}
