#pragma once

#include "ui/board/tw-miniature.h"

G_BEGIN_DECLS

#define TW_TYPE_COMPARISON (tw_comparison_get_type ())

/* Two small boards of 2048 side by side: what a worse and a better move lead to. It must stand in
 * a scrolled window. Signal: room-changed, when it becomes cramped or ceases to be. */
G_DECLARE_FINAL_TYPE (TwComparison, tw_comparison, TW, COMPARISON, GtkBox)

typedef struct
{
  const char *caption;
  TwGrid grid;
  TwCellSet marked;
} TwComparedBoard;

void tw_comparison_show (TwComparison *self, TwSettings *settings, const TwComparedBoard *worse,
                         const TwComparedBoard *better);

/* Whether the scrolled window is too low to show it below a few lines. It is then smaller. */
gboolean tw_comparison_is_cramped (TwComparison *self);

G_END_DECLS
