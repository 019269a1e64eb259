#pragma once

#include "rules/tw-game.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define TW_TYPE_DRAFT (tw_draft_get_type ())

/* A board that is being set up, and need not obey the rules yet, with a cursor on one cell.
 *
 * Signals:
 *   changed       the game, the size or a tile is another
 *   cursor-moved  may also follow changed */
G_DECLARE_FINAL_TYPE (TwDraft, tw_draft, TW, DRAFT, GObject)

TwDraft *tw_draft_new (const TwGame *game, const TwGrid *grid);

const TwGame *tw_draft_get_game (TwDraft *self);
const TwGrid *tw_draft_get_grid (TwDraft *self);

/* Takes the board, unless it is the one that it was made from or last followed. */
void tw_draft_follow (TwDraft *self, const TwGame *game, const TwGrid *grid);
/* Fails, changing nothing, if a tile has no place on a board of that size. */
gboolean tw_draft_replace (TwDraft *self, const TwGame *game, const TwGrid *grid, GError **error);
/* Keeps the tiles if they can stay where they are; otherwise starts from a solved or empty board.
 * A side that is too long for @game is shortened. */
void tw_draft_reshape (TwDraft *self, const TwGame *game, TwSize size);

guint tw_draft_get_cursor (TwDraft *self);
void tw_draft_set_cursor (TwDraft *self, guint cell);
/* Goes on to the next cell in reading order, if there is one. */
void tw_draft_advance (TwDraft *self);

/* Puts @value at the cursor. A tile that may be there only once changes places instead. */
void tw_draft_put (TwDraft *self, guint8 value);
/* Puts the lowest tile that begins with the digits typed in this cell, or else with @digit alone.
 * Returns whether there is one. */
gboolean tw_draft_type (TwDraft *self, char digit);

gboolean tw_draft_can_undo (TwDraft *self);
void tw_draft_undo (TwDraft *self);

typedef enum
{
  TW_READINESS_UNFINISHED, /* tiles are missing */
  TW_READINESS_FAULTY,     /* it breaks the rules, or no move could be made */
  TW_READINESS_READY,
} TwReadiness;

/* Sets *@reason to a sentence for the player. */
TwReadiness tw_draft_judge (TwDraft *self, char **reason);

G_END_DECLS
