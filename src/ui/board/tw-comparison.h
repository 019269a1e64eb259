#pragma once

#include "ui/board/tw-miniature.h"

G_BEGIN_DECLS

#define TW_TYPE_COMPARISON (tw_comparison_get_type ())

/* Two small boards of 2048 side by side: what a worse and a better move lead to. */
G_DECLARE_FINAL_TYPE (TwComparison, tw_comparison, TW, COMPARISON, GtkBox)

typedef struct
{
  const char *caption;
  TwGrid grid;
  TwCellSet marked;
} TwComparedBoard;

void tw_comparison_show (TwComparison *self, TwSettings *settings, const TwComparedBoard *worse,
                         const TwComparedBoard *better);

G_END_DECLS
