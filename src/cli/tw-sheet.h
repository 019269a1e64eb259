#pragma once

#include "cli/tw-key-map.h"
#include "library/tw-library.h"

G_BEGIN_DECLS

/* What stands in the board's place for a while: the terminal's kind of dialog. */
typedef struct _TwSheet TwSheet;

struct _TwSheet
{
  /* Returns the lines to show. */
  GPtrArray *(*render) (TwSheet *self, TwRoom room);
  /* Returns whether the sheet stays open. Escape and Q close it without asking. */
  gboolean (*take_key) (TwSheet *self, guint key, TwRoom room);
  void (*free) (TwSheet *self);
};

TwSheet *tw_keys_sheet_new (TwLetters letters);
TwSheet *tw_size_sheet_new (TwLibrary *library);
/* Calls @redraw when the list changes by itself. */
TwSheet *tw_saved_games_sheet_new (TwLibrary *library, GSourceOnceFunc redraw, gpointer user_data);

static inline void
tw_sheet_free (TwSheet *self)
{
  self->free (self);
}

G_END_DECLS
