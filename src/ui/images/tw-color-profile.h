#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* Converts @pixbuf to sRGB from the ICC profile that its loader found, if any. */
void tw_color_profile_apply (GdkPixbuf *pixbuf);

G_END_DECLS
