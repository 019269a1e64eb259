#pragma once

#include "settings/tw-settings.h"
#include "ui/set-up/tw-draft.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_TILE_TRAY (tw_tile_tray_get_type ())

/* A button for each tile, which puts it at the cursor of a TwDraft and moves that on. */
G_DECLARE_FINAL_TYPE (TwTileTray, tw_tile_tray, TW, TILE_TRAY, AdwBin)

GtkWidget *tw_tile_tray_new (TwDraft *draft, TwSettings *settings);

G_END_DECLS
