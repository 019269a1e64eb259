#pragma once

#include "coach/lessons/tw-feedback.h"
#include "coach/puzzle/tw-tutor.h"
#include "model/tw-task.h"

G_BEGIN_DECLS

/* A task on a board, with the answer to every move that can come up. The new tiles are fixed in
 * advance, so playing it takes no search. docs/learn.md has the method. */

typedef enum
{
  TW_VERDICT_ILLEGAL,
  TW_VERDICT_NOT_OFFERED, /* the question is about two other moves */
  TW_VERDICT_HOPELESS,    /* the goal is gone, whatever falls */
  TW_VERDICT_REFUTED,     /* by the reply */
  TW_VERDICT_KEEPS,
  TW_VERDICT_MEETS,
} TwVerdict;

typedef struct
{
  TwVerdict verdict;
  TwNewTile reply; /* with no value where the game's own rules supply it */
  guint next;      /* the node after a move that keeps the goal */
  guint n_lasting; /* after a wrong move in survival: the further moves within which it can end */
} TwBranch;

typedef struct
{
  TwGrid grid;
  guint n_left; /* moves, this one included */
  TwBranch branches[TW_N_DIRECTIONS];
  TwDirection answer; /* of the right moves, the one to show */
} TwNode;

typedef struct
{
  TwTask task;
  TwPosition start;
  guint8 variant;
  guint rating; /* 0 for none */
  TwHelp help;
  GArray *nodes; /* of TwNode, the start first; none for TW_THEME_STAGE */

  GByteArray *line; /* for a stage with a par: the shortest known way; otherwise NULL */
  TwFeedback feedback[TW_N_DIRECTIONS]; /* for TW_THEME_BETTER_MOVE */
} TwExercise;

TwExercise *tw_exercise_new (const TwTask *task, const TwGrid *grid);
void tw_exercise_free (TwExercise *self);

static inline TwNode *
tw_exercise_get_node (const TwExercise *self, guint index)
{
  return &g_array_index (self->nodes, TwNode, index);
}

/* Returns the index of the node with that position, and whether it *@is_new and has to be filled.
 */
guint tw_exercise_add_node (TwExercise *self, const TwGrid *grid, guint n_left, gboolean *is_new);

/* Each returns a bit for each direction. */
guint tw_node_get_right (const TwNode *self);
guint tw_node_get_offered (const TwNode *self);

/* Whether at most half of the moves on offer are right, and at least one. */
gboolean tw_is_real_choice (guint right, guint offered);

static inline gboolean
tw_verdict_is_right (TwVerdict verdict)
{
  return verdict >= TW_VERDICT_KEEPS;
}

static inline gboolean
tw_verdict_is_wrong (TwVerdict verdict)
{
  return verdict == TW_VERDICT_HOPELESS || verdict == TW_VERDICT_REFUTED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwExercise, tw_exercise_free)

G_END_DECLS
