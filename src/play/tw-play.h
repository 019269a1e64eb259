#pragma once

#include "coach/lessons/tw-appraisal.h"
#include "model/tw-board.h"
#include "play/tw-teacher.h"
#include "settings/tw-settings.h"

G_BEGIN_DECLS

#define TW_TYPE_PLAY (tw_play_get_type ())

/* One board being played, with its hints, tutor and autoplay. By itself it changes no file, setting
 * or record.
 *
 * Properties:
 *   board        NULL until one is set
 *   hint, par    read-only pointers to TwAdvice, notified also when they improve
 *   hints-on     whether each position gets a hint; off again for another board, on autoplay and
 *                when a hint is dismissed
 *   autoplaying  whether the coach is making the moves
 *   teaching     whether the tutor guides the player; off again as hints-on is, and when solved
 *   guidance     a read-only pointer to what the tutor shows, or NULL
 * Signals:
 *   played                  the player, not the coach, has made a move
 *   notice (const char *)   the coach is playing below its strength */
G_DECLARE_FINAL_TYPE (TwPlay, tw_play, TW, PLAY, GObject)

/* Stands between the player and the board of an exercise. */
typedef struct
{
  gboolean (*move) (gpointer user_data, TwMove move); /* returns whether anything moved */
  void (*help) (gpointer user_data);                  /* in place of any from the coach */
} TwReferee;

TwPlay *tw_play_new (TwCoach *coach, TwSettings *settings);
/* With the coach and the settings of @main, which also gives its notices. */
TwPlay *tw_play_new_beside (TwPlay *main);

TwCoach *tw_play_get_coach (TwPlay *self);
TwSettings *tw_play_get_settings (TwPlay *self);
TwBoard *tw_play_get_board (TwPlay *self);
void tw_play_set_board (TwPlay *self, TwBoard *board);
void tw_play_set_referee (TwPlay *self, const TwReferee *referee, gpointer user_data);
TwTeacher *tw_play_get_teacher (TwPlay *self);

/* Makes the player's move, unless the tutor or the watching coach holds it back. Returns whether
 * anything moved. */
gboolean tw_play_move (TwPlay *self, TwMove move);
/* Makes the move that the key for @direction stands for. Returns whether anything moved. */
gboolean tw_play_press (TwPlay *self, TwDirection direction);

/* The player may turn undo off, but not for practice, where nothing is at stake. */
gboolean tw_play_offers_undo (TwPlay *self);

/* Ends autoplay. The board is marked as hinted when the hint arrives. The tutor, if it is teaching,
 * shows its own way instead. */
void tw_play_ask_for_hint (TwPlay *self);
void tw_play_dismiss_hint (TwPlay *self);
gboolean tw_play_get_hints_on (TwPlay *self);
void tw_play_set_hints_on (TwPlay *self, gboolean hints_on);
/* Whether a search is running, for a first answer or a better one. */
gboolean tw_play_is_thinking (TwPlay *self);

/* The hint for the present position, or NULL. */
const TwAdvice *tw_play_get_hint (TwPlay *self);
/* What a hint that is no plan says of each move; otherwise NULL. */
const TwAppraisal *tw_play_get_appraisal (TwPlay *self);
/* Why Watch My Moves has held a move back, or NULL. It is notified as the hint. */
char *tw_play_describe_warning (TwPlay *self);

/* That, or else all of the hint in words, or NULL. */
char *tw_play_describe_hint (TwPlay *self);
/* After a solve, the shortest known way from the start; otherwise NULL. */
const TwAdvice *tw_play_get_par (TwPlay *self);

gboolean tw_play_get_teaching (TwPlay *self);
void tw_play_set_teaching (TwPlay *self, gboolean teaching);
const TwGuidance *tw_play_get_guidance (TwPlay *self);

gboolean tw_play_get_autoplaying (TwPlay *self);
void tw_play_set_autoplaying (TwPlay *self, gboolean autoplaying);

G_END_DECLS
