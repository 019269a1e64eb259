#include "store/tw-records-csv.h"

#include "store/tw-result-json.h"

void
tw_csv_append_result (GString *table, const TwKind *kind, const TwResult *result)
{
  const TwGame *game = kind->game;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (result->date / 1000);
  g_autofree char *date = g_date_time_format_iso8601 (time);
  g_auto (GStrv) names = tw_marks_to_names (result->marks);
  g_autofree char *marks = g_strjoinv (" ", names);

  g_string_append_printf (table, "%s,%dx%d,", game->name, kind->options.size.width,
                          kind->options.size.height);
  if (kind->options.variant != TW_VARIANT_UNKNOWN)
    g_string_append_printf (table, "%d", kind->options.variant);
  g_string_append_printf (table,
                          ",%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT ",%u,%" G_GINT64_FORMAT
                          ",%s,%s,%" G_GUINT64_FORMAT ",%s\n",
                          result->score, game->cell_to_number (result->highest), result->moves,
                          result->duration, date, result->won ? "true" : "false",
                          game->cell_to_number (result->target), marks);
}
