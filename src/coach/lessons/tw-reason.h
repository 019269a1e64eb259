#pragma once

#include "coach/lessons/tw-shape.h"
#include "coach/tw-coach.h"

G_BEGIN_DECLS

/* Why one move of 2048 is worse than another, as facts that can be checked on the board. Of those
 * that hold, the first in this order is given. */
typedef enum
{
  TW_REASON_NONE,
  TW_REASON_RISK,   /* the game is over within @n_moves with @chance, against @better_chance */
  TW_REASON_CORNER, /* it takes @tile out of its corner */
  TW_REASON_FORCED, /* with @chance, the only moves left take @tile out; @direction is one */
  TW_REASON_RESCUE, /* the better move puts @tile back into its corner */
  TW_REASON_LOOSE,  /* the corner's line can shift, which after the better move it cannot */
  TW_REASON_BURIED, /* it shuts @tile in among far larger ones */
  TW_REASON_CHAIN,  /* it leaves @other apart from @tile, the next larger */
  TW_REASON_MERGE,  /* the better move merges two of @tile */
  TW_REASON_SETUP,  /* the better move lines two of @tile up, to be merged by the next */
  TW_REASON_DRIFT,  /* it leaves @tile further from the corner than the better move does */
  TW_REASON_ROOM,   /* it leaves @n_empty cells, against @better_n_empty */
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
  gboolean in_row; /* the corner's line is a row, not a column */
  guint n_moves;
  double chance;
  double better_chance;
  guint n_empty;
  guint better_n_empty;
} TwReason;

/* How far ahead the coach counts when it says how likely a move is to lose. */
#define TW_RISK_HORIZON 5

/* The exact chances of losing, for each first move and the safest play after it. */
typedef struct
{
  double at_once[TW_N_DIRECTIONS];
  double soon[TW_N_DIRECTIONS]; /* within TW_RISK_HORIZON moves */
} TwRisks;

/* Returns FALSE if cancelled. */
gboolean tw_risks_assess (TwCoach *coach, const TwKind *kind, const TwGrid *grid,
                          GCancellable *cancellable, TwRisks *risks);

/* Both moves must be legal. */
TwReason tw_reason_find (const TwGrid *grid, guint four_percent, const TwRisks *risks,
                         TwDirection played, TwDirection better);

/* As in files and JSON. */
const char *tw_reason_kind_to_string (TwReasonKind kind);
/* TW_REASON_NONE for a name that it does not know. */
TwReasonKind tw_reason_kind_from_string (const char *name);

G_END_DECLS
