#pragma once

#include "coach/2048/tw-line.h"

G_BEGIN_DECLS

/* How much of a burden a row or column is. Never negative, and 0 if it is empty. */
float tw_heuristic_get_line_cost (TwLine line, guint length);

/* Turns the cost of all rows and columns into a rating above 0 and up to 100. */
double tw_heuristic_rate (double cost, guint n_cells, guint n_empty);

G_END_DECLS
