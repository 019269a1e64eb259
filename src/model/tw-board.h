#pragma once

#include "model/tw-details.h"
#include "model/tw-history.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define TW_TYPE_BOARD (tw_board_get_type ())

/* One game in progress: its history, clock and details.
 *
 * Signals:
 *   moved (const TwSteps *)  a whole move has been made or redone, new tile included
 *   replaced                 the position changed in another way, such as by undo
 *   refused (TwDirection)    a move changed nothing
 *   changed                  something that a save holds is different; follows moved and replaced
 *
 * Properties, all read-only: status, can-undo, can-redo, paused, picture. */
G_DECLARE_FINAL_TYPE (TwBoard, tw_board, TW, BOARD, GObject)

/* Takes @history and copies @details. A race that had begun comes up paused. */
TwBoard *tw_board_new (TwHistory *history, const TwDetails *details);
TwBoard *tw_board_new_deal (const TwGame *game, const TwOptions *options, guint64 seed,
                            TwOrigin origin);
TwBoard *tw_board_new_for_grid (const TwGame *game, guint8 variant, const TwGrid *grid,
                                guint64 seed);

/* Goes on from the position at the cursor of @source, with the clock and the target as they were
 * there. */
TwBoard *tw_board_new_for_practice (TwBoard *source);

/* For following whichever board is on screen. */
GSignalGroup *tw_board_signal_group_new (void);

const TwGame *tw_board_get_game (TwBoard *self);
const TwOptions *tw_board_get_options (TwBoard *self);
TwKind tw_board_get_kind (TwBoard *self);
const TwHistory *tw_board_get_history (TwBoard *self);
const TwPosition *tw_board_get_position (TwBoard *self);
const TwGrid *tw_board_get_grid (TwBoard *self);
const TwDetails *tw_board_get_details (TwBoard *self);
TwStatus tw_board_get_status (TwBoard *self);
/* Whether it is over or solved, even if a win still awaits its answer. */
gboolean tw_board_has_ended (TwBoard *self);
/* The tile that the latest move has made, if that is higher than any before it; otherwise 0. */
guint8 tw_board_get_new_highest (TwBoard *self);
/* What the clock read when the target was won, or -1. Replays the game. */
gint64 tw_board_find_time_of_win (TwBoard *self);
/* Where it stands now. */
TwResult tw_board_get_result (TwBoard *self);

/* Each returns whether the position changed. On a paused board they only lift the pause. */
gboolean tw_board_move (TwBoard *self, TwMove move);
gboolean tw_board_undo (TwBoard *self);
gboolean tw_board_redo (TwBoard *self);
gboolean tw_board_can_undo (TwBoard *self);
gboolean tw_board_can_redo (TwBoard *self);

/* Makes a move whose new tile is given, as all before it must have been. */
void tw_board_move_with_tile (TwBoard *self, TwMove move, TwNewTile tile);

/* Makes the coach's moves, a TwDirection each, and marks the game as its own. More than one are
 * announced together, as a replaced position. Returns whether all could be made. */
gboolean tw_board_play_for_coach (TwBoard *self, const guint8 *directions, guint count);

/* Whether the game has reached TW_MAX_MOVES. */
gboolean tw_board_is_at_limit (TwBoard *self);

/* Moves the cursor without counting as undo, for looking through a copy of a game. */
void tw_board_seek (TwBoard *self, guint cursor);

/* Forgets all moves and puts @grid, of the same size, in place of the start. For a board that is
 * only shown. */
void tw_board_start_over (TwBoard *self, const TwGrid *grid);

/* The target in force: the one asked for, or a lower one if this board cannot reach that. 0 is
 * none. */
guint8 tw_board_get_target (TwBoard *self);
void tw_board_set_target (TwBoard *self, guint8 target, gboolean own);
void tw_board_keep_playing (TwBoard *self);

/* In milliseconds. The clock starts with a move and stops at the end of the game or on a pause. */
gint64 tw_board_get_elapsed (TwBoard *self);
gboolean tw_board_is_clock_running (TwBoard *self);

/* Stops the clock until the next move. A race is paused as well, until it is resumed. */
void tw_board_pause (TwBoard *self);
void tw_board_resume (TwBoard *self);
void tw_board_toggle_pause (TwBoard *self);
gboolean tw_board_is_paused (TwBoard *self);

void tw_board_add_marks (TwBoard *self, TwMarks marks);
void tw_board_claim (TwBoard *self);
void tw_board_set_earnings (TwBoard *self, const TwEarnings *earnings);
void tw_board_set_sequence (TwBoard *self, gint64 sequence);
void tw_board_set_name (TwBoard *self, const char *name);
void tw_board_set_picture (TwBoard *self, GBytes *picture);

G_END_DECLS
