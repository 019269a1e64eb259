#include "formats/tw-board-reader.h"
#include "formats/tw-reader.h"
#include "rules/tw-error.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>
#include <string.h>

/* Links to Simon Tatham's Fifteen, and its ids of square boards, such as “3:1,2,3,4,5,6,7,0,8”.
 * The board guesser knows the longer form, “3x3:1,2,…”. */

#define LINK "fifteen.html#"

static gboolean
recognise (const char *text)
{
  return strchr (text, '\n') == NULL &&
         (strstr (text, LINK) != NULL ||
          g_regex_match_simple ("^\\d+(:\\d+,[\\d,]*|(x\\d+)?#\\d+)$", text, 0, 0));
}

static gboolean
read_id (const char *text, TwSize usual_size, TwReading *reading, GError **error)
{
  const char *link = strstr (text, LINK);
  g_autofree char *id = g_uri_unescape_string (link != NULL ? link + strlen (LINK) : text, NULL);
  g_autofree char *longer = NULL;
  const char *colon = id != NULL && g_utf8_validate (id, -1, NULL) ? strchr (id, ':') : NULL;
  TwGrid grid;

  if (colon == NULL)
    return tw_refuse (
        error,
        _ ("It names a random seed of Fifteen, and not the tiles. Copy the game ID instead"));

  longer = strchr (id, 'x') != NULL ? g_strdup (id)
                                    : g_strdup_printf ("%.*sx%s", (int) (colon - id), id, id);
  if (!tw_grid_read (&tw_puzzle_game, longer, &grid, error))
    return FALSE;

  tw_reading_begin (reading, &tw_puzzle_game, &grid);
  return TRUE;
}

const TwReader tw_tatham_reader = { TW_ORIGIN_OTHER_PROGRAM, recognise, read_id };
