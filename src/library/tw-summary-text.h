#pragma once

#include "store/tw-summary.h"

G_BEGIN_DECLS

/* How the window and the terminal word a saved game in their lists. */

/* Its name, or else what it has reached. */
char *tw_summary_format_title (const TwSummary *summary);
/* "2048 · 4×4 · 97 moves", or why it cannot be read. */
char *tw_summary_format_game (const TwSummary *summary);
/* When it was played, where it came from and with what help. It must be readable. */
char *tw_summary_format_circumstances (const TwSummary *summary);

G_END_DECLS
