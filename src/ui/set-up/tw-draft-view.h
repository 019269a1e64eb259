#pragma once

#include "coach/tw-coach.h"
#include "settings/tw-settings.h"
#include "ui/set-up/tw-draft.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_DRAFT_VIEW (tw_draft_view_get_type ())

/* Shows a TwDraft as a board whose cells take clicks and typed numbers. */
G_DECLARE_FINAL_TYPE (TwDraftView, tw_draft_view, TW, DRAFT_VIEW, AdwBin)

GtkWidget *tw_draft_view_new (TwDraft *draft, TwSettings *settings);

/* Marks the best move, or none for NULL. */
void tw_draft_view_set_hint (TwDraftView *self, const TwAdvice *hint);

/* If @keyval is a digit, takes the focus and types it at the cursor. Returns whether it was. */
gboolean tw_draft_view_type (TwDraftView *self, guint keyval);

G_END_DECLS
