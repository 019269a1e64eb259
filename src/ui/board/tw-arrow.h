#pragma once

#include "rules/tw-grid.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_ARROW (tw_arrow_get_type ())

/* A triangle in the CSS colour, which fills whatever room it is given. */
G_DECLARE_FINAL_TYPE (TwArrow, tw_arrow, TW, ARROW, GtkWidget)

GtkWidget *tw_arrow_new (TwDirection direction);

G_END_DECLS
