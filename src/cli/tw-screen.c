#include "cli/tw-screen.h"

#include "rules/tw-format.h"

#include <glib/gi18n.h>
#include <string.h>

#define LINES_BESIDE_BOARD 8
#define FIGURE_LINES 3 /* at most, in the narrowest terminal */
#define NEWS_LINES 2
#define MIN_COLUMNS 24
#define TALL_CELL_LINES 3
#define MIN_DIGITS 4

/* Of the 256 colours that terminals share. */
#define BLACK 16
#define WHITE 231
#define EMPTY_CELL 240

static const struct
{
  guint8 fill;
  guint8 ink;
} tile_colors[] = {
  { 230, BLACK }, { 223, BLACK }, { 215, BLACK }, { 208, BLACK }, { 160, WHITE }, { 88, WHITE },
  { 227, BLACK }, { 149, BLACK }, { 71, BLACK },  { 23, WHITE },  { 220, BLACK }, { 26, WHITE },
  { 55, WHITE },  { 126, WHITE }, { 218, BLACK }, { 117, BLACK },
};

static char *
format_tile (const TwGame *game, guint8 value)
{
  return value != 0 ? tw_format_tile (game, value) : g_strdup (".");
}

/* In a race, colour shows which tiles are in place; elsewhere it shows their value. */
static guint
choose_color (const TwGame *game, guint8 value, guint cell)
{
  if (game->is_timed)
    return value == cell + 1 ? 7 : 1;
  return (value - 1U) % G_N_ELEMENTS (tile_colors);
}

static void
append_cell (GString *text, const TwScreen *screen, guint cell, int width, gboolean with_number)
{
  const TwGame *game = tw_board_get_game (screen->board);
  const guint8 value =
      tw_board_is_paused (screen->board) ? 0 : tw_board_get_grid (screen->board)->cells[cell];
  g_autofree char *number = with_number ? format_tile (game, value) : g_strdup ("");
  const int padding = width - (int) strlen (number);

  if (screen->colored && value == 0)
    g_string_append_printf (text, "\033[38;5;%d;48;5;%dm", WHITE, EMPTY_CELL);
  else if (screen->colored)
    {
      const guint color = choose_color (game, value, cell);

      g_string_append_printf (text, "\033[38;5;%d;48;5;%dm", tile_colors[color].ink,
                              tile_colors[color].fill);
    }

  /* Without colour to bound them, numbers are easier to read flush right. */
  if (screen->colored)
    g_string_append_printf (text, "%*s%s%*s\033[0m ", (padding + 1) / 2, "", number, padding / 2,
                            "");
  else
    g_string_append_printf (text, "%*s ", width, number);
}

static int
count_digits (const TwScreen *screen)
{
  g_autofree char *widest = format_tile (tw_board_get_game (screen->board),
                                         tw_grid_get_highest (tw_board_get_grid (screen->board)));

  return (int) strlen (widest);
}

static void
add_board (GPtrArray *lines, const TwScreen *screen)
{
  const TwGrid *grid = tw_board_get_grid (screen->board);
  const int digits = count_digits (screen);
  const int width =
      MIN ((int) screen->room.columns / grid->width - 1, MAX (digits, MIN_DIGITS) + 3);
  const gboolean tall =
      screen->colored &&
      (guint) grid->height * TALL_CELL_LINES + LINES_BESIDE_BOARD <= screen->room.rows;
  const guint n_lines = tall ? TALL_CELL_LINES : 1;

  for (guint line = 0; line < grid->height * n_lines; line++)
    {
      GString *text = g_string_new (NULL);

      for (guint column = 0; column < grid->width; column++)
        append_cell (text, screen, line / n_lines * grid->width + column, width,
                     line % n_lines == n_lines / 2);
      g_ptr_array_add (lines, g_string_free (text, FALSE));
    }
}

static void
add_figures (GPtrArray *lines, const TwScreen *screen)
{
  TwBoard *board = screen->board;
  const TwGame *game = tw_board_get_game (board);
  g_autofree char *size = tw_format_size (tw_board_get_options (board)->size);
  g_autofree char *title = g_strjoin (" ", _ (game->title), size, NULL);
  g_autofree char *figure = tw_format_best (game, screen->best);
  g_autofree char *best = g_strdup_printf ("%s: %s", _ ("Best"), figure);
  g_autofree char *progress =
      game->is_timed && !screen->show_timer
          ? tw_format_moves (tw_board_get_position (board)->moves)
          : tw_format_progress (game, tw_board_get_position (board), tw_board_get_elapsed (board));
  g_autofree char *both = g_strjoin (" · ", progress, best, NULL);
  const gboolean on_one_line = tw_lines_measure (both) < screen->room.columns;

  tw_lines_add_shortened (lines, title, screen->room.columns);
  tw_lines_add_shortened (lines, on_one_line ? both : progress, screen->room.columns);
  if (!on_one_line)
    tw_lines_add_shortened (lines, best, screen->room.columns);
}

static void
add_news (GPtrArray *lines, const TwScreen *screen)
{
  const TwStatus status = tw_board_get_status (screen->board);
  const char *state = tw_board_is_paused (screen->board) ? _ ("Paused")
                      : status != TW_STATUS_PLAYING      ? tw_format_status (status)
                                                         : "";
  g_autofree char *news = g_strjoin (*state != '\0' ? ". " : "", state, screen->message, NULL);

  tw_lines_add_wrapped (lines, news, screen->room.columns);
}

/* For the figures, the board and some news. */
static TwRoom
measure (const TwScreen *screen)
{
  const TwGrid *grid = tw_board_get_grid (screen->board);

  return (TwRoom){ MAX (grid->width * (count_digits (screen) + 1), MIN_COLUMNS),
                   FIGURE_LINES + grid->height + NEWS_LINES };
}

gboolean
tw_screen_fits (const TwScreen *screen)
{
  const TwRoom needed = measure (screen);

  return needed.columns <= screen->room.columns && needed.rows <= screen->room.rows;
}

static GPtrArray *
render_notice (const TwScreen *screen)
{
  const TwRoom needed = measure (screen);
  g_autofree char *notice =
      /* Translators: the numbers are columns and rows. Keep the letters; they are keys. */
      g_strdup_printf (_ ("Terminal too small: this board needs %u×%u. B other size, Q quit"),
                       needed.columns, needed.rows);
  GPtrArray *lines = tw_lines_new ();

  tw_lines_add_wrapped (lines, notice, screen->room.columns);
  if (screen->message != NULL)
    tw_lines_add_wrapped (lines, screen->message, screen->room.columns);
  return lines;
}

GPtrArray *
tw_screen_render (const TwScreen *screen)
{
  const gboolean spaced =
      (guint) tw_board_get_grid (screen->board)->height + LINES_BESIDE_BOARD <= screen->room.rows;
  GPtrArray *lines;
  guint n_needed;

  if (!tw_screen_fits (screen))
    return render_notice (screen);

  lines = tw_lines_new ();
  add_figures (lines, screen);
  if (spaced)
    tw_lines_add_blank (lines);
  add_board (lines, screen);
  if (spaced)
    tw_lines_add_blank (lines);
  add_news (lines, screen);

  /* The keys are shown whole or not at all. */
  n_needed = lines->len;
  tw_lines_add_wrapped (lines, screen->keys, screen->room.columns);
  if (lines->len > screen->room.rows)
    g_ptr_array_set_size (lines, (int) n_needed);
  return lines;
}
