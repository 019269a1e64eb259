#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Keeps the longest game, written out, within the size that a save may have. */
#define TW_MAX_MOVES 10000000
#define TW_MAX_TIMED_MOVES 100000
#define TW_MAX_RECORDED_MOVES 5000000

/* A start position, the moves made from it and a cursor among them. A move takes one byte; other
 * positions are found again by replaying from an occasional snapshot. */
typedef struct _TwHistory TwHistory;

TwHistory *tw_history_new (const TwGame *game, const TwOptions *options, const TwPosition *start);
TwHistory *tw_history_copy (const TwHistory *self);
void tw_history_free (TwHistory *self);
gboolean tw_history_equal (const TwHistory *a, const TwHistory *b);

const TwGame *tw_history_get_game (const TwHistory *self);
const TwOptions *tw_history_get_options (const TwHistory *self);
const TwPosition *tw_history_get_start (const TwHistory *self);

/* The position at the cursor. */
const TwPosition *tw_history_get_position (const TwHistory *self);
guint tw_history_get_cursor (const TwHistory *self);
guint tw_history_get_length (const TwHistory *self);
TwMove tw_history_get_move (const TwHistory *self, guint index);

/* The first moves have a time: what the game's clock read when they were made, in milliseconds.
 * Setting one is refused unless it is for the first move that has none. */
guint tw_history_count_times (const TwHistory *self);
gint64 tw_history_get_time (const TwHistory *self, guint index);
gboolean tw_history_set_time (TwHistory *self, guint index, gint64 time);

/* Appends the puzzle's moves up to the cursor as speed solvers write them: "R2U2LD". */
void tw_history_append_runs (const TwHistory *self, GString *text);

/* Plays @move at the cursor in place of all later moves. Refuses an illegal move, and any beyond
 * TW_MAX_MOVES. @steps may be NULL. */
gboolean tw_history_play (TwHistory *self, TwMove move, TwSteps *steps);

/* The first moves of a game that was played elsewhere bring their own new tiles, and the random
 * state gives the rest. Playing such a move is refused unless all before it are of that kind. */
guint tw_history_count_recorded (const TwHistory *self);
TwNewTile tw_history_get_recorded (const TwHistory *self, guint index);
gboolean tw_history_play_recorded (TwHistory *self, TwMove move, TwNewTile tile, TwSteps *steps);

/* Sets the chance of a 4 by the recorded tiles: the usual one, unless they clearly show another. */
void tw_history_infer_variant (TwHistory *self);

/* Plays the move after the cursor again, if there is one. */
gboolean tw_history_advance (TwHistory *self, TwSteps *steps);
void tw_history_seek (TwHistory *self, guint cursor);
void tw_history_forget_undone (TwHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwHistory, tw_history_free)

G_END_DECLS
