#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Room for a UUID. */
#define TW_ID_SIZE 37
#define TW_MAX_NAME_LENGTH 200

/* What helped a result along. Marks stand outside the history, so undo cannot clear them. */
typedef enum
{
  TW_MARK_NONE = 0,
  TW_MARK_UNDO = 1 << 0,
  TW_MARK_HINT = 1 << 1,
  TW_MARK_AUTOPLAY = 1 << 2,
  TW_MARK_RETRY = 1 << 3,
  TW_MARK_IMPORTED = 1 << 4,
} TwMarks;

/* Only a dealt game enters the records. */
typedef enum
{
  TW_ORIGIN_DEALT,
  TW_ORIGIN_SEED,
  TW_ORIGIN_BOARD,
  TW_ORIGIN_OTHER_PROGRAM,
  TW_ORIGIN_FILE,
  TW_ORIGIN_PRACTICE,
} TwOrigin;

/* The best that a game has achieved, whatever was undone since. */
typedef struct
{
  char id[TW_ID_SIZE]; /* shared by a game and its checkpoints */
  gint64 date;         /* in milliseconds since 1970 */
  gint64 duration;     /* in milliseconds */
  guint64 score;
  guint32 moves;
  guint32 pushes;
  guint8 highest; /* as a cell value */
  gboolean won;
  TwMarks marks;
} TwResult;

/* All that is known about a game besides its moves. */
typedef struct
{
  char *name;      /* NULL until the player gives one */
  GBytes *picture; /* an encoded image for the tiles, or NULL */
  TwOrigin origin;
  TwMarks marks;
  gint64 played;  /* when, in milliseconds since 1970 */
  gint64 elapsed; /* on the clock, in milliseconds */

  guint8 target;        /* as a cell value; 0 for none */
  guint8 target_passed; /* no target up to this one can be won (again) */
  gboolean own_target;  /* given for this game, so the setting does not replace it */
  gboolean celebrating; /* the win still awaits an answer */

  gboolean untouched;  /* nothing would be lost by discarding it */
  gboolean checkpoint; /* only ever played as a copy */
  gboolean imported;   /* came from a file */
  TwResult result;
} TwDetails;

/* Starts the details of a game that nobody has played yet. */
void tw_details_init (TwDetails *details, TwOrigin origin);
TwDetails tw_details_copy (const TwDetails *details);
void tw_details_clear (TwDetails *details);
gboolean tw_details_have_same_picture (const TwDetails *a, const TwDetails *b);

/* Orders the better result first, like strcmp(). */
int tw_result_compare (const TwResult *a, const TwResult *b, TwRanking ranking);

/* Folds @later, a result of the same game, into @result. Its marks come only with what it adds, so
 * trying something in a copy cannot spoil an unaided record. */
void tw_result_merge (TwResult *result, const TwResult *later, TwRanking ranking);

/* Returns a translated list, empty for no marks. */
char *tw_marks_describe (TwMarks marks);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwDetails, tw_details_clear)

G_END_DECLS
