#include "ui/board/tw-reading.h"

#include "ui/board/tw-speech.h"
#include "ui/widgets/tw-announcer.h"

#include <glib/gi18n.h>

static char *
describe (TwBoard *board, const char *action, GVariant *parameter)
{
  const TwGame *game = tw_board_get_game (board);
  const TwGrid *grid = tw_board_get_grid (board);

  /* A pause hides the tiles from every player alike. */
  if (tw_board_is_paused (board))
    return g_strdup (_ ("Paused"));
  if (g_str_equal (action, "read.row"))
    return tw_speak_row (game, grid, g_variant_get_uint32 (parameter));
  if (g_str_equal (action, "read.column"))
    return tw_speak_column (game, grid, g_variant_get_uint32 (parameter));
  if (g_str_equal (action, "read.number"))
    return tw_speak_number (game, grid, g_variant_get_uint64 (parameter));
  if (g_str_equal (action, "read.gaps"))
    return tw_speak_gaps (game, grid);
  if (g_str_equal (action, "read.highest"))
    return tw_speak_highest (game, grid);
  return tw_speak_grid (game, grid);
}

static void
read_out (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autoptr (TwBoard) board = NULL;
  g_autofree char *text = NULL;

  g_object_get (view, "board", &board, NULL);
  text = board != NULL ? describe (board, action, parameter) : NULL;
  tw_announce (view, TW_TOPIC_POSITION, text);
}

void
tw_reading_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "read.board", NULL, read_out);
  gtk_widget_class_install_action (widget_class, "read.gaps", NULL, read_out);
  gtk_widget_class_install_action (widget_class, "read.highest", NULL, read_out);
  gtk_widget_class_install_action (widget_class, "read.row", "u", read_out);
  gtk_widget_class_install_action (widget_class, "read.column", "u", read_out);
  gtk_widget_class_install_action (widget_class, "read.number", "t", read_out);
}
