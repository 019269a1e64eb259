#include "ui/records/tw-place-row.h"

#include "rules/tw-clock.h"
#include "rules/tw-format.h"
#include "store/tw-summary.h"
#include "ui/widgets/tw-link-row.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static char *
format_figure (const TwGame *game, const TwResult *result, TwOrder order)
{
  if (order == TW_ORDER_FEWEST_MOVES)
    return tw_format_moves (result->moves);
  return game->is_timed ? tw_format_duration (result->duration, TRUE)
                        : tw_format_points (result->score);
}

static char *
format_details (const TwGame *game, const TwResult *result, TwOrder order)
{
  g_autofree char *date = tw_format_relative_date (result->date, tw_clock_get_date ());
  g_autofree char *moves = tw_format_moves (result->moves);
  g_autofree char *time = tw_format_duration (result->duration, game->is_timed);
  g_autofree char *number = tw_format_tile (game, result->highest);
  /* Translators: the highest tile of a game. */
  g_autofree char *tile = g_strdup_printf (_ ("tile %s"), number);

  /* Other programs keep only the score and the date. */
  if (result->marks & TW_MARK_IMPORTED)
    return g_steal_pointer (&date);
  if (game->is_timed)
    return g_strjoin (" · ", date, order == TW_ORDER_BEST ? moves : time, NULL);
  return g_strjoin (" · ", date, tile, moves, time, NULL);
}

/* Returns NULL for an unaided result. */
static char *
format_help (const TwGame *game, const TwPlace *place, TwOrder order)
{
  g_autofree char *marks = tw_marks_describe (place->result.marks);
  g_autofree char *figure = NULL;
  g_autofree char *unaided = NULL;

  if (place->result.marks == TW_MARK_NONE)
    return NULL;

  if (tw_result_exists (&place->unaided))
    {
      figure = format_figure (game, &place->unaided, order);
      /* Translators: what a game had reached before any help, as in “512 points unaided”. */
      unaided = g_strdup_printf (_ ("%s unaided"), figure);
    }
  return g_strjoin (" · ", marks, unaided, NULL);
}

GtkWidget *
tw_place_row_new (const TwGame *game, const TwPlace *place, guint rank, TwOrder order,
                  TwGameList *games)
{
  g_autofree char *figure = format_figure (game, &place->result, order);
  g_autofree char *details = format_details (game, &place->result, order);
  g_autofree char *help = format_help (game, place, order);
  g_autofree char *subtitle = g_strjoin ("\n", details, help, NULL);
  g_autofree char *number = tw_format_number (rank);
  const char *id = tw_game_list_find_result (games, place->result.id, place->result.moves);
  GtkWidget *row =
      id != NULL ? tw_link_row_new (figure, subtitle, "win.review-game", id)
                 : g_object_new (ADW_TYPE_ACTION_ROW, "title", figure, "subtitle", subtitle, NULL);
  GtkWidget *rank_label = gtk_label_new (number);

  gtk_widget_add_css_class (rank_label, "rank");
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), rank_label);
  gtk_widget_set_tooltip_text (row, id != NULL ? _ ("Review This Game") : NULL);
  return row;
}
