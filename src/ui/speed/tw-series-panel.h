#pragma once

#include <gtk/gtk.h>

#include "play/tw-play.h"
#include "records/tw-recorder.h"

G_BEGIN_DECLS

#define TW_TYPE_SERIES_PANEL (tw_series_panel_get_type ())

/* The latest solves and the averages of the present series, for the kind of puzzle on screen. It
 * uses the actions win.replay-result and win.new-series. */
G_DECLARE_FINAL_TYPE (TwSeriesPanel, tw_series_panel, TW, SERIES_PANEL, GtkBox)

GtkWidget *tw_series_panel_new (TwPlay *play, TwRecorder *recorder);

G_END_DECLS
