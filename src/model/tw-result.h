#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Room for a UUID. */
#define TW_ID_SIZE 37

/* What helped a result along. Marks stand outside the history, so undo cannot clear them. */
typedef enum
{
  TW_MARK_NONE = 0,
  TW_MARK_UNDO = 1 << 0,
  TW_MARK_HINT = 1 << 1,
  TW_MARK_AUTOPLAY = 1 << 2,
  TW_MARK_RETRY = 1 << 3,
  TW_MARK_IMPORTED = 1 << 4,
  TW_MARK_CHECKPOINT = 1 << 5,
  TW_MARK_PAUSE = 1 << 6, /* a race went on after its clock had stood */
} TwMarks;

/* Where a game stood at one moment. Without marks it is unaided. */
typedef struct
{
  char id[TW_ID_SIZE]; /* of the game, which shares it with its checkpoints and their copies */
  gint64 date;         /* in milliseconds since 1970; for showing, never for ordering */
  gint64 duration;     /* in milliseconds */
  guint64 score;
  guint32 moves;
  guint32 pushes;
  guint8 highest; /* as a cell value */
  guint8 target;  /* the highest that was won, likewise; 0 if none or unknown */
  gboolean won;
  TwMarks marks;
} TwResult;

/* A zeroed result stands for none. */
static inline gboolean
tw_result_exists (const TwResult *result)
{
  return result->id[0] != '\0';
}

/* Whether @result has a place in a ranking: an unfinished solve has none. */
static inline gboolean
tw_result_ranks (const TwResult *result, TwRanking ranking)
{
  return ranking == TW_RANKING_SCORE || result->won;
}

/* What it is ranked by: its points, or its time in milliseconds. */
guint64 tw_result_get_figure (const TwResult *result, TwRanking ranking);

/* Orders the better result first, like strcmp(). */
int tw_result_compare (const TwResult *a, const TwResult *b, TwRanking ranking);

/* Whether @b, a result of the same game, adds nothing to @a. An aided result never covers an
 * unaided one, which is why that can never be lost. */
gboolean tw_result_covers (const TwResult *a, const TwResult *b, TwRanking ranking);

/* Returns a translated list, empty for no marks. */
char *tw_marks_describe (TwMarks marks);

G_END_DECLS
