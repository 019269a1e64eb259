#pragma once

#include "model/tw-details.h"
#include "model/tw-history.h"

G_BEGIN_DECLS

/* What a text holds: a game with its moves, or a history without any for a bare position. */
typedef struct
{
  TwHistory *history;
  guint n_lines_before; /* given to the reader: the blank ones that were trimmed off */
  gint64 elapsed;       /* in milliseconds, or 0 if it is not known */
} TwReading;

/* One form in which other programs write their games. tw-import.c has the table of them. */
typedef struct
{
  TwOrigin origin;
  /* Whether @text, which is trimmed, is meant to be of this form, even if it is faulty. */
  gboolean (*recognise) (const char *text);
  /* @usual_size is for a scramble of the puzzle that is too short to tell its own. On failure,
   * @reading may hold part of the game. */
  gboolean (*read) (const char *text, TwSize usual_size, TwReading *reading, GError **error);
} TwReader;

extern const TwReader tw_log_reader;
extern const TwReader tw_slidysim_reader;
extern const TwReader tw_solve_reader;
extern const TwReader tw_tatham_reader;
extern const TwReader tw_verse_position_reader;
extern const TwReader tw_verse_reader;

static inline void
tw_reading_begin (TwReading *self, const TwGame *game, const TwGrid *start)
{
  const TwOptions options = tw_game_get_default_options (game);

  self->history = tw_history_new (game, &options, &(TwPosition){ .grid = *start });
}

static inline void
tw_reading_clear (TwReading *self)
{
  g_clear_pointer (&self->history, tw_history_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwReading, tw_reading_clear)

G_END_DECLS
