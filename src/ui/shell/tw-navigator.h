#pragma once

#include "ui/shell/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_NAVIGATOR (tw_navigator_get_type ())

/* The window's pages, one over another, and its toasts. The first page is home.
 *
 * A toast stands in for the page's widgets with the style class “toast-spot”, so it covers no
 * control and shifts nothing. On a page that only scrolls, it floats over the end of that.
 */
G_DECLARE_FINAL_TYPE (TwNavigator, tw_navigator, TW, NAVIGATOR, GtkWidget)

/* The one that @widget is or lies in, or NULL. */
TwNavigator *tw_navigator_find (gpointer widget);
TwToasts *tw_navigator_get_toasts (TwNavigator *self);

void tw_navigator_set_home (TwNavigator *self, GtkWidget *page);
gboolean tw_navigator_is_home (TwNavigator *self);
/* Closes all other pages. As this follows whatever succeeds, an earlier failure is withdrawn. */
void tw_navigator_go_home (TwNavigator *self);

/* Shows @content over the present page, and returns the TwPage around it. */
GtkWidget *tw_navigator_push (TwNavigator *self, const char *title, GtkWidget *content);
/* Leaves the present page, unless that is home. */
void tw_navigator_go_back (TwNavigator *self);

/* A blank sheet over everything. */
void tw_navigator_set_covered (TwNavigator *self, gboolean covered);
gboolean tw_navigator_is_covered (TwNavigator *self);

G_END_DECLS
