#pragma once

#include "controller/tw-open-games.h"

G_BEGIN_DECLS

/* In a game without chance, whatever is learnt in one attempt helps every other attempt at the same
 * start. These find the others among the saved games; checkpoints are not attempts. */

/* Adds @marks to each attempt at the start of @board that has not ended, @board included. */
void tw_attempts_mark_unfinished (TwOpenGames *open_games, TwBoard *board, TwMarks marks);

/* In any game: adds @marks to each saved one that stands where @board does. */
void tw_attempts_mark_standing (TwOpenGames *open_games, TwBoard *board, TwMarks marks);

/* Whether another attempt has been played since @board was. */
gboolean tw_attempts_has_later (TwOpenGames *open_games, TwBoard *board);

G_END_DECLS
