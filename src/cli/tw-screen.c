#include "cli/tw-screen.h"

#include "rules/tw-format.h"

#include <glib/gi18n.h>
#include <string.h>

#define LINES_BESIDE_BOARD 8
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
  return value != 0 ? g_strdup_printf ("%" G_GUINT64_FORMAT, game->cell_to_number (value))
                    : g_strdup (".");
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

static void
append_board (GString *text, const TwScreen *screen)
{
  const TwGrid *grid = tw_board_get_grid (screen->board);
  g_autofree char *widest =
      format_tile (tw_board_get_game (screen->board), tw_grid_get_highest (grid));
  const int digits = (int) strlen (widest);
  const int width =
      CLAMP ((int) screen->columns / grid->width - 1, digits, MAX (digits, MIN_DIGITS) + 3);
  const gboolean tall = screen->colored &&
                        (guint) grid->height * TALL_CELL_LINES + LINES_BESIDE_BOARD <= screen->rows;
  const guint n_lines = tall ? TALL_CELL_LINES : 1;

  for (guint line = 0; line < grid->height * n_lines; line++)
    {
      for (guint column = 0; column < grid->width; column++)
        append_cell (text, screen, line / n_lines * grid->width + column, width,
                     line % n_lines == n_lines / 2);
      g_string_append_c (text, '\n');
    }
}

/* Breaks lines at spaces, and turns control characters, which a file's name may hold, into them. */
static void
append_wrapped (GString *text, const char *paragraph, guint columns)
{
  gssize last_space = -1;
  guint used = 0;
  guint since_space = 0;

  for (const char *next = paragraph; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar character =
          g_unichar_iscntrl (g_utf8_get_char (next)) ? ' ' : g_utf8_get_char (next);
      const guint width = g_unichar_iswide (character) ? 2 : 1;

      used += width;
      since_space = character == ' ' ? 0 : since_space + width;
      if (character == ' ')
        last_space = (gssize) text->len;
      g_string_append_unichar (text, character);
      if (used >= columns && last_space >= 0)
        {
          text->str[last_space] = '\n';
          last_space = -1;
          used = since_space;
        }
    }
  g_string_append_c (text, '\n');
}

static void
append_figures (GString *text, const TwScreen *screen)
{
  TwBoard *board = screen->board;
  const TwGame *game = tw_board_get_game (board);
  const gboolean race = game->is_timed;
  g_autofree char *size = tw_format_size (tw_board_get_options (board)->size);
  g_autofree char *best = tw_format_best (game, screen->best);
  g_autofree char *progress =
      race && !screen->show_timer
          ? tw_format_moves (tw_board_get_position (board)->moves)
          : tw_format_progress (game, tw_board_get_position (board), tw_board_get_elapsed (board));

  g_string_append_printf (text, "%s %s\n%s · %s: %s\n\n", _ (game->title), size, progress,
                          _ ("Best"), best);
}

char *
tw_screen_render (const TwScreen *screen)
{
  const TwStatus status = tw_board_get_status (screen->board);
  const gboolean race = tw_board_get_game (screen->board)->is_timed;
  const char *state = tw_board_is_paused (screen->board) ? _ ("Paused")
                      : status != TW_STATUS_PLAYING      ? tw_format_status (status)
                                                         : "";
  g_autofree char *news = g_strjoin (*state != '\0' ? ". " : "", state, screen->message, NULL);
  /* Translators: keep the letters; they are the keys to press. */
  g_autofree char *keys = g_strjoin (
      ", ", _ ("Arrows or WASD move, U undo, Y redo, H hint, R new game, G other game, Q quit"),
      race ? _ ("P pause, T same shuffle again") : NULL, NULL);
  GString *text = g_string_new (NULL);

  append_figures (text, screen);
  append_board (text, screen);
  g_string_append_c (text, '\n');
  append_wrapped (text, news, screen->columns);
  append_wrapped (text, keys, screen->columns);
  return g_string_free (text, FALSE);
}
