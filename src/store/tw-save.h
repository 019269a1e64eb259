#pragma once

#include "model/tw-board.h"
#include "store/tw-details-json.h"
#include "store/tw-summary.h"

G_BEGIN_DECLS

#define TW_MAX_SAVE_VALUES 100000
/* Leaves room in 63 bits for all that play can add. */
#define TW_MAX_START_SCORE (G_GUINT64_CONSTANT (1) << 60)

/* A whole game as plain data, which can be handed to another thread. */
typedef struct
{
  TwHistory *history;
  TwDetails details;
  char *picture_id; /* read from a file that does not hold its picture itself, or NULL */
} TwSave;

TwSave *tw_save_new_for_board (TwBoard *board);
void tw_save_free (TwSave *save);

/* Moves the history out of @save, which can then only be freed. */
TwBoard *tw_save_to_board (TwSave *save);

/* These replay and check every move. */
TwSave *tw_save_read (JsonObject *object, GError **error);
TwSave *tw_save_parse (const char *text, GError **error);

/* Takes the file's word for where the moves lead, which is far quicker. The summary has no id or
 * stamp yet. */
TwSummary *tw_save_parse_summary (const char *text, GError **error);

/* The first holds the picture. The second only refers to it, unless @picture_id is NULL. */
char *tw_save_to_text (const TwSave *save);
char *tw_save_to_text_with_picture_id (const TwSave *save, const char *picture_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwSave, tw_save_free)

G_END_DECLS
