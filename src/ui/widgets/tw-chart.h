#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_CHART (tw_chart_get_type ())

/* A line over evenly spaced values, from zero up to a round number. */
G_DECLARE_FINAL_TYPE (TwChart, tw_chart, TW, CHART, GtkWidget)

typedef enum
{
  TW_CHART_UNIT_NUMBER,
  TW_CHART_UNIT_RATING, /* from a round number below the lowest */
  TW_CHART_UNIT_MILLISECONDS,
  TW_CHART_UNIT_PERCENT, /* always up to 100 */
} TwChartUnit;

/* As on the axis. */
char *tw_chart_format_value (double value, TwChartUnit unit);

/* Comes before the values. */
void tw_chart_set_unit (TwChart *self, TwChartUnit unit);

/* @values holds doubles. @description says in words what the chart shows. */
void tw_chart_set_values (TwChart *self, GArray *values, const char *description);

/* Draws a dot on the value at @index. */
void tw_chart_add_mark (TwChart *self, guint index);
/* Draws an upright line at @index. */
void tw_chart_set_cursor (TwChart *self, guint index);

/* Returns the index of the value that is drawn nearest to @x. */
guint tw_chart_get_index_at (TwChart *self, double x);

G_END_DECLS
