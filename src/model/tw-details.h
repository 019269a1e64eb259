#pragma once

#include "model/tw-result.h"

G_BEGIN_DECLS

#define TW_MAX_NAME_LENGTH 200

/* Where a game came from. */
typedef enum
{
  TW_ORIGIN_DEALT,
  TW_ORIGIN_SEED,
  TW_ORIGIN_BOARD,
  TW_ORIGIN_OTHER_PROGRAM,
  TW_ORIGIN_FILE,
  TW_ORIGIN_PRACTICE,
  /* These came with their moves. */
  TW_ORIGIN_LOG,
  TW_ORIGIN_VERSE,
  TW_ORIGIN_SLIDYSIM,
  TW_ORIGIN_SOLUTION,
} TwOrigin;

#define TW_N_ORIGINS (TW_ORIGIN_SOLUTION + 1)

/* In a game from version 1 of the format, which went by dates. */
#define TW_CLEARINGS_UNKNOWN (-1)

/* The best that a game has achieved, whatever was undone since. TwRecorder keeps it up to date. */
typedef struct
{
  TwResult unaided;
  TwResult aided;
  int clearings; /* how often the records had been cleared when these were earned */
} TwEarnings;

/* All that is known about a game besides its moves. */
typedef struct
{
  char id[TW_ID_SIZE]; /* that of its results */
  char *name;          /* NULL until the player gives one */
  char *source;        /* the name of the checkpoint that it was copied from, or NULL */
  GBytes *picture;     /* an encoded image for the tiles, or NULL */
  TwOrigin origin;
  TwMarks marks;
  gint64 played;   /* when, in milliseconds since 1970 */
  gint64 sequence; /* higher for a game played later, whatever the wall clock said; or 0 */
  gint64 elapsed;  /* on the clock, in milliseconds */

  guint8 target;        /* as a cell value; 0 for none */
  guint8 target_passed; /* no target up to this one can be won (again) */
  guint8 target_won;    /* the highest that has been */
  gboolean own_target;  /* given for this game, so the setting does not replace it */
  gboolean celebrating; /* the win still awaits an answer */

  gboolean untouched;  /* nothing would be lost by discarding it */
  gboolean checkpoint; /* only ever played as a copy */
  gboolean imported;   /* came from a file */
  gboolean claimed;    /* the player says that its moves, made elsewhere, are their own */
  TwEarnings earnings;
} TwDetails;

/* Starts the details of a game that nobody has played yet. */
void tw_details_init (TwDetails *details, TwOrigin origin);
TwDetails tw_details_copy (const TwDetails *details);
void tw_details_clear (TwDetails *details);
/* Whether its first moves were made elsewhere, and so perhaps by someone else. */
gboolean tw_details_came_with_moves (const TwDetails *details);

static inline gboolean
tw_origin_is_replay (TwOrigin origin)
{
  return origin >= TW_ORIGIN_LOG;
}

gboolean tw_details_have_same_picture (const TwDetails *a, const TwDetails *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwDetails, tw_details_clear)

G_END_DECLS
