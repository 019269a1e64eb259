#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether the system whose files begin at @root has hardware for drawing in 3D. */
gboolean tw_gpu_is_present (const char *root);

/* Without a GPU, OpenGL is emulated at many times the cost of plain software drawing, in time and
 * in memory. This selects the latter on such a machine, unless the player has chosen a renderer.
 * Must come before GTK starts. */
void tw_gpu_avoid_emulation (void);

G_END_DECLS
