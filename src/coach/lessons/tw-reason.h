#pragma once

#include "coach/lessons/tw-sure-tile.h"
#include "coach/players/tw-person.h"
#include "coach/players/tw-shape.h"
#include "coach/tw-coach.h"

G_BEGIN_DECLS

/* Why one move of 2048 is worse than another: something that can be checked on the board, and is so
 * after one of them and not after the other. */
typedef enum
{
  TW_REASON_NONE,
  TW_REASON_SURE_TILE, /* the better move makes @tile certain within @n_moves; @chance is as below,
                          for 1 */
  TW_REASON_RISK,      /* the game is over within @n_moves with @chance */
  TW_REASON_DRIFT,     /* it lifts @tile off the edge */
  TW_REASON_CORNER,    /* it takes @tile out of its corner */
  TW_REASON_RESCUE,    /* the better move puts @tile into the corner */
  TW_REASON_FORCED,    /* with @chance, the only move left is @direction, away from the edge */
  TW_REASON_CASCADE,   /* the better move makes or lines up @other, which merges on to @tile */
  TW_REASON_MERGE,     /* the better move merges two of @tile */
  TW_REASON_SETUP,     /* the better move lines two of @tile up, to be merged by the next */
  TW_REASON_LOOSE,     /* the edge can shift, which after the better move it cannot */
  TW_REASON_ORDER,     /* it leaves @tile between larger ones on the edge */
  TW_REASON_BURIED,    /* it shuts @tile in among far larger ones */
  TW_REASON_CHAIN,     /* it leaves @other apart from @tile, its equal or the next larger */
  TW_REASON_ROOM,      /* it leaves @n_empty cells, against @better_n_empty */
} TwReasonKind;

#define TW_N_REASONS (TW_REASON_ROOM + 1)

typedef struct
{
  TwReasonKind kind;
  TwDirection played;
  TwDirection better;

  /* The cells concerned, before the move and after the slide of each of the two. */
  TwCellSet cells_before;
  TwCellSet cells_played;
  TwCellSet cells_better;

  guint8 tile;
  guint8 other;
  TwDirection direction;
  guint n_moves;
  double chance;
  guint n_empty;
  guint better_n_empty;
} TwReason;

/* How far ahead the coach counts when it says how likely a move is to lose. */
#define TW_RISK_HORIZON 5

/* A position with all that is certain about it. */
typedef struct
{
  TwStance stance;
  guint8 four_percent;
  TwSureTile sure;
  /* The exact chances of losing, for each first move and the safest play after it. */
  double risk_at_once[TW_N_DIRECTIONS];
  double risk_soon[TW_N_DIRECTIONS]; /* within TW_RISK_HORIZON moves */
} TwSituation;

/* Returns FALSE if cancelled. */
gboolean tw_situation_assess (TwSituation *self, TwCoach *coach, const TwKind *kind,
                              const TwGrid *grid, GCancellable *cancellable);

/* Of the reasons that hold, returns the one that accounts for most. Both moves must be legal. */
TwReason tw_reason_find (const TwSituation *situation, TwDirection played, TwDirection better);

/* Returns the reason of that @kind if it holds, and otherwise one of TW_REASON_NONE. */
TwReason tw_reason_check (const TwSituation *situation, TwReasonKind kind, TwDirection played,
                          TwDirection better);

/* As in files and JSON. */
const char *tw_reason_kind_to_string (TwReasonKind kind);

/* TW_REASON_NONE for a name that it does not know. */
TwReasonKind tw_reason_kind_from_string (const char *name);

G_END_DECLS
