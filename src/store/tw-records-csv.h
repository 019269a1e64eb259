#pragma once

#include "model/tw-result.h"
#include "tw-folder.h"

G_BEGIN_DECLS

/* Results as a table for a spreadsheet. Every field is a number or one of our own words, never text
 * from a file or a player, so none needs quoting or can be a formula. */

#define TW_CSV_HEADER                                                                              \
  "game,size,variant,score,highest,moves,duration_ms,date,won,target,marks,"                       \
  "shuffle,solution,tps,splits_ms\n"

/* Returns a line for each of the TwResults in @results. The moves of a solve come from its saved
 * game in @folder, so this blocks. */
char *tw_csv_format_results (TwFolder *folder, const TwKind *kind, const GArray *results);

G_END_DECLS
