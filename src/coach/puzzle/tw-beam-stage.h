#pragma once

#include "coach/puzzle/tw-puzzle-geometry.h"

G_BEGIN_DECLS

/* One stage of the beam search: what it has to achieve, and how it rates a board. A stage solves
 * the edge, or all of a board that is small enough. */

typedef struct
{
  guint32 hash;
  gint32 cost; /* lower is better; relative to the start of the stage */
  gint16 pull; /* the part of the cost that draws the blank to the edge's stray tiles */
  guint8 blank;
  guint8 last_move;
  guint8 n_astray;                /* the stage ends at 0 */
  guint8 edge_tiles[TW_MAX_SIDE]; /* the cells that they are in */
  guint8 cells[];
} TwBeamNode;

/* A move from a node, rated without making it. */
typedef struct
{
  guint32 parent; /* for the caller */
  guint32 hash;
  gint32 cost;
  TwExit exit;
} TwBeamMove;

typedef struct _TwBeamStage TwBeamStage;

/* The bytes that a node takes up in an array. */
gsize tw_beam_node_get_size (const TwGrid *grid);

/* Also fills in @root. */
TwBeamStage *tw_beam_stage_new (const TwGrid *grid, TwBeamNode *root);
void tw_beam_stage_free (TwBeamStage *self);

/* Writes the moves from @node, the @number-th, to @moves and returns how many there are. */
guint tw_beam_stage_list_moves (const TwBeamStage *self, const TwBeamNode *node, guint number,
                                TwBeamMove *moves);

/* Makes one of the moves listed for @node. */
void tw_beam_stage_make_move (const TwBeamStage *self, TwBeamNode *node, const TwBeamMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBeamStage, tw_beam_stage_free)

G_END_DECLS
