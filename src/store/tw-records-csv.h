#pragma once

#include "model/tw-result.h"

G_BEGIN_DECLS

/* Results as a table for a spreadsheet. Every field is a number or one of our own words, never text
 * from a file or a player, so none needs quoting or can be a formula. */

#define TW_CSV_HEADER "game,size,variant,score,highest,moves,duration_ms,date,won,target,marks\n"

void tw_csv_append_result (GString *table, const TwKind *kind, const TwResult *result);

G_END_DECLS
