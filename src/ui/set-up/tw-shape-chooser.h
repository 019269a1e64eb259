#pragma once

#include "ui/set-up/tw-draft.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_SHAPE_CHOOSER (tw_shape_chooser_get_type ())

/* Drop-down lists for the game, the columns and the rows of a TwDraft. */
G_DECLARE_FINAL_TYPE (TwShapeChooser, tw_shape_chooser, TW, SHAPE_CHOOSER, GtkBox)

GtkWidget *tw_shape_chooser_new (TwDraft *draft);

G_END_DECLS
