#pragma once

#include "rules/tw-game.h"
#include "store/tw-folder.h"

G_BEGIN_DECLS

/* The little that a launch must know: which games are current, the best scores, where each series
 * begins, and which results may not have reached the records. */
typedef struct _TwState TwState;

/* The highest score since the records were last cleared. */
typedef struct
{
  guint64 score;
  int clearings;
} TwBest;

/* A higher score does, and any score from after a later clearing. */
gboolean tw_best_replaces (TwBest best, TwBest old);

/* The file is only ever changed by applying one of these to what it holds at that moment, so that
 * two processes keep each other's changes. */
typedef struct
{
  enum
  {
    TW_STATE_SHOW,           /* game @id is on screen, and current for its size */
    TW_STATE_OFFER_BEST,     /* @best stands if it replaces the present one */
    TW_STATE_RAISE_SEQUENCE, /* to @sequence */
    TW_STATE_BEGIN_SERIES,   /* after the result with @id */
    TW_STATE_OWE_RESULTS,    /* game @id has been left, and the records may not have it yet */
    TW_STATE_SETTLE_RESULTS, /* now they do */
  } action;
  TwKind kind;
  char *id;
  TwBest best;
  gint64 sequence;
} TwStateChange;

TwState *tw_state_new (void);
TwState *tw_state_parse (const char *text, GError **error);
/* Gives an empty state where there is no file. */
TwState *tw_state_load (TwFolder *folder, GError **error);
char *tw_state_to_text (const TwState *self);
void tw_state_free (TwState *self);

const TwGame *tw_state_get_game (const TwState *self);
/* The size at which @game was last shown; 0×0 if it never was. */
TwSize tw_state_get_size (const TwState *self, const TwGame *game);
/* NULL where there is none. */
const char *tw_state_get_current (const TwState *self, const TwGame *game, TwSize size);
TwBest tw_state_get_best (const TwState *self, const TwKind *kind);
/* The id of the last result before the present series, or an empty one. */
const char *tw_state_get_series (const TwState *self, const TwKind *kind);
/* The highest that any game has been given. */
gint64 tw_state_get_sequence (const TwState *self);
/* The ids of the games whose results are owed to the records. */
GStrv tw_state_list_unrecorded (const TwState *self);

void tw_state_apply (TwState *self, const TwStateChange *change);
gboolean tw_state_apply_on_disk (TwFolder *folder, const GArray *changes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwState, tw_state_free)

G_END_DECLS
