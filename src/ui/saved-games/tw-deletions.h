#pragma once

#include "library/tw-library.h"
#include "ui/shell/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_DELETIONS (tw_deletions_get_type ())

/* Deletes saved games, and offers to bring them back. Deletions that follow each other are undone
 * together, so the second cannot cost the first. The offer keeps this alive, beyond its page. */
G_DECLARE_FINAL_TYPE (TwDeletions, tw_deletions, TW, DELETIONS, GObject)

TwDeletions *tw_deletions_new (TwLibrary *library, TwToasts *toasts);

void tw_deletions_delete (TwDeletions *self, const char *const *ids);

G_END_DECLS
