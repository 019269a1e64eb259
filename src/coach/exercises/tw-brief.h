#pragma once

#include "coach/exercises/tw-exercise.h"
#include "model/tw-day.h"

G_BEGIN_DECLS

/* An order for an exercise. The same one gives the same exercise on every machine. */
typedef struct
{
  TwTheme theme;
  guint64 seed;
  guint rating; /* to come near; 0 for any */
  TwHelp help;

  /* Optional: the board to ask about, with its score and luck. Otherwise one is found. */
  TwPosition position;

  /* For 2048: the range of the largest tile, or of the one to make; 0 to go by the rating. */
  guint8 lowest;
  guint8 highest;
  gboolean needs_fourth_key;

  /* For TW_THEME_BETTER_MOVE. */
  TwDilemma dilemma;
  TwReasonKind reason;

  /* For TW_THEME_STAGE. With a par, it is to be done in few moves; without, the tutor helps. */
  TwSpan span;
  gboolean has_par;
} TwBrief;

/* For doing @span on @grid in few moves. */
static inline TwBrief
tw_brief_for_stage (const TwGrid *grid, TwSpan span, TwHelp help)
{
  return (TwBrief){ TW_THEME_STAGE, .help = help, .position.grid = *grid, .span = span,
                    .has_par = TRUE };
}

TwBrief tw_brief_for_date (const TwGame *game, TwDate date);

/* The seed of that day's deal. */
guint64 tw_brief_get_daily_seed (const TwGame *game, TwDate date);

/* Blocks for some tens of milliseconds. Returns NULL only if a given board has no such task. */
TwExercise *tw_brief_fulfil (const TwBrief *self, TwCoach *coach);

G_END_DECLS
