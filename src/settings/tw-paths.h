#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Where the program's own data is. A program that runs from its build folder uses what was built
 * beside it, so nothing needs installing to try it. Tests name that folder in TILEWISE_BUILD_DIR.
 */

char *tw_paths_get_schemas (void);
char *tw_paths_get_weights (void);

/* Sets up the locale and gettext; the first thing that a program does. */
void tw_paths_init_translations (void);

G_END_DECLS
