#include "ui/set-up/tw-draft-view.h"

#include "ui/board/tw-board-frame.h"
#include "ui/board/tw-hint-view.h"
#include "ui/board/tw-speech.h"
#include "ui/widgets/tw-announcer.h"

/* Two tiles may change places. After a greater change the whole board is read. */
#define MAX_SPOKEN_CELLS 2

struct _TwDraftView
{
  AdwBin parent_instance;

  TwDraft *draft;
  TwBoardView *view;
  TwHintView *hint_view;
  int spoken_cursor; /* where a screen reader last heard it to be, or -1 */
};

G_DEFINE_FINAL_TYPE (TwDraftView, tw_draft_view, ADW_TYPE_BIN)

static GtkWidget *
get_cursor_tile (TwDraftView *self)
{
  const int cursor = (int) tw_draft_get_cursor (self->draft);
  const int width = tw_draft_get_grid (self->draft)->width;

  return gtk_grid_get_child_at (GTK_GRID (self->view), cursor % width, cursor / width);
}

static char *
speak_cell (TwDraftView *self, guint cell)
{
  const TwGrid *grid = tw_draft_get_grid (self->draft);

  if (cell == tw_draft_get_cursor (self->draft))
    self->spoken_cursor = (int) cell;
  return tw_speak_cell (tw_draft_get_game (self->draft), tw_grid_get_size (grid), cell,
                        grid->cells[cell]);
}

static void
update_cursor (TwDraftView *self)
{
  for (GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->view)); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile))
    gtk_widget_remove_css_class (tile, "cursor");

  gtk_widget_remove_css_class (GTK_WIDGET (self), "hinting");
  gtk_widget_add_css_class (get_cursor_tile (self), "cursor");
  if (self->spoken_cursor != (int) tw_draft_get_cursor (self->draft))
    {
      g_autofree char *name = speak_cell (self, tw_draft_get_cursor (self->draft));

      tw_announce (self->view, TW_TOPIC_OUTCOME, name);
    }
}

static void
announce_change (TwDraftView *self, const TwGrid *before)
{
  const TwGame *game = tw_draft_get_game (self->draft);
  const TwGrid *grid = tw_draft_get_grid (self->draft);
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autofree char *rows = tw_speak_grid (game, grid);
  guint count = 0;

  for (guint cell = 0; before != NULL && cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != before->cells[cell] && count++ < MAX_SPOKEN_CELLS)
      {
        g_autofree char *name = speak_cell (self, cell);

        g_string_append_printf (cells, "%s\n", name);
      }
  tw_announce (self, TW_TOPIC_POSITION,
               before != NULL && count <= MAX_SPOKEN_CELLS ? cells->str : rows);
}

static void
update_board (TwDraftView *self)
{
  const TwGame *game = tw_draft_get_game (self->draft);
  const TwGrid *grid = tw_draft_get_grid (self->draft);
  TwBoard *shown = tw_board_view_get_board (self->view);

  /* A new board would be dealt onto the view at every keystroke. */
  if (shown != NULL && tw_board_get_game (shown) == game &&
      tw_board_get_grid (shown)->arrangement == grid->arrangement &&
      tw_size_equal (tw_board_get_options (shown)->size, tw_grid_get_size (grid)))
    {
      announce_change (self, tw_board_get_grid (shown));
      tw_board_start_over (shown, grid);
    }
  else
    {
      g_autoptr (TwBoard) board = tw_board_new_for_grid (game, game->default_variant, grid, 0);

      announce_change (self, NULL);
      tw_board_view_set_board (self->view, board);
    }
}

static void
on_pressed (TwDraftView *self, int n_presses, double x, double y)
{
  const int cell = tw_board_view_get_cell_at (self->view, x, y);

  if (cell >= 0)
    tw_draft_set_cursor (self->draft, (guint) cell);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
move_cursor (TwDraftView *self, TwDirection direction)
{
  const int cell = tw_grid_get_neighbour (tw_draft_get_grid (self->draft),
                                          (int) tw_draft_get_cursor (self->draft), direction);

  if (cell >= 0)
    tw_draft_set_cursor (self->draft, (guint) cell);
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static gboolean
on_key_pressed (TwDraftView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  static const guint arrows[TW_N_DIRECTIONS][2] = {
    [TW_DIRECTION_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [TW_DIRECTION_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
    [TW_DIRECTION_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [TW_DIRECTION_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
  };

  if ((modifiers & GDK_ALT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (keyval == arrows[direction][0] || keyval == arrows[direction][1])
      {
        move_cursor (self, direction);
        return GDK_EVENT_STOP;
      }
  if ((modifiers & GDK_CONTROL_MASK) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (keyval)
    {
    case GDK_KEY_space:
    case GDK_KEY_comma:
    case GDK_KEY_slash:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      tw_draft_advance (self->draft);
      return GDK_EVENT_STOP;
    case GDK_KEY_BackSpace:
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
      tw_draft_put (self->draft, 0);
      return GDK_EVENT_STOP;
    default:
      return tw_draft_view_type (self, keyval);
    }
}

/* Not the cell at the cursor: Orca 43 never says that its tile has changed and Orca 51 only now and
 * then, so that announcing it would say some entries twice. */
static gboolean
tw_draft_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_DRAFT_VIEW (widget)->view));
}

static void
tw_draft_view_dispose (GObject *object)
{
  g_clear_object (&TW_DRAFT_VIEW (object)->draft);

  G_OBJECT_CLASS (tw_draft_view_parent_class)->dispose (object);
}

static void
tw_draft_view_class_init (TwDraftViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_draft_view_dispose;
  widget_class->grab_focus = tw_draft_view_grab_focus;
}

static void
tw_draft_view_init (TwDraftView *self)
{
  GtkWidget *frame = g_object_new (TW_TYPE_BOARD_FRAME, NULL);
  GtkGesture *clicks = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->spoken_cursor = -1;
  self->view = g_object_new (TW_TYPE_BOARD_VIEW, NULL);
  self->hint_view = g_object_new (TW_TYPE_HINT_VIEW, "can-target", FALSE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->view), frame);
  gtk_widget_set_parent (GTK_WIDGET (self->hint_view), frame);
  adw_bin_set_child (ADW_BIN (self), frame);

  g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (clicks));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWidget *
tw_draft_view_new (TwDraft *draft, TwSettings *settings)
{
  TwDraftView *self = g_object_new (TW_TYPE_DRAFT_VIEW, NULL);

  self->draft = g_object_ref (draft);
  tw_board_view_set_settings (self->view, settings);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "takes-digits");
  g_signal_connect_object (draft, "changed", G_CALLBACK (update_board), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "cursor-moved", G_CALLBACK (update_cursor), self,
                           G_CONNECT_SWAPPED);
  update_board (self);
  update_cursor (self);
  return GTK_WIDGET (self);
}

void
tw_draft_view_set_hint (TwDraftView *self, const TwAdvice *hint)
{
  tw_hint_view_clear (self->hint_view);
  if (hint == NULL || hint->best < 0)
    return;

  gtk_widget_add_css_class (GTK_WIDGET (self), "hinting");
  tw_hint_view_add_move (self->hint_view, tw_draft_get_game (self->draft),
                         tw_draft_get_grid (self->draft), (TwDirection) hint->best, TRUE);
}

gboolean
tw_draft_view_type (TwDraftView *self, guint keyval)
{
  const int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (digit < 0)
    return FALSE;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!tw_draft_type (self->draft, (char) ('0' + digit)))
    gtk_widget_error_bell (GTK_WIDGET (self));
  return TRUE;
}
